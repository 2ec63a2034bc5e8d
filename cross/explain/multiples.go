package explain

import (
	"slices"

	"crosslide/cross"
)

// undoTimes undoes a multiplication by a whole number: only its multiples can be reached.
func (a *analysis) undoTimes(need claim) (claim, bool) {
	side, factor := need.term.openSide()
	var quotients values
	if need.isSpan {
		r, _ := extremes(calculation{cross.Divide, cross.Whole(need.low), factor}, calculation{cross.Divide, cross.Whole(need.high), factor})
		quotients = r.values
		if need.said != bothEnds {
			quotients = a.withoutIdleEnd(side, quotients)
		}
	} else {
		var list []cross.Value
		for _, product := range need.list {
			if product.Num%factor.Num == 0 {
				list = append(list, cross.Whole(product.Num/factor.Num))
			}
		}
		quotients = listOf(list)
	}
	c := derive(side, quotients, 3, need.step, func(w *writer, c claim) { w.sayMultiples(need, factor, c) })
	c.step.advising("think about multiples")
	return c, need.said == bothEnds || quotients.said != bothEnds
}

func (w *writer) sayMultiples(need claim, factor cross.Value, quotients claim) {
	recalled := w.recall(need)
	if quotients.isEmpty() {
		w.say("%sBut there is no multiple of %s there.", recalled, factor)
		return
	}
	low, high := quotients.ends()
	first := cross.Whole(min(low*factor.Num, high*factor.Num))
	last := cross.Whole(max(low*factor.Num, high*factor.Num))
	switch {
	case abs(factor.Num) == 1:
		w.conclude(quotients, "%s%s: %s.", recalled, capital(w.undoing(need.term)), quotients)
	case need.said == lowEnd:
		w.conclude(quotients, "%sThe smallest multiple of %s there is %s, so %s.", recalled, factor, first, quotients)
	case need.said == highEnd:
		w.conclude(quotients, "%sThe largest multiple of %s there is %s, so %s.", recalled, factor, last, quotients)
	case quotients.isSingle():
		w.conclude(quotients, "%sThe only multiple of %s there is %s, so %s.", recalled, factor, first, quotients)
	case quotients.isSpan && quotients.count() >= shortestRun:
		w.conclude(quotients, "%sThe multiples of %s there run from %s to %s, so %s.", recalled, factor, first, last, quotients)
	default:
		var multiples []cross.Value
		for _, quotient := range quotients.all() {
			multiples = append(multiples, cross.Whole(quotient.Num*factor.Num))
		}
		w.conclude(quotients, "%sThe multiples of %s there are %s, so %s.", recalled, factor, w.listed(listOf(multiples).list, "and"), quotients)
	}
}

// byFactors keeps the values of one side of a product that divide it.
func (a *analysis) byFactors(need claim, side *term) {
	t := need.term
	if t.op != cross.Times || !a.isPlain(t.op) || !need.isSingle() || !need.isWhole() || !t.left.whole || !t.right.whole || !side.isLetter() {
		return
	}
	product := need.single()
	before := a.known(side)
	factors := before.where(func(n cross.Value) bool { return product.Num == 0 || n.Num != 0 && product.Num%n.Num == 0 })
	a.work += before.count() / 4
	if factors.count() == before.count() || factors.count() > max(mostInLine, a.mostCases/4) {
		return
	}
	c := derive(side, factors, 2+min(before.count(), 30)/2, need.step, func(w *writer, c claim) {
		w.say("%sSo %s is a factor of %s.", w.recall(need), side, cross.Whole(abs(product.Num)))
		w.joinNext = true
		if c.isEmpty() || c.count() > 2 {
			w.sayLeft(before, c)
			return
		}
		var checks []string
		for _, factor := range c.list {
			checks = append(checks, w.workedOut(t.with(side, factor, cross.Whole(product.Num/factor.Num))))
		}
		w.conclude(c, "Out of %s, that means %s, since %s.", w.among(before), c, joined(checks, "and"))
	}, before.step)
	c.step.advising("think about factors")
	a.offer(c)
}

// parityOf finds whether a term is always even or always odd, as 0 or 1, and the step that shows it.
// That is known of a product with an even number, and of a letter with only such numbers left.
func (a *analysis) parityOf(t *term) (rest int64, shown *step, ok bool) {
	if t.isLetter() {
		known := a.known(t)
		rest = known.list[0].Num & 1
		return rest, known.step, !slices.ContainsFunc(known.list, func(n cross.Value) bool { return n.Num&1 != rest })
	}
	if t.op != cross.Times || t.isOpenOnBothSides() {
		return 0, nil, false
	}
	side, factor := t.openSide()
	return 0, nil, side.whole && factor.IsWhole() && factor.Num%2 == 0
}

// byOddAndEven narrows a letter that is added to, or taken from, something that is always even or always odd.
func (a *analysis) byOddAndEven(need claim, side *term) {
	t := need.term
	if t.op != cross.Plus && t.op != cross.Minus || !a.isPlain(t.op) || !need.isSingle() || !need.isWhole() || !side.isLetter() {
		return
	}
	other := t.otherSide(side)
	rest, shown, ok := a.parityOf(other)
	if !ok {
		return
	}
	total := need.single()
	before := a.known(side)
	fitting := before.where(func(n cross.Value) bool { return (n.Num+rest)&1 == total.Num&1 })
	a.work += before.count() / 2
	if fitting.count() == before.count() || fitting.isEmpty() || !fitting.fitsInSentence() {
		return
	}
	c := derive(side, fitting, 3, need.step, func(w *writer, c claim) {
		w.say("%s%s is %s and %s is %s, so %s is %s.", w.recall(need), other, parity(rest), total, parity(total.Num), side, parity(c.list[0].Num))
		w.sayLeft(before, c)
	}, shown, before.step)
	c.step.advising("think about odd and even")
	a.offer(c)
}

func parity(n int64) string {
	if n%2 == 0 {
		return "even"
	}
	return "odd"
}
