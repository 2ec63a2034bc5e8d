package explain

import (
	"slices"

	"crosslide/cross"
	"crosslide/cross/programmer"
)

// part is one of the things that a run of + and -, or a run of x, puts together.
type part struct {
	op *cross.Operator
	*term
}

func (p part) isAdded() bool { return p.op != cross.Minus }

// negated returns a number that is added as one that is taken away, or the other way round.
func (p part) negated() part {
	return part{opposites[p.op], numberTerm(cross.Value{Num: -p.number.Num, Den: p.number.Den})}
}

// mostGathered is the most numbers that one sentence puts together.
const mostGathered = 5

// run splits a term at its last signs, for as long as those are of one kind, into the parts that are numbers and the rest.
func (r *reading) run(t *term) (known, rest []part) {
	parts := []part{{t.op, t.left}, {t.op, t.right}}
	if r.plain && (t.isSum() && t.left.isSum() || t.op == cross.Times && t.left.op == cross.Times) {
		known, rest = r.run(t.left)
		parts = parts[1:]
	} else if t.isSum() {
		parts[0].op = cross.Plus
	}
	for _, p := range parts {
		if p.isNumber() {
			known = append(known, p)
		} else {
			rest = append(rest, p)
		}
	}
	return known, rest
}

// rejoin makes a term of some parts. It starts with the first that is not taken away, and there must be one.
func (r *reading) rejoin(parts ...part) *term {
	first := slices.IndexFunc(parts, part.isAdded)
	t := parts[first].term
	for i, p := range parts {
		if i != first {
			t = r.join(t, p.op, p.term)
		}
	}
	return t
}

// negative returns a term that comes to the negative of another, by swapping what a run adds and takes away.
// It returns nil if there is no such run.
func (r *reading) negative(t *term) *term {
	if t.op == cross.Times {
		for _, side := range t.sides() {
			if turned := r.negative(side); turned != nil {
				return r.replace(t, side, turned)
			}
		}
	}
	if !t.isSum() {
		return nil
	}
	var added, taken []part
	for _, p := range slices.Concat(r.run(t)) {
		if p.isAdded() {
			taken = append(taken, part{cross.Minus, p.term})
		} else {
			added = append(added, part{cross.Plus, p.term})
		}
	}
	if added == nil {
		return nil
	}
	return r.rejoin(append(added, taken...)...)
}

// along does a calculation with each part in turn, starting from a number. It reports false if one has no result.
func (r *reading) along(total cross.Value, parts []part) (cross.Value, []calculation, bool) {
	var done []calculation
	for _, p := range parts {
		done = append(done, calculation{total, p.op, p.number})
		var err error
		if total, err = p.op.Apply(total, p.number); err != nil {
			return total, nil, false
		}
	}
	return total, done, true
}

// gather puts the known numbers of a run together, the outermost run first. Unless it is the last thing
// left to do, it does so only where that saves a line.
func (r *reading) gather(isLast bool) bool { return r.plain && r.gatherIn(r.simple.left, isLast) }

// isBrisk reports whether a reading may take several numbers at once. That of a line with one blank is for the
// youngest pupils, and does so only with the longest runs.
func (r *reading) isBrisk() bool { return !r.isFirst || r.simple.left.letters > 1 }

// undoesRun reports whether undoing takes all the known numbers of the last run at once, so that none need be added up first.
func (r *reading) undoesRun() bool {
	if t := r.simple.left; t.isSum() && r.plain && r.isBrisk() {
		known, rest := r.run(t)
		return len(known) < mostGathered && slices.ContainsFunc(rest, part.isAdded) && !r.hasWork(rest)
	}
	return false
}

// hasWork reports whether some part has a sign that can be worked out with no letter's number.
func (r *reading) hasWork(parts []part) bool {
	return slices.ContainsFunc(parts, func(p part) bool { return r.nextKnown(p.term) != nil })
}

