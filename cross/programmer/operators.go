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

// known is the table of every operator, in the order in which they are listed to players.
var known = []struct {
	op          *cross.Operator
	javaBinding int
	classic     bool
}{
	{op: cross.Plus, javaBinding: 4, classic: true},
	{op: cross.Minus, javaBinding: 4, classic: true},
	{op: cross.Times, javaBinding: 5, classic: true},
	{op: cross.Divide, javaBinding: 5, classic: true},
	{op: Quotient, javaBinding: 5},
	{op: Remainder, javaBinding: 5},
	{op: And, javaBinding: 3},
	{op: Or, javaBinding: 1},
	{op: Xor, javaBinding: 2},
	{op: Not},
}

// Known lists every operator of either edition.
func Known() []*cross.Operator {
	ops := make([]*cross.Operator, len(known))
	for i, row := range known {
		ops[i] = row.op
	}
	return ops
}

// All lists the nine operators that the word "programmer" stands for. Seeded puzzles depend on this
// list, so a new operator goes in the table above but not here.
func All() []*cross.Operator {
	return []*cross.Operator{cross.Plus, cross.Minus, cross.Times, Quotient, Remainder, And, Or, Xor, Not}
}

// InOrder lists each of the operators once, in the order of Known.
func InOrder(ops []*cross.Operator) []*cross.Operator {
	return slices.DeleteFunc(Known(), func(op *cross.Operator) bool { return !slices.Contains(ops, op) })
}

// Spelled returns the operator that a character stands for, or nil. / is integer division.
func Spelled(char rune) *cross.Operator {
	for _, row := range known {
		if strings.ContainsRune(row.op.Spellings, char) {
			return row.op
		}
	}
	return nil
}

// extrasAmong lists those of the operators that the classic rules lack.
func extrasAmong(ops []*cross.Operator) []*cross.Operator {
	var extras []*cross.Operator
	for _, row := range known {
		if !row.classic && slices.Contains(ops, row.op) {
			extras = append(extras, row.op)
		}
	}
	return extras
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
