package explain

import (
	"slices"

	"crosslide/cross"
)

// workBack offers the steps that follow from a need, which the last sentence has stated. It goes
// from the outermost sign inward, to each letter in turn.
func (a *analysis) workBack(need claim, said *sentence) {
	if need.isLetter() {
		a.offerLetter(need, said, "see how large and how small each number can be")
		return
	}
	a.work += 20
	if hull := a.hull(need.term); need.low > hull.high || need.high < hull.low {
		reach, said := a.reach(need.term, said)
		reach.set = span(reach.low, reach.high).cutting(need.set)
		a.offerBroken(said.add(clause, 2*need.signs+2, "but %s", reach))
		return
	}
	need, said = a.cutToBounds(need, said)
	if need.isEmpty() {
		a.offerBroken(said)
		return
	}
	isWholeLine := need.term == a.simple.left && a.simple.right.isLetter() // findResult has seen to that
	if need.signs == 1 && !isWholeLine {
		if need.letters == 2 {
			a.list(need, said)
		}
		a.listWhole(need, said)
	}
	if need.letters == 1 && !isWholeLine && (a.isLossy(need.op) || !need.whole) {
		a.tabulate(need, said)
	}
	if a.splitProduct(need, said) && !a.thorough {
		return
	}
	for side, t := range need.sides() {
		if t.letters > 0 {
			a.workBackTo(side, need, said)
		}
	}
}

// workBackTo takes a need through its term's last sign, to one side of that.
func (a *analysis) workBackTo(side int, need claim, said *sentence) {
	other, said := a.reach(need.sides()[1-side], said)
	boundsSayAll := need.isSpan() && other.isSpan() && !a.isLossy(need.op) && need.left != nil &&
		(need.isSum() || need.op == cross.Times && other.isNumber() && need.sides()[side].whole && !other.is(0) && need.count() > 5*int(abs(other.low)))
	if boundsSayAll || !a.tryEach(need, side, other, said) || !other.isNumber() {
		a.bound(need, side, other, said)
	}
}

// tryEach works back through a sign by taking each value of a need with each value of the other side.
// It reports false if those are too many.
func (a *analysis) tryEach(need claim, side int, other claim, said *sentence) bool {
	t := need.sides()[side]
	if a.isLossy(need.op) && !a.canUndo(need.term, t) || other.is(0) && need.left != nil && !need.isSum() {
		return a.tryLossy(need, side, other, said)
	}
	isProduct := need.op == cross.Times && other.isNumber() && t.whole && other.whole
	most := a.tries
	if isProduct {
		most = a.scanned
	}
	var values [2]set
	values[side], values[1-side] = anything, other.set
	if a.modulus != 0 {
		values[side] = span(0, a.modulus-1)
	}
	if need.count()*other.count() > most {
		return a.thorough && a.tryLossy(need, side, other, said)
	}
	pairs, ok := a.pairs(need, values, most, most)
	found := claim{t, sideOf(pairs, side)}
	if !ok || len(found.pieces()) > a.pieces {
		return a.thorough && a.tryLossy(need, side, other, said)
	}
	effort := found.effort()
	if len(pairs) > 0 {
		effort += need.count() * other.count() * (1 + pairs[len(pairs)/2].calculation(need.op).effort()) / 2
	}
	switch {
	case found.isEmpty() && isProduct:
		a.offerBroken(said.then(other.effort()+2, "but there is no multiple of %s there", other.term))
		return true
	case found.isEmpty():
		return false
	case isProduct:
		a.makeUp(need, pairs, said)
		said = a.sayMultiples(found, other.number, said)
	case need.left == nil:
		said = said.then(effort, "undo %s: %s", need.op.Symbol, found)
	case other.isNumber() && (side == 0 || need.op != cross.Minus && need.op != cross.Divide):
		said = said.then(effort, "undo %s: %s", []part{{need.op, other.term}}, found)
	case other.isNumber():
		said = said.then(effort+1, "so %s", found)
	default:
		said = said.then(effort+twoLetterEffort+other.signs, "%s, so %s", other, found)
	}
	a.workBack(found, said)
	return true
}

