package explain

import (
	"crosslide/cross"
	"crosslide/cross/programmer"
)

// hull returns the numbers of a letter, or a span that holds all that a longer term can come to.
func (b *board) hull(t *term) set {
	switch {
	case t.isLetter():
		return b.known[t.square]
	case t.isNumber():
		return only(t.number)
	case b.modulus != 0:
		return span(0, b.modulus-1)
	}
	sides := t.sides()
	left, right := b.hull(sides[0]), b.hull(sides[1])
	size := max(abs(left.low), abs(left.high))
	switch {
	case size >= far || max(abs(right.low), abs(right.high)) >= far:
		return anything
	case t.op == programmer.Remainder:
		most := max(abs(right.low), abs(right.high), 1) - 1
		return span(max(-most, min(left.low, 0)), min(most, max(left.high, 0)))
	case t.op.Bitwise && !t.op.Unary:
		width := cross.BitWidth(left.low, left.high, right.low, right.high)
		if min(left.low, right.low) < 0 {
			return span(-1<<(width-1), 1<<(width-1)-1)
		}
		return span(0, 1<<width-1)
	case (t.op == cross.Divide || t.op == programmer.Quotient) && right.spans(cross.Whole(0)):
		if !t.right.whole {
			return anything
		}
		return set{low: -size, high: size, isLoose: !t.whole}
	}
	least, greatest, ok := corners(left, t.op, right)
	if !ok {
		return anything
	}
	return set{low: floor(least.result()), high: ceiling(greatest.result()), isLoose: !t.whole}
}

// corners returns the calculations between the ends of two sets that have the least and the greatest result.
func corners(left set, op *cross.Operator, right set) (least, greatest calculation, ok bool) {
	var low, high cross.Value
	for i, ends := range [4][2]int64{{left.low, right.low}, {left.low, right.high}, {left.high, right.low}, {left.high, right.high}} {
		c := calculation{cross.Whole(ends[0]), op, cross.Whole(ends[1])}
		result, err := op.Apply(c.left, c.right)
		if err != nil || abs(result.Num) >= far {
			return c, c, false
		}
		if i == 0 || compare(result, low) < 0 {
			least, low = c, result
		}
		if i == 0 || compare(result, high) > 0 {
			greatest, high = c, result
		}
	}
	return least, greatest, true
}

// result is what a calculation that is known to have one comes to, before any modulus.
func (c calculation) result() cross.Value {
	result, _ := c.op.Apply(c.left, c.right)
	return result
}

// cutting returns a span with only those ends that rule out some of another set.
func (s set) cutting(other set) set {
	if !s.isSpan() {
		return s
	}
	if s.low <= other.low {
		s.low = -far
	}
	if s.high >= other.high {
		s.high = far
	}
	return s
}

// reach returns what a term can come to, for a sentence to state. Of a term that is too long to
// take in at once, it first adds sentences about the parts.
func (a *analysis) reach(t *term, said *sentence) (claim, *sentence) {
	if t.op == nil {
		return claim{t, a.hull(t)}, said
	}
	if t.signs > 2 || t.signs > 1 && (a.isLossy(t.op) || t.letters > 2) {
		for _, side := range t.sides() {
			if side.op != nil {
				var part claim
				part, said = a.reach(side, said)
				said = said.then(2*side.signs+part.effort(), "%s", part)
			}
		}
	}
	reach := claim{t, a.values(t)}
	if a.within != nil && t.whole && (reach.low < a.within.Low || reach.high > a.within.High) {
		reach.set = reach.and(span(a.within.Low, min(a.within.High, far)))
		said = said.then(0, "every step must be %s", a.within)
	}
	return reach, said
}

// values returns exactly what a term can come to, where that is easy to see, and otherwise its hull.
func (a *analysis) values(t *term) set {
	hull := a.hull(t)
	if t.op == nil {
		return hull
	}
	sides := t.sides()
	most := 4
	if a.thorough || a.isLossy(t.op) {
		most = max(a.tries, a.columns)
	}
	values := [2]set{a.values(sides[0]), a.values(sides[1])}
	if values[0].isLoose || values[1].isLoose || values[0].count()*values[1].count() > most || t.isSum() && a.modulus == 0 && values[0].isSpan() && values[1].isSpan() {
		return hull
	}
	var results []cross.Value
	for left := range values[0].all() {
		for right := range values[1].all() {
			if result, err := a.apply(calculation{left, t.op, right}); err == nil {
				results = append(results, result)
			}
		}
	}
	a.work += 2 * len(results)
	exact := setOf(results)
	if exact.isEmpty() || len(exact.pieces()) > a.pieces {
		return hull
	}
	return exact
}

