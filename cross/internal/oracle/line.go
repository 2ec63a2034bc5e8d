// Package oracle answers questions about puzzles by brute force, for tests. It reads a puzzle's
// fields and signs' symbols, and shares no arithmetic with the code that it checks.
package oracle

import (
	"slices"
	"strings"

	"crosslide/cross"
)

// Number is a fraction in lowest terms, with a positive bottom.
type Number struct{ Top, Bottom int64 }

// Whole returns n as a Number.
func Whole(n int64) Number { return Number{n, 1} }

func fraction(top, bottom int64) Number {
	a, b := max(top, -top), max(bottom, -bottom)
	for b != 0 {
		a, b = b, a%b
	}
	if bottom < 0 {
		a = -a
	}
	return Number{top / a, bottom / a}
}

// IsWhole reports whether n is a whole number.
func (n Number) IsWhole() bool { return n.Bottom == 1 }

// Float returns about n.
func (n Number) Float() float64 { return float64(n.Top) / float64(n.Bottom) }

// Modulo returns n modulo m, from 0 up.
func Modulo(n, m int64) int64 { return (n%m + m) % m }

// JavaBinding ranks the signs as Java does: higher ones are worked first.
var JavaBinding = map[string]int{"|": 1, "^": 2, "&": 3, "+": 4, "-": 4, "x": 5, "÷": 5, "/": 5, "%": 5}

// Operate does one sign exactly, as Java would for those that Java has. It reports false for a division
// by 0. The sign ! ignores a. It panics where a product passes 2^62: tests keep to small numbers.
func Operate(sign string, a, b Number) (Number, bool) {
	if b.Top == 0 && strings.Contains("÷/%", sign) {
		return Number{}, false
	}
	switch sign {
	case "+":
		return fraction(times(a.Top, b.Bottom)+times(b.Top, a.Bottom), times(a.Bottom, b.Bottom)), true
	case "-":
		return fraction(times(a.Top, b.Bottom)-times(b.Top, a.Bottom), times(a.Bottom, b.Bottom)), true
	case "x":
		return fraction(times(a.Top, b.Top), times(a.Bottom, b.Bottom)), true
	case "÷":
		return fraction(times(a.Top, b.Bottom), times(a.Bottom, b.Top)), true
	case "/":
		return Whole(a.Top / b.Top), true
	case "%":
		return Whole(a.Top % b.Top), true
	case "&":
		return Whole(a.Top & b.Top), true
	case "|":
		return Whole(a.Top | b.Top), true
	case "^":
		return Whole(a.Top ^ b.Top), true
	case "!":
		return Whole(-b.Top - 1), true
	}
	panic("oracle: unknown sign " + sign)
}

func times(a, b int64) int64 {
	product := float64(a) * float64(b)
	if max(product, -product) >= 1<<62 {
		panic("oracle: a product is too large")
	}
	return a * b
}

// Step does one sign as a step of a line, under the modulus and the bounds.
func Step(r cross.Rules, sign string, a, b Number) (Number, bool) {
	n, ok := Operate(sign, a, b)
	if ok && r.Modulus() != 0 {
		n = Whole(Modulo(n.Top, int64(r.Modulus())))
	}
	return n, ok && IsWithin(r, n)
}

// IsWithin reports whether the bounds allow a step to come to n.
func IsWithin(r cross.Rules, n Number) bool {
	bounds := r.Within()
	return bounds == nil || n.IsWhole() && bounds.Low <= n.Top && n.Top <= bounds.High
}

// reaches reports whether these numbers obey a line: its target, and no repeat under distinct.
func reaches(p *cross.Puzzle, line int, numbers []int) bool {
	for i, n := range numbers {
		if p.Distinct && slices.Contains(numbers[:i], n) {
			return false
		}
	}
	l := p.Lines[line]
	goal := l.Target
	if len(numbers) > len(l.Signs)+1 {
		goal = int64(numbers[len(numbers)-1])
	}
	value, ok := evaluate(p.Rules, nil, l.Signs, numbers)
	return ok && value == Whole(goal)
}

// evaluate works out the two sides of the sign that comes last. Prefix is any unary sign on the first number.
func evaluate(r cross.Rules, prefix *cross.Operator, signs []cross.Sign, numbers []int) (Number, bool) {
	first := Whole(int64(numbers[0]))
	switch {
	case len(signs) == 0 && prefix == nil:
		return first, true
	case len(signs) == 0:
		return Step(r, prefix.Symbol, Number{}, first)
	}
	last := len(signs) - 1
	for i := last - 1; i >= 0 && cross.HasPrecedence(r); i-- {
		if JavaBinding[signs[i].Op.Symbol] < JavaBinding[signs[last].Op.Symbol] {
			last = i
		}
	}
	a, leftOK := evaluate(r, prefix, signs[:last], numbers)
	b, rightOK := evaluate(r, signs[last].Prefix, signs[last+1:], numbers[last+1:])
	if !leftOK || !rightOK {
		return Number{}, false
	}
	return Step(r, signs[last].Op.Symbol, a, b)
}
