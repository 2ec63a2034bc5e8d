// Package options reads and writes the option words of new, import, calc and a typed puzzle.
package options

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"crosslide/cross"
	"crosslide/cross/programmer"
)

// Options is what the words ask for. A zero field was not asked for.
type Options struct {
	Width, Height int
	Range         *cross.Range
	Grade         cross.Grade
	Distinct      bool
	Check         bool
	Seed          string // in lower case
	Programmer    bool
	Ops           []*cross.Operator // from ops=, in the order of programmer.Known
	Mod           int
	Java          bool
	Base          int
}

// Of returns the options that describe a puzzle's size, numbers and rules.
func Of(p *cross.Puzzle) Options {
	o := OfRules(p.Rules)
	o.Width, o.Height, o.Range, o.Distinct = p.Width, p.Height, &p.Range, p.Distinct
	return o
}

// OfRules returns the options that give these rules.
func OfRules(r cross.Rules) Options {
	o := Options{Mod: r.Modulus(), Java: cross.HasPrecedence(r)}
	if r.Base() != 10 {
		o.Base = r.Base()
	}
	switch ops := r.Operators(); {
	case slices.Equal(ops, programmer.All()):
		o.Programmer = true
	case !slices.Equal(ops, cross.Classic{}.Operators()):
		o.Ops = ops
	}
	return o
}

// Rules returns the classic rules, or programmer rules if an option calls for them.
func (o Options) Rules() cross.Rules {
	ops := o.Ops
	if ops == nil && o.Programmer {
		ops = programmer.All()
	}
	return programmer.Rules{Classic: cross.Classic{Chosen: ops}, Java: o.Java, Mod: o.Mod, Radix: o.Base}.Simplest()
}

// WithDefaults fills in what a new puzzle needs, and checks the whole. Under distinct the default
// range grows to fill the board, and under a small modulus it shrinks to fit.
func (o Options) WithDefaults() (Options, error) {
	o.Width, o.Height = cmp.Or(o.Width, 3), cmp.Or(o.Height, 3)
	o.Grade = cmp.Or(o.Grade, cross.Medium)
	if o.Range == nil {
		o.Range = &cross.Range{Low: 1, High: 9}
		if o.Distinct {
			o.Range.High = max(9, o.Width*o.Height)
		} else if o.Mod != 0 && o.Mod <= 5 {
			// Such a modulus cannot tell the numbers of 1..9 apart, so they would give no puzzle with one solution.
			o.Range = &cross.Range{Low: 0, High: o.Mod - 1}
		}
	}
	return o, o.Validate()
}

// Validate refuses options that cannot hold together.
func (o Options) Validate() error {
	if squares := o.Width * o.Height; o.Distinct && o.Range != nil && o.Range.Count() < squares {
		return fmt.Errorf("distinct needs %d numbers to fill %dx%d, and %s has only %d", squares, o.Width, o.Height, o.Range.Format(10), o.Range.Count())
	}
	if o.Programmer && slices.Contains(o.Ops, cross.Divide) {
		return errors.New("÷ can give fractions, so it does not mix with programmer; / is integer division")
	}
	return programmer.CheckMix(o.Ops, o.Mod)
}

// Words returns words that Parse reads back as o, in a fixed order.
func (o Options) Words() []string {
	var words []string
	if o.Width != 0 {
		words = append(words, strconv.Itoa(o.Width))
	}
	if o.Range != nil {
		words = append(words, o.Range.Format(10))
	}
	if o.Grade != 0 {
		words = append(words, o.Grade.String())
	}
	for _, option := range []struct {
		on   bool
		word string
	}{
		{o.Distinct, "distinct"},
		{o.Programmer && o.Ops == nil, "programmer"},
		{o.Ops != nil, "ops=" + Symbols(o.Ops)},
		{o.Mod != 0, "mod=" + strconv.Itoa(o.Mod)},
		{o.Java, "java"},
		{cmp.Or(o.Base, 10) != 10, baseWord(o.Base)},
		{o.Check, "check"},
		{o.Seed != "", "seed=" + o.Seed},
	} {
		if option.on {
			words = append(words, option.word)
		}
	}
	return words
}

// Symbols joins the operators' symbols, as ops= takes them.
func Symbols(ops []*cross.Operator) string {
	var symbols strings.Builder
	for _, op := range ops {
		symbols.WriteString(op.Symbol)
	}
	return symbols.String()
}

func baseWord(base int) string {
	if word, named := baseWords[base]; named {
		return word
	}
	return "base=" + strconv.Itoa(base)
}
