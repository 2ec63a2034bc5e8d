package worksheet

import (
	"fmt"
	"slices"
	"strings"

	"crosslide/cross"
	"crosslide/cross/programmer"
)

// example returns the paragraphs with which a sheet opens: one line worked out in the sheet's own order,
// and then each programmer sign that its puzzles use.
func example(puzzles []answered) []string {
	p := puzzles[0].Puzzle
	used := signsUsed(puzzles)
	var paragraphs []string
	if line := orderExample(p, used); line != "" {
		paragraphs = append(paragraphs, line)
	}
	for _, op := range used {
		if slices.Contains(p.Rules.Extras(), op) {
			paragraphs = append(paragraphs, signExample(p.Rules, op))
		}
	}
	return paragraphs
}

// signsUsed lists the operators in the puzzles' lines, in the order of the rules.
func signsUsed(puzzles []answered) []*cross.Operator {
	used := map[*cross.Operator]bool{}
	for _, p := range puzzles {
		for _, line := range p.Puzzle.Lines {
			for _, sign := range line.Signs {
				used[sign.Op] = true
				used[sign.Prefix] = true
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(puzzles[0].Puzzle.Rules.Operators()), func(op *cross.Operator) bool { return !used[op] })
}

// sample is a line that might serve as the example.
type sample struct {
	signs   []cross.Sign
	numbers []int64
	working cross.Evaluation
	flaws   int
}

// orderExample works out the most telling short line that the rules allow. It is "" if they allow none.
func orderExample(p *cross.Puzzle, used []*cross.Operator) string {
	var best *sample
	for _, signs := range sampleSigns(p, used) {
		for _, numbers := range sampleNumbers(p, len(signs)+1) {
			s := sample{signs: signs, numbers: numbers, working: cross.Work(p.Rules, cross.Tree(p.Rules, signs), numbers)}
			s.flaws = s.countFlaws(p)
			if s.working.Err == nil && (best == nil || s.flaws < best.flaws) {
				best = &s
			}
		}
	}
	if best == nil {
		return ""
	}
	return "Example: " + best.explain(p.Rules)
}

// sampleSigns lists every pair of signs, or every single sign if the puzzle's lines have no more.
func sampleSigns(p *cross.Puzzle, used []*cross.Operator) (all [][]cross.Sign) {
	binary := slices.DeleteFunc(slices.Clone(used), func(op *cross.Operator) bool { return op.Unary })
	for _, first := range binary {
		if !hasLongLine(p) {
			all = append(all, []cross.Sign{{Op: first}})
			continue
		}
		for _, second := range binary {
			all = append(all, []cross.Sign{{Op: first}, {Op: second}})
		}
	}
	return all
}

// sampleNumbers lists lines of so many numbers. They are small, unless within rules the small ones out.
func sampleNumbers(p *cross.Puzzle, count int) [][]int64 {
	pool := []int64{4, 2, 3, 1, 6, 9}
	if within := p.Rules.Within(); within != nil {
		pool = append(pool, within.Low, within.Low+1)
	}
	lines := [][]int64{nil}
	for range count {
		var longer [][]int64
		for _, line := range lines {
			for _, n := range pool {
				longer = append(longer, append(slices.Clone(line), n))
			}
		}
		lines = longer
	}
	return lines
}

// countFlaws weighs what makes a sample a poor example. Worst is a line whose order makes no difference.
func (s sample) countFlaws(p *cross.Puzzle) (flaws int) {
	count := func(weight int, flawed bool) {
		if flawed {
			flaws += weight
		}
	}
	for i, n := range s.numbers {
		count(1, n == 1 || slices.Contains(s.numbers[:i], n))
		count(2, p.Bank == nil && !p.Range.Holds(n))
	}
	for _, step := range s.working.Steps {
		count(8, !step.Exact.IsWhole() || step.Exact.Num < 0)
		count(1, step.Result.Num == 0)
		count(4, slices.Contains(p.Rules.Extras(), step.Op))
	}
	count(6, p.Rules.Modulus() != 0 && !slices.ContainsFunc(s.working.Steps, func(step cross.Step) bool { return step.Exact != step.Result }))
	if len(s.signs) == 2 {
		// Pupils are taught to multiply first, so the example should be one where that is tempting.
		school := programmer.Rules{Java: true}
		count(16, school.Binding(s.signs[1].Op) <= school.Binding(s.signs[0].Op))
		leftFirst := &cross.Expr{Op: s.signs[1].Op, Left: pair(s.signs[0].Op, 0), Right: &cross.Expr{Slot: 2}}
		rightFirst := &cross.Expr{Op: s.signs[0].Op, Left: &cross.Expr{}, Right: pair(s.signs[1].Op, 1)}
		count(32, cross.Work(p.Rules, leftFirst, s.numbers).Value == cross.Work(p.Rules, rightFirst, s.numbers).Value)
	}
	return flaws
}

// pair returns the tree that joins the number in a slot to the next.
func pair(op *cross.Operator, slot int) *cross.Expr {
	return &cross.Expr{Op: op, Left: &cross.Expr{Slot: slot}, Right: &cross.Expr{Slot: slot + 1}}
}

func (s sample) explain(r cross.Rules) string {
	steps := s.working.Lines()
	numerals := s.working.Numerals
	value := numerals.Value(s.working.Value)
	first := numerals.Number(s.numbers[0])
	rest := ""
	for i, sign := range s.signs {
		rest += fmt.Sprintf(" %s %s", sign, numerals.Number(s.numbers[i+1]))
	}
	if len(s.signs) == 1 {
		return fmt.Sprintf("in __%s = %s the missing number can be %s, because %s.", rest, value, first, steps[0])
	}
	start := "Start from the left"
	if second := s.signs[1].Op; r.Binding(second) > r.Binding(s.signs[0].Op) {
		start = "Do the " + second.Symbol + " first"
	}
	return fmt.Sprintf("%s%s = %s. %s: %s. Then %s.", first, rest, value, start, steps[0], steps[1])
}

// signExample names a sign, and shows it at work on small numbers.
func signExample(r cross.Rules, op *cross.Operator) string {
	tree := pair(op, 0)
	if op.Unary {
		tree.Left = nil
	}
	numbers := []int64{7, 2}
	if op.Bitwise {
		numbers = []int64{6, 5} // their bits are 1 and 1, 1 and 0, and 0 and 1
	}
	return fmt.Sprintf("%s is “%s”: %s.", op.Symbol, op.Name, strings.Join(cross.Work(r, tree, numbers).Lines(), ""))
}