// ends is the calculations that give the ends of a span. One that the span lacks has no sign.
type ends [2]calculation

// bound works back through + - x or ÷ from the ends of a need and of the other side, to those of one side.
func (a *analysis) bound(need claim, side int, other claim, said *sentence) {
	t := need.sides()[side]
	back, ok := opposites[need.op]
	needed := span(need.low, need.high).and(a.span(need.term))
	if !ok || a.isLossy(need.op) || !t.whole && !(need.isSum() && !other.isLoose && other.isWhole()) || !need.isWhole() || needed.isEmpty() {
		return
	}
	operands, known := [2]set{needed, other.set}, 1
	if side == 1 && (need.op == cross.Minus || need.op == cross.Divide) {
		operands, known, back = [2]set{other.set, needed}, 0, need.op
	}
	if back == cross.Divide && operands[1].spans(cross.Whole(0)) || max(abs(other.low), abs(other.high), abs(needed.low), abs(needed.high)) >= far {
		return
	}
	least, greatest, ok := corners(operands[0], back, operands[1])
	if !ok {
		return
	}
	found := claim{t, span(ceiling(least.result()), floor(greatest.result())).cutting(a.hull(t))}
	var e ends
	effort, used := found.effort(), anything
	used.isLoose = other.isLoose || len(other.list) == 2 && other.high-other.low < 3
	for i, c := range []calculation{least, greatest} {
		if abs([]int64{found.low, found.high}[i]) == far {
			continue
		}
		e[i] = c
		effort += 1 + c.effort()%8
		if n := []cross.Value{c.left, c.right}[known].Num; n == other.low {
			used.low = n
		} else {
			used.high = n
		}
	}
	if !need.isSum() && (a.start.low <= 0 || other.low <= 0) {
		used.low, used.high = other.low, other.high // Which way a product goes depends on the signs.
	}
	switch {
	case found.set.low == -far && found.high == far || found.isEmpty():
		return
	case other.isNumber() && need.op == cross.Times:
		said = a.sayMultiples(found, other.number, said)
	case other.isNumber() && known == 1:
		said = said.then(effort, "undo %s: %s", []part{{need.op, other.term}}, found)
	case other.isNumber():
		said = said.then(effort, "so %s %s", found, e)
	default:
		said = said.then(effort+twoLetterEffort+other.signs, "%s, so %s %s", claim{other.term, used}, found, e)
	}
	a.workBack(found, said)
}

// span returns the span of a term's hull.
func (b *board) span(t *term) set {
	hull := b.hull(t)
	return span(hull.low, hull.high)
}

// sayMultiples says what a term can be, by the multiples of its factor that the last sentence allows.
func (a *analysis) sayMultiples(found claim, factor cross.Value, said *sentence) *sentence {
	times := func(n int64) calculation { return calculation{cross.Whole(n), cross.Times, factor} }
	switch {
	case found.isSingle():
		return said.then(times(found.low).effort(), "the only multiple of %s there is %s, so %s", factor, times(found.low).result(), found)
	case found.count() <= 5 || !found.isSpan():
		var multiples []cross.Value
		for n := range found.all() {
			multiples = append(multiples, times(n.Num).result())
		}
		return said.then(found.count()*times(found.high).effort(), "the multiples of %s there are %s, so %s", factor, allOf(multiples), found)
	case found.low > -far && found.high < far:
		multiples := setOf([]cross.Value{times(found.low).result(), times(found.high).result()})
		return said.then(2*times(found.high).effort(), "the multiples of %s there run from %s to %s, so %s", factor, multiples.low, multiples.high, found)
	}
	end, which := found.low, "smallest"
	if end == -far {
		end = found.high
	}
	if found.low == -far == (factor.Num > 0) {
		which = "largest"
	}
	return said.then(times(end).effort(), "the %s multiple of %s there is %s, so %s", which, factor, times(end).result(), found)
}

// allOf is numbers that a sentence joins with "and".
type allOf []cross.Value
