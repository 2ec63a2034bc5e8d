package explain

import (
	"crosslide/cross"
	"crosslide/cross/programmer"
)

// inverse returns the calculation by which a person finds one side of a sign from the result and the other side.
// It reports false for a sign that loses information, such as %. With 0 it may have no result.
func (s *solver) inverse(t, side *term, result, other cross.Value) (calculation, bool) {
	back, ok := opposite(t, side, result, other)
	ok = ok && t.op.Inverse != nil
	modulus := int64(s.rules.Modulus())
	if ok && modulus != 0 {
		_, ok = t.op.Inverse(cross.Unknown{Result: result, Other: other, Modulus: modulus})
		ok = ok && t.op != cross.Times && s.isReduced(side, modulus) // dividing does not undo a product that wrapped round
	}
	return back, ok
}

// opposite is inverse where there is no modulus.
func opposite(t, side *term, result, other cross.Value) (calculation, bool) {
	onLeft := side == t.left
	switch {
	case t.op == cross.Plus:
		return calculation{cross.Minus, result, other}, true
	case t.op == cross.Times:
		return calculation{cross.Divide, result, other}, true
	case t.op == cross.Minus && onLeft:
		return calculation{cross.Plus, result, other}, true
	case t.op == cross.Divide && onLeft:
		return calculation{cross.Times, result, other}, true
	case t.op == cross.Minus || t.op == cross.Divide || t.op.Unary:
		return calculation{t.op, other, result}, true
	case t.op == programmer.Xor:
		return calculation{t.op, result, other}, true
	}
	return calculation{}, false
}

// isReduced reports whether a term is always less than the modulus and not negative.
func (s *solver) isReduced(t *term, modulus int64) bool {
	if !t.isLetter() {
		return true
	}
	low, high := s.start[t.square].ends()
	return low >= 0 && high < modulus
}

// undone returns the value of one side of a sign that has an inverse. It reports false where a 0 leaves the side free or impossible.
func (s *solver) undone(t, side *term, result, other cross.Value) (cross.Value, bool) {
	found, ok := t.op.Inverse(cross.Unknown{Result: result, Other: other, OnRight: side == t.right, Modulus: int64(s.rules.Modulus())})
	if !ok || found.Count != 1 {
		return cross.Value{}, false
	}
	_, err := t.with(side, found.First, other).exact()
	return found.First, err == nil
}

// undoing names the move from a term to its open side: "undo x 2". It is empty where the number
// stands before - or ÷, since that is not undone by the opposite sign.
func (w *writer) undoing(t *term) string {
	side, other := t.openSide()
	switch {
	case t.left == nil:
		return "undo " + t.op.Symbol
	case side == t.right && (t.op == cross.Minus || t.op == cross.Divide):
		return ""
	}
	return "undo " + t.op.Symbol + " " + w.operand(other)
}

// undoOne undoes a sign that has a number on one side and must come to one value.
func (s *solver) undoOne(need claim, atTarget bool) (claim, bool) {
	t := need.term
	side, other := t.openSide()
	back, ok := s.inverse(t, side, need.single(), other)
	if !ok {
		return claim{}, false
	}
	v, ok := s.undone(t, side, need.single(), other)
	if !ok {
		return claim{}, false
	}
	if t.op == cross.Times && side.whole && other.IsWhole() && need.isWhole() && !v.IsWhole() {
		return derive(side, values{}, back.cost(), need.step, func(w *writer, _ claim) {
			w.say("%sBut %s is not a multiple of %s.", w.recall(need), need.single(), other)
		}), true
	}
	c := derive(side, only(v), back.cost(), need.step, func(w *writer, c claim) {
		move := w.undoing(t)
		switch {
		case move == "":
			w.conclude(c, "%s%s %s, so %s.", w.recall(need), w.question(need), w.workedOut(back), c)
		case atTarget && side == t.left:
			w.conclude(c, "From the right, %s: %s, so %s.", move, w.workedOut(back), c)
		default:
			w.conclude(c, "%s%s: %s, so %s.", w.recall(need), capital(move), w.workedOut(back), c)
		}
	})
	if side.isLetter() && s.rules.Modulus() != 0 {
		c.step.after = append(c.step.after, s.unused) // a number that is used up might have wrapped round to the same
	}
	return c, true
}

// question asks for the right side of - or ÷: "9 take away what leaves 4?"
func (w *writer) question(need claim) string {
	if need.term.op == cross.Minus {
		return w.sprintf("%s take away what leaves %s?", need.term.left, w.values(need.values))
	}
	return w.sprintf("%s divided by what gives %s?", need.term.left, w.values(need.values))
}

// undo finds what the open side of a sign needs, when the other side is a number.
func (a *analysis) undo(need claim) (claim, bool) {
	t := need.term
	if need.isSingle() {
		if next, ok := a.undoOne(need, false); ok {
			return a.wholeOnly(next), true
		}
	}
	side, other := t.openSide()
	switch {
	case !a.isPlain(t.op):
		return a.undoLossy(need)
	case t.op == cross.Times && other.IsWhole() && other.Num != 0 && side.whole && need.isWhole():
		return a.undoTimes(need)
	case need.isSpan && other.IsWhole() && (t.op == cross.Plus || t.op == cross.Minus):
		return a.undoSpan(need)
	}
	return a.tryValuesOfSide(need)
}

// wholeOnly turns the need for a fraction into a contradiction, for a term that cannot come to one.
func (a *analysis) wholeOnly(need claim) claim {
	if need.isWhole() || !need.term.whole {
		return need
	}
	return derive(need.term, values{}, 0, need.step, func(w *writer, c claim) { w.say("But %s must be a whole number.", c.term) })
}

// undoSpan undoes + or - at both ends of a span.
func (a *analysis) undoSpan(need claim) (claim, bool) {
	t := need.term
	side, other := t.openSide()
	low, _ := a.inverse(t, side, cross.Whole(need.low), other)
	high, _ := a.inverse(t, side, cross.Whole(need.high), other)
	reach, ok := extremes(low, high)
	reach.values = a.withoutIdleEnd(side, reach.values)
	ok = ok && (need.said == bothEnds || reach.said != bothEnds)
	c := derive(side, reach.values, reach.cost(), need.step, func(w *writer, c claim) {
		move := w.undoing(t)
		if move != "" {
			w.conclude(c, "%s%s: %s.", w.recall(need), capital(move), c)
		} else {
			w.conclude(c, "%sSo %s (%s).", w.recall(need), c, reach)
		}
	})
	return c, ok
}
