package crossboard

import (
	"fmt"
	"strings"

	"crosslide/cross"
	"crosslide/repl/view"
)

// describeRules states a puzzle's numbers and arithmetic, for the line beneath its board.
func describeRules(p *cross.Puzzle) string {
	return fmt.Sprintf("%s. %s.", describeNumbers(p), view.Capital(DescribeArithmetic(p.Rules)))
}

func describeNumbers(p *cross.Puzzle) string {
	numbers := "Numbers " + InBaseAndDecimal(p.Rules.Base(), p.Range.Describe)
	switch {
	case len(p.Bank) > p.Givens.Blanks():
		numbers = "Numbers from the bank, with some to spare"
	case p.Bank != nil:
		numbers = "Numbers from the bank"
	case !p.Distinct:
		numbers += ", repeats allowed"
	}
	if p.Distinct {
		numbers += ", none twice"
	}
	return numbers
}

// DescribeRange gives the range in the puzzle's base, and in decimal too if that differs.
func DescribeRange(p *cross.Puzzle) string {
	return InBaseAndDecimal(p.Rules.Base(), p.Range.Format)
}

// InBaseAndDecimal gives both forms wherever they differ.
func InBaseAndDecimal(base int, format func(base int) string) string {
	if format(base) == format(10) {
		return format(10)
	}
	return fmt.Sprintf("%s (%s in decimal)", format(base), format(10))
}

// DescribeModulus gives the modulus in decimal first, as it was chosen. In hex, "mod 10" would pass for ten.
func DescribeModulus(r cross.Rules) string {
	decimal := cross.FormatNumber(r.Modulus(), 10)
	inBase := cross.FormatNumber(r.Modulus(), r.Base())
	if inBase == decimal {
		return decimal
	}
	return fmt.Sprintf("%s (%s in %s)", decimal, inBase, cross.BaseName(r.Base()))
}

// DescribeArithmetic states the order, and any modulus, unusual base or bounds.
func DescribeArithmetic(r cross.Rules) string {
	parts := []string{"in the order written"}
	if cross.HasPrecedence(r) && len(r.Extras()) == 0 && r.Modulus() == 0 {
		parts[0] = "multiplying and dividing first"
	} else if cross.HasPrecedence(r) {
		parts[0] = "Java precedence"
	}
	if r.Modulus() != 0 {
		parts = append(parts, "each step mod "+DescribeModulus(r))
	}
	if r.Base() != 10 {
		parts = append(parts, cross.BaseName(r.Base()))
	}
	if r.Within() != nil {
		parts = append(parts, DescribeWithin(r))
	}
	return strings.Join(parts, ", ")
}

// DescribeWithin states the bounds of every step.
func DescribeWithin(r cross.Rules) string {
	return "every step a whole number " + InBaseAndDecimal(r.Base(), r.Within().Describe)
}

// Finding words a hint's result, with no full stop: "Row 3, column 4 is 8".
func Finding(p *cross.Puzzle, square, value int) string {
	return fmt.Sprintf("%s is %s", view.Capital(p.SquareName(square)), p.Numerals().Square(value))
}
