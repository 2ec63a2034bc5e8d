package generate

import (
	"crosslide/cross/explain"
	"crosslide/cross/internal/propagate"
)

// expertLimits keep an expert puzzle to one that hints can explain, and that is quick to find.
type expertLimits struct {
	// The explainer's work for settling such a square, and for finishing the whole puzzle. Both are
	// multiplied by a measure of the puzzle's size.
	settleWork, finishWork int
}

var (
	rangeLimits = expertLimits{settleWork: 60, finishWork: 100}
	// A bank ties every blank to every other, so a failed what-if is very costly. The steps that can
	// be explained at all mostly take little work, so it pays to give up early and try another square.
	bankLimits = expertLimits{settleWork: 3, finishWork: 35}
)

// hintsSettle reports whether hints can settle a square on a board where propagation is stuck.
func (d *digger) hintsSettle(square int, stuck *propagate.Board) bool {
	return d.tryHints(d.expert.settleWork, func(t *explain.Trial) bool { return t.Settles(d.ctx, square, stuck.Numbers) })
}

// hintsFinish reports whether hints can finish the puzzle as it stands.
func (d *digger) hintsFinish() bool {
	return d.tryHints(d.expert.finishWork, func(t *explain.Trial) bool { return t.Finishes(d.ctx) })
}

// tryHints asks the explainer a question, and charges the work that this takes.
func (d *digger) tryHints(work int, ask func(*explain.Trial) bool) bool {
	const workPerUnit = 4 // the explainer's unit of work, in ours
	size := (500 + 8*len(d.solution)) * max(len(d.puzzle.Numbers()), 10)
	trial := explain.Trial{Puzzle: d.puzzle, Solution: d.solution, WorkLimit: work * size / 10}
	ok := ask(&trial)
	d.meter.Spent += workPerUnit * int64(trial.Work)
	return ok
}
