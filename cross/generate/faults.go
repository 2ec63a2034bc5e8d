package generate

import (
	"math/bits"

	"crosslide/cross"
)

// What a fault of a draft costs. Each kind outweighs any number of those below it.
const (
	fatal    = 1 << 40 // a line has no value, or a division does not come out whole
	serious  = 1 << 20 // a value is too large or below zero
	blunt    = 6       // a square could hold another number unnoticed, so it can never be blank
	zeroed   = 4       // a step, or the whole line, comes to zero
	idle     = 2       // one step more that returns one of its operands, as x 1 does
	tooScant = 8       // a sign has fallen below half its share
)

// taste is what makes a line fit for people.
type taste struct {
	least, most int64 // running values
	freeIdles   int
	missingSign int64 // its cost
}

// tasteFor returns the taste for a puzzle. If lenient, it lets a sign go that finds no place.
func tasteFor(p *cross.Puzzle, grade cross.Grade, lenient bool) taste {
	largest := int64(max(p.Range.High, -p.Range.Low))
	t := taste{most: max(500, 50*largest, largest*largest, int64(p.Rules.Modulus())), freeIdles: min(1, p.Width-2)}
	// A missing sign outweighs any one division, or those would all be dropped.
	t.least, t.missingSign = -t.most, 100*fatal
	if lenient {
		t.missingSign = 100 * serious
	}
	if grade == cross.Easy && p.Range.Low >= 0 && len(p.Rules.Extras()) == 0 {
		t.least = 0
	}
	return t
}

// judge returns the cost of the faults in a line's steps. Costs grow with a fault's size, so that
// a draft can be mended by degrees.
func (t taste) judge(steps []cross.Step) (cost int64) {
	idles := 0
	for _, step := range steps {
		result := step.Result
		if !result.IsWhole() {
			cost += fatal * (2 + size(result.Den))
		} else if past := max(result.Num/2-t.most/2, t.least/2-result.Num/2); result.Num > t.most || result.Num < t.least {
			cost += serious * (2 + size(past))
		}
		switch {
		case step.Op == cross.Plus || step.Op == cross.Minus || step.Op.Unary:
		case result.Num == 0:
			cost += zeroed
		case result == step.Left || result == step.Right:
			idles++
		}
	}
	if steps[len(steps)-1].Result.Num == 0 {
		cost += zeroed
	}
	return cost + idle*int64(max(0, idles-t.freeIdles))
}

func size(n int64) int64 { return int64(bits.Len64(uint64(n))) }

// rivals appends numbers that lossy signs or the modulus might not tell from n: all of a small
// range, else the likeliest. Some may be n itself or lie outside the range.
func rivals(list []int, p *cross.Puzzle, n int) []int {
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

// bluntness returns the cost of a square with so many unnoticed rivals. The last one costs most, so
// that effort goes to the squares that can be saved.
func bluntness(unnoticed uint32) int64 {
	if unnoticed == 0 {
		return 0
	}
	return blunt + int64(bits.OnesCount32(unnoticed))
}

// lossless reports whether the rules lose a number only by multiplying it by zero, which judge deals with.
func lossless(r cross.Rules) bool {
	return r.Modulus() == 0 && len(r.Extras()) == 0
}
