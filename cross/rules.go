package cross

// Rules say how a line is worked out and written. Go's embedding has no virtual dispatch, so all
// that depends on the rules takes this interface and is no method of Classic.
type Rules interface {
	// Operators lists those that a puzzle may use.
	Operators() []*Operator
	// Binding ranks a binary operator: higher ones are worked first, equal ones from the left.
	Binding(*Operator) int
	// Reduce is applied to every operator's result.
	Reduce(Value) Value
	// Modulus is what Reduce reduces by, or 0.
	Modulus() int
	// Base is the number system that the player reads and types.
	Base() int
}

// Classic rules work a line in the order written, exactly, in decimal.
type Classic struct {
	Chosen []*Operator // a choice of + - x ÷; none means + - x
}

// Operators implements Rules.
func (c Classic) Operators() []*Operator {
	if len(c.Chosen) == 0 {
		return []*Operator{Plus, Minus, Times}
	}
	return c.Chosen
}

// Binding implements Rules.
func (Classic) Binding(*Operator) int { return 0 }

// Reduce implements Rules.
func (Classic) Reduce(v Value) Value { return v }

// Modulus implements Rules.
func (Classic) Modulus() int { return 0 }

// Base implements Rules.
func (Classic) Base() int { return 10 }

// HasPrecedence reports whether r groups a line otherwise than as it is written.
func HasPrecedence(r Rules) bool { return r.Binding(Times) != r.Binding(Plus) }
