package programmer

import (
	"math"
	"slices"
	"strings"

	"crosslide/cross"
)

// The operators that programmer rules add, all as in Java.
var (
	Quotient  = &cross.Operator{Symbol: "/", Spellings: "/", Name: "integer division", Apply: dividing(func(a, b int64) int64 { return a / b }), Inverse: invertQuotient, KeepsWhole: true}
	Remainder = &cross.Operator{Symbol: "%", Spellings: "%", Name: "remainder", Apply: dividing(func(a, b int64) int64 { return a % b }), KeepsWhole: true}
	And       = &cross.Operator{Symbol: "&", Spellings: "&", Name: "and", Bitwise: true, Apply: whole(func(a, b int64) int64 { return a & b }), KeepsWhole: true}
	Or        = &cross.Operator{Symbol: "|", Spellings: "|", Name: "or", Bitwise: true, Apply: whole(func(a, b int64) int64 { return a | b }), KeepsWhole: true}
	Xor       = &cross.Operator{Symbol: "^", Spellings: "^", Name: "exclusive or", Bitwise: true, Apply: whole(func(a, b int64) int64 { return a ^ b }), Inverse: invertXor, KeepsWhole: true}
	Not       = &cross.Operator{Symbol: "!", Spellings: "!~", Name: "not", Bitwise: true, Unary: true, Apply: whole(func(_, b int64) int64 { return ^b }), Inverse: invertNot, KeepsWhole: true}
)

// added lists those operators, in the order in which players are shown them.
var added = []*cross.Operator{Quotient, Remainder, And, Or, Xor, Not}

// javaLevels groups the binary operators as Java does, the loosest first.
var javaLevels = [][]*cross.Operator{{Or}, {Xor}, {And}, {cross.Plus, cross.Minus}, {cross.Times, cross.Divide, Quotient, Remainder}}

var known = slices.Concat(cross.FourSigns, added)

// Known lists every operator of either edition.
func Known() []*cross.Operator { return slices.Clone(known) }

// All lists the nine operators that the word "programmer" stands for. Seeded puzzles depend on this
// list, so a new operator goes in the lists above but not here.
func All() []*cross.Operator {
	return []*cross.Operator{cross.Plus, cross.Minus, cross.Times, Quotient, Remainder, And, Or, Xor, Not}
}

// InOrder lists each of the operators once, in the order of Known.
func InOrder(ops []*cross.Operator) []*cross.Operator { return among(known, ops) }

// among returns those of a list that are among the operators, in the list's order.
func among(list, ops []*cross.Operator) []*cross.Operator {
	return slices.DeleteFunc(slices.Clone(list), func(op *cross.Operator) bool { return !slices.Contains(ops, op) })
}

// Spelled returns the operator that a character stands for, or nil. / is integer division.
func Spelled(char rune) *cross.Operator {
	for _, op := range known {
		if strings.ContainsRune(op.Spellings, char) {
			return op
		}
	}
	return nil
}

func whole(apply func(a, b int64) int64) func(a, b cross.Value) (cross.Value, error) {
	return func(a, b cross.Value) (cross.Value, error) {
		result := apply(a.Num, b.Num)
		if result == math.MinInt64 {
			return cross.Value{}, cross.ErrTooLarge
		}
		return cross.Whole(result), nil
	}
}

func dividing(apply func(a, b int64) int64) func(a, b cross.Value) (cross.Value, error) {
	return func(a, b cross.Value) (cross.Value, error) {
		if b.Num == 0 {
			return cross.Value{}, cross.ErrDivideByZero
		}
		return cross.Whole(apply(a.Num, b.Num)), nil
	}
}
