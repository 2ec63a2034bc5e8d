package generate

import (
	"math/bits"

	"crosslide/cross"
)

// What each fault of a draft costs. One fatal fault outweighs any number of serious ones, and one
// serious fault any number of the small ones.
const (
	fatal   = 1 << 40 // a line has no value, a division does not come out whole, or a step breaks the within rule
	serious = 1 << 20 // a running value is very large, or below zero in an easy puzzle

	rareSignCost  = 8 // a sign has fallen below half its share
	ambiguousCost = 6 // a square could hold another number and leave its lines true, so it can never be blank
	zeroCost      = 4 // a step, or the whole line, comes to zero
	idleCost      = 2 // a step returns one of its operands, as x 1 does
)

// standards say what makes a line good for people to work.
type standards struct {
	required    *cross.Bounds // the within rule, or nil
	preferred   cross.Bounds  // for running values
	freeIdles   int           // the idle steps that a line may have at no cost
	missingSign int64         // the cost of a sign that is not used at all
}

func (g *generator) standards() standards {
	p := &g.blank
	largest := int64(max(p.Range.High, -p.Range.Low))
	most := max(500, 50*largest, largest*largest, int64(p.Rules.Modulus()))
	s := standards{
		required:  p.Rules.Within(),
		preferred: cross.Bounds{Low: -most, High: most},
		freeIdles: min(1, p.Width-2, p.Height-2),
		// A missing sign outweighs any one division that is not whole, or every ÷ would be dropped.
		missingSign: 100 * fatal,
	}
	if g.lenient {
		s.missingSign = 100 * serious
	}
	if g.grade == cross.Easy && p.Range.Low >= 0 && len(p.Rules.Extras()) == 0 {
		s.preferred.Low = 0
	}
	if s.required != nil && (s.required.Low >= s.preferred.High || s.required.High <= s.preferred.Low) {
		s.preferred = *s.required // no line could keep to both
	}
	return s
}

// cost adds up the faults in a line's steps. It grows with the size of a fault, so that a draft can
// be improved by degrees.
func (s standards) cost(steps []cross.Step) int64 {
	var cost int64
	idles := 0
	for _, step := range steps {
		result := step.Result
		switch {
		case !result.IsWhole():
			cost += fatal * (2 + bitLength(result.Den))
		case s.required != nil && !s.required.Holds(result):
			cost += fatal * (2 + bitLength(halfDistance(result.Num, *s.required)))
		case !s.preferred.Holds(result):
			cost += serious * (2 + bitLength(halfDistance(result.Num, s.preferred)))
		}
		switch {
		case step.Op == cross.Plus || step.Op == cross.Minus || step.Op.Unary:
		case result.Num == 0:
			cost += zeroCost
		case result == step.Left || result == step.Right:
			idles++
		}
	}
	if steps[len(steps)-1].Result.Num == 0 {
		cost += zeroCost
	}
	return cost + idleCost*int64(max(0, idles-s.freeIdles))
}

// halfDistance returns about half of how far n lies outside the bounds. Halves cannot overflow.
func halfDistance(n int64, b cross.Bounds) int64 { return max(n/2-b.High/2, b.Low/2-n/2) }

func bitLength(n int64) int64 { return int64(bits.Len64(uint64(n))) }

// canHideNumbers reports whether the rules can give the same result for different numbers, as % and
// & do. Multiplying by zero does so too, but cost deals with that.
func canHideNumbers(r cross.Rules) bool { return r.Modulus() != 0 || len(r.Extras()) > 0 }

// appendRivals appends the numbers that such rules might not tell from n: all of a small range, or
// else the likeliest. Some may be n itself or lie outside the range.
func appendRivals(list []int, p *cross.Puzzle, n int) []int {
	if p.Range.Count() <= 16 {
		for rival := p.Range.Low; rival <= p.Range.High; rival++ {
			list = append(list, rival)
		}
		return list
	}
	list = append(list, n-1, n+1, n-p.Rules.Modulus(), n+p.Rules.Modulus(), -n)
	for bit := 2; bit < 2*p.Range.Count(); bit *= 2 {
		list = append(list, n^bit)
	}
	return list
}

// ambiguity returns the cost of a square, given a bit for each rival that would do as well there.
// The last rival costs most, so that effort goes to the squares that can be rid of them all.
func ambiguity(rivals uint32) int64 {
	if rivals == 0 {
		return 0
	}
	return ambiguousCost + int64(bits.OnesCount32(rivals))
}
