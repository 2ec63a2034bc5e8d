package explain

import (
	"slices"

	"crosslide/cross"
)

// reach is a span, with the calculations that give its ends.
type reach struct {
	values
	least, greatest     calculation
	leastAt, greatestAt int // which of the calculations that were compared those are
}

func (r reach) cost() int {
	cost := 0
	if r.said != highEnd {
		cost += endCost(r.least)
	}
	if r.said != lowEnd {
		cost += endCost(r.greatest)
	}
	return cost
}

// endCost is the cost of the calculation for one end. To round the result of dividing by a large number is hard.
func endCost(c calculation) int {
	v, _ := c.exact()
	switch {
	case v.IsWhole():
		return c.cost()
	case abs(c.right.Num) > 12:
		return c.cost() + 25
	}
	return c.cost() + 3
}

// extremes returns the whole numbers from the least result of some calculations to the greatest.
func extremes(corners ...calculation) (reach, bool) {
	var r reach
	var low, high cross.Value
	for i, corner := range corners {
		v, err := corner.exact()
		if err != nil {
			return reach{}, false
		}
		if i == 0 || compare(v, low) < 0 {
			low = v
			r.least = corner
			r.leastAt = i
		}
		if i == 0 || compare(v, high) > 0 {
			high = v
			r.greatest = corner
			r.greatestAt = i
		}
	}
	r.values = span(ceilDiv(low.Num, low.Den), floorDiv(high.Num, high.Den))
	return r, true
}

// corners returns the extremes of a calculation whose two inputs each lie between two ends.
func corners(first, second values, of func(first, second cross.Value) calculation) (reach, bool) {
	a, b := first.ends()
	c, d := second.ends()
	whole := cross.Whole
	return extremes(of(whole(a), whole(c)), of(whole(a), whole(d)), of(whole(b), whole(c)), of(whole(b), whole(d)))
}

// endsUsed returns which end of each input of corners gives the end of the reach that is said.
func (r reach) endsUsed() (first, second end) {
	corner := r.leastAt
	switch r.said {
	case bothEnds:
		return bothEnds, bothEnds
	case highEnd:
		corner = r.greatestAt
	}
	ends := [...]end{lowEnd, highEnd}
	return ends[corner/2], ends[corner%2]
}

func spansZero(v values) bool {
	low, high := v.ends()
	return low <= 0 && 0 <= high
}

// bounds works forward to the least and the greatest that a whole term can come to.
func (a *analysis) bounds(t *term) (claim, bool) {
	switch {
	case !t.whole:
		return claim{}, false
	case t.letters == 0:
		return claim{term: t, values: only(t.number)}, true
	case t.isLetter():
		return a.known(t), true
	}
	if i := slices.IndexFunc(a.bounded, func(c claim) bool { return c.term == t }); i >= 0 {
		return a.bounded[i], true
	}
	c, ok := a.findBounds(t)
	if ok {
		a.bounded = append(a.bounded, c)
	}
	return c, ok
}

func (a *analysis) findBounds(t *term) (claim, bool) {
	if a.rules.Modulus() != 0 {
		return a.wrappedBounds(t), true
	}
	left := claim{term: numberTerm(cross.Whole(0)), values: only(cross.Whole(0))}
	leftOK := true
	if t.left != nil {
		left, leftOK = a.bounds(t.left)
	}
	right, rightOK := a.bounds(t.right)
	if !leftOK || !rightOK || left.isEmpty() || right.isEmpty() {
		return claim{}, false
	}
	if !a.isPlain(t.op) && !t.op.Unary {
		return a.lossyBounds(t, left, right)
	}
	return a.boundsByCorners(t, left, right)
}

// boundsByCorners serves the signs whose result is at its least and greatest when each side is at one of its ends.
func (a *analysis) boundsByCorners(t *term, left, right claim) (claim, bool) {
	r, ok := corners(left.values, right.values, func(l, r cross.Value) calculation { return calculation{t.op, l, r} })
	if !ok || t.op == cross.Divide && spansZero(right.values) || r.isEmpty() {
		return claim{}, false
	}
	// An end that the rules do not allow tells the pupil nothing.
	within := a.rules.Within()
	if within != nil && r.isSpan && r.low < within.Low && r.high >= within.Low {
		r.said = highEnd
	}
	// A result square cannot be negative, so a low end below zero tells the pupil nothing.
	if r.isSpan && r.low < 0 && t == a.reading.need.term && a.reading.result != nil && a.avoidsNegatives() {
		r.said = highEnd
	}
	return derive(t, r.values, r.cost(), left.step, func(w *writer, c claim) {
		leftEnd, rightEnd := r.endsUsed()
		w.conclude(c, "%s %s (%s).", w.since(w.cutTo(leftEnd, left), w.cutTo(rightEnd, right)), c, r)
	}, right.step), true
}

// byBounds finds what one side of a sign needs from the least and the greatest that the other side can be.
func (a *analysis) byBounds(need claim, side *term) {
	t := need.term
	adds := t.op == cross.Plus || t.op == cross.Minus
	if !a.isPlain(t.op) || !need.isWhole() || !adds && !side.whole {
		return
	}
	other, ok := a.bounds(t.otherSide(side))
	if !ok || other.isEmpty() || t.op == cross.Times && spansZero(other.values) || t.op == cross.Divide && side == t.right && spansZero(need.values) {
		return
	}
	r, ok := corners(need.values, other.values, func(result, other cross.Value) calculation {
		back, _ := a.inverse(t, side, result, other)
		return back
	})
	if !ok || a.rulesOutNothing(side, r.values) {
		return
	}
	r.values = a.withoutIdleEnd(side, r.values)
	if need.said != bothEnds && r.said == bothEnds {
		return
	}
	c := derive(side, r.values, r.cost(), need.step, func(w *writer, c claim) {
		_, otherEnd := r.endsUsed()
		premises := w.recall(need) + w.since(w.cutTo(otherEnd, other))
		if w.justSaid(other) {
			premises = w.sprintf("And %s, so", need)
		}
		if c.isEmpty() {
			w.say("%s %s is from %s to %s, and there is no whole number there.", premises, side, r.least, r.greatest)
		} else {
			w.conclude(c, "%s %s (%s).", premises, c, r)
		}
	}, other.step)
	c.step.advising("ask how large and how small each part can be")
	a.workBack(c)
}

// rulesOutNothing reports whether a term always comes to one of the values, so that needing them says nothing.
func (a *analysis) rulesOutNothing(t *term, needed values) bool {
	possible, ok := a.bounds(t)
	if !ok || !needed.isSpan || possible.isEmpty() {
		return false
	}
	low, high := possible.ends()
	return needed.low <= low && high <= needed.high
}

// farEnd stands for the missing end of a span such as "at most 4".
const farEnd = 1 << 36

// withoutIdleEnd drops an end of a needed span that the term keeps to anyway. That also keeps negative
// numbers out of the working of a puzzle that has none.
func (a *analysis) withoutIdleEnd(t *term, needed values) values {
	possible, ok := a.bounds(t)
	if !ok || !needed.isSpan || possible.isEmpty() || a.lossy && !t.isLetter() {
		return needed
	}
	low, high := possible.ends()
	switch {
	case low < -farEnd || high > farEnd:
	case needed.low <= low:
		return values{isSpan: true, low: -farEnd, high: needed.high, said: highEnd}
	case needed.high >= high:
		return values{isSpan: true, low: needed.low, high: farEnd, said: lowEnd}
	}
	return needed
}
