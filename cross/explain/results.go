package explain

import "crosslide/cross"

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
		a.byTimesTable(left, result)
		a.tryForward(claim{left.term, result.values, left.step}, &result)
	}
	a.byCasesOfResult(left, result)
}

// byTimesTable narrows a letter of a line such as 15 ÷ A = B or A x 7 = B, since both letters are whole numbers.
func (a *analysis) byTimesTable(left, result claim) {
	t := left.term
	if t.op != cross.Times && t.op != cross.Divide || !a.isPlain(t.op) {
		return
	}
	letter, number := t.openSide()
	if !letter.isLetter() || !number.IsWhole() || number.Num < 2 {
		return
	}
	before := a.known(letter)
	other := result.term
	if t.op == cross.Times {
		before = result
		other = letter
	}
	relation := "multiple"
	fits := func(n cross.Value) bool { return divides(number, n) }
	if t.op == cross.Divide && letter == t.right {
		relation = "factor"
		fits = func(n cross.Value) bool { return divides(n, number) }
	}
	fitting := before.where(fits)
	a.work += before.count() / 4
	if fitting.count() == before.count() || !fitting.fitsInSentence() {
		return
	}
	c := derive(before.term, fitting, siftingCost(before), left.step, func(w *writer, c claim) {
		w.say("%s is a whole number, so %s is a %s of %s.", other, c.term, relation, number)
		w.sayLeft(before, c)
	}, before.step)
	c.step.advising("think about " + relation + "s")
	a.offer(c)
}
