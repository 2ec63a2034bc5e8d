package explain

// findResult works on a line whose result square is empty.
func (a *analysis) findResult() {
	left := a.reading.need
	result := a.known(a.reading.result)
	if left.term.letters == 0 {
		a.narrow(derive(result.term, only(left.term.number), 0, left.step, func(w *writer, c claim) { w.conclude(c, "So %s.", c) }))
		return
	}
	equate := func(from claim, to *term) claim {
		c := derive(to, a.withoutIdleEnd(to, span(from.ends())), 0, left.step, func(w *writer, c claim) {
			w.conclude(c, "%s %s.", w.since(w.cutTo(c.said, from)), c)
		})
		c.step.after = append(c.step.after, from.step)
		return c
	}
	if !a.rulesOutNothing(left.term, span(result.ends())) {
		a.workBack(equate(result, left.term))
	}
	reach, ok := a.bounds(left.term)
	if ok && !reach.isEmpty() {
		a.narrow(equate(reach, result.term))
	}
	if left.term.letters == 1 {
		a.tryForward(claim{left.term, result.values, left.step}, &result)
	}
	a.byCasesOfResult(left, result)
}
