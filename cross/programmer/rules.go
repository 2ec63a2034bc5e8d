// Package programmer holds the rules of the programmer edition of Cross Numbers.
package programmer

import (
	"errors"
	"fmt"
	"slices"

	"crosslide/cross"
)

// The limits on the programmer options.
const (
	MinModulus = 2
	MaxModulus = 65536
	MinBase    = 2
	MaxBase    = 16
)

// Rules inherit the classic ones. Each option overrides one of them, and is off at its zero value.
type Rules struct {
	cross.Classic
	Signs []*cross.Operator
	Java  bool
	Mod   int
	Radix int
}

// Operators implements cross.Rules.
func (r Rules) Operators() []*cross.Operator {
	if len(r.Signs) == 0 {
		return r.Classic.Operators()
	}
	return r.Signs
}

// Binding implements cross.Rules.
func (r Rules) Binding(op *cross.Operator) int {
	if r.Java {
		for _, row := range known {
			if row.op == op {
				return row.javaBinding
			}
		}
	}
	return r.Classic.Binding(op)
}

// Reduce implements cross.Rules with the floor modulus, which is never negative.
func (r Rules) Reduce(v cross.Value) cross.Value {
	if r.Mod == 0 {
		return r.Classic.Reduce(v)
	}
	return cross.Whole(cross.FloorMod(v.Num, int64(r.Mod)))
}

// Modulus implements cross.Rules.
func (r Rules) Modulus() int {
	if r.Mod == 0 {
		return r.Classic.Modulus()
	}
	return r.Mod
}

// Base implements cross.Rules.
func (r Rules) Base() int {
	if r.Radix == 0 {
		return r.Classic.Base()
	}
	return r.Radix
}

// CheckMix refuses ordinary division beside what is defined for whole numbers only.
func CheckMix(ops []*cross.Operator, modulus int) error {
	if !slices.Contains(ops, cross.Divide) {
		return nil
	}
	if modulus != 0 {
		return errors.New("÷ can give fractions, so it does not mix with mod; / is integer division")
	}
	if i := slices.IndexFunc(ops, Adds); i >= 0 {
		return fmt.Errorf("÷ can give fractions, so it does not mix with %s; / is integer division", ops[i].Symbol)
	}
	return nil
}
