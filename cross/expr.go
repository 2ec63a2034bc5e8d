package cross

// Expr is the part of a line before its equals sign, as a tree. In the order written, 9 - 6 x 7 is
// (9 - 6) x 7; with precedence it is 9 - (6 x 7). A leaf has no Op, and stands for the number at the
// position Slot of the line. A unary operator has only a Right.
type Expr struct {
	Op          *Operator
	Left, Right *Expr
	Slot        int
}

// Tree groups a line's signs as the rules say. Its leaves are the slots 0 to len(signs), in order.
func Tree(r Rules, signs []Sign) *Expr {
	var chain Chain
	operand := &Expr{}
	for i, sign := range signs {
		chain.Add(r, operand, sign.Op)
		operand = &Expr{Slot: i + 1}
		if sign.Prefix != nil {
			operand = &Expr{Op: sign.Prefix, Right: operand}
		}
	}
	return chain.End(operand)
}

// Chain groups operands and the binary operators between them, read from the left.
type Chain struct {
	waiting []*Expr // operators that lack their right side, the tightest last
}

// Add takes an operand and the operator after it. Earlier operators that bind at least as tightly
// are complete now, and become the new operator's left side.
func (c *Chain) Add(r Rules, operand *Expr, op *Operator) {
	for len(c.waiting) > 0 && r.Binding(c.waiting[len(c.waiting)-1].Op) >= r.Binding(op) {
		operand = c.finish(operand)
	}
	c.waiting = append(c.waiting, &Expr{Op: op, Left: operand})
}

// End takes the last operand and returns the whole tree.
func (c *Chain) End(operand *Expr) *Expr {
	for len(c.waiting) > 0 {
		operand = c.finish(operand)
	}
	return operand
}

// finish gives the tightest waiting operator its right side.
func (c *Chain) finish(right *Expr) *Expr {
	last := len(c.waiting) - 1
	e := c.waiting[last]
	e.Right = right
	c.waiting = c.waiting[:last]
	return e
}

// Step is one operator applied to its operands. Exact is what it gives, and Result is that after any modulus.
type Step struct {
	Op                         *Operator
	Left, Right, Exact, Result Value
}

// Eval works the tree out with numbers[slot] at each leaf.
func (e *Expr) Eval(r Rules, numbers []int64) (Value, error) { return e.EvalSteps(r, numbers, nil) }

// EvalSteps is the one evaluator. It adds each step to steps, unless that is nil. It stops before a step
// that has no value, and after one that is not within the bounds.
func (e *Expr) EvalSteps(r Rules, numbers []int64, steps *[]Step) (Value, error) {
	if e.Op == nil {
		return Whole(numbers[e.Slot]), nil
	}
	var left, right Value
	var err error
	if e.Left != nil {
		left, err = e.Left.EvalSteps(r, numbers, steps)
		if err != nil {
			return Value{}, err
		}
	}
	if e.Right.Op == nil { // the usual case, which is worth saving a call
		right = Whole(numbers[e.Right.Slot])
	} else {
		right, err = e.Right.EvalSteps(r, numbers, steps)
		if err != nil {
			return Value{}, err
		}
	}
	exact, err := e.Op.Apply(left, right)
	if err != nil {
		return Value{}, err
	}
	if steps == nil {
		return r.Reduce(exact)
	}
	result, err := r.Reduce(exact)
	*steps = append(*steps, Step{Op: e.Op, Left: left, Right: right, Exact: exact, Result: result})
	return result, err
}