// savesALine reports whether a run is better gathered now than worked out, or undone, as it stands.
func (r *reading) savesALine(t *term, known, rest []part) bool {
	isOutermost := t == r.simple.left
	switch {
	case !t.isSum() || r.hasWork(rest):
		return false
	case !isOutermost:
		return r.isBrisk() && (len(known) > 3 || len(known) > 2 && rest != nil && t.right.isNumber())
	}
	return !r.undoesRun() && rest != nil && (len(known) > 2 || t.letters > 1)
}

func (r *reading) gatherIn(t *term, isLast bool) bool {
	if t == nil || t.op == nil {
		return false
	} else if !t.isSum() && t.op != cross.Times {
		return r.gatherIn(t.left, isLast) || r.gatherIn(t.right, isLast)
	}
	known, rest := r.run(t)
	if len(known) < 2 || !isLast && !r.savesALine(t, known, rest) {
		return slices.ContainsFunc(rest, func(p part) bool { return r.gatherIn(p.term, isLast) })
	}
	rest, known = append(rest, known[min(len(known), mostGathered):]...), known[:min(len(known), mostGathered)]
	first := known[0]
	if !first.isAdded() {
		first = first.negated()
	}
	total, done, ok := r.along(first.number, known[1:])
	if !ok {
		return false
	}
	sum, leads := part{first.op, numberTerm(total)}, known[0].term == t.leftmost()
	format, args := "%s = %s", []any{nil, total}
	switch {
	case !t.isSum() || leads && total.Num > 0 || !slices.ContainsFunc(rest, part.isAdded):
		rest, args[0] = slices.Insert(rest, 0, sum), r.rejoin(known...)
	case total.Num == 0:
		format, args = "%s cancel out", []any{known}
	case known[0].isAdded() && total.Num > 0:
		rest, args[0] = append(rest, sum), r.rejoin(known...)
	default:
		if total.Num < 0 {
			sum = sum.negated()
		}
		rest, format, args = append(rest, sum), "%s make %s", []any{known, []part{sum}}
	}
	r.rewrite(equation{r.replace(r.simple.left, t, r.rejoin(rest...)), r.simple.right}, r.count(done...), "gather the known numbers: "+format, args...)
	return true
}

// opposites holds the sign that undoes each sign which loses nothing.
var opposites = map[*cross.Operator]*cross.Operator{
	cross.Plus: cross.Minus, cross.Minus: cross.Plus, cross.Times: cross.Divide, cross.Divide: cross.Times, programmer.Xor: programmer.Xor,
}

// undo takes a known number off the left side, where that leaves exactly one value for the rest. A brisk reading takes
// all those of the last run at once.
func (r *reading) undo() bool {
	e := r.tidied()
	t, target := e.left, e.right.number
	if t.op == nil || e.right.isLetter() {
		return false
	} else if t.left == nil {
		return r.canUndo(t, t.right) && r.undoTo(t.right, calculation{zero.number, t.op, target}, "undo %s: ", t.op.Symbol)
	}
	known, rest := r.run(t)
	if known == nil || rest == nil || !r.canUndo(t, rest[0].term) {
		return false
	} else if t.op == cross.Divide && t.left.isNumber() {
		return r.undoTo(t.right, calculation{t.left.number, t.op, target}, "%s divided by what gives %s? ", t.left, target)
	} else if len(known) > 1 && r.isBrisk() && r.undoAll(known, rest) {
		return true
	}
	p, others := known[len(known)-1], known[:len(known)-1]
	if rest = append(slices.Clip(others), rest...); len(others) > 0 && others[0].term != t.leftmost() {
		rest = append(rest[len(others):], others...)
	}
	if !slices.ContainsFunc(rest, part.isAdded) {
		for i := range rest {
			rest[i].op = cross.Plus
		}
		return r.undoTo(r.rejoin(rest...), calculation{p.number, cross.Minus, target}, "%s take away what leaves %s? ", p.term, target)
	}
	format := "undo %s: "
	if more := target.Num - p.number.Num; t == r.shown.left && r.isFirst && t.signs == 1 && p.op == cross.Plus && r.modulus == 0 && target.IsWhole() && 0 < more && more < target.Num && target.Num <= 10 {
		// Children add up to 10 before they take away.
		r.rewrite(equation{rest[0].term, numberTerm(cross.Whole(more))}, r.count(calculation{target, cross.Minus, p.number}), "count on from %s to %s: it is %s more", p.term, target, more)
		return true
	}
	if p.term == t.right && t.signs > 1 && t.letters == 1 && e.right == r.shown.right {
		format = "from the right, " + format
	} else if p.op == cross.Plus && p.number.Num < 0 && p.term == t.leftmost() {
		p = p.negated()
	}
	return r.undoTo(r.rejoin(rest...), calculation{target, opposites[p.op], p.number}, format, []part{p})
}