// makeUp offers what a letter that is added to a product must be, given the few multiples that the product can be.
func (a *analysis) makeUp(need claim, pairs []pair, said *sentence) {
	line, sides := a.simple.left, a.simple.left.sides()
	inner := slices.Index(sides[:], need.term)
	if inner < 0 || !line.isSum() || !sides[1-inner].isLetter() || a.simple.right.isLetter() || need.signs == 1 || len(pairs) > 5 {
		return
	}
	var multiples []cross.Value
	for _, p := range pairs {
		multiples = append(multiples, p.result)
	}
	var values [2]set
	values[inner], values[1-inner] = setOf(multiples), anything
	outer, _ := a.pairs(claim{line, only(a.simple.right.number)}, values, a.scanned, a.ways)
	found := claim{sides[1-inner], sideOf(outer, 1-inner)}
	factor := need.left
	if factor.letters > 0 {
		factor = need.right
	}
	if len(multiples) == 1 {
		said = said.then(3, "the only multiple of %s there is %s, so %s", factor, multiples[0], found)
	} else {
		said = said.then(2*len(multiples), "the multiples of %s there are %s, so %s", factor, allOf(multiples), found)
	}
	a.offerLetter(found, said, "look in the times tables for what comes close")
}

// cutToBounds takes out of a need what the rule within does not allow a step to come to.
func (a *analysis) cutToBounds(need claim, said *sentence) (claim, *sentence) {
	if a.within == nil {
		return need, said
	}
	hull := a.hull(need.term)
	cut := claim{need.term, need.and(span(a.within.Low, min(a.within.High, far)))}
	switch {
	case cut.isEmpty():
		return cut, said.then(0, "but every step must be %s", a.within)
	case cut.and(hull).count() == need.and(hull).count():
		return need, said
	case cut.count() > 3:
		cut.set = cut.cutting(hull)
	}
	return cut, said.then(cut.effort(), "every step must be %s, so %s", a.within, cut)
}

// keepWithin offers what follows for each part of a term from the rule within alone.
func (a *analysis) keepWithin(t *term, said *sentence) {
	if t == nil || t.op == nil {
		return
	}
	a.keepWithin(t.left, said)
	a.keepWithin(t.right, said)
	if need, cut := a.cutToBounds(claim{t, anything}, said); cut != said && t != a.simple.left {
		a.workBack(need, cut)
	}
}

// findResult offers the steps of a line that ends in a letter.
func (a *analysis) findResult(said *sentence) {
	left, result := a.simple.left, a.simple.right
	need := claim{left, a.known[result.square]}
	if left.signs == 1 {
		before := len(a.steps)
		if a.list(need, said); len(a.steps) > before && a.steps[before].said.cost()-said.cost() < 3*lineCost {
			return
		}
	}
	if left.letters == 1 {
		a.tabulate(need, said)
	}
	reach, sofar := a.reach(left, said)
	if reach.isSpan() && reach.count() > 3 {
		reach.set = reach.cutting(need.set)
	}
	a.offerLetter(claim{result, reach.set}, sofar.then(twoLetterEffort+2*left.signs+reach.effort(), "%s, and so is %s", reach, result), "see how large and how small each number can be")
	if ends := span(need.low, need.high).cutting(a.hull(left)); len(need.list) > 0 && (ends.low > -far || ends.high < far) {
		a.workBack(claim{left, ends}, said.then(1, "%s, and so is %s", claim{result, ends}, left))
	}
	if need.isSpan() || len(need.list) <= a.pieces {
		a.workBack(need, said.then(need.effort(), "%s, and so is %s", claim{result, need.set}, left))
	}
}
