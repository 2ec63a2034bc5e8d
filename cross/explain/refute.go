package explain

import (
	"context"
	"slices"

	"crosslide/cross"
)

// Refute shows why no solution holds value at square together with g, in which that square is empty.
// The caller must know that none does, and solution must be one that agrees with g.
func Refute(ctx context.Context, p *cross.Puzzle, g, solution cross.Grid, square, value int) (Working, error) {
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
		w.working = contradict(ctx, p, tried, square)
	}
	if w.working == nil {
		w.ruleOut(square, number, solution)
	}
	return w.working, ctx.Err()
}

// contradict follows a wrong entry to a contradiction, or returns nil if that takes a what-if of its own.
func contradict(ctx context.Context, p *cross.Puzzle, tried cross.Grid, square int) Working {
	s := puzzleSolver(ctx, p, tried)
	s.workLimit = hintWork / 10
	st := s.startState()
	end := s.search(st, isContradiction, anyCost)
	if end == nil && s.allowCases(manyCases) {
		end = s.search(st, isContradiction, anyCost)
	}
	if end == nil {
		return nil
	}
	w := s.newWriter()
	w.writeProof(s.shortProof(st, end, isContradiction))
	w.line = byRepeats
	w.say("That is impossible, so %s is not %s.", p.SquareName(square), cross.Whole(int64(tried[square])))
	return w.working
}

// ruleOut narrows the square from the right entries alone, until the wrong number is gone.
func (w *writer) ruleOut(square int, number cross.Value, solution cross.Grid) {
	w.workLimit = hintWork / 3
	strikes := func(f *fact) bool { return !f.isEmpty() && f.term.square == square && !f.has(number) }
	st := w.startState()
	last := w.prove(st, strikes, efforts, numbersOf(solution))
	if last == nil {
		w.say("With %s in %s, the rest of the board cannot be finished.", number, w.squareName(square))
		return
	}
	w.writeProof(w.shortProof(st, last, strikes))
	w.say("So %s is not %s.", w.squareName(square), number)
}
