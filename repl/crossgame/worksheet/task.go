package worksheet

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"crosslide/cross"
	"crosslide/repl/crossgame/crossboard"
)

// task puts the rules in a sentence, for a pupil who has no help at hand.
func task(p *cross.Puzzle) string {
	r := p.Rules
	numbers := "numbers"
	if r.Base() != 10 {
		numbers = cross.BaseName(r.Base()) + " numbers"
	}
	switch {
	case p.Bank != nil && len(p.Bank) > p.Givens.Blanks():
		numbers = "some of the " + numbers + " in the rings, each ring once at most"
	case p.Bank != nil:
		numbers = "the " + numbers + " in the rings, each ring once"
	case p.Distinct:
		numbers = "the " + numbers + " " + crossboard.DescribeRange(p)
	default:
		numbers = "the " + numbers + " " + crossboard.DescribeRange(p) + ", each as often as you like"
	}
	if p.Distinct {
		numbers += ", none of them twice"
	}
	aim := "every equation across and down is true"
	if p.IsGrid() {
		aim = "every row and column reaches its target"
	}
	if hasLongLine(p) {
		aim += ", worked " + describeOrder(r)
	}
	if r.Modulus() != 0 {
		aim += ", every step mod " + crossboard.DescribeModulus(r)
	}
	if r.Within() != nil {
		aim += ", with " + crossboard.DescribeWithin(r)
	}
	return fmt.Sprintf("Fill the empty squares with %s, so that %s.", numbers, aim)
}

// hasLongLine reports whether any line has two signs, so that their order matters.
func hasLongLine(p *cross.Puzzle) bool {
	return slices.ContainsFunc(p.Lines, func(line cross.Line) bool { return len(line.Signs) > 1 })
}

func describeOrder(r cross.Rules) string {
	byBinding := map[int]string{}
	for _, op := range r.Operators() {
		if !op.Unary {
			byBinding[r.Binding(op)] += " " + crossboard.Typeset(op.Symbol)
		}
	}
	if len(byBinding) == 1 {
		return "in the order written"
	}
	var tiers []string
	for _, binding := range slices.Backward(slices.Sorted(maps.Keys(byBinding))) {
		tiers = append(tiers, byBinding[binding])
	}
	return "with first" + strings.Join(tiers, " and then")
}
