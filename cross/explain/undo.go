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

// run lists the parts of a term's last signs, for as long as those are of one kind.
func (r *reader) run(t *term) []part {
	first := part{t.op, t.left}
	if t.isSum() {
		first.op = cross.Plus
	}
	parts := []part{first}
	if r.plain && (t.isSum() && t.left.isSum() || t.op == cross.Times && t.left.op == cross.Times) {
		parts = r.run(t.left)
	}
	return append(parts, part{t.op, t.right})
}

// rejoin makes a term of some parts. It starts with the first that is not taken away, and there must be one.
func (r *reader) rejoin(parts []part) *term {
	first := slices.IndexFunc(parts, part.isAdded)
	t := parts[first].term
	for i, p := range parts {
		if i != first {
			t = r.join(t, p.op, p.term)
		}
	}
	return t
}

func (p part) isAdded() bool { return p.op != cross.Minus }

func (p part) isKnown() bool { return p.isNumber() }

// toGather returns the known numbers of a run, if they are better gathered than taken one at a time.
func (r *reader) toGather(t *term) []part {
	parts := r.run(t)
	var known []part
	for _, p := range parts {
		if p.isNumber() {
			known = append(known, p)
		} else if r.nextKnown(p.term) != nil {
			return nil
		}
	}
	leading := slices.IndexFunc(parts, func(p part) bool { return !p.isNumber() })
	outermost := t == r.simple.left && r.simple.right.isNumber()
	if len(known) == leading && leading < 4 || len(known) > mostGathered && leading > 1 || outermost && (len(known) < 3 || !t.isSum()) {
		return nil
	}
	return known[:min(len(known), mostGathered)]
}

// gather puts the known numbers of one run together, the outermost run first.
func (r *reader) gather() bool { return r.plain && r.gatherIn(r.simple.left) }

func (r *reader) gatherIn(t *term) bool {
	if t == nil || t.op == nil {
		return false
	}
	if !t.isSum() && t.op != cross.Times {
		return r.gatherIn(t.left) || r.gatherIn(t.right)
	}
	parts, known := r.run(t), r.toGather(t)
	if len(known) < 2 {
		return slices.ContainsFunc(parts, func(p part) bool { return r.gatherIn(p.term) })
	}
	total := cross.Whole(0)
	if !t.isSum() {
		total = cross.Whole(1)
	}
	effort := 0
	for i, p := range known {
		c := calculation{total, p.op, p.number}
		var err error
		if total, err = r.apply(c); err != nil {
			return false
		}
		if i > 0 {
			effort += r.count(c)
		}
	}
	leads := parts[0].isNumber()
	rest := slices.DeleteFunc(parts, func(p part) bool { return slices.Contains(known, p) })
	rewrite := func(parts []part, format string, args ...any) {
		r.rewrite(equation{r.replace(r.simple.left, t, r.rejoin(parts)), r.simple.right}, effort, "gather the known numbers: "+format, args...)
	}
	sum := part{known[0].op, numberTerm(total)}
	switch {
	case leads && (total.Num > 0 || !t.isSum()) || !slices.ContainsFunc(rest, part.isAdded):
		rewrite(slices.Insert(rest, 0, sum), "%s = %s", r.rejoin(known), total)
	case !t.isSum():
		rewrite(append(rest, sum), "%s = %s", r.rejoin(known), total)
	case total.Num == 0:
		rewrite(rest, "%s cancel out", known)
	default:
		sum = part{cross.Plus, numberTerm(cross.Value{Num: abs(total.Num), Den: total.Den})}
		if total.Num < 0 {
			sum.op = cross.Minus
		}
		rewrite(append(rest, sum), "%s make %s", known, []part{sum})
	}
	return true
}

// undo takes one known number off the left side, where that leaves exactly one value for the rest.
func (r *reader) undo() bool {
	e := r.tidied()
	t, target := e.left, e.right.number
	if t.op == nil || e.right.isLetter() || r.plain && t.isSum() && r.toGather(r.simple.left) != nil && t == r.simple.left {
		return false
	}
	rest, back, known := r.undoing(t, target)
	if rest == nil || !r.canUndo(t, rest) {
		return false
	}
	value, err := back.op.Apply(back.left, back.right)
	if err != nil {
		return false
	}
	if r.modulus != 0 {
		value.Num = cross.FloorMod(value.Num, r.modulus)
	}
	switch {
	case back.op == cross.Divide && rest.whole && !value.IsWhole() && back.left.IsWhole() && back.right.IsWhole():
		return r.fail("%s is not a multiple of %s", back.left, back.right)
	case back.op == cross.Minus && value.Num < 0 && min(back.left.Num, back.right.Num) >= 0 && r.isNeverNegative(rest):
		if known.op == cross.Plus {
			return r.fail("%s is already more than %s", known.term, target)
		}
		return r.fail("%s is already less than %s", known.term, target)
	}
	to := equation{rest, numberTerm(value)}
	effort := r.count(back)
	last := r.said
	switch {
	case r.inHead == mostInCase && rest.isLetter() && t.signs == 1 && effort <= 2 && r.isRewritten() && r.simple.right == r.shown.right && r.modulus == 0:
		// What is left is as easy as 43 + A = 45, and the sentence that leads to it can end on its answer.
		r.simple = to
		r.said = last.before.then((last.total-last.before.total)%lineCost+effort+1, last.format, append(slices.Clone(last.args[:len(last.args)-1]), to)...)
	case t.left == nil:
		r.rewrite(to, effort, "undo %s: %s", t.op.Symbol, worked(back))
	case known.op == nil && t.isSum():
		r.rewrite(to, effort+1, "%s take away what leaves %s? %s", known.term, target, worked(back))
	case known.op == nil:
		r.rewrite(to, effort+1, "%s divided by what gives %s? %s", known.term, target, worked(back))
	case known.term == t.right && t.signs > 1 && t.letters == 1 && r.simple.right == r.shown.right:
		r.rewrite(to, effort, "from the right, undo %s: %s", []part{known}, worked(back))
	default:
		r.rewrite(to, effort, "undo %s: %s", []part{known}, worked(back))
	}
	switch {
	case rest.op != nil && rest.whole && !value.IsWhole():
		r.fail("%s must be a whole number", rest)
	case rest.op != nil && r.within != nil && !r.within.Holds(value):
		r.failOutside(value, value)
	}
	return true
}

