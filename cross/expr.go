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
	tree := &Expr{}
	for i, sign := range signs {
		operand := &Expr{Slot: i + 1}
		if sign.Prefix != nil {
			operand = &Expr{Op: sign.Prefix, Right: operand}
		}
		tree = tree.extend(r, sign.Op, operand)
	}
	return tree
}

// extend returns the tree of "e op operand": op takes as its left side all that binds at least as tightly.
func (e *Expr) extend(r Rules, op *Operator, operand *Expr) *Expr {
	if e.Left != nil && r.Binding(op) > r.Binding(e.Op) {
		e.Right = e.Right.extend(r, op, operand)
		return e
	}
	return &Expr{Op: op, Left: e, Right: operand}
}

// Step is one operator at work. Result is Exact as the rules reduce it.
type Step struct {
	Op                         *Operator
	Left, Right, Exact, Result Value
}

// Eval works the tree out with numbers[slot] at each leaf.
func (e *Expr) Eval(r Rules, numbers []int64) (Value, error) { return e.eval(r, numbers, nil) }

// eval is the one evaluator. It adds each step to steps, unless that is nil.
func (e *Expr) eval(r Rules, numbers []int64, steps *[]Step) (Value, error) {
	if e.Op == nil {
		return Whole(numbers[e.Slot]), nil
	}
	step := Step{Op: e.Op}
	var err error
	if e.Left != nil {
		if step.Left, err = e.Left.eval(r, numbers, steps); err != nil {
			return Value{}, err
		}
	}
	if step.Right, err = e.Right.eval(r, numbers, steps); err != nil {
		return Value{}, err
	}
	if step.Exact, err = e.Op.Apply(step.Left, step.Right); err != nil {
		return Value{}, err
	}
	step.Result = r.Reduce(step.Exact)
	if steps != nil {
		*steps = append(*steps, step)
	}
	return step.Result, nil
}
