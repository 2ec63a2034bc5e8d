package generate

import (
	"slices"
	"strings"

	"crosslide/cross"
	"crosslide/cross/options"
)

// modulusHidesEveryNumber reports whether each number of the range has a double, one modulus away,
// that acts just as it does. No square could then be blank, so there is no need to try.
func (g *generator) modulusHidesEveryNumber() bool {
	p := &g.blank
	modulus := p.Rules.Modulus()
	tellsDoublesApart := func(op *cross.Operator) bool { return op != cross.Plus && op != cross.Minus && op != cross.Times }
	return modulus != 0 && !p.Distinct && !g.hasBank() && p.Range.Count() >= 2*modulus && !slices.ContainsFunc(p.Rules.Operators(), tellsDoublesApart)
}

// unfillable is the error for options under which no board could even be drafted.
func (g *generator) unfillable() error {
	p := &g.blank
	signs := options.Symbols(p.Rules.Operators())
	switch {
	case g.options.Crossword && p.Distinct:
		return options.Refuse("found no %dx%d crossword of %s whose numbers, results too, are all different and in %s; try a smaller size or more numbers, or leave out %s", p.Width, p.Height, signs, p.Range, options.Named("distinct"))
	case g.options.Crossword && p.Rules.Within() != nil:
		return options.Refuse("found no %dx%d crossword of %s whose numbers, results too, are all in %s; %swiden %s or the range", p.Width, p.Height, signs, p.Range, g.adviceOnSigns(), options.Named("within"))
	case g.options.Crossword:
		return options.Refuse("found no %dx%d crossword of %s whose numbers, results too, are all in %s; %stry a smaller size or a wider range from 1", p.Width, p.Height, signs, p.Range, g.adviceOnSigns())
	case p.Rules.Within() != nil:
		return options.Refuse("found no %dx%d board over %s on which every step of %s gives a number %s; widen %s, %stry a smaller size or smaller numbers", p.Width, p.Height, p.Range, signs, p.Rules.Within().Describe(10), options.Named("within"), g.adviceOnSigns())
	}
	return options.Refuse("found no %dx%d board over %s on which every line of %s comes out whole and within the limits; %stry a smaller size or numbers from 1", p.Width, p.Height, p.Range, signs, g.adviceOnSigns())
}

// adviceOnSigns advises those of + and - that the options lack, since they suit any numbers.
func (g *generator) adviceOnSigns() string {
	signs := options.Symbols(g.blank.Rules.Operators())
	lacking := slices.DeleteFunc([]string{"+", "-"}, func(sign string) bool { return strings.Contains(signs, sign) })
	if len(lacking) == 0 {
		return ""
	}
	return "add " + strings.Join(lacking, " or ") + ", or "
}

// ambiguous is the error for options under which any blank gives a second solution.
func (g *generator) ambiguous() error {
	p := &g.blank
	modulus := p.Rules.Modulus()
	if modulus != 0 && p.Range.Count() > modulus {
		return options.Refuse("found no puzzle with just one solution, since a modulus of %d cannot tell the numbers of %s apart; try the range %s, or a larger modulus", modulus, p.Range, cross.Range{High: modulus - 1})
	}
	return options.Refuse("found no puzzle with just one solution, since the signs %s lose too much of the numbers %s; %stry a smaller size or range", options.Symbols(p.Rules.Operators()), p.Range, g.adviceOnSigns())
}
