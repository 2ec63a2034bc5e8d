package explain

import (
	"cmp"

	"crosslide/cross"
)

const boundsAdvice = "see how large and how small each number can be"

// workBack offers the steps that follow from a need, which the last sentence has stated. It goes
// from the outermost sign inward, to each letter in turn.
func (a *analysis) workBack(need claim, said *sentence) {
	if need.isLetter() {
		a.offerLetter(need, said, boundsAdvice)
		return
	}
	a.work += 20
	if hull := a.hull(need.term); need.low > hull.high || need.high < hull.low {
		at := clause
		if _, sofar := a.reach(need.term, said); sofar != said {
			at, said = ownLine, sofar
		}
		a.offer(nil, nil, said.add(at, 2*need.signs+2, "but %s", claim{need.term, hull.cutting(need.set)}), "")
		return
	}
	if need.term != a.simple.left || a.simple.right.isNumber() { // findResult lists the ways of any other line.
		if need.letters > 1 {
			a.list(need, nil, said)
			a.listFactors(need, said)
		} else if a.isLossy(need.op) || !need.whole {
			a.tabulate(need, nil, said)
		}
		a.listWhole(need, said)
	}
	for side, t := range need.sides() {
		if t.letters == 0 {
			continue
		}
		other, said := a.reach(need.sides()[1-side], said)
		switch {
		case a.isLossy(need.op) && !a.canUndo(need.term, t) || other.is(0) && need.left != nil && !need.isSum():
			a.tryLossy(need, side, other, said)
		case need.isSum() && need.isSpan() && other.isSpan() && a.modulus == 0:
			a.bound(need, side, other, said)
		case need.op == cross.Times && other.isNumber() && t.whole && other.whole && a.findMultiples(need, side, other.number, said):
		case !a.undoEach(need, side, other, said) || !other.isNumber():
			a.bound(need, side, other, said)
		}
	}
}

// undoEach works back through a sign by taking each value of a need with each value of the other side.
// It reports false if those are too many.
func (a *analysis) undoEach(need claim, side int, other claim, said *sentence) bool {
	values := [2]set{other.set, other.set}
	if values[side] = anything; a.modulus != 0 {
		values[side] = span(0, a.modulus-1)
	} else if need.sides()[side].isLetter() && a.counts {
		values[side].low = 0
	}
	var pairs []pair
	ok := need.times(other.set) <= a.tries
	if ok {
		pairs, ok = a.pairs(need, values, a.tries, a.tries)
	}
	found := claim{need.sides()[side], sideOf(pairs, side)}
	if !ok || found.isEmpty() || len(found.pieces()) > a.pieces {
		return a.thorough && a.tryLossy(need, side, other, said)
	}
	effort := found.effort() + need.times(other.set)*(1+pairs[len(pairs)/2].by(need.op).effort())/2
	a.workBack(found, sayUndone(need, other, found, ends{}, effort, said))
	return true
}

// sayUndone says what one side of a sign is found to need, given the other side.
func sayUndone(need, other, found claim, e ends, effort int, said *sentence) *sentence {
	switch {
	case need.left == nil:
		return said.then(effort, "undo %s: %s", need.op.Symbol, found)
	case need.isSum() && need.signs == 1 && other.isNumber() && len(found.list) < 4:
		return said.add(clause, effort, "so %s", found)
	case need.op == cross.Times && need.isSingle() && other.isLetter() && found.op != nil && found.whole && e == ends{}:
		return said.then(effort, "%s goes into %s, so %s", other.term, need.set, found)
	case !other.isNumber():
		return said.then(effort+twoLetterEffort+other.signs, "%s, so %s%s", other, found, e)
	case other.term == need.right || need.op != cross.Minus && need.op != cross.Divide:
		return said.then(effort, "undo %s: %s%s", []part{{need.op, other.term}}, found, e)
	}
	return said.then(effort+1, "so %s%s", found, e)
}

// findMultiples works back through a product with a number, by its times table. It reports false if too many multiples fit.
func (a *analysis) findMultiples(need claim, side int, factor cross.Value, said *sentence) bool {
	const mostMultiples = 5
	t, values := need.sides()[side], [2]set{only(factor), only(factor)}
	// A need with one end gets its other from the reach of the factor, which the reader must be told unless it is a letter's.
	lead, reach := "", []any{}
	if values[side] = anything; need.size() == far {
		if ends := a.hull(t); t.op != nil {
			if need.low == -far == (factor.Num > 0) {
				ends.high = far
			} else {
				ends.low = -far
			}
			lead, reach = "%s, so ", []any{claim{t, ends}}
		}
		need.set = need.and(a.hull(need.term))
	}
	pairs, ok := a.pairs(need, values, a.scanned, max(mostMultiples, len(need.list)))
	multiples := sideOf(pairs, 2)
	switch {
	case !ok || len(pairs) > a.pieces:
		return false
	case pairs == nil:
		a.offer(nil, nil, said.then(2, cmp.Or(lead, "but ")+"there is no multiple of %s there", append(reach, factor)...), "")
		return true
	case len(pairs) == 1:
		said = said.then(pairs[0].by(need.op).effort(), lead+"the only multiple of %s there is %s", append(reach, factor, multiples)...)
	default:
		said = said.then(len(pairs)*pairs[0].by(need.op).effort(), lead+"the multiples of %s there are %s", append(reach, factor, allOf(multiples))...)
	}
	found := claim{t, sideOf(pairs, side)}
	a.workBack(found, said.add(clause, 0, "so %s", found))
	// A letter that is added to the product makes up the rest.
	if outer, ok := a.outerLetter(need.term); ok && need.signs > 1 && a.simple.left.isSum() {
		ends, _ := a.finishing(outer, anything, multiples)
		if found = (claim{a.simple.left.sides()[outer], sideOf(ends, outer)}); ends != nil {
			a.offerLetter(found, said.add(clause, len(ends), "so %s", found), "use the times tables to get close")
		}
	}
	return true
}

// findResult offers the steps of a line that ends in a letter.
func (a *analysis) findResult(said *sentence) {
	left, result := a.simple.left, a.simple.right
	need := claim{left, a.known[result.square]}
	if left.signs == 1 {
		if a.list(need, result, said); a.steps != nil && a.steps[0].said.cost()-said.cost() < 3*lineCost {
			return
		}
	}
	if left.letters == 1 {
		a.tabulate(need, result, said)
	}
	reach, sofar := a.reach(left, said)
	reach.set = reach.cutting(need.set)
	a.offerLetter(claim{result, reach.set}, sofar.then(twoLetterEffort+2*left.signs+reach.effort(), "%s, and so is %s", reach, result), boundsAdvice)
	if ends := span(need.low, need.high).cutting(a.hull(left)); ends.low > -far || ends.high < far {
		a.workBack(claim{left, ends}, said.then(1, "%s, and so is %s", claim{result, ends}, left))
	}
	if !need.isSpan() && len(need.list) <= a.pieces || a.isLossy(left.op) {
		a.workBack(need, said.then(need.effort(), "%s, and so is %s", claim{result, need.set}, left))
	}
}
