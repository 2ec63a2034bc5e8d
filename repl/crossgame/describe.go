package crossgame

import (
	"fmt"
	"slices"
	"strings"

	"crosslide/cross"
	"crosslide/repl/view"
)

// describeRules states a puzzle's numbers and arithmetic, for the line beneath its board.
func describeRules(p *cross.Puzzle) string {
	return fmt.Sprintf("%s. %s.", describeNumbers(p), view.Capital(describeArithmetic(p.Rules)))
}

// describeRulesBriefly leaves out what a child takes for granted: decimal numbers, and no modulus.
func describeRulesBriefly(p *cross.Puzzle) string {
	parts := slices.DeleteFunc(arithmeticParts(p.Rules), func(part string) bool { return part == noModulus || part == cross.BaseName(10) })
	return fmt.Sprintf("%s. %s.", strings.ReplaceAll(describeNumbers(p), "..", " to "), view.Capital(strings.Join(parts, ", ")))
}

func describeNumbers(p *cross.Puzzle) string {
	numbers := "Numbers " + describeRange(p) + ", repeats allowed"
	switch {
	case len(p.Bank) > p.Givens.Blanks():
		numbers = "Numbers from the bank, with some to spare"
	case p.Bank != nil:
		numbers = "Numbers from the bank"
	case p.Distinct:
		numbers = "Numbers " + describeRange(p)
	}
	if p.Distinct {
		numbers += ", none twice"
	}
	return numbers
}

func describeRange(p *cross.Puzzle) string {
	return inBaseAndDecimal(p.Rules.Base(), p.Range.Format)
}

// inBaseAndDecimal gives both forms wherever they differ.
func inBaseAndDecimal(base int, format func(base int) string) string {
	if format(base) == format(10) {
		return format(10)
	}
	return fmt.Sprintf("%s (%s in decimal)", format(base), format(10))
}

// describeModulus gives the modulus in decimal first, as it was chosen. In hex, "mod 10" would pass for ten.
func describeModulus(r cross.Rules) string {
	decimal := cross.FormatNumber(r.Modulus(), 10)
	inBase := cross.FormatNumber(r.Modulus(), r.Base())
	if inBase == decimal {
		return decimal
	}
	return fmt.Sprintf("%s (%s in %s)", decimal, inBase, cross.BaseName(r.Base()))
}

const noModulus = "no modulus"

func describeArithmetic(r cross.Rules) string { return strings.Join(arithmeticParts(r), ", ") }

func arithmeticParts(r cross.Rules) []string {
	parts := []string{"in the order written", noModulus, cross.BaseName(r.Base())}
	if cross.HasPrecedence(r) {
		parts[0] = "Java precedence"
	}
	if r.Modulus() != 0 {
		parts[1] = "each step mod " + describeModulus(r)
	}
	if r.Within() != nil {
		parts = append(parts, describeWithin(r))
	}
	return parts
}

func describeWithin(r cross.Rules) string {
	return "every step a whole number " + inBaseAndDecimal(r.Base(), r.Within().Describe)
}
