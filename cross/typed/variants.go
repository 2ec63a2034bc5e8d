package typed

import (
	"reflect"
	"slices"

	"crosslide/cross"
	"crosslide/cross/options"
	"crosslide/cross/programmer"
)

// Variant is a puzzle with one rule changed.
type Variant struct {
	Puzzle *cross.Puzzle
	Change string // fits "it has a solution with ..."
	Advice string // what to do to get it, as "add java"
}

// Variants lists the puzzles that differ from p by one change of rule: the other order, repeats
// allowed, the other division. It leaves out a change that would alter nothing or is not allowed.
func Variants(p *cross.Puzzle) []Variant {
	var variants []Variant
	for _, change := range []func(*cross.Puzzle) (Variant, bool){otherOrder, repeatsAllowed, otherDivision} {
		changed := *p
		if v, differs := change(&changed); differs {
			variants = append(variants, v)
		}
	}
	return variants
}

func otherOrder(p *cross.Puzzle) (Variant, bool) {
	before := p.Rules
	o := options.OfRules(before)
	o.Java = !o.Java
	p.Rules = o.Rules()
	regroups := slices.ContainsFunc(p.Lines, func(line cross.Line) bool {
		return !reflect.DeepEqual(cross.Tree(before, line.Signs), cross.Tree(p.Rules, line.Signs))
	})
	if o.Java {
		return Variant{p, "Java's order of precedence, where x comes before +", "add java"}, regroups
	}
	return Variant{p, "each line worked in the order written", "add written"}, regroups
}

func repeatsAllowed(p *cross.Puzzle) (Variant, bool) {
	differs := p.Distinct
	p.Distinct = false
	return Variant{p, "repeats allowed", "add repeats"}, differs
}

func otherDivision(p *cross.Puzzle) (Variant, bool) {
	o := options.OfRules(p.Rules)
	ordinary := slices.Contains(o.Ops, cross.Divide)
	from, to := programmer.Quotient, cross.Divide
	if ordinary {
		from, to = to, from
	}
	p.Lines = slices.Clone(p.Lines)
	differs, used := false, cross.Classic{}.Operators()
	for i := range p.Lines {
		signs := slices.Clone(p.Lines[i].Signs)
		differs = replace(signs, from, to) || differs
		p.Lines[i].Signs, used = signs, append(used, operators(signs)...)
	}
	if ordinary {
		o.Programmer, o.Ops = true, nil
		p.Rules = o.Rules()
		return Variant{p, "integer division, which drops the remainder", "add programmer and write any ÷ as /"}, differs
	}
	o.Programmer, o.Ops = false, programmer.InOrder(used)
	p.Rules = o.Rules()
	return Variant{p, "ordinary division, where fractions may occur midway", "add ops=" + options.Symbols(o.Ops)}, differs && o.Validate() == nil
}

// replace swaps one operator for another, and reports whether there was any.
func replace(signs []cross.Sign, from, to *cross.Operator) (replaced bool) {
	for i := range signs {
		if signs[i].Op == from {
			signs[i].Op, replaced = to, true
		}
	}
	return replaced
}
