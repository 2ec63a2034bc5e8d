package cross

// Expr is a line as a tree. Written order is the tree that leans left; precedence gives another.
// A leaf has no Op and stands for the number in Slot. A unary operator has only a Right.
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

// Add takes an operand and the operator after it, whose left side is all that binds at least as tightly.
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
	e.Right, c.waiting = right, c.waiting[:last]
	return e
}

// Step is one operator at work. Result is Exact as the rules reduce it.
type Step struct {
	Op                         *Operator
	Left, Right, Exact, Result Value
}

// Eval works the tree out with numbers[slot] at each leaf.
func (e *Expr) Eval(r Rules, numbers []int64) (Value, error) { return e.eval(r, numbers, nil) }

// AppendSteps works the tree out and adds each step to steps. It stops before a step that has no
// value, and after one that is not within the bounds.
func (e *Expr) AppendSteps(steps []Step, r Rules, numbers []int64) ([]Step, error) {
	_, err := e.eval(r, numbers, &steps)
	return steps, err
}

// eval is the one evaluator. It adds each step to steps, unless that is nil.
func (e *Expr) eval(r Rules, numbers []int64, steps *[]Step) (Value, error) {
	if e.Op == nil {
		return Whole(numbers[e.Slot]), nil
	}
	var left, right Value
	var err error
	if e.Left != nil {
		if left, err = e.Left.eval(r, numbers, steps); err != nil {
			return Value{}, err
		}
	}
	if e.Right.Op == nil { // the usual case, spared a call
		right = Whole(numbers[e.Right.Slot])
	} else if right, err = e.Right.eval(r, numbers, steps); err != nil {
		return Value{}, err
	}
	exact, err := e.Op.Apply(left, right)
	if err != nil {
		return Value{}, err
	}
	result, err := r.Reduce(exact)
	if steps != nil {
		*steps = append(*steps, Step{Op: e.Op, Left: left, Right: right, Exact: exact, Result: result})
	}
	return result, err
}
