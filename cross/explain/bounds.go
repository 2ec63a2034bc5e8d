package explain

import (
	"crosslide/cross"
	"crosslide/cross/programmer"
)

// hull returns the numbers of a letter, or a span that holds all that a longer term can come to.
func (b *board) hull(t *term) set {
	hull := b.unboundedHull(t)
	if b.within != nil && t.op != nil {
		if allowed := hull.and(span(b.within.Low, b.within.High)); !allowed.isEmpty() {
			return allowed
		}
	}
	return hull
}

func (b *board) unboundedHull(t *term) set {
	switch {
	case t.isLetter():
		return b.known[t.square]
	case t.isNumber():
		return only(t.number)
	case b.modulus != 0:
		return span(0, b.modulus-1)
	}
	left, right := b.hull(t.sides()[0]), b.hull(t.right)
	switch {
	case max(left.size(), right.size()) >= far:
	case t.op == programmer.Remainder:
		most := max(right.size(), 1) - 1
		return span(max(-most, min(left.low, 0)), min(most, max(left.high, 0)))
	case t.op.Bitwise && !t.op.Unary && min(left.low, right.low) >= 0:
		return span(0, 1<<cross.BitWidth(left.high, right.high)-1)
	case t.op.Bitwise && !t.op.Unary:
		top := int64(1) << (cross.BitWidth(left.low, left.high, right.low, right.high) - 1)
		return span(-top, top-1)
	case (t.op == cross.Divide || t.op == programmer.Quotient) && right.low <= 0 && right.high >= 0:
		if t.right.whole {
			return set{low: -left.size(), high: left.size(), isLoose: !t.whole}
		}
	default:
		if e, ok := corners(left, t.op, right); ok {
			return set{low: floor(e[0].result()), high: ceiling(e[1].result()), isLoose: !t.whole}
		}
	}
	return anything
}

// ends is the calculations that give the least and the greatest of something. One that goes unsaid has no sign.
type ends [2]calculation

// corners tries a sign between the ends of two sets. It reports false if a result is missing or huge.
func corners(left set, op *cross.Operator, right set) (e ends, ok bool) {
	var low, high cross.Value
	for i, corner := range [4][2]int64{{left.low, right.low}, {left.low, right.high}, {left.high, right.low}, {left.high, right.high}} {
		c := calculation{cross.Whole(corner[0]), op, cross.Whole(corner[1])}
		result, err := op.Apply(c.left, c.right)
		if err != nil || abs(result.Num) >= far {
			return e, false
		}
		if i == 0 || compare(result, low) < 0 {
			e[0], low = c, result
		}
		if i == 0 || compare(result, high) > 0 {
			e[1], high = c, result
		}
	}
	return e, true
}

// reach returns what a term can come to, for a sentence to state. Of a term that is too long to
// take in at once, it first adds sentences about the parts.
func (a *analysis) reach(t *term, said *sentence) (claim, *sentence) {
	for _, side := range t.sides() {
		if t.op != nil && side.op != nil && (t.signs > 2 || a.isLossy(t.op)) {
			var part claim
			part, said = a.reach(side, said)
			said = said.then(2*side.signs+part.effort(), "%s", part)
		}
	}
	return claim{t, a.values(t, a.thorough)}, said
}

// values returns exactly what a term can come to, if that is not too much to write. Unless it is asked to be
// exact, it does so only for a lossy sign, whose hull says too little.
func (a *analysis) values(t *term, isExact bool) set {
	hull := a.hull(t)
	if t.op == nil || !isExact && !a.isLossy(t.op) {
		return hull
	}
	values := [2]set{a.values(t.sides()[0], isExact), a.values(t.right, isExact)}
	if t.isSum() && a.plain && values[0].isSpan() && values[1].isSpan() || values[0].isLoose || values[1].isLoose || !t.whole && values[0].times(values[1]) > a.pieces {
		return hull
	}
	if values[0].times(values[1]) > max(a.tries, a.columns) {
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
	if exact := setOf(results); !exact.isEmpty() && len(exact.pieces()) <= a.pieces {
		return exact
	}
	return hull
}

// bound works back through + - x or ÷ from the ends of a need and of the other side, to those of one side.
func (a *analysis) bound(need claim, side int, other claim, said *sentence) {
	t, hull := need.sides()[side], a.unboundedHull(need.term)
	back, ok := opposites[need.op]
	operands, known := [2]set{span(max(need.low, hull.low), min(need.high, hull.high)), other.set}, 1
	if side == 1 && (need.op == cross.Minus || need.op == cross.Divide) {
		operands, known, back = [2]set{other.set, operands[0]}, 0, need.op
	}
	staysWhole := t.whole || need.isSum() && other.whole
	if !ok || a.isLossy(need.op) || !staysWhole || !need.isWhole() || max(operands[0].size(), operands[1].size()) >= far || back == cross.Divide && operands[1].low <= 0 && operands[1].high >= 0 {
		return
	}
	e, ok := corners(operands[0], back, operands[1])
	if !ok {
		return
	}
	found := claim{t, span(ceiling(e[0].result()), floor(e[1].result())).cutting(a.hull(t))}
	// Only the ends of the other side that matter are stated, except where a product may turn them round.
	effort, used := found.effort(), set{low: -far, high: far, isLoose: other.isLoose || !other.isWhole() || len(other.list) == 2}
	for i, end := range []int64{found.low, found.high} {
		if abs(end) == far {
			e[i].op = nil
		} else if effort += 1 + e[i].effort()%8; []cross.Value{e[i].left, e[i].right}[known].Num == other.low {
			used.low = other.low
		} else {
			used.high = other.high
		}
	}
	if !need.isSum() && min(a.start.low, other.low) <= 0 {
		used.low, used.high = other.low, other.high
	}
	if other.isNumber() && need.isSum() && need.isSpan() && known == 1 {
		e = ends{}
	}
	if !found.isEmpty() && (found.low > -far || found.high < far) {
		a.workBack(found, sayUndone(need, claim{other.term, used}, found, e, effort, said))
	}
}
