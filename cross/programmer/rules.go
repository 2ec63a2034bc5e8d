// Package programmer holds the rules of the programmer edition of Cross Numbers: six more signs,
// Java's order of operations, a modulus and other number bases.
package programmer

import (
	"cmp"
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

// Rules inherit from the classic rules. The choice of signs and the bounds on a step are inherited as
// they are. Each field below overrides one more rule, and at its zero value leaves the classic one.
type Rules struct {
	cross.Classic
	Java  bool
	Mod   int
	Radix int
}

// Extras implements cross.Rules.
func (r Rules) Extras() []*cross.Operator { return among(added, r.Operators()) }

// Binding implements cross.Rules.
func (r Rules) Binding(op *cross.Operator) int {
	if r.Java {
		return 1 + slices.IndexFunc(javaLevels, func(level []*cross.Operator) bool { return slices.Contains(level, op) })
	}
	return r.Classic.Binding(op)
}

// Reduce implements cross.Rules. It takes the floor modulus, which is never negative, and then
// lets the classic rules check the bounds.
func (r Rules) Reduce(v cross.Value) (cross.Value, error) {
	if r.Mod != 0 {
		v = cross.Whole(cross.FloorMod(v.Num, int64(r.Mod)))
	}
	return r.Classic.Reduce(v)
}

// Modulus implements cross.Rules.
func (r Rules) Modulus() int { return r.Mod }

// Base implements cross.Rules.
func (r Rules) Base() int { return cmp.Or(r.Radix, r.Classic.Base()) }

// Simplest returns the classic rules that r embeds if r adds nothing to them, and otherwise r.
func (r Rules) Simplest() cross.Rules {
	if r.Mod == 0 && !r.Java && r.Base() == r.Classic.Base() && len(r.Extras()) == 0 {
		return r.Classic
	}
	return r
}

// CheckMix refuses ordinary division beside what is defined for whole numbers only.
func CheckMix(ops []*cross.Operator, modulus int) error {
	if !slices.Contains(ops, cross.Divide) {
		return nil
	}
	if modulus != 0 {
		return errors.New("÷ can give fractions, so it does not mix with a modulus; / is integer division")
	}
	extras := among(added, ops)
	if len(extras) > 0 {
		return fmt.Errorf("÷ can give fractions, so it does not mix with %s; / is integer division", extras[0].Symbol)
	}
	return nil
}
