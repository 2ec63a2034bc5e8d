package explain

import "slices"

// proof is a step, the cases of it that are ruled out, and what follows from the rest.
type proof struct {
	*step
	cases []refutation
	left  *step // the step without the ways of those cases
	next  *proof
	cost  int   // of all that
	takes facts // that any of it relies on
}

// refutation shows that one way of a step leads to a line that cannot be finished.
type refutation struct {
	way way
	*proof
}

// facts has a bit for what is known of each letter, and for each line having been read.
// On a large board some share a bit, so a proof may seem to rely on more than it does.
type facts uint64

func aboutLetters(squares ...int) (f facts) {
	for _, square := range squares {
		f |= 1 << (square % 64)
	}
	return f
}

func aboutLine(line int) facts { return 1 << (63 - line) }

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
	} else if test(p.step) {
		return p.step
	}
	for _, c := range p.cases {
		if found := c.find(test); found != nil {
			return found
		}
	}
	return p.next.find(test)
}

// reliesOn reports whether a proof takes something about a letter from earlier steps, before it finds that for itself.
func (p *proof) reliesOn(square int) bool {
	if p == nil {
		return false
	}
	return slices.ContainsFunc(p.relies, func(c claim) bool { return c.square == square }) ||
		!slices.Contains(p.squares, square) && (p.casesOn(square) > 0 || p.next.reliesOn(square))
}

// casesOn counts the cases of a step that rely on a letter.
func (p *proof) casesOn(square int) int {
	return len(slices.DeleteFunc(slices.Clone(p.cases), func(c refutation) bool { return !c.reliesOn(square) }))
}

func (p *proof) hasCases() bool { return p != nil && (p.cases != nil || p.next.hasCases()) }
