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

// arithmetic is what the oracle reads of a puzzle's rules.
type arithmetic struct {
	java    bool
	modulus int64
	within  *cross.Bounds
}

// loosestFirst lists the signs that bind equally, under Java's order.
var loosestFirst = []string{"|", "^", "&", "+-", "x÷/%"}

// Value returns what a line comes to with these numbers, or nil if it has no value. It panics
// where a product passes 2^62: tests keep to small numbers.
func Value(p *cross.Puzzle, line int, numbers []int) *big.Rat {
	value := evaluate(p, line, numbers)
	if value.den != 0 {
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
	goal := p.Lines[line].Target
	if len(numbers) > len(p.Lines[line].Signs)+1 {
		goal = int64(numbers[len(numbers)-1])
	}
	value := evaluate(p, line, numbers)
	return value.den != 0 && value.num%value.den == 0 && value.num/value.den == goal
}

func evaluate(p *cross.Puzzle, line int, numbers []int) ratio {
	signs := p.Lines[line].Signs
	r := arithmetic{java: cross.HasPrecedence(p.Rules), modulus: int64(p.Rules.Modulus()), within: p.Rules.Within()}
	var room [cross.MaxSize]ratio
	operands := room[:len(signs)+1]
	for i := range operands {
		operands[i] = ratio{int64(numbers[i]), 1}
		if i > 0 && signs[i-1].Prefix != nil {
			operands[i] = r.finish(ratio{int64(-numbers[i] - 1), 1})
		}
	}
	return r.split(signs, operands)
}

// split works out the two sides of the sign that comes last.
func (r arithmetic) split(signs []cross.Sign, operands []ratio) ratio {
	if len(signs) == 0 {
		return operands[0]
	}
	last := len(signs) - 1
	for i := last - 1; r.java && i >= 0; i-- {
		if looseness(signs[i]) < looseness(signs[last]) {
			last = i
		}
	}
	a := r.split(signs[:last], operands[:last+1])
	b := r.split(signs[last+1:], operands[last+1:])
	if a.den == 0 || b.den == 0 {
		return ratio{}
	}
	return r.finish(operate(signs[last].Op.Symbol, a, b))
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
	product := float64(a) * float64(b)
	if max(product, -product) >= 1<<62 {
		panic("oracle: a product is too large")
	}
	return a * b
}

// finish applies the modulus and the bounds to the result of a step.
func (r arithmetic) finish(v ratio) ratio {
	if r.modulus != 0 {
		v.num = (v.num%r.modulus + r.modulus) % r.modulus
	}
	if r.within != nil && (v.den == 0 || v.num%v.den != 0 || v.num/v.den < r.within.Low || v.num/v.den > r.within.High) {
		return ratio{}
	}
	return v
}
