package explain

import (
	"context"
	"maps"
	"slices"

	"crosslide/cross"
)

// Trial asks whether the techniques, with short what-ifs only, can do a puzzle. The generator deals
// an expert puzzle only if they can.
type Trial struct {
	Puzzle    *cross.Puzzle
	Solution  cross.Grid
	WorkLimit int // where to give up; a unit is about one case tried
	Work      int // done so far
}

// dearestDealt is the most that a hint may cost in a dealt expert puzzle of the usual kind: about 60 lines.
// It counts cost and not lines, so that a change of wording leaves every seed its puzzle.
const dearestDealt = 260

// Finishes reports whether they settle every blank. If they do, the puzzle has no other solution.
// With classic signs over a dozen numbers at most, every hint on the way must also be brief.
func (t *Trial) Finishes(ctx context.Context) bool {
	p := t.Puzzle
	s := puzzleSolver(ctx, p, p.Givens)
	if s.lossy || s.hasBank || p.Range.Count() > fewCases {
		return t.run(s, s.blanks)
	}
	g := slices.Clone(p.Givens)
	for len(s.blanks) > 0 && !s.free.isSingle() {
		s.work = 0
		s.workLimit = t.WorkLimit
		found := s.settleBriefly(t.Solution)
		t.Work += s.work
		if found == nil {
			return false
		}
		square := found.term.square
		g[square] = t.Solution[square]
		if p.Distinct {
			s = puzzleSolver(ctx, p, g) // Every blank has lost a number.
		} else {
			s.fill(square, g[square])
		}
	}
	return true
}

// fill puts a number in a blank, and keeps what has been worked out for the lines that do not cross it.
func (s *solver) fill(square, number int) {
	s.addNumber(square, int64(number))
	s.blanks = slices.DeleteFunc(s.blanks, func(blank int) bool { return blank == square })
	crossing := s.through[square]
	maps.DeleteFunc(s.readings, func(key lineState, _ *reading) bool { return slices.Contains(crossing, key.line) })
	maps.DeleteFunc(s.offers, func(key lineState, _ []*fact) bool { return slices.Contains(crossing, key.line) })
}

// settleBriefly returns a fact that settles a blank for at most dearestDealt, or nil. It makes only the
// first of the searches that a hint makes, since the others can only find something cheaper.
func (s *solver) settleBriefly(solution cross.Grid) *fact {
	settles := settlesOneOf(s.blanks)
	st := s.startState()
	found := s.prove(st, settles, efforts[:dealtEfforts], numbersOf(solution))
	if found != nil && s.price(found.step) > dearestDealt {
		found = s.shorten(s.startState(), s.proofOf(st, found), settles).last()
	}
	if found == nil || s.price(found.step) > dearestDealt {
		return nil
	}
	return found
}

// Settles reports whether they settle one square, given the numbers that are known to be left for each blank.
func (t *Trial) Settles(ctx context.Context, square int, left func(square int) []int) bool {
	s := puzzleSolver(ctx, t.Puzzle, t.Puzzle.Givens)
	for _, blank := range s.blanks {
		s.start[blank].values = wholeValues(left(blank))
	}
	return t.run(s, []int{square})
}

func (t *Trial) run(s *solver, squares []int) bool {
	s.workLimit = t.WorkLimit
	s.hurried = true
	st := s.startState()
	isOpen := func(square int) bool { return !st.facts[square].isSingle() }
	settlesLast := func(f *fact) bool {
		return f.isSingle() && !slices.ContainsFunc(squares, func(square int) bool { return square != f.term.square && isOpen(square) })
	}
	last := s.prove(st, settlesLast, efforts[:dealtEfforts], numbersOf(t.Solution))
	t.Work += s.work
	return last != nil || !slices.ContainsFunc(squares, isOpen)
}
