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

// orderExample works out the first of a few small lines whose steps the rules allow, and give neither a
// fraction nor a negative number. It is "" if there is none.
func orderExample(p *cross.Puzzle, used []*cross.Operator) string {
	// Pupils are taught to multiply first, so the signs are in the order that makes that tempting.
	school := programmer.Rules{Java: true}
	byBinding := func(a, b *cross.Operator) int { return school.Binding(a) - school.Binding(b) }
	binary := slices.DeleteFunc(slices.Clone(used), func(op *cross.Operator) bool { return op.Unary })
	signs := []cross.Sign{{Op: slices.MinFunc(binary, byBinding)}, {Op: slices.MaxFunc(binary, byBinding)}}
	if !hasLongLine(p) {
		signs = signs[:1]
	} else if signs[0] == signs[1] { // The order matters in 4 - 2 + 3, but not in 4 + 2 + 3.
		signs[0].Op = binary[len(binary)-1]
	}
	lines := [][]int64{{4, 2, 3}, {8, 4, 2}, {2, 1, 2}, {1, 1, 2}}
	if within := p.Rules.Within(); within != nil {
		lines = append(lines, []int64{within.Low + 2, 2, 1}, []int64{within.Low, 1, 1})
	}
	for _, numbers := range lines {
		working := cross.Work(p.Rules, cross.Tree(p.Rules, signs), numbers)
		awkward := func(step cross.Step) bool { return !step.Exact.IsWhole() || step.Exact.Num < 0 }
		if working.Err == nil && !slices.ContainsFunc(working.Steps, awkward) {
			return describeExample(p.Rules, signs, numbers, working)
		}
	}
	return ""
}

// describeExample never sets a whole line equal to its value: 4 + 2 x 3 = 18 is false in every other lesson.
func describeExample(r cross.Rules, signs []cross.Sign, numbers []int64, working cross.Evaluation) string {
	label := "Example"
	if r.Base() != 10 {
		label += ", in " + cross.BaseName(r.Base())
	}
	steps := schoolSteps(r, working)
	number := func(slot int) string { return working.Numerals.Number(numbers[slot]) }
	if len(signs) == 1 {
		return fmt.Sprintf("%s: for __ %s %s to make %s, the missing number can be %s, because %s.",
			label, signs[0], number(1), working.Numerals.Value(working.Value), number(0), steps[0])
	}
	start := "from the left"
	if r.Binding(signs[1].Op) > r.Binding(signs[0].Op) {
		start = "with the " + signs[1].Op.Symbol
	}
	return fmt.Sprintf("%s: to work out %s %s %s %s %s, start %s. First %s. Then %s.",
		label, number(0), signs[0], number(1), signs[1], number(2), start, steps[0], steps[1])
}

// schoolSteps keeps the equals sign for steps that are true in school arithmetic, as 7 / 2 = 3 and 1 + 1 = 10 are not.
func schoolSteps(r cross.Rules, working cross.Evaluation) []string {
	lines := working.Lines()
	for i, step := range working.Steps {
		if r.Base() != 10 || slices.Contains(r.Extras(), step.Op) {
			lines[i] = strings.ReplaceAll(lines[i], " = ", " gives ")
		}
	}
	return lines
}

// signExample names a sign, and shows it at work on small numbers.
func signExample(r cross.Rules, op *cross.Operator) string {
	tree := &cross.Expr{Op: op, Left: &cross.Expr{}, Right: &cross.Expr{Slot: 1}}
	if op.Unary {
		tree.Left = nil
	}
	numbers := []int64{7, 2}
	if op.Bitwise {
		numbers = []int64{6, 5} // their bits are 1 and 1, 1 and 0, and 0 and 1
	}
	return fmt.Sprintf("%s is “%s”: %s.", op.Symbol, op.Name, strings.Join(schoolSteps(r, cross.Work(r, tree, numbers)), ""))
}
