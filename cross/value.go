package cross

import (
	"errors"
	"math"
	"math/bits"
)

// The two ways in which a line has no value. Such a line is false.
var (
	ErrDivideByZero = errors.New("it divides by zero")
	ErrTooLarge     = errors.New("a result passes the limit of 9,223,372,036,854,775,807 either side of zero")
)

// Value is an exact fraction in lowest terms. Den is positive, and 1 for a whole number.
// Num is never math.MinInt64, so it can always be negated.
type Value struct{ Num, Den int64 }

// Whole returns n as a Value.
func Whole(n int64) Value { return Value{n, 1} }

// IsWhole reports whether v is a whole number.
func (v Value) IsWhole() bool { return v.Den == 1 }

// Format writes v in a base, a fraction as 7/2.
func (v Value) Format(base int) string {
	if v.IsWhole() {
		return FormatNumber(v.Num, base)
	}
	return FormatNumber(v.Num, base) + "/" + FormatNumber(v.Den, base)
}

func add(a, b Value) (Value, error) {
	if a.IsWhole() && b.IsWhole() {
		if sum, ok := checkedSum(a.Num, b.Num); ok {
			return Whole(sum), nil
		}
	}
	shared := gcd(a.Den, b.Den)
	left, leftOK := checkedProduct(a.Num, b.Den/shared)
	right, rightOK := checkedProduct(b.Num, a.Den/shared)
	num, numOK := checkedSum(left, right)
	den, denOK := checkedProduct(a.Den, b.Den/shared)
	return fraction(num, den, leftOK && rightOK && numOK && denOK)
}

func subtract(a, b Value) (Value, error) { return add(a, Value{-b.Num, b.Den}) }

func multiply(a, b Value) (Value, error) {
	num, numOK := checkedProduct(a.Num, b.Num)
	if numOK && a.IsWhole() && b.IsWhole() {
		return Whole(num), nil
	}
	den, denOK := checkedProduct(a.Den, b.Den)
	return fraction(num, den, numOK && denOK)
}

func divide(a, b Value) (Value, error) {
	switch {
	case b.Num == 0:
		return Value{}, ErrDivideByZero
	case b.Num < 0:
		return multiply(a, Value{-b.Den, -b.Num})
	}
	return multiply(a, Value{b.Den, b.Num})
}

// fraction brings num/den to lowest terms; fits says that both were worked out without overflow.
func fraction(num, den int64, fits bool) (Value, error) {
	if !fits {
		return Value{}, ErrTooLarge
	}
	if den == 1 {
		return Value{num, 1}, nil
	}
	shared := gcd(abs(num), den)
	return Value{num / shared, den / shared}, nil
}

func checkedSum(a, b int64) (int64, bool) {
	sum := a + b
	return sum, (sum > a) == (b > 0) && sum != math.MinInt64
}

func checkedProduct(a, b int64) (int64, bool) {
	high, low := bits.Mul64(uint64(abs(a)), uint64(abs(b)))
	return a * b, high == 0 && low <= math.MaxInt64
}

// FloorMod returns n modulo a positive modulus, from 0 up.
func FloorMod(n, modulus int64) int64 {
	n %= modulus
	if n < 0 {
		return n + modulus
	}
	return n
}

func gcd(a, b int64) int64 {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

func abs(n int64) int64 { return max(n, -n) }
