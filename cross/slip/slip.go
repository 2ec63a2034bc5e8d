// Package slip names the well-known mistakes that would explain a line which misses.
//
// A slip is a wrong way of working the line out. It fits if the pupil's numbers reach the target that way.
// That does not prove what the pupil thought, so every sentence says only how it looks.
package slip

import (
	"fmt"
	"slices"

	"crosslide/cross"
	"crosslide/cross/options"
)

// The names of the slips, which finish the sentence "The pupil ...".
const (
	MultipliedFirst = "multiplied first"
	FromTheLeft     = "did not multiply first"
	SameSign        = "undid with the same sign"
	WrongWayRound   = "subtracted the wrong way round"
	OneRowOut       = "one row out in a times table"
)

// Slip is a mistake that fits a line. The zero value stands for none.
type Slip struct {
	Name      string
	Sentences []string // for the pupil
}

// Weight orders slips by how telling they are. Many a wrong number is one row out in some table by chance.
func (s Slip) Weight() int {
	return slices.Index([]string{"", OneRowOut, SameSign, WrongWayRound, FromTheLeft, MultipliedFirst}, s.Name)
}

// attempt is a full line, under rules that let a step come to anything.
type attempt struct {
	rules   options.Options
	signs   []cross.Sign
	numbers []int64
	goal    cross.Value
	slot    int // of the number that the pupil worked out; past the last for a result square
}

// Find returns the slip that fits a full line which misses. square is the one in it that the pupil filled last.
func Find(p *cross.Puzzle, line int, g cross.Grid, square int) Slip {
	l := p.Lines[line]
	goal, _ := p.Goal(line, g)
	a := attempt{rules: options.OfRules(p.Rules), signs: l.Signs, goal: cross.Whole(goal), slot: slices.Index(l.Squares, square)}
	a.rules.Within = nil
	for _, operand := range l.Operands() {
		a.numbers = append(a.numbers, int64(g[operand]))
	}
	tree := cross.Tree(p.Rules, l.Signs)
	if a.reaches(tree) {
		return Slip{} // Its arithmetic is right, and only a step is out of bounds.
	}
	if found := a.otherOrder(); found.Name != "" {
		return found
	}
	for _, try := range []func(tree, step *cross.Expr) Slip{a.wrongWayRound, a.sameSign, a.oneRowOut} {
		for _, step := range steps(tree) {
			if found := try(tree, step); found.Name != "" {
				return found
			}
		}
	}
	return Slip{}
}

// steps lists the parts of a tree that have a sign between two sides.
func steps(e *cross.Expr) []*cross.Expr {
	if e.Left == nil {
		return nil
	}
	return slices.Concat(steps(e.Left), steps(e.Right), []*cross.Expr{e})
}

func (a attempt) work(tree *cross.Expr) cross.Evaluation {
	return cross.Work(a.rules.Rules(), tree, a.numbers)
}

func (a attempt) reaches(tree *cross.Expr) bool {
	value, err := tree.Eval(a.rules.Rules(), a.numbers)
	return err == nil && value == a.goal
}

// reachesWith reports whether the line is true when one step of it is worked out by apply.
func (a attempt) reachesWith(tree, step *cross.Expr, apply func(left, right cross.Value) (cross.Value, error)) bool {
	right := step.Op
	defer func() { step.Op = right }()
	step.Op = &cross.Operator{Apply: apply}
	return a.reaches(tree)
}

func (a attempt) holdsTheEntry(e *cross.Expr) bool {
	return e != nil && (e.Op == nil && e.Slot == a.slot || a.holdsTheEntry(e.Left) || a.holdsTheEntry(e.Right))
}

