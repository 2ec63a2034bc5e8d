package explain

import (
	"context"
	"fmt"
	"slices"

	"crosslide/cross"
)

// TypedLine is a line with blanks that belongs to no board.
type TypedLine struct {
	Tree    *cross.Expr
	Numbers []int64 // for each slot of the tree
	Blanks  []int   // the slots that are blank
	Target  int64
	Range   cross.Range // what a blank may hold
	// AnyNumber lifts the range from a lone blank that can be found by undoing alone.
	AnyNumber bool
}

// mostTypedNumbers bounds a typed line, since each line of its working repeats most of it.
const mostTypedNumbers = 4 * cross.MaxSize

const cannotBeTrue = "So the line cannot be made true."

// SolveLine finds what a line shows of its blanks. It reports whether the working relies on the range.
func SolveLine(ctx context.Context, rules cross.Rules, line TypedLine) (working Working, usesRange bool, err error) {
	if len(line.Blanks) > cross.MaxSize || len(line.Numbers) > mostTypedNumbers || depth(line.Tree, 2*mostTypedNumbers) < 0 {
		return nil, false, fmt.Errorf("a line with blanks may have at most %d of them, and %d numbers and brackets in all", cross.MaxSize, mostTypedNumbers)
	}
	e := equation{name: "the line", tree: line.Tree, target: line.Target, bracketed: true}
	for slot := range line.Numbers {
		e.squares = append(e.squares, slot)
	}
	s := newSolver(ctx, rules, []equation{e}, len(line.Numbers))
	board := cross.Puzzle{Rules: rules, Range: line.Range}
	s.numerals = board.Numerals()
	s.squareName = func(slot int) string { return fmt.Sprint("number ", slot+1) }
	for slot, n := range line.Numbers {
		if slices.Contains(line.Blanks, slot) {
			s.addBlank(slot, wholeValues(board.Numbers()))
		} else {
			s.addNumber(slot, n)
		}
	}
	w := s.newWriter()
	r := s.read(0, s.start)
	if r.broken || line.AnyNumber && r.need.term.isLetter() && len(line.Blanks) == 1 {
		w.writeStep(r.need.step)
		if r.broken {
			w.say(cannotBeTrue)
		}
		return w.working, false, ctx.Err()
	}
	w.narrowEveryBlank(r)
	return w.working, true, ctx.Err()
}

// depth returns how much room is left below the deepest part of a tree, or -1 if there is none.
func depth(e *cross.Expr, room int) int {
	if e == nil || room < 0 {
		return room
	}
	return min(depth(e.Left, room-1), depth(e.Right, room-1))
}

// narrowEveryBlank finds how far the line narrows its blanks, and then writes a short way there.
func (w *writer) narrowEveryBlank(r *reading) {
	w.mostCases = manyCases
	final := w.startState()
	end := w.search(final, isContradiction, anyCost)
	if end != nil {
		w.writeProof(w.shortProof(final, end, isContradiction))
		w.say(cannotBeTrue)
		return
	}
	w.work = 0
	isOpen := func(square int) bool { return !final.facts[square].isSingle() }
	unsettled := slices.ContainsFunc(w.blanks, isOpen)
	table := w.oneTableFor(final)
	if unsettled && len(table) > 1 {
		for _, f := range table {
			w.writeProof(proof{f})
		}
	} else {
		w.writeEachBlank(final)
	}
	if w.working == nil {
		w.writeStep(r.need.step)
	}
	if unsettled {
		w.say("That does not settle every blank.")
	}
}

// oneTableFor returns the facts of the cheapest short table or list of pairs that shows all that a state knows, or nil.
func (w *writer) oneTableFor(final *state) []*fact {
	var best *fact
	for _, f := range w.offersOf(w.startState(), 0) {
		st := w.startState()
		if f.isEmpty() || f.siblings == nil || w.free.count() > 2*mostInLine {
			continue
		}
		st.accept(f)
		isWider := func(square int) bool { return st.facts[square].count() > final.facts[square].count() }
		if !slices.ContainsFunc(w.blanks, isWider) && (best == nil || f.total < best.total) {
			best = f
		}
	}
	if best == nil {
		return nil
	}
	return best.siblings
}

// writeEachBlank writes the shortest way to what a state knows of each blank in turn.
func (w *writer) writeEachBlank(final *state) {
	st := w.startState()
	for _, square := range w.blanks {
		narrowest := final.facts[square]
		reached := func(f *fact) bool { return f.term.square == square && !f.isEmpty() && f.isPartOf(narrowest.values) }
		trial := st.branch()
		if reached(st.facts[square]) {
			continue
		}
		last := w.search(trial, reached, anyCost)
		if last != nil {
			p := w.shorten(st, w.proofOf(trial, last), reached)
			w.writeProof(p)
			for _, f := range p {
				st.take(f)
				w.walk(f.step, func(each *step) { each.paid = true })
			}
		}
	}
}
