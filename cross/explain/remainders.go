package explain

import (
	"crosslide/cross"
	"crosslide/cross/programmer"
)

// mostForRule is the most values that a rule about remainders or bits is applied to.
const mostForRule = 2000

// undoLossy undoes a sign that many values pass alike: / % & |, and any sign under a modulus.
func (a *analysis) undoLossy(need claim) (claim, bool) {
	t := need.term
	side, other := t.openSide()
	modulus := int64(a.rules.Modulus())
	var rule func(*writer)
	switch {
	case modulus != 0 && need.isSingle() && (t.op == cross.Plus || t.op == cross.Minus):
		rule = func(w *writer) {
			back, _ := opposite(t, side, need.single(), other)
			w.say("%s%s, so %s is that or differs from it by a multiple of %s.", w.recall(need), w.workedOut(back), side, w.modulus())
		}
	case modulus != 0:
	case t.op == programmer.Quotient && side == t.left && other.Num != 0:
		return a.undoQuotient(need)
	case t.op == programmer.Remainder && side == t.left && other.Num != 0 && need.isSingle():
		if abs(need.single().Num) >= abs(other.Num) {
			return derive(side, values{}, 0, need.step, func(w *writer, _ claim) {
				w.say("%sBut a remainder is smaller than what you divide by.", w.recall(need))
			}), true
		}
		rule = func(w *writer) { w.say("%s%s.", w.recall(need), w.remainderRule(side, need.single().Num, other)) }
	case (t.op == programmer.And || t.op == programmer.Or) && need.isSingle():
		return a.undoBits(need)
	}
	if rule != nil {
		passes := func(n cross.Value) bool {
			v, ok := a.apply(t.with(side, n, other))
			return ok && need.has(v)
		}
		if c, ok := a.applyRule(side, passes, newStep(2, rule, need.step).advising("think about remainders")); ok {
			return c, true
		}
	}
	return a.tryValuesOfSide(need)
}

// applyRule keeps the values of a term that pass a rule, which a step has just put into words.
func (a *analysis) applyRule(t *term, passes func(cross.Value) bool, rule *step) (claim, bool) {
	possible, ok := a.bounds(t)
	if !ok || possible.isEmpty() || possible.count() > mostForRule {
		return claim{}, false
	}
	kept := possible.where(passes)
	a.work += possible.count()
	// The bounds are written first, so that the rule stands just before the sentence that applies it.
	rule.after = append(rule.after, possible.step)
	return derive(t, kept, 2+min(kept.count(), mostInLine), rule, func(w *writer, c claim) {
		w.sayLeft(possible, c)
	}), kept.fitsInSentence()
}

func (w *writer) remainderRule(t *term, remainder int64, divisor cross.Value) string {
	size := cross.Whole(abs(divisor.Num))
	switch {
	case remainder == 0:
		return w.sprintf("There is no remainder, so %s is a multiple of %s", t, size)
	case remainder > 0:
		return w.sprintf("So %s is positive, and %s more than a multiple of %s", t, cross.Whole(remainder), size)
	}
	return w.sprintf("So %s is negative, and %s less than a multiple of %s", t, cross.Whole(-remainder), size)
}

// undoQuotient undoes an integer division, which may have dropped any remainder.
func (a *analysis) undoQuotient(need claim) (claim, bool) {
	side, divisor := need.term.openSide()
	r, ok := corners(need.values, only(divisor), func(result, divisor cross.Value) calculation { return calculation{cross.Times, result, divisor} })
	if !ok || !need.isSpan && !need.isSingle() {
		return a.tryValuesOfSide(need)
	}
	low, high := r.ends()
	dropped := abs(divisor.Num) - 1
	if low <= 0 {
		low -= dropped
	}
	if high >= 0 {
		high += dropped
	}
	c := derive(side, span(low, high), 2+r.cost(), need.step, func(w *writer, c claim) {
		undone := w.sprintf("%s = %s", r.least, w.values(r.values))
		if !r.isSingle() {
			undone = w.sprintf("%s (%s)", w.values(r.values), r)
		}
		w.conclude(c, "%sUndo / %s: %s. A remainder of up to %s was dropped, so %s.", w.recall(need), w.operand(divisor), undone, cross.Whole(dropped), c)
	})
	c.step.advising("think about remainders")
	return c, true
}

// wrappedBounds gives the bounds of any step under a modulus.
func (a *analysis) wrappedBounds(t *term) claim {
	return derive(t, span(0, int64(a.rules.Modulus()-1)), 0, nil, func(w *writer, c claim) {
		w.conclude(c, "Every step wraps round, so %s.", c)
	})
}

// lossyBounds works forward to the bounds of / % & | ^.
func (a *analysis) lossyBounds(t *term, left, right claim) (claim, bool) {
	leftLow, leftHigh := left.ends()
	rightLow, rightHigh := right.ends()
	switch {
	case t.op == programmer.Quotient && !spansZero(right.values):
		return a.boundsByCorners(t, left, right)
	case t.op == programmer.Remainder:
		most := max(abs(rightLow), abs(rightHigh), 1) - 1
		return derive(t, span(max(-most, min(leftLow, 0)), min(most, max(leftHigh, 0))), 3, left.step, func(w *writer, c claim) {
			w.conclude(c, "A remainder is smaller than what you divide by. %s %s.", w.since(left, right), c)
		}, right.step), true
	case t.op.Bitwise:
		return a.bitBounds(t, left, right)
	}
	return claim{}, false
}
