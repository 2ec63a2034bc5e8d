package explain

import (
	"context"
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

// Finishes reports whether they settle every blank. If they do, the puzzle has no other solution.
func (t *Trial) Finishes(ctx context.Context) bool {
	s := puzzleSolver(ctx, t.Puzzle, t.Puzzle.Givens)
	return t.run(s, s.blanks)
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