// undoAll takes all the known numbers of the last run off the left side at once, if that has several letters.
func (r *reader) undoAll() bool {
	e := r.tidied()
	if !r.plain || !e.left.isSum() && e.left.op != cross.Times || e.left.letters < 2 || e.right.isLetter() {
		return false
	}
	parts := r.run(e.left)
	rest := slices.DeleteFunc(slices.Clone(parts), part.isKnown)
	known := slices.DeleteFunc(parts, func(p part) bool { return !p.isKnown() })
	if len(known) < 2 || len(known) >= mostGathered || !slices.ContainsFunc(rest, part.isAdded) {
		return false
	}
	// What was taken away is put back first, so that the sum goes below zero only if it ends there.
	sum, total, effort := e.right, e.right.number, 0
	var steps []calculation
	for _, op := range []*cross.Operator{cross.Minus, cross.Plus, cross.Times} {
		for _, p := range known {
			if p.op == op {
				c := calculation{total, opposites[op], p.number}
				var err error
				if total, err = r.apply(c); err != nil || !total.IsWhole() {
					return false
				}
				sum, steps = r.join(sum, c.op, p.term), append(steps, c)
			}
		}
	}
	for _, c := range steps {
		effort += 1 + r.count(c)
	}
	r.rewrite(equation{r.rejoin(rest), numberTerm(total)}, effort, "undo the known numbers: %s = %s", sum, total)
	return true
}

const mostGathered = 5

// undoing finds a known number to take off a term. It returns the rest of the term, or nil, and the
// calculation that gives its value. The number has no sign if the rest is taken from it or divides it.
func (r *reader) undoing(t *term, target cross.Value) (rest *term, back calculation, known part) {
	if t.left == nil {
		return t.right, calculation{cross.Whole(0), t.op, target}, known
	}
	opposite, ok := opposites[t.op]
	if !ok {
		return nil, back, known
	}
	if t.op == cross.Divide && t.left.isNumber() {
		return t.right, calculation{t.left.number, t.op, target}, part{nil, t.left}
	}
	parts := r.run(t)
	for i, p := range slices.Backward(parts) {
		if !p.isNumber() {
			continue
		}
		parts = slices.Delete(parts, i, i+1)
		if t.isSum() {
			if i == 0 && p.number.Num < 0 && slices.ContainsFunc(parts, part.isAdded) {
				p = part{cross.Minus, numberTerm(cross.Value{Num: -p.number.Num, Den: p.number.Den})}
			}
			opposite = opposites[p.op]
		}
		if slices.ContainsFunc(parts, part.isAdded) {
			return r.rejoin(parts), calculation{target, opposite, p.number}, p
		}
		for j := range parts {
			parts[j].op = cross.Plus
		}
		return r.rejoin(parts), calculation{p.number, cross.Minus, target}, part{nil, p.term}
	}
	return nil, back, known
}

// opposites holds the sign that undoes each sign which loses nothing.
var opposites = map[*cross.Operator]*cross.Operator{
	cross.Plus: cross.Minus, cross.Minus: cross.Plus, cross.Times: cross.Divide, cross.Divide: cross.Times, programmer.Xor: programmer.Xor,
}

// canUndo reports whether just one value of the rest of a term fits. A 0 or a modulus may let many fit, or none.
func (b *board) canUndo(t, rest *term) bool {
	switch {
	case opposites[t.op] == nil && !t.op.Unary:
		return false
	case t.op == cross.Times || t.op == cross.Divide:
		return b.modulus == 0 && !t.left.is(0) && !t.right.is(0)
	case b.modulus == 0:
		return true
	}
	dropsHighBits := b.modulus&(b.modulus-1) == 0
	return b.isReduced(rest) && (t.op != programmer.Xor || dropsHighBits)
}

// isReduced reports whether a term is always from 0 to one less than the modulus.
func (b *board) isReduced(t *term) bool {
	return !t.isLetter() || b.start.low >= 0 && b.start.high < b.modulus
}

func (r *reader) isNeverNegative(t *term) bool {
	if t.isLetter() {
		return r.start.low >= 0
	}
	return r.within != nil && r.within.Low >= 0
}
