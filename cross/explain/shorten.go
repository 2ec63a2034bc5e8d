package explain

import "slices"

// shortenWork is the least work allowed for shortening one proof: about a millisecond.
const shortenWork = 20_000

// shorten drops each fact of a proof in turn, and keeps the change if the rest still reach the goal
// for less. A search accepts many facts that turn out to be of no use, and later steps cite them all the same.
func (s *solver) shorten(from *state, p proof, reached goal) proof {
	limit := s.work + max(shortenWork, s.work/2)
	cost := s.price(p.last().step)
	for i := len(p) - 2; i >= 0 && s.work < limit; i-- {
		st := from.branch()
		last := s.follow(st, slices.Concat(p[:i], p[i+1:]), reached)
		if last == nil || s.price(last.step) >= cost {
			continue
		}
		cost = s.price(last.step)
		p = s.proofOf(st, last)
		i = min(i, len(p)-1)
	}
	return p
}

// follow proves the facts of a proof again, as far as a state allows. It returns the first that reaches the goal, or nil.
func (s *solver) follow(st *state, p proof, reached goal) *fact {
	for _, old := range p {
		f := s.proveAgain(st, old, reached)
		if f == nil {
			continue
		}
		if reached(f) {
			return f
		}
		st.accept(f)
	}
	return nil
}

// proveAgain returns the offer that comes nearest to an old fact, from the same source, or nil if there is none.
func (s *solver) proveAgain(st *state, old *fact, reached goal) *fact {
	square := old.term.square
	if !old.isEmpty() && st.facts[square].isPartOf(old.values) {
		return nil
	}
	w := old.whatIf
	if w != nil {
		if !st.facts[square].has(w.supposed.single()) || st.facts[square].isSingle() {
			return nil
		}
		f := s.suppose(st, square, w.supposed.single(), func(inside *state) *fact { return s.follow(inside, w.proof, isContradiction) })
		if f != nil && f.whatIf.cost > max(w.cost, shortWhatIf) {
			return nil // A shorter whole is not worth a longer what-if.
		}
		return f
	}
	// An offer that reaches the goal is best, then one that is as narrow as the old fact, then the narrowest.
	shortfall := func(f *fact) int {
		switch {
		case reached(f):
			return 0
		case f.isPartOf(old.values):
			return 1
		}
		return 1 + f.count()
	}
	var best *fact
	for _, f := range s.offersOf(st, old.source) {
		if !reached(f) && (f.term != old.term || f.isEmpty()) {
			continue
		}
		if best == nil || shortfall(f) < shortfall(best) || shortfall(f) == shortfall(best) && f.total < best.total {
			best = f
		}
	}
	return best
}

// shortProof returns the shortened proof of a fact that a search from the start has found.
func (s *solver) shortProof(st *state, last *fact, reached goal) proof {
	return s.shorten(s.startState(), s.proofOf(st, last), reached)
}
