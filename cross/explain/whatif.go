package explain

import (
	"cmp"
	"slices"

	"crosslide/cross"
)

// shortWhatIf is the most that a what-if in a dealt puzzle may cost: about a dozen lines.
const shortWhatIf = 70

// mostSupposed is the most numbers that a letter may have left for a what-if to be tried on it.
const mostSupposed = 16

// whatIf is a number supposed for a letter, and the proof that it leads to a contradiction. That
// proof has no what-if of its own.
type whatIf struct {
	supposed *fact
	proof    proof
	cost     int // of the steps inside it
}

// bestWhatIf strikes a number out by a what-if. It takes a letter with as few numbers as it can, and
// among those the cheapest. It returns nil if none fails within the limit.
func (s *solver) bestWhatIf(st *state, limit int, mayBe func(square int) int64) *fact {
	squares := slices.Clone(s.blanks)
	slices.SortStableFunc(squares, func(a, b int) int { return cmp.Compare(st.facts[a].count(), st.facts[b].count()) })
	var best *fact
	for _, square := range squares {
		known := st.facts[square]
		if known.count() > mostSupposed || best != nil && (s.hurried || known.count() > best.count()+1) {
			break
		}
		for _, n := range known.list {
			if known.isSingle() || n.Num == mayBe(square) {
				continue
			}
			f := s.suppose(st, square, n, func(inside *state) *fact { return s.search(inside, isContradiction, limit) })
			if f != nil && (best == nil || f.whatIf.cost < best.whatIf.cost) {
				best = f
				limit = f.whatIf.cost
			}
		}
	}
	return best
}

// suppose returns the fact that a square does not hold n, if refute finds a contradiction in a state where it does.
func (s *solver) suppose(st *state, square int, n cross.Value, refute func(*state) *fact) *fact {
	before := st.facts[square].claim
	supposed := &fact{source: byRepeats, claim: derive(before.term, only(n), 0, nil, func(w *writer, c claim) { w.saySupposing(c) })}
	inside := st.branch()
	inside.accept(supposed)
	// The limit on a what-if is for its own steps, and not for those that are known already.
	setPaid(st, true)
	end := refute(inside)
	var w *whatIf
	if end != nil {
		w = &whatIf{supposed: supposed, proof: s.proofOf(inside, end), cost: s.price(end.step)}
		w.proof = slices.DeleteFunc(w.proof, func(f *fact) bool { return f == supposed })
	}
	setPaid(st, s.hurried)
	if end == nil {
		return nil
	}
	left := before.where(func(other cross.Value) bool { return other != n })
	c := derive(before.term, left, sentenceCost, end.step, func(w *writer, c claim) {
		w.conclude(c, "That is impossible, so %s is not %s. Out of %s, that means %s.", c.term, n, w.among(before), c)
	}, before.step)
	return &fact{claim: c, source: byRepeats, whatIf: w, total: s.price(c.step)}
}

func setPaid(st *state, paid bool) {
	for _, f := range st.accepted {
		f.step.paid = paid
	}
}

func (w *writer) saySupposing(c claim) {
	w.line = byRepeats
	if w.names[c.term.square] == "" {
		w.name(c.term.square)
		w.conclude(c, "Call %s %s, and suppose that %s.", w.squareName(c.term.square), c.term, c)
	} else {
		w.conclude(c, "Suppose that %s.", c)
	}
}
