package explain

import "crosslide/cross"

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
	factors := before.where(func(n cross.Value) bool { return product.Num == 0 || divides(n, product) })
	a.work += before.count() / 4
	if factors.count() == before.count() || factors.count() > max(mostInLine, a.mostCases/4) {
		return
	}
	c := derive(side, factors, siftingCost(before), need.step, func(w *writer, c claim) {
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

func divides(factor, product cross.Value) bool { return factor.Num != 0 && product.Num%factor.Num == 0 }

// siftingCost is what it costs to go through a letter's numbers for factors or multiples.
func siftingCost(numbers claim) int { return 2 + min(numbers.count(), 30)/2 }

// pattern says that a term is always rest more than a multiple of a number.
type pattern struct {
	multiple, rest int64
	step           *step
}

// patternOf finds the pattern of a product with a whole number, or of a letter that is odd or even.
func (a *analysis) patternOf(t *term) (pattern, bool) {
	if t.isLetter() {
		known := a.known(t)
		rest := cross.FloorMod(known.list[0].Num, 2)
		for _, n := range known.list {
			if cross.FloorMod(n.Num, 2) != rest {
				return pattern{}, false
			}
		}
		return pattern{2, rest, known.step}, true
	}
	if t.op != cross.Times || t.isOpenOnBothSides() {
		return pattern{}, false
	}
	side, factor := t.openSide()
	return pattern{multiple: abs(factor.Num)}, side.whole && factor.IsWhole() && abs(factor.Num) > 1
}

// byMultiples narrows a letter that is added to, or taken from, something even, odd or a multiple of a number.
func (a *analysis) byMultiples(need claim, side *term) {
	t := need.term
	if t.op != cross.Plus && t.op != cross.Minus || !a.isPlain(t.op) || !need.isSingle() || !need.isWhole() || !side.isLetter() {
		return
	}
	other := t.otherSide(side)
	p, ok := a.patternOf(other)
	if !ok {
		return
	}
	total := need.single()
	before := a.known(side)
	fitting := before.where(func(n cross.Value) bool {
		back, _ := a.inverse(t, other, total, n)
		v, err := back.exact()
		return err == nil && cross.FloorMod(v.Num, p.multiple) == p.rest
	})
	a.work += before.count() / 2
	if fitting.count() == before.count() || fitting.isEmpty() || !fitting.fitsInSentence() {
		return
	}
	cost := 3
	advice := "think about odd and even"
	if p.multiple > 2 {
		cost = 5 + min(fitting.count(), 4)
		advice = "think about multiples"
	}
	c := derive(side, fitting, cost, need.step, func(w *writer, c claim) {
		if p.multiple > 2 {
			w.sayMultipleOf(need, p.multiple, before, c)
			return
		}
		w.say("%s%s is %s and %s is %s, so %s is %s.", w.recall(need), other, parity(p.rest), total, parity(total.Num), side, parity(c.list[0].Num))
		w.sayLeft(before, c)
	}, p.step, before.step)
	c.step.advising(advice)
	a.offer(c)
}

// sayMultipleOf moves a letter to the other side of a sum, where the rest of the sum is a multiple of a number.
func (w *writer) sayMultipleOf(sum claim, multiple int64, before, after claim) {
	letter := after.term
	t := sum.term
	product := t.otherSide(letter)
	total := numberTerm(sum.single())
	moved := &term{op: cross.Minus, left: total, right: letter}
	switch {
	case t.op == cross.Minus && letter == t.right:
		moved.op = cross.Plus
	case t.op == cross.Minus:
		moved = &term{op: cross.Minus, left: letter, right: total}
	}
	w.say("%sSo %s = %s, and %s is always a multiple of %s.", w.recall(sum), product, moved, product, cross.Whole(multiple))
	if after.count() >= shortestRun {
		w.sayLeft(before, after)
		return
	}
	var multiples []cross.Value
	for _, n := range after.list {
		back, _ := opposite(t, product, sum.single(), n)
		v, _ := back.exact()
		multiples = append(multiples, v)
	}
	w.conclude(after, "Out of %s, that means %s, which makes %s come to %s.", w.among(before), after, moved, w.listed(multiples, "or"))
}

func parity(n int64) string {
	if n%2 == 0 {
		return "even"
	}
	return "odd"
}
