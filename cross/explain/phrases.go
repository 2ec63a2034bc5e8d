package explain

import (
	"slices"

	"crosslide/cross"
)

func (w *writer) number(v cross.Value) string { return w.numerals.Value(v) }

// operand writes a number that follows a sign, in brackets if it is negative or a fraction.
func (w *writer) operand(v cross.Value) string {
	if !v.IsWhole() {
		return "(" + w.number(v) + ")"
	}
	return cross.AfterSign(w.number(v))
}

func (w *writer) calculation(c calculation) string {
	t := &term{op: c.op, right: numberTerm(c.right)}
	if !c.op.Unary {
		t.left = numberTerm(c.left)
	}
	return w.term(t)
}

// workedOut writes a calculation with its result, and with its bits or its modulus as calc would.
func (w *writer) workedOut(c calculation) string {
	tree := &cross.Expr{Op: c.op, Right: &cross.Expr{Slot: 1}}
	if !c.op.Unary {
		tree.Left = &cross.Expr{}
	}
	if c.op.Bitwise || w.rules.Modulus() != 0 {
		worked := cross.Work(w.rules, tree, []int64{c.left.Num, c.right.Num})
		worked.Numerals = w.numerals
		if len(worked.Steps) > 0 {
			return worked.Lines()[0]
		}
	}
	result, _ := c.exact()
	return w.sprintf("%s = %s", c, result)
}

// term writes a term with enough brackets to read the same in the order written and with precedence.
func (w *writer) term(t *term) string {
	switch {
	case t.isLetter():
		return w.letter(t.square)
	case t.op == nil:
		return w.number(t.number)
	case t.left == nil:
		return t.op.Symbol + w.bracketed(t.right)
	case t.left.op == nil && (t.left.isLetter() || t.left.number.IsWhole()) || t.left.op != nil && readsOn(t.left.op, t.op):
		return w.term(t.left) + " " + t.op.Symbol + " " + w.bracketed(t.right)
	}
	return w.bracketed(t.left) + " " + t.op.Symbol + " " + w.bracketed(t.right)
}

// readsOn reports whether everyone works a first sign before a second that follows it, with no brackets.
func readsOn(first, second *cross.Operator) bool {
	adds := func(op *cross.Operator) bool { return op == cross.Plus || op == cross.Minus }
	return first.Unary || adds(second) && !first.Bitwise || first == cross.Times && second == cross.Times
}

func (w *writer) bracketed(t *term) string {
	switch {
	case t.op == nil && t.letters == 0:
		return w.operand(t.number)
	case t.op == nil || t.op.Unary && t.op.Bitwise:
		return w.term(t)
	}
	return "(" + w.term(t) + ")"
}

// flat writes a term with no brackets round its parts.
func (w *writer) flat(t *term) string {
	if t.left == nil {
		return w.term(t)
	}
	right := w.flat(t.right)
	return w.flat(t.left) + " " + t.op.Symbol + " " + bracketNegative(right)
}

// bracketNegative brackets the first number of a text if it is negative, so that two signs never meet.
func bracketNegative(text string) string {
	end := slices.Index([]byte(text), ' ')
	if end < 0 {
		end = len(text)
	}
	return cross.AfterSign(text[:end]) + text[end:]
}

// values names some values exactly: "7", "1 to 9", "2, 4 or 6 to 9" or "1, 3, 5 and so on up to 99".
func (w *writer) values(v values) string { return w.valuesJoinedBy(v, "or") }

func (w *writer) valuesJoinedBy(v values, last string) string {
	switch v.said {
	case lowEnd:
		return "at least " + w.number(cross.Whole(v.low))
	case highEnd:
		return "at most " + w.number(cross.Whole(v.high))
	}
	if v.count() < shortestRun {
		return w.listed(v.all(), last)
	}
	if v.isSpan {
		return w.sprintf("%s to %s", cross.Whole(v.low), cross.Whole(v.high))
	}
	if len(v.list) > mostInLine && v.stride() > 1 {
		return w.sprintf("%s, %s, %s and so on up to %s", v.list[0], v.list[1], v.list[2], v.list[len(v.list)-1])
	}
	var words []string
	for _, piece := range v.pieces() {
		text := w.number(piece[0])
		if len(piece) > 1 {
			text += " to " + w.number(piece[len(piece)-1])
		}
		words = append(words, text)
	}
	return joined(words, last)
}

