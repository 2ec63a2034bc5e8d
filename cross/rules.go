package cross

import "errors"

// ErrNotWithin says that a step of a line broke the rule that Rules.Within gives. Such a line is false.
// Work adds the step and the bounds to its words.
var ErrNotWithin = errors.New("every step must be a whole number")

// Rules say how a line is worked out and written. Classic is the base implementation, and
// programmer.Rules embeds it. Code that depends on the rules takes this interface: a method of
// Classic could not see what the embedding type overrides.
type Rules interface {
	// Operators lists those that a puzzle may use.
	Operators() []*Operator
	// Extras lists the Operators beyond + - x ÷, which a player may need explained.
	Extras() []*Operator
	// Binding ranks a binary operator: higher ones are worked first, equal ones from the left.
	Binding(*Operator) int
	// Reduce turns an operator's exact result into the value that the line goes on with. It returns
	// that value with ErrNotWithin if the rules do not allow it.
	Reduce(Value) (Value, error)
	// Within returns the bounds that the result of every step must keep to, or nil if there are none.
	Within() *Bounds
	// Modulus is what Reduce reduces by, or 0.
	Modulus() int
	// Base is the number system that the player reads and types.
	Base() int
}

// Classic rules work a line in the order written, exactly, in decimal.
type Classic struct {
	Chosen []*Operator // none means + - x
	Bounds *Bounds     // nil allows any step, even one that gives a fraction
}

// Operators implements Rules.
func (c Classic) Operators() []*Operator {
	if len(c.Chosen) == 0 {
		return []*Operator{Plus, Minus, Times}
	}
	return c.Chosen
}

// Extras implements Rules.
func (Classic) Extras() []*Operator { return nil }

// Binding implements Rules.
func (Classic) Binding(*Operator) int { return 0 }

// Reduce implements Rules.
func (c Classic) Reduce(v Value) (Value, error) {
	if c.Bounds != nil && !c.Bounds.Holds(v) {
		return v, ErrNotWithin
	}
	return v, nil
}

// Within implements Rules.
func (c Classic) Within() *Bounds { return c.Bounds }

// Modulus implements Rules.
func (Classic) Modulus() int { return 0 }

// Base implements Rules.
func (Classic) Base() int { return 10 }

// HasPrecedence reports whether r groups a line otherwise than as it is written.
func HasPrecedence(r Rules) bool { return r.Binding(Times) != r.Binding(Plus) }
