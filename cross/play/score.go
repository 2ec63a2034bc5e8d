package play

import (
	"fmt"
	"math"
	"slices"

	"crosslide/cross"
)

// Effort is what a win took.
type Effort struct {
	Seconds  int
	Hints    float64 // a nudge is a third of one
	Flagging bool    // it was on at some time
	Decimal  bool    // the board was in decimal at some time
}

// Factor is one part of a score, which is their product.
type Factor struct {
	Name  string
	Times float64
}

var gradeWeights = map[cross.Grade]float64{cross.Easy: 1, cross.Medium: 2, cross.Hard: 3, cross.Expert: 5}

// Score returns the points for a win, and the factors that bear on them. docs/cross-numbers.md gives the formula.
func (d Deal) Score(e Effort) (points int, factors []Factor) {
	p := d.Puzzle
	squares := float64(p.SquareCount())
	size := fmt.Sprintf("size %dx%d", p.Width, p.Height)
	if p.SquareCount() < len(p.Givens) {
		size = fmt.Sprintf("%d squares", p.SquareCount())
	}
	side := (p.Width + p.Height) / 2
	numbers := max(2, len(p.Numbers())) // a bank may hold only one
	blanks := p.Givens.Blanks()
	weight := gradeWeights[d.Grade]
	par := 30 * squares * weight // the seconds that halve the score
	factors = []Factor{
		{size, 100 * squares},
		{"grade " + d.Grade.String(), weight},
		{fmt.Sprintf("%d numbers", numbers), math.Log(float64(numbers)) / math.Log(9)},
		optionsFactor(p, e),
		// A typed puzzle that is nearly filled in must not earn its size.
		{fmt.Sprintf("few blanks: %d", blanks), min(1, float64(blanks)/float64(side))},
		{fmt.Sprintf("time %d s", e.Seconds), par / (par + float64(e.Seconds))},
		{fmt.Sprintf("hints: %g for %d blanks", math.Round(10*e.Hints)/10, blanks), max(0, 1-e.Hints/float64(blanks))},
	}
	if e.Flagging {
		factors = append(factors, Factor{"flags", 0.75})
	}
	factors = slices.DeleteFunc(factors, func(factor Factor) bool { return factor.Times == 1 })
	product := 1.0
	for _, factor := range factors {
		product *= factor.Times
	}
	return int(math.Round(product)), factors
}

// optionsFactor counts the programmer options that were in force for the whole game.
func optionsFactor(p *cross.Puzzle, e Effort) Factor {
	addedSigns := slices.ContainsFunc(p.Lines, func(line cross.Line) bool {
		return slices.ContainsFunc(line.Signs, func(s cross.Sign) bool { return s.Prefix != nil || slices.Contains(p.Rules.Extras(), s.Op) })
	})
	count := 0
	for _, on := range []bool{addedSigns, p.Rules.Modulus() != 0, cross.HasPrecedence(p.Rules), !e.Decimal} {
		if on {
			count++
		}
	}
	if count == 1 && cross.HasPrecedence(p.Rules) {
		return Factor{"order of operations", 1.25}
	}
	return Factor{fmt.Sprintf("programmer options: %d", count), 1 + float64(count)/4}
}
