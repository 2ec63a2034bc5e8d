package explain

import (
	"errors"

	"crosslide/cross"
	"crosslide/cross/programmer"
)

// reading is a line made as simple as its known numbers allow.
type reading struct {
	shown  equation  // as the working first writes it
	simple equation  // what that comes to
	said   *sentence // the way from one to the other
	brief  bool      // that way is left to the reader's head
	broken bool      // the line is false whatever its letters are, as said shows
}

// reader makes a reading, one rewriting at a time.
type reader struct {
	*board
	reading
	inHead       int
	calculations int
	hardest      int // the greatest effort of one
}

// How much of a reading may be left to the reader's head: in a case, and on first meeting a line of several letters.
const (
	mostInCase    = 2 // calculations
	mostAtFirst   = 1
	hardestInHead = 4 // the effort of one
)

// read simplifies an equation. If that takes no more than so many easy calculations, it says only what comes of them.
func (b *board) read(e equation, inHead int) *reading {
	start := opening(e, inHead == mostInCase)
	r := &reader{board: b, reading: reading{shown: e, simple: e, said: start}, inHead: inHead}
	if e.left.op != nil && e.right.isNumber() && !b.allowsStep(e.right.number) {
		r.fail("no step may come to %s", e.right)
	}
	for !r.broken && (r.workOut() || r.undoAll() || r.undo() || r.gather()) {
	}
	b.work += 20 + 10*r.calculations
	r.brief = inHead > 0 && r.calculations <= inHead && r.hardest <= hardestInHead && b.modulus == 0
	last, tidy := r.said, r.tidied()
	switch {
	case r.broken && r.brief:
		r.said = start.add(clause, r.calculations+r.hardest, last.format, last.args...)
	case r.broken:
	case r.brief && tidy != e:
		r.said = start.add(clause, r.calculations+r.hardest, "so %s", tidy)
	case tidy != r.simple:
		r.said = last.then(0, "so %s", tidy)
	}
	r.simple = tidy
	return &r.reading
}

func (b *board) allowsStep(n cross.Value) bool {
	reduced, err := b.rules.Reduce(n)
	return err == nil && reduced == n
}

// isAnswer reports whether a reading has come to the number of a letter, or to a fault, and so to the end of its line.
func (r *reading) isAnswer() bool { return r.broken || r.simple.left.op == nil }

// isRewritten reports whether a reading has anything to say.
func (r *reading) isRewritten() bool { return r.said.before != nil }

// tidied returns the equation without such signs as x 1, which need no working.
func (r *reader) tidied() equation {
	if r.modulus != 0 {
		return r.simple
	}
	return equation{r.rebuild(r.simple.left, func(t *term) *term {
		kept := t
		switch {
		case t.letters == 0 || t.left == nil:
		case t.isSum() && t.right.is(0), (t.op == cross.Times || t.op == cross.Divide || t.op == programmer.Quotient) && t.right.is(1):
			kept = t.left
		case t.op == cross.Plus && t.left.is(0), t.op == cross.Times && t.left.is(1):
			kept = t.right
		}
		// Even A x 1 is a step, and so it says that A keeps within the bounds.
		isBound := r.within != nil && (r.start.low < r.within.Low || r.start.high > r.within.High)
		if kept.isLetter() && (isBound || r.simple.right.isLetter()) {
			return t
		}
		return kept
	}), r.simple.right}
}

// rewrite adds a sentence that ends on a new form of the equation.
func (r *reader) rewrite(to equation, effort int, format string, args ...any) {
	r.simple = to
	if tidy := r.tidied(); !tidy.left.isLetter() {
		r.simple = tidy
	}
	r.said = r.said.then(effort, format+", so %s", append(args, r.simple)...)
}

func (r *reader) fail(format string, args ...any) bool {
	r.said = r.said.then(0, "but "+format, args...)
	r.broken = true
	return true
}

// count notes a calculation, and returns its effort.
func (r *reader) count(c calculation) int {
	r.calculations++
	r.hardest = max(r.hardest, c.effort())
	if c.op.Bitwise {
		r.hardest = lineCost // It is always shown, with its bits.
	}
	return c.effort()
}