func (a attempt) otherOrder() Slip {
	a.rules.Java = !a.rules.Java
	tree := cross.Tree(a.rules.Rules(), a.signs)
	if !a.reaches(tree) {
		return Slip{}
	}
	ev := a.work(tree)
	theirs := ev.Grouping() + " = " + ev.Numerals.Value(a.goal)
	if !a.rules.Java {
		return Slip{FromTheLeft, []string{"It looks as if you worked from the left: " + theirs + ".", "In this puzzle x and ÷ come before + and -."}}
	}
	did := "did not keep to the order written"
	for _, step := range steps(tree) {
		switch step.Right.Op {
		case cross.Times:
			did = MultipliedFirst
		case cross.Divide:
			did = "divided first"
		}
	}
	return Slip{MultipliedFirst, []string{fmt.Sprintf("It looks as if you %s: %s.", did, theirs), "In this puzzle a line is worked from the left."}}
}

func swapped(op *cross.Operator) func(left, right cross.Value) (cross.Value, error) {
	return func(left, right cross.Value) (cross.Value, error) { return op.Apply(right, left) }
}

func (a attempt) wrongWayRound(tree, step *cross.Expr) Slip {
	// Nobody turns 6 - 3 round when both are given, but many do 3 - 6.
	isTempting := a.holdsTheEntry(step) || a.work(step).Value.Num < 0
	if step.Op != cross.Minus || !isTempting || !a.reachesWith(tree, step, swapped(cross.Minus)) {
		return Slip{}
	}
	return Slip{WrongWayRound, []string{"It looks as if you " + WrongWayRound + ".", "The second number is taken from the first."}}
}

var opposites = map[*cross.Operator]*cross.Operator{cross.Plus: cross.Minus, cross.Minus: cross.Plus, cross.Times: cross.Divide, cross.Divide: cross.Times}

// sameSign finds 13 for _ + 3 = 10. Whoever undoes a sign with itself solves the line that has its opposite.
func (a attempt) sameSign(tree, step *cross.Expr) Slip {
	opposite := opposites[step.Op]
	switch {
	case opposite == nil:
		return Slip{}
	case a.holdsTheEntry(step.Left) && a.reachesWith(tree, step, opposite.Apply):
	case a.holdsTheEntry(step.Right) && (step.Op == cross.Plus || step.Op == cross.Times) && a.reachesWith(tree, step, swapped(opposite)):
	default:
		return Slip{}
	}
	return Slip{SameSign, []string{"It looks as if you " + SameSign + ".", fmt.Sprintf("To undo %s, use %s.", step.Op.Symbol, opposite.Symbol)}}
}

// oneRowOut finds 49 or 63 for 7 x 8, and 7 or 9 for 56 ÷ 7 or for 56 ÷ _ = 8.
func (a attempt) oneRowOut(tree, step *cross.Expr) Slip {
	const lastRow = 12
	left, right := a.work(step.Left).Value, a.work(step.Right).Value
	// fits reports whether the line is true if the step gives a result, which was looked up at that row of a table.
	fits := func(table, row, result int64) bool {
		gives := func(_, _ cross.Value) (cross.Value, error) { return cross.Whole(result), nil }
		return left.IsWhole() && right.IsWhole() && min(table, row) >= 2 && max(table, row) <= lastRow && a.reachesWith(tree, step, gives)
	}
	x, y := left.Num, right.Num
	divides := func(n int64) bool { return step.Op == cross.Divide && n > 0 && x%n == 0 }
	for _, by := range []int64{-1, 1} {
		var table int64
		switch {
		case step.Op == cross.Times && fits(x, y, x*(y+by)):
			table = x
		case step.Op == cross.Times && fits(y, x, y*(x+by)), divides(y) && fits(y, x/y, x/y+by):
			table = y
		case divides(y+by) && a.holdsTheEntry(step.Right) && fits(x/(y+by), y, x/(y+by)):
			table = x / (y + by)
		default:
			continue
		}
		return Slip{OneRowOut, []string{fmt.Sprintf("It looks as if you were one row out in the %s times table.", a.work(tree).Numerals.Number(table))}}
	}
	return Slip{}
}
