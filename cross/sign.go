package cross

// Operator is one kind of arithmetic. Operators are compared by address.
type Operator struct {
	Symbol    string // as drawn
	Spellings string // every character that people type for it
	Name      string
	Unary     bool // it works on the one number after it, which Apply gets as b
	Bitwise   bool // its working shows the bits
	Apply     func(a, b Value) (Value, error)
	// Inverse is optional, and lets the solver work back from a target. It lists values that include
	// every operand that gives the result, or reports false if it cannot list them.
	Inverse func(Unknown) (Sequence, bool)
	// KeepsWhole says that it never makes a fraction of whole numbers. It is optional too, and only saves work.
	KeepsWhole bool
}

// The classic operators.
var (
	Plus   = &Operator{Symbol: "+", Spellings: "+", Name: "plus", Apply: add, Inverse: invertAdd, KeepsWhole: true}
	Minus  = &Operator{Symbol: "-", Spellings: "-–−—", Name: "minus", Apply: subtract, Inverse: invertSubtract, KeepsWhole: true}
	Times  = &Operator{Symbol: "x", Spellings: "xX*×", Name: "times", Apply: multiply, Inverse: invertMultiply, KeepsWhole: true}
	Divide = &Operator{Symbol: "÷", Spellings: "÷:", Name: "divided by", Apply: divide, Inverse: invertDivide}
)

// FourSigns lists them. The caller must not change the list.
var FourSigns = []*Operator{Plus, Minus, Times, Divide}

// Sign is what stands between two squares: an operator, and perhaps a unary one on the second square.
type Sign struct{ Op, Prefix *Operator }

func (s Sign) String() string {
	if s.Prefix != nil {
		return s.Op.Symbol + s.Prefix.Symbol
	}
	return s.Op.Symbol
}
