package explain

import (
	"math/bits"
	"slices"
)

// proof is a step, the cases of it that are ruled out, and what follows from the rest.
type proof struct {
	*step
	cases []refutation
	next  *proof

	// These three cover the cases and what follows too.
	cost     int       // but for preparing lines, which is paid once however many cases share it
	prepares lineSet   // the lines that it takes as prepared
	takes    letterSet // the letters that it may rely on
}

// refutation shows that one way of a step leads to a line that cannot be finished.
type refutation struct {
	way way
	*proof
}

// lineSet has a bit for each line.
type lineSet uint64

func (s lineSet) has(line int) bool { return s>>line&1 != 0 }

// letterSet has a bit for each square. Squares 64 apart share one, so it may seem to have more than it has.
type letterSet uint64

func lettersOf(squares ...int) letterSet {
	var s letterSet
	for _, square := range squares {
		s |= 1 << (square % 64)
	}
	return s
}

// add counts a case or a sequel in.
func (p *proof) add(part *proof) {
	p.cost += part.cost
	p.prepares |= part.prepares
	p.takes |= part.takes
}

// price returns the cost of a proof in a working that has prepared some lines already.
func (b *board) price(p *proof, prepared lineSet) int {
	cost := p.cost
	for lines := p.prepares &^ prepared; lines != 0; lines &= lines - 1 {
		cost += lineCost + b.prepare(bits.TrailingZeros64(uint64(lines))).said.cost()
	}
	return cost
}

func (p *proof) last() *proof {
	for p.next != nil {
		p = p.next
	}
	return p
}

// find returns the first step of a proof, in the order of writing, that passes a test, or nil.
func (p *proof) find(test func(*step) bool) *step {
	if p == nil {
		return nil
	}
	if test(p.step) {
		return p.step
	}
	for _, c := range p.cases {
		if found := c.find(test); found != nil {
			return found
		}
	}
	return p.next.find(test)
}

// lines returns the lines that a proof is about.
func (p *proof) lines() lineSet {
	var lines lineSet
	p.find(func(s *step) bool {
		if s.line != noLine {
			lines |= 1 << s.line
		}
		return false
	})
	return lines
}

// reliesOn reports whether any step of a proof takes something about a letter from earlier steps.
func (p *proof) reliesOn(square int) bool {
	return nil != p.find(func(s *step) bool {
		return slices.ContainsFunc(s.relies, func(c claim) bool { return c.square == square })
	})
}

// casesOn counts the cases of a step that rely on a letter.
func (p *proof) casesOn(square int) int {
	count := 0
	for _, c := range p.cases {
		if c.reliesOn(square) {
			count++
		}
	}
	return count
}

func (p *proof) hasCases() bool { return p != nil && (p.cases != nil || p.next.hasCases()) }
