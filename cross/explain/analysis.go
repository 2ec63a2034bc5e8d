package explain

import "crosslide/cross"

// analysis applies every technique to one line, under the facts that are known about its letters.
type analysis struct {
	*solver
	reading *reading
	facts   []*fact
	bounded []claim // the bounds of the terms that have been asked for
	found   []*fact
}

// analyze returns the facts that a line offers.
func (s *solver) analyze(line int, r *reading, facts []*fact) []*fact {
	a := &analysis{solver: s, reading: r, facts: facts}
	need := r.need
	switch {
	case r.broken:
		a.offer(need)
	case r.result != nil:
		a.findResult()
	case need.term.letters > 0:
		a.workBack(need)
	}
	for _, f := range a.found {
		f.source = line
		f.reading = r
		f.total = s.price(f.step)
	}
	s.work += 30 + 10*len(a.found)
	return a.found
}

// known returns the latest fact about a letter.
func (a *analysis) known(letter *term) claim { return a.facts[letter.square].claim }

func (a *analysis) offer(c claim) *fact {
	f := &fact{claim: c}
	a.found = append(a.found, f)
	return f
}

// workBack follows what a term needs down to its letters, by every technique that applies on the way.
func (a *analysis) workBack(need claim) {
	t := need.term
	switch {
	case need.isEmpty():
		a.offer(need)
	case t.isLetter():
		a.narrow(need)
	case t.isOpenOnBothSides():
		for _, side := range [...]*term{t.left, t.right} {
			a.byBounds(need, side)
			a.byFactors(need, side)
			a.byOddAndEven(need, side)
			a.byBitsOfSide(need, side)
		}
		a.byCases(need)
	default:
		next, ok := a.undo(need)
		if ok {
			a.workBack(next)
		} else if t.letters == 1 {
			a.tryForward(need, nil)
		}
	}
}

// narrow offers what is left of a letter's numbers, given those that the line needs it to be.
func (a *analysis) narrow(need claim) {
	before := a.known(need.term)
	after := claim{term: need.term, values: before.where(need.has)}
	switch {
	case after.count() == before.count():
		return
	case after.count() == need.count() && need.said == bothEnds:
		after.step = need.step
	case after.isEmpty():
		after.step = newStep(0, func(w *writer) { w.say("But we know that %s.", w.known(before)) }, need.step, before.step)
	default:
		after.step = newStep(-1, func(w *writer) { w.sayLeft(before, after) }, need.step, before.step)
	}
	a.offer(after)
}

// derive returns a claim with the step that proves it, whose words may name the claim.
func derive(t *term, v values, cost int, from *step, write func(*writer, claim), alsoFrom ...*step) claim {
	c := claim{term: t, values: v}
	after := append(append(make([]*step, 0, 1+len(alsoFrom)), from), alsoFrom...)
	return claim{t, v, newStep(cost, func(w *writer) { write(w, c) }, after...)}
}

// isPlain reports whether a sign is one of + - x ÷ with no modulus, so that school algebra holds for it.
func (s *solver) isPlain(op *cross.Operator) bool {
	return s.rules.Modulus() == 0 && (op == cross.Plus || op == cross.Minus || op == cross.Times || op == cross.Divide)
}

func (s *solver) isAllPlain(e *cross.Expr) bool {
	return e == nil || e.Op == nil || s.isPlain(e.Op) && s.isAllPlain(e.Left) && s.isAllPlain(e.Right)
}
