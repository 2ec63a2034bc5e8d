package explain

import (
	"errors"

	"crosslide/cross"
	"crosslide/cross/programmer"
)

// reading is a line made as simple as its known numbers allow.
type reading struct {
	*board
	shown  equation  // as the working first writes it
	simple equation  // what that comes to
	said   *sentence // the way from one to the other
	brief  bool      // that way is left to the reader's head
	broken bool      // the line is false whatever its letters are, as said shows

	isFirst      bool // the working meets the line here, with only the board's own numbers in it
	calculations int
	effort       int // of them all
}

// read simplifies an equation. Where that is easy enough for the head, it says only what comes of it.
func (b *board) read(e equation, isFirst bool) *reading {
	start := opening(e, isFirst)
	r := &reading{board: b, shown: e, simple: e, said: start, isFirst: isFirst}
	if e.left.op != nil && e.right.isNumber() {
		r.checkStep(e.right.number)
	}
	r.tidy()
	for !r.broken && (r.gather(false) || r.undoesRun() && r.undo() || r.workOut() || r.undo() || r.gather(true)) {
	}
	b.work += 20 + 10*r.calculations
	// A line with one blank is spelled out in full, for the youngest. A case may leave two tables facts or three small sums to the head.
	r.brief = b.modulus == 0 && 2*r.calculations+r.effort <= 8 && r.calculations <= 3
	if isFirst {
		r.brief = r.brief && len(e.squares()) > 1 && r.calculations <= 1
	}
	last, tidy := r.said, r.tidied()
	switch {
	case r.broken && r.brief && r.simple.left.isNumber():
		r.said = start.add(clause, r.calculations+r.effort, "but it comes to %s", r.simple.left)
	case r.broken && r.brief && r.simple.right != e.right:
		// The reason speaks of a number that the line does not show as it was written.
		r.said = start.add(clause, r.calculations+r.effort, "so %s", r.simple).add(clause, 0, last.format, last.args...)
	case r.broken && r.brief:
		r.said = start.add(clause, r.calculations+r.effort, last.format, last.args...)
	case r.broken:
	case r.brief && tidy != e:
		r.said = start.add(clause, r.calculations+r.effort, "so %s", tidy)
	case tidy != r.simple || last == start && tidy != e:
		r.said = last.then(0, "so %s", tidy)
	}
	r.simple = tidy
	r.turnRound()
	return r
}

// turnRound rewrites A - B = -4 as B - A = 4, which spares the reader negative numbers in a puzzle that has none.
func (r *reading) turnRound() {
	left, target := r.simple.left, r.simple.right.number.Num
	if r.broken || !r.plain || !r.counts || left.letters < 2 || !left.whole || target >= 0 {
		return
	}
	if turned := r.negative(left); turned != nil {
		r.simple = equation{turned, numberTerm(cross.Whole(-target))}
		r.tidy()
		r.said = r.said.add(sameLine, 1, "turned round, %s", r.simple)
	}
}

// tidied returns the equation without such signs as x 1, which need no working. Even those are steps, which a modulus
// or bounds may change or forbid, and a line must keep one sign.
func (r *reading) tidied() equation {
	return equation{r.rebuild(r.simple.left, func(t *term) *term {
		kept := t
		switch {
		case t.left == nil:
		case t.isSum() && t.right.is(0), (t.op == cross.Times || t.op == cross.Divide || t.op == programmer.Quotient) && t.right.is(1):
			kept = t.left
		case t.op == cross.Plus && t.left.is(0), t.op == cross.Times && t.left.is(1):
			kept = t.right
		case r.plain && t.op == cross.Plus && t.left.op == cross.Minus && t.left.left.is(0) && t.left.letters > 0 && t.right.letters > 0:
			kept = r.join(t.right, cross.Minus, t.left.right)
		case r.plain && t.op == cross.Times && t.left.op == cross.Times && t.left.letters > 0 && t.right.letters > 0 && t.letters < r.simple.left.letters:
			// A number goes last in a product, where its multiples can be seen.
			if known, rest := r.run(t); len(known) == 1 {
				kept = r.rejoin(append(rest, known...)...)
			}
		}
		isLastSign := r.simple.right.isLetter() || r.simple.left.letters == 0 && r.simple.left.signs == t.signs
		if kept.op == nil && (isLastSign || kept.isNumber() && !r.allowsStep(kept.number) || kept.isLetter() && !r.allowsEveryNumber()) {
			return t
		}
		return kept
	}), r.simple.right}
}

// tidy takes the tidied equation, unless that is the answer, which gets a sentence of its own.
func (r *reading) tidy() {
	if tidy := r.tidied(); tidy.left.op != nil {
		r.simple = tidy
	}
}