// undoAll undoes several known numbers in one sum. What was taken away is put back first, so that it goes below zero only if it ends there.
func (r *reading) undoAll(known, rest []part) bool {
	var back []part
	for _, p := range known {
		if p.isAdded() {
			back = append(back, part{opposites[p.op], p.term})
		} else {
			back = slices.Insert(back, 0, part{cross.Plus, p.term})
		}
	}
	total, done, ok := r.along(r.simple.right.number, back)
	if !ok || !total.IsWhole() || len(known) >= mostGathered || !slices.ContainsFunc(rest, part.isAdded) {
		return false
	}
	sum := r.rejoin(slices.Insert(back, 0, part{cross.Plus, r.simple.right})...)
	r.rewrite(equation{r.rejoin(rest...), numberTerm(total)}, r.count(done...)+len(done), "undo the known numbers: %s = %s", sum, total)
	return true
}

// undoTo says that what is left of the line comes to the result of a calculation, or else why it cannot.
func (r *reading) undoTo(rest *term, back calculation, format string, args ...any) bool {
	value, err := back.op.Apply(back.left, back.right)
	if err != nil {
		return false
	} else if r.modulus != 0 {
		value.Num = cross.FloorMod(value.Num, r.modulus)
	}
	switch {
	case back.op == cross.Divide && rest.whole && !value.IsWhole() && back.left.IsWhole() && back.right.IsWhole():
		return r.fail("%s is not a multiple of %s", back.left, back.right)
	case back.op == cross.Minus && r.leavesCounting(back, value) && (rest.isLetter() || !r.allowsStep(value)):
		if back.left == r.simple.right.number {
			return r.fail("%s is already more than %s", back.right, back.left)
		}
		return r.fail("%s is already less than %s", back.left, back.right)
	}
	to, effort, last := equation{rest, numberTerm(value)}, r.count(back), r.said
	if !r.isFirst && rest.isLetter() && r.simple.left.signs == 1 && effort <= 2 && last.before != nil && r.modulus == 0 {
		// What is left is as easy as 43 + A = 45, so in a case the sentence that leads to it ends on its answer.
		r.simple, r.said = to, last.before.then((last.total-last.before.total)%lineCost+effort+1, last.format, append(slices.Clone(last.args[:len(last.args)-1]), to)...)
		return true
	}
	r.rewrite(to, effort, format+"%s", append(args, worked(back))...)
	if rest.op != nil && rest.whole && !value.IsWhole() {
		r.fail("%s must be a whole number", rest)
	} else if rest.op != nil {
		r.checkStep(value)
	}
	return true
}

// canUndo reports whether just one value of the rest of a term fits. A 0 or a modulus may let many fit, or none.
func (b *board) canUndo(t, rest *term) bool {
	if t.op == cross.Times || t.op == cross.Divide {
		return b.modulus == 0 && !t.left.is(0) && !t.right.is(0)
	}
	dropsHighBits := b.modulus&(b.modulus-1) == 0
	return (opposites[t.op] != nil || t.op.Unary) && b.isReduced(rest) && (t.op != programmer.Xor || dropsHighBits)
}

// isReduced reports whether any modulus leaves a term as it is.
func (b *board) isReduced(t *term) bool {
	return b.modulus == 0 || !t.isLetter() || b.start.low >= 0 && b.start.high < b.modulus
}
