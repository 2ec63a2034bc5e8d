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

// change alters one rule of a copy of a puzzle. It reports false if that would alter nothing, or is not allowed.
type change func(*cross.Puzzle) (Variant, bool)

func variants(p *cross.Puzzle, changes ...change) []Variant {
	var all []Variant
	for _, change := range changes {
		changed := *p
		if v, ok := change(&changed); ok {
			all = append(all, v)
		}
	}
	return all
}

// Variants lists the changes of rule that may give a solution to a puzzle that has none.
func Variants(p *cross.Puzzle) []Variant {
	return variants(p, otherOrder, repeatsAllowed, otherDivision, anySteps)
}

// UnreadRules lists the puzzle with each rule added that the words which were passed over may have stated.
func (r Reading) UnreadRules() []Variant {
	var changes []change
	if !r.settings.allowsRepeats() {
		changes = append(changes, noRepeats)
	}
	if !r.Options.Java && !r.settings.says("written") && r.settings.stated.order.word == "" {
		changes = append(changes, otherOrder)
	}
	within := r.Options.Within
	if (within == nil || within.Low == anyWholeNumber) && r.Options.Mod == 0 {
		changes = append(changes, stepsFrom(0, "every step a whole number from 0 up"))
		if within == nil && hasDivision(r.Puzzle) {
			changes = append(changes, stepsFrom(anyWholeNumber, "every step a whole number"))
		}
	}
	return variants(r.Puzzle, changes...)
}

func noRepeats(p *cross.Puzzle) (Variant, bool) {
	differs := !p.Distinct
	p.Distinct = true
	for square := range p.Givens {
		differs = differs && p.Duplicate(square, p.Givens) < 0
	}
	return Variant{p, "no number twice", "add distinct"}, differs
}

func stepsFrom(low int64, description string) change {
	return func(p *cross.Puzzle) (Variant, bool) {
		o := options.OfRules(p.Rules)
		o.Within = &cross.Bounds{Low: low, High: cross.NoTop}
		p.Rules = o.Rules()
		return Variant{p, description, "add within=" + o.Within.Format(10)}, true
	}
}

func anySteps(p *cross.Puzzle) (Variant, bool) {
	o := options.OfRules(p.Rules)
	differs := o.Within != nil
	o.Within = nil
	p.Rules = o.Rules()
	return Variant{p, "any number allowed midway", "remove within, or the sentence about steps"}, differs
}

// InHalves returns a puzzle whose solutions, when halved, solve p with halves allowed in its blanks. It reports
// false if it cannot: doubling every number keeps only + and - true.
func InHalves(p *cross.Puzzle) (*cross.Puzzle, bool) {
	doubled := *p
	doubled.Rules = cross.Classic{}
	doubled.Range = cross.Range{Low: 2 * p.Range.Low, High: 2 * p.Range.High}
	doubled.Givens = slices.Clone(p.Givens)
	doubled.Lines = slices.Clone(p.Lines)
	ok := p.Bank == nil && p.Rules.Modulus() == 0 && p.Rules.Within() == nil && doubled.Range.Count() <= cross.MaxNumbers
	for square, n := range p.Givens {
		if p.Givens.Filled(square) {
			doubled.Givens[square] = 2 * n
		}
	}
	for i, l := range p.Lines {
		doubled.Lines[i].Target *= 2
		ok = ok && !slices.ContainsFunc(operators(l.Signs), func(op *cross.Operator) bool { return op != cross.Plus && op != cross.Minus })
	}
	return &doubled, ok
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
	differs := false
	used := cross.Classic{}.Operators()
	for i := range p.Lines {
		signs := slices.Clone(p.Lines[i].Signs)
		differs = replace(signs, from, to) || differs
		p.Lines[i].Signs = signs
		used = append(used, operators(signs)...)
	}
	if ordinary {
		o.Programmer = true
		o.Ops = nil
		p.Rules = o.Rules()
		return Variant{p, "integer division, which drops the remainder", "add programmer and write any ÷ as /"}, differs
	}
	o.Programmer = false
	o.Ops = programmer.InOrder(used)
	p.Rules = o.Rules()
	return Variant{p, "ordinary division, where fractions may occur midway", "add ops=" + options.Symbols(o.Ops)}, differs && o.Validate() == nil
}

// replace swaps one operator for another, and reports whether there was any.
func replace(signs []cross.Sign, from, to *cross.Operator) (replaced bool) {
	for i := range signs {
		if signs[i].Op == from {
			signs[i].Op = to
			replaced = true
		}
	}
	return replaced
}
