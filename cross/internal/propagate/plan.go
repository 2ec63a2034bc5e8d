package propagate

import (
	"errors"
	"math/bits"

	"crosslide/cross"
)

// branch is a node of a line's tree, with a bit for each slot beneath it.
type branch struct {
	expr        *cross.Expr
	slots       uint16
	left, right *branch
}

func newBranch(e *cross.Expr) *branch {
	if e.Op == nil {
		return &branch{expr: e, slots: 1 << e.Slot}
	}
	b := &branch{expr: e, right: newBranch(e.Right)}
	b.slots = b.right.slots
	if e.Left != nil {
		b.left = newBranch(e.Left)
		b.slots |= b.left.slots
	}
	return b
}

// stage is one step on the way from a line's innermost open square to its target. Its operator joins
// the running value to one of the options, which are the values that the other operand can take. For
// example, A x 5 - B has three stages: each candidate of A, then x with the one option 5, then - with
// each candidate of B.
type stage struct {
	op      *cross.Operator // nil in the first stage, whose options start the running value
	onRight bool            // the running value is the right operand
	slots   []int           // the open slots that an option fills
	options []cross.Value
	picks   []uint16 // for each option, the index in each of the slots
}

// picksOf returns the index that an option puts in each of the slots.
func (st *stage) picksOf(option int32) []uint16 {
	return st.picks[int(option)*len(st.slots):][:len(st.slots)]
}

// plan lays a tree out as stages. The running value follows the side with more open squares, so that
// the other side has few options.
func (s *Propagator) plan(b *branch) {
	switch {
	case b.right == nil || b.slots&s.open == 0:
		s.addStage(nil, false, b)
	case b.left == nil:
		s.plan(b.right)
		s.addStage(b.expr.Op, true, nil)
	case bits.OnesCount16(b.right.slots&s.open) > bits.OnesCount16(b.left.slots&s.open):
		s.plan(b.right)
		s.addStage(b.expr.Op, true, b.left)
	default:
		s.plan(b.left)
		s.addStage(b.expr.Op, false, b.right)
	}
}

// equals is the operator of the last stage of a line whose result square is open. It compares the
// running value with a candidate of that square, and gives matched only if they are the same.
var equals = &cross.Operator{
	Apply: func(running, candidate cross.Value) (cross.Value, error) {
		if running != candidate {
			return cross.Value{}, errUnequal
		}
		return matched, nil
	},
	Inverse: func(u cross.Unknown) (cross.Sequence, bool) { return cross.Sequence{First: u.Other, Count: 1}, true },
}

var (
	matched    = cross.Whole(0)
	errUnequal = errors.New("the two sides differ")
)

// planLine lays out the whole of a line, and returns the value that its last stage must give.
func (s *Propagator) planLine(line int) cross.Value {
	l := &s.puzzle.Lines[line]
	// Many callers look at only a few lines, so a tree is made when its line is first traced.
	if s.trees[line] == nil {
		s.trees[line] = newBranch(cross.Tree(s.rules, l.Signs))
	}
	s.plan(s.trees[line])
	last := len(l.Squares) - 1
	if _, ok := l.Result(); !ok {
		return cross.Whole(l.Target)
	}
	if s.open>>last == 0 {
		return cross.Whole(s.numbers[last])
	}
	s.addStage(equals, false, newBranch(&cross.Expr{Slot: last}))
	return matched
}

// addStage adds a stage whose options come from operand, which is nil for a unary operator.
func (s *Propagator) addStage(op *cross.Operator, onRight bool, operand *branch) {
	s.stages = s.stages[:len(s.stages)+1] // keeps the buffers of the line before
	st := &s.stages[len(s.stages)-1]
	*st = stage{op: op, onRight: onRight, slots: st.slots[:0], options: st.options[:0], picks: st.picks[:0]}
	if operand == nil {
		st.options = append(st.options, cross.Value{})
		return
	}
	fillings := 1.0
	for open := operand.slots & s.open; open != 0; open &= open - 1 {
		slot := bits.TrailingZeros16(open)
		st.slots = append(st.slots, slot)
		fillings *= float64(s.board.Count(s.squares[slot]))
	}
	cost := fillings * float64(bits.OnesCount16(operand.slots))
	s.gaveUp = s.gaveUp || cost > float64(s.stopAt-s.Meter.Spent) || fillings > maxStates
	if !s.gaveUp {
		s.Meter.Spent += int64(cost)
		s.listOptions(st, operand.expr, st.slots)
	}
}

// listOptions adds an option for each filling of the slots that gives e a value.
func (s *Propagator) listOptions(st *stage, e *cross.Expr, slots []int) {
	if len(slots) == 0 {
		value, err := e.Eval(s.rules, s.numbers[:])
		if err == nil {
			st.options = append(st.options, value)
			for _, slot := range st.slots {
				st.picks = append(st.picks, s.picked[slot])
			}
		}
		return
	}
	for index := range s.board.Set(s.squares[slots[0]]).All() {
		if e.Op == nil { // the usual case is a single square, which needs no evaluating
			st.options = append(st.options, cross.Whole(int64(s.board.numbers[index])))
			st.picks = append(st.picks, uint16(index))
			continue
		}
		s.numbers[slots[0]] = int64(s.board.numbers[index])
		s.picked[slots[0]] = uint16(index)
		s.listOptions(st, e, slots[1:])
	}
}