// rewrite adds a sentence that ends on a new form of the equation.
func (r *reading) rewrite(to equation, effort int, format string, args ...any) {
	r.simple = to
	r.tidy()
	r.said = r.said.then(effort, format+", so %s", append(args, r.simple)...)
}

func (r *reading) fail(format string, args ...any) bool {
	r.said, r.broken = r.said.add(clause, 0, "but "+format, args...), true
	return true
}

func (b *board) allowsStep(n cross.Value) bool {
	reduced, err := b.rules.Reduce(n)
	return err == nil && reduced == n
}

func (b *board) allowsEveryNumber() bool {
	return b.allowsStep(cross.Whole(b.start.low)) && b.allowsStep(cross.Whole(b.start.high))
}

func (r *reading) checkStep(n cross.Value) {
	if !r.allowsStep(n) {
		r.fail("no step may come to %s", n)
	}
}

// count notes some calculations, and returns their effort.
func (r *reading) count(calculations ...calculation) (effort int) {
	for _, c := range calculations {
		effort += c.effort()
	}
	r.calculations += len(calculations)
	r.effort += effort
	return effort
}

// nextKnown returns the first sign of a term that can be worked out with no letter's number, or nil.
func (r *reading) nextKnown(t *term) *term {
	if t == nil || t.op == nil {
		return nil
	}
	for _, side := range []*term{t.left, t.right} {
		if found := r.nextKnown(side); found != nil {
			return found
		}
	}
	// Under within, the other side of x 0 must still keep to the bounds, so it cannot be forgotten.
	if t.letters == 0 || t.op == cross.Times && (t.left.is(0) || t.right.is(0)) && r.within == nil {
		return t
	}
	return nil
}

// workOut does the next one or two calculations that need no letter.
func (r *reading) workOut() bool {
	e, format, effort := r.simple, "%s", 0
	var done []any
	for t := r.nextKnown(e.left); t != nil; t = r.nextKnown(e.left) {
		c := calculation{zero.number, t.op, zero.number}
		if t.letters == 0 {
			c.left, c.right = t.sides()[0].number, t.right.number
		}
		value, err := r.apply(c)
		fails := err != nil || t == e.left && e.right.isLetter() && r.leavesCounting(c, value)
		if done != nil && (len(done) == 2 || fails || r.modulus != 0 || effort+c.effort() > 8) {
			break
		} else if fails {
			return r.failAt(c, value, err)
		}
		if done != nil {
			format += ", and %s"
		} else if r.said.before == nil && e.left.signs > 1 && t.left == e.left.leftmost() {
			format = "from the left: %s"
		} else if r.said.before != nil {
			format = "then %s"
		}
		if effort += r.count(c); t.letters == 0 {
			done = append(done, worked(c))
		} else {
			done = append(done, equation{t, zero})
		}
		e.left = r.replace(e.left, t, numberTerm(value))
	}
	switch {
	case done == nil:
		return false
	case e.left.isNumber() && e.right.isLetter():
		r.rewrite(equation{e.right, e.left}, effort, format, done...)
	case !e.left.isNumber() && r.nextKnown(e.left) == nil:
		r.rewrite(e, effort, format, done...)
	default:
		r.simple, r.said = e, r.said.then(effort, format, done...)
		if r.broken = e.left.isNumber() && e.left.number != e.right.number; r.broken {
			r.said = r.said.add(clause, 0, "not %s", e.right)
		}
	}
	return true
}

// leavesCounting reports whether a calculation leaves the whole numbers from 0 up, in a puzzle whose squares keep to those.
func (r *reading) leavesCounting(c calculation, value cross.Value) bool {
	counts := func(n cross.Value) bool { return n.IsWhole() && n.Num >= 0 }
	return r.counts && counts(c.left) && counts(c.right) && !counts(value) && (c.op == cross.Minus || c.op == cross.Divide)
}

// failAt says why a calculation has no result that will do.
func (r *reading) failAt(c calculation, value cross.Value, err error) bool {
	switch {
	case errors.Is(err, cross.ErrDivideByZero):
		return r.fail("nothing can be divided by 0")
	case errors.Is(err, cross.ErrTooLarge):
		return r.fail("%s", err)
	case !value.IsWhole():
		return r.fail("%s is not a multiple of %s", c.left, c.right)
	case r.leavesCounting(c, value) && (err == nil || r.within.Low >= 0):
		return r.fail("%s cannot be taken from %s", c.right, c.left)
	}
	return r.fail("no step may come to %s", value)
}