func (w *writer) listed(list []cross.Value, last string) string {
	words := make([]string, len(list))
	for i, v := range list {
		words[i] = w.number(v)
	}
	return joined(words, last)
}

// among names the values of a claim that the reader has been told of, in other words if they are many.
func (w *writer) among(c claim) string {
	switch {
	case w.isLongSupply(c):
		return "the numbers left"
	case c.fitsInSentence():
		return w.valuesJoinedBy(c.values, "and")
	}
	return "its numbers so far"
}

// isLongSupply reports whether a claim is just that a letter takes one of the unused numbers, and these make a long list.
func (w *writer) isLongSupply(c claim) bool {
	return c.step != nil && c.step == w.unused && len(c.pieces()) > shortestRun
}

// sayLeft says which of a term's values keep to what was just said.
func (w *writer) sayLeft(before, after claim) {
	if after.isEmpty() {
		w.say("But %s, and none of those will do.", w.known(before))
	} else {
		w.conclude(after, "Out of %s, that means %s.", w.among(before), after)
	}
}

func (w *writer) claim(c claim) string {
	if c.isSingle() && !c.term.isLetter() {
		return w.sprintf("%s = %s", c.term, c.single())
	}
	return w.sprintf("%s is %s", c.term, w.values(c.values))
}

// known is claim for what the reader has been told already.
func (w *writer) known(c claim) string {
	if c.fitsInSentence() && !w.isLongSupply(c) {
		return w.claim(c)
	}
	return w.sprintf("%s is one of %s", c.term, w.among(c))
}

func (w *writer) claims(claims []claim) string {
	words := make([]string, len(claims))
	for i, c := range claims {
		words[i] = w.known(c)
	}
	return joined(words, "and")
}

// byEnds words a claim for a step that uses only its least and its greatest value.
func (w *writer) byEnds(c claim) string {
	if len(c.pieces()) <= shortestRun {
		return w.claim(c)
	}
	low, high := c.ends()
	return w.sprintf("%s is at least %s and at most %s", c.term, cross.Whole(low), cross.Whole(high))
}

// cutTo returns a claim for a step that uses only one of its ends. A long list is cut down to that end.
func (w *writer) cutTo(used end, c claim) claim {
	if used == bothEnds || len(c.pieces()) <= shortestRun || w.justSaid(c) {
		return c
	}
	low, high := c.ends()
	c.values = values{isSpan: true, low: low, high: high, said: used}
	return c
}

// since starts a sentence that rests on some bounds: "B is 1 to 9, so". It leaves out numbers, and what was just said.
func (w *writer) since(bounds ...claim) string {
	var words []string
	for _, c := range bounds {
		if c.term.letters > 0 && !w.justSaid(c) {
			words = append(words, w.byEnds(c))
		}
	}
	if words == nil {
		return "So"
	}
	return joined(words, "and") + ", so"
}

// conditions returns the sentence that says what a case must keep to, followed by a space, or nothing.
func (w *writer) conditions(repeats bool, claims ...claim) string {
	claims = slices.DeleteFunc(slices.Clone(claims), w.justSaid)
	switch {
	case len(claims) > 0 && repeats:
		return w.claims(claims) + ", and " + w.repeatRule() + ". "
	case len(claims) > 0:
		return w.claims(claims) + ". "
	case repeats:
		return capital(w.repeatRule()) + ". "
	}
	return ""
}

// reach writes how the ends of a span are worked out.
func (w *writer) reach(r reach) string {
	isExact := func(c calculation) bool {
		v, _ := c.exact()
		return v.IsWhole()
	}
	least := w.calculation(r.least)
	if !isExact(r.least) {
		least += " rounded up"
	}
	greatest := w.calculation(r.greatest)
	if !isExact(r.greatest) {
		greatest += " rounded down"
	}
	switch r.said {
	case lowEnd:
		return least
	case highEnd:
		return greatest
	}
	return "from " + least + " to " + greatest
}