// nextKnown returns the first sign that can be worked out with no letter's number, or nil.
func (r *reader) nextKnown(t *term) *term {
	if t == nil || t.op == nil {
		return nil
	}
	parts := [2]*term{t.left, t.right}
	if t.letters > 0 && t.isSum() && r.plain && len(r.toGather(t)) > 1 {
		return nil
	}
	for _, part := range parts {
		if found := r.nextKnown(part); found != nil {
			return found
		}
	}
	// Under within, the other side of x 0 must still keep to the bounds, so it cannot be forgotten.
	if t.letters == 0 || t.op == cross.Times && (t.left.is(0) || t.right.is(0)) && r.within == nil {
		return t
	}
	return nil
}

// workOut does the calculations that need no letter, two to a line.
func (r *reader) workOut() bool {
	e := r.simple
	opening := ""
	if first := r.nextKnown(e.left); first == nil {
		return false
	} else if e.left.signs > 1 && first.left == leftmost(e.left) && !r.isRewritten() {
		opening = "from the left: "
	}
	var done []any
	effort := 0
	say := func() {
		format := opening + "%s"
		if len(done) > 1 {
			format += ", and %s"
		}
		r.said = r.said.then(effort, format, done...)
		opening, done, effort = "then ", nil, 0
	}
	for t := r.nextKnown(e.left); t != nil; t = r.nextKnown(e.left) {
		c := calculation{t.sides()[0].number, t.op, t.right.number}
		if t.letters > 0 {
			c.left, c.right = zero.number, zero.number
		}
		if len(done) == 2 || len(done) == 1 && (r.modulus != 0 || t.op.Bitwise || effort > 4) {
			say()
		}
		value, err := r.apply(c)
		switch {
		case t.letters > 0:
			r.calculations++
			done = append(done, equation{t, zero})
		case err != nil || t == e.left && e.right.isLetter() && r.isUnknownToPupils(c, value):
			if done != nil {
				say()
			}
			return r.failAt(c, value, err)
		default:
			effort += r.count(c)
			done = append(done, worked(c))
		}
		e.left = r.replace(e.left, t, numberTerm(value))
	}
	say()
	switch {
	case e.left.isNumber() && e.right.isLetter():
		e = equation{e.right, e.left}
	case e.left.isNumber() && e.left.number != e.right.number:
		return r.fail("it comes to %s, not %s", e.left, e.right)
	}
	last := r.said
	r.said = last.before
	r.rewrite(e, (last.total-last.before.total)%lineCost, last.format, last.args...)
	return true
}

func leftmost(t *term) *term {
	for t.left != nil {
		t = t.left
	}
	return t
}

// isUnknownToPupils reports whether a calculation leaves the whole numbers from 0 up, in a puzzle that keeps to those.
func (r *reader) isUnknownToPupils(c calculation, value cross.Value) bool {
	isPlain := func(n cross.Value) bool { return n.IsWhole() && n.Num >= 0 }
	return r.start.low >= 0 && isPlain(c.left) && isPlain(c.right) && !isPlain(value) && (c.op == cross.Minus || c.op == cross.Divide)
}

// failAt says why a calculation has no result. It names no fraction or negative number that a young pupil may not know.
func (r *reader) failAt(c calculation, value cross.Value, err error) bool {
	switch {
	case errors.Is(err, cross.ErrDivideByZero):
		return r.fail("nothing can be divided by 0")
	case err != nil && !errors.Is(err, cross.ErrNotWithin):
		return r.fail("%s", err)
	case !value.IsWhole():
		return r.fail("%s is not a multiple of %s", c.left, c.right)
	case r.isUnknownToPupils(c, value) && (err == nil || r.within.Low >= 0):
		return r.fail("%s cannot be taken from %s", c.right, c.left)
	}
	return r.failOutside(c, value)
}

// failOutside says that something would come to a whole number outside the bounds.
func (r *reader) failOutside(what any, value cross.Value) bool {
	if value.Num < r.within.Low {
		return r.fail("%s is less than %s, and no step may be", what, r.within.Low)
	}
	return r.fail("%s is more than %s, and no step may be", what, r.within.High)
}
