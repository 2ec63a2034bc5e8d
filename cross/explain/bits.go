package explain

import (
	"crosslide/cross"
	"crosslide/cross/programmer"
)

// bitPattern is a number in two's complement of which only some bits are known.
type bitPattern struct{ known, ones int64 }

func exactly(n int64) bitPattern { return bitPattern{known: -1, ones: n} }

func (p bitPattern) matches(n cross.Value) bool { return n.Num&p.known == p.ones }

// text writes the lowest bits, with ? for those that are not known.
func (p bitPattern) text(width int) string {
	digits := make([]byte, width)
	for i := range digits {
		bit := width - 1 - i
		digits[i] = '0' + byte(p.ones>>bit&1)
		if p.known>>bit&1 == 0 {
			digits[i] = '?'
		}
	}
	return string(digits)
}

// undoBits undoes & or | with a number. Where & has a 1 or | has a 0, the result shows the other side's bit.
func (a *analysis) undoBits(need claim) (claim, bool) {
	t := need.term
	side, other := t.openSide()
	result := need.single().Num
	shown := other.Num
	if t.op == programmer.Or {
		shown = ^other.Num
	}
	// Elsewhere the result must have the number's own bit. A table shows a clash there more plainly.
	if (result^other.Num)&^shown != 0 {
		return a.tryValuesOfSide(need)
	}
	if c, ok := a.matchBits(need, side, bitPattern{shown, result & shown}, exactly(other.Num)); ok {
		return c, true
	}
	return a.tryValuesOfSide(need)
}

// byBitsOfSide uses the bits that both sides must share: a 1 in the result of &, and a 0 in that of |.
func (a *analysis) byBitsOfSide(need claim, side *term) {
	op := need.term.op
	if op != programmer.And && op != programmer.Or || !need.isSingle() || a.rules.Modulus() != 0 {
		return
	}
	result := need.single().Num
	shared := bitPattern{known: result, ones: result}
	if op == programmer.Or {
		shared = bitPattern{known: ^result}
	}
	if c, ok := a.matchBits(need, side, shared, shared); ok && shared.known != 0 {
		a.workBack(c)
	}
}

// matchBits writes a bitwise sign in columns, and keeps the values of one side that have its pattern.
func (a *analysis) matchBits(need claim, side *term, pattern, otherPattern bitPattern) (claim, bool) {
	t := need.term
	possible, ok := a.bounds(side)
	if !ok || possible.isEmpty() {
		return claim{}, false
	}
	low, high := possible.ends()
	result := need.single()
	width := max(4, cross.BitWidth(low, high, result.Num, otherPattern.ones))
	rule := newStep(width+2*sentenceCost, func(w *writer) {
		signed := ""
		if min(low, result.Num, otherPattern.ones) < 0 {
			signed = " in two's complement"
		}
		w.say("%sGo bit by bit%s, where ? may be 0 or 1:", w.recall(need), signed)
		for _, line := range aligned([][]string{
			{"  " + w.term(side), pattern.text(width)},
			{t.op.Symbol + " " + w.bracketed(t.otherSide(side)), otherPattern.text(width)},
			{"= " + w.number(result), exactly(result.Num).text(width)},
		}) {
			w.say("%s", line)
		}
	}, need.step).advising("go bit by bit")
	return a.applyRule(side, pattern.matches, rule)
}

// bitBounds works forward to the bounds of & | ^, none of which makes a number longer in bits.
func (a *analysis) bitBounds(t *term, left, right claim) (claim, bool) {
	leftLow, leftHigh := left.ends()
	rightLow, rightHigh := right.ends()
	width := cross.BitWidth(leftLow, leftHigh, rightLow, rightHigh)
	if width > 32 {
		return claim{}, false
	}
	reason := "adds no bits on the left"
	reach := span(0, 1<<width-1)
	if min(leftLow, rightLow) < 0 {
		reach = span(-1<<(width-1), 1<<(width-1)-1)
	}
	if t.op == programmer.And && max(leftLow, rightLow) >= 0 {
		reason = "only turns bits off"
		most := max(leftHigh, rightHigh)
		if leftLow >= 0 {
			most = leftHigh
		}
		if rightLow >= 0 && (leftLow < 0 || rightHigh < most) {
			most = rightHigh
		}
		reach = span(0, most)
	}
	return derive(t, reach, 4, left.step, func(w *writer, c claim) {
		w.conclude(c, "The sign %s %s. %s %s.", t.op.Symbol, reason, w.since(left, right), c)
	}, right.step), true
}
