// Package oracle answers questions about puzzles by brute force, for tests. It reads a puzzle's
// fields and signs' symbols, and shares no arithmetic with the code that it checks.
package oracle

import (
	"math/big"
	"slices"
	"strings"

	"crosslide/cross"
)

// ratio is a fraction that need not be in lowest terms. Den is 0 for a line with no value.
type ratio struct{ num, den int64 }

// loosestFirst lists the signs that bind equally, under Java's order.
var loosestFirst = []string{"|", "^", "&", "+-", "x÷/%"}

// Value returns what a line comes to with these numbers, or nil if it divides by zero. It panics
// where a product passes 2^62: tests keep to small numbers.
func Value(p *cross.Puzzle, line int, numbers []int) *big.Rat {
	if value := evaluate(p, line, numbers); value.den != 0 {
		return big.NewRat(value.num, value.den)
	}
	return nil
}

// Reaches reports whether these numbers obey a line: its target, and no repeat under distinct.
func Reaches(p *cross.Puzzle, line int, numbers []int) bool {
	for i, n := range numbers {
		if p.Distinct && slices.Contains(numbers[:i], n) {
			return false
		}
	}
	value := evaluate(p, line, numbers)
	return value.den != 0 && value.num%value.den == 0 && value.num/value.den == p.Lines[line].Target
}

func evaluate(p *cross.Puzzle, line int, numbers []int) ratio {
	signs, modulus := p.Lines[line].Signs, int64(p.Rules.Modulus())
	var room [cross.MaxSize]ratio
	operands := room[:len(numbers)]
	for i, n := range numbers {
		if operands[i] = (ratio{int64(n), 1}); i > 0 && signs[i-1].Prefix != nil {
			operands[i].num = reduce(int64(-n-1), modulus)
		}
	}
	return split(signs, operands, cross.HasPrecedence(p.Rules), modulus)
}

// split works out the two sides of the sign that comes last.
func split(signs []cross.Sign, operands []ratio, java bool, modulus int64) ratio {
	if len(signs) == 0 {
		return operands[0]
	}
	last := len(signs) - 1
	for i := last - 1; java && i >= 0; i-- {
		if looseness(signs[i]) < looseness(signs[last]) {
			last = i
		}
	}
	a, b := split(signs[:last], operands[:last+1], java, modulus), split(signs[last+1:], operands[last+1:], java, modulus)
	if a.den == 0 || b.den == 0 {
		return ratio{}
	}
	result := operate(signs[last].Op.Symbol, a, b)
	result.num = reduce(result.num, modulus)
	return result
}

func looseness(sign cross.Sign) int {
	return slices.IndexFunc(loosestFirst, func(symbols string) bool { return strings.Contains(symbols, sign.Op.Symbol) })
}

func operate(symbol string, a, b ratio) ratio {
	if b.num == 0 && strings.Contains("÷/%", symbol) {
		return ratio{}
	}
	switch symbol {
	case "+":
		return ratio{times(a.num, b.den) + times(b.num, a.den), times(a.den, b.den)}
	case "-":
		return ratio{times(a.num, b.den) - times(b.num, a.den), times(a.den, b.den)}
	case "x":
		return ratio{times(a.num, b.num), times(a.den, b.den)}
	case "÷":
		return ratio{times(a.num, b.den), times(a.den, b.num)}
	case "/":
		return ratio{a.num / b.num, 1}
	case "%":
		return ratio{a.num % b.num, 1}
	case "&":
		return ratio{a.num & b.num, 1}
	case "|":
		return ratio{a.num | b.num, 1}
	case "^":
		return ratio{a.num ^ b.num, 1}
	}
	panic("oracle: unknown sign " + symbol)
}

func times(a, b int64) int64 {
	if product := float64(a) * float64(b); max(product, -product) >= 1<<62 {
		panic("oracle: a product is too large")
	}
	return a * b
}

func reduce(n, modulus int64) int64 {
	if modulus == 0 {
		return n
	}
	return (n%modulus + modulus) % modulus
}
