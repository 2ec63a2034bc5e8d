package explain

import (
	"slices"
	"strings"

	"crosslide/cross"
)

// reading is a line made as simple as its known numbers allow. It does not depend on which numbers
// its letters can be, so a working that comes back to the line need not repeat it.
type reading struct {
	line   int
	need   claim        // what is left of the line, and the one value that it must come to
	result *term        // set if the line ends in a letter; need then has no values
	undone *cross.Value // the target, if some signs have been undone from it
	broken bool         // the line is false whatever its letters are, as need.step shows
}

// folding works out the parts of a line that need no letter's value.
type folding struct {
	*solver
	leaves []*term
	done   []folded
	err    error // why the last of them has no value
}

// folded is a sign that has been worked out.
type folded struct {
	*term        // with each side as simple as it can be
	isZero  bool // a side has letters, but the result is 0 whatever they are
	outcome cross.Value
}

func (s *solver) read(line int, facts []*fact) *reading {
	e := &s.equations[line]
	f := &folding{solver: s}
	var settled []*fact
	var after []*step
	for _, square := range e.squares {
		known := facts[square]
		leaf := known.term
		if leaf.isLetter() && known.isSingle() {
			leaf = numberTerm(known.single())
			settled = append(settled, known)
			after = append(after, known.step)
		}
		f.leaves = append(f.leaves, leaf)
	}
	end := numberTerm(cross.Whole(e.target))
	if e.hasResult {
		end = f.leaves[len(f.leaves)-1]
	}
	last := newStep(1, func(w *writer) { w.introduce(line, f.leaves, end, settled) }, after...)
	root := f.fold(e.tree)
	if len(f.done) > 0 {
		last = newStep(f.cost(), f.write, last)
	}
	r := &reading{line: line, need: claim{term: root, step: last}}
	switch {
	case f.err != nil:
		r.breakBy(func(w *writer) { w.sayRuleBroken(f.err) })
	case end.isLetter():
		r.result = end
		r.need.step = newStep(-sentenceCost, func(w *writer) { w.restate(root, end) }, last)
	case root.letters == 0 && root.number != end.number:
		r.breakBy(func(w *writer) { w.say("But it must come to %s.", end) })
	case root.letters > 0:
		r.need.values = only(end.number)
		s.undoFromTarget(r)
	}
	s.work += 20
	return r
}

func (r *reading) breakBy(write func(*writer)) {
	r.need = claim{term: r.need.term, step: newStep(0, write, r.need.step)}
	r.broken = true
}

func (f *folding) fold(e *cross.Expr) *term {
	if e.Op == nil {
		return f.leaves[e.Slot]
	}
	t := &term{op: e.Op, whole: e.Op.KeepsWhole}
	if e.Left != nil {
		t.left = f.fold(e.Left)
		t.letters = t.left.letters
		t.whole = t.whole && t.left.whole
	}
	t.right = f.fold(e.Right)
	t.letters += t.right.letters
	t.whole = t.whole && t.right.whole || f.rules.Within() != nil
	isZero := func(side *term) bool { return side.letters == 0 && side.number.Num == 0 }
	switch {
	case f.err != nil:
		return t
	case t.letters == 0:
		f.workOut(t)
		return numberTerm(f.done[len(f.done)-1].outcome)
	case isZero(t.right):
		_, f.err = t.op.Apply(cross.Whole(1), t.right.number)
	}
	// Under within, the other side must still keep to the bounds, so it cannot be forgotten.
	if t.op == cross.Times && (isZero(t.left) || isZero(t.right)) && f.rules.Within() == nil {
		f.done = append(f.done, folded{term: t, isZero: true})
		return numberTerm(cross.Whole(0))
	}
	return t
}

func (t *term) calculation() calculation {
	if t.left == nil {
		return calculation{t.op, cross.Whole(0), t.right.number}
	}
	return calculation{t.op, t.left.number, t.right.number}
}

func (f *folding) workOut(t *term) {
	var outcome cross.Value
	outcome, f.err = t.calculation().exact()
	if f.err == nil {
		outcome, f.err = f.rules.Reduce(outcome)
	}
	f.done = append(f.done, folded{term: t, outcome: outcome})
}

func (f *folding) cost() int {
	cost := 0
	for _, each := range f.done {
		cost += each.calculation().cost()
	}
	return cost
}

// write gives two calculations to a line, or one where it comes with bits or a modulus.
func (f *folding) write(w *writer) {
	opening := "From the left: "
	if f.done[0].left != f.leaves[0] || f.leaves[0].isLetter() {
		opening = "Work out what is known: "
	}
	var sums []string
	for _, each := range f.done {
		if each.isZero {
			sums = append(sums, w.term(each.term)+" = 0")
		} else if _, err := each.calculation().exact(); err == nil {
			sums = append(sums, w.workedOut(each.calculation()))
		}
	}
	perLine := 2
	if f.lossy {
		perLine = 1
	}
	for some := range slices.Chunk(sums, perLine) {
		w.say("%s%s.", opening, strings.Join(some, ", and "))
		opening = "Then "
	}
}

// undoFromTarget undoes the last signs of a line for as long as each leaves exactly one value.
func (s *solver) undoFromTarget(r *reading) {
	whole := r.need
	first := true
	for t := whole.term; t.op != nil && !t.isOpenOnBothSides() && !r.broken; t = r.need.term {
		next, ok := s.undoOne(r.need, first)
		if !ok {
			break
		}
		if first && (next.term == t.right || next.isEmpty()) {
			next.step.after[0] = restating(whole)
		}
		first = false
		r.undone = &whole.list[0]
		r.need = next
		r.broken = next.isEmpty()
		if !r.broken {
			s.checkStep(r)
		}
	}
	if first {
		r.need.step = restating(whole)
	}
}

// restating returns the step that writes a line again, with its brackets and its known parts worked out.
func restating(line claim) *step {
	return newStep(-sentenceCost, func(w *writer) { w.restate(line.term, numberTerm(line.single())) }, line.step)
}

// checkStep breaks a reading whose term needs a value that no step can have.
func (s *solver) checkStep(r *reading) {
	needed := r.need.single()
	t := r.need.term
	if _, err := s.rules.Reduce(needed); err != nil && t.op != nil {
		r.breakBy(func(w *writer) { w.sayRuleBroken(err) })
	} else if t.whole && !needed.IsWhole() {
		r.breakBy(func(w *writer) { w.say("But %s must be a whole number.", t) })
	}
}
