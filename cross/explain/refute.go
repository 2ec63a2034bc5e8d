package explain

import (
	"context"
	"slices"

	"crosslide/cross"
)

// Refute shows why value cannot go in an empty square. The caller must know that no solution has it there.
func Refute(ctx context.Context, at Position, square, value int) (Working, error) {
	p, g, solution := at.Puzzle, at.Grid, at.Solution
	tried := slices.Clone(g)
	tried[square] = value
	number := cross.Whole(int64(value))
	s := puzzleSolver(ctx, p, g)
	w := s.newWriter()
	other := p.Duplicate(square, tried)
	switch {
	case other >= 0:
		w.say("%s is already in %s, and no number may repeat.", number, p.SquareName(other))
	case !s.start[square].has(number) && p.Bank != nil:
		w.say("The bank has no %s left.", number)
	case !s.start[square].has(number):
		w.say("%s is not in %s.", number, p.Range.Format(p.Rules.Base()))
	default:
		w = puzzleSolver(ctx, p, tried).newWriter()
		w.contradict(square, number, solution)
	}
	return w.working, ctx.Err()
}

// contradict follows a wrong entry, which stands on the solver's board, to a contradiction.
func (w *writer) contradict(square int, number cross.Value, solution cross.Grid) {
	w.workLimit = hintWork / 3
	st := w.startState()
	end := w.prove(st, isContradiction, efforts, numbersOf(solution))
	if end == nil {
		w.say("With %s in %s, the rest of the board cannot be finished.", number, w.squareName(square))
		return
	}
	w.writeProof(w.shortProof(st, end, isContradiction))
	w.line = byRepeats
	w.say("That is impossible, so %s is not %s.", w.squareName(square), number)
}
