// Package solve finds the solutions of a Cross Numbers puzzle of any shape, and its grade.
//
// Solutions first propagates constraints, and then tries a short depth-first search on one core
// (search.go), which settles nearly every puzzle. If that runs out, it starts a long search on several
// cores (long.go). Budgets count work and not time, so every machine finds the same solutions.
package solve

import (
	"context"
	"errors"

	"crosslide/cross"
	"crosslide/cross/internal/propagate"
)

// ErrTooOpen says that the work budget ran out.
var ErrTooOpen = errors.New("this puzzle is too open to settle within the search budget; fill in a few more numbers or narrow the range")

// Progress is called with an estimate, from 0 to 1, of how much of the work is done. It may be nil.
// The calls may come from other goroutines, but only one at a time and only while the caller waits.
type Progress func(fraction float64)

// The budgets, in the units of propagate.Meter.
const (
	// LineAllowance is the most work that Solutions spends on analyzing one line before it searches.
	LineAllowance = 20_000_000
	// shortBudget is the work that Solutions gives to the short search.
	shortBudget = 4_000_000
	longBudget  = 2_000_000_000
)

// Solutions returns up to limit solutions that agree with the non-empty squares of g, the same ones
// in the same order on every machine. With ErrTooOpen it returns those found so far.
func Solutions(ctx context.Context, p *cross.Puzzle, g cross.Grid, limit int, progress Progress) ([]cross.Grid, error) {
	return solutions(ctx, p, g, limit, longBudget, progress)
}

func solutions(ctx context.Context, p *cross.Puzzle, g cross.Grid, limit int, budget int64, progress Progress) ([]cross.Grid, error) {
	meter := propagate.NewMeter(ctx, budget/8)
	b := propagate.NewBoard(p, g)
	short := newSearcher(p, meter, shortEffort, limit)
	long := &longSearch{ctx: ctx, limit: limit, budget: budget, progress: progress}
	reportIfSlow := func() bool {
		if meter.Spent > shortBudget {
			long.report(meter.Spent - long.reported)
		}
		return false
	}
	short.propagator.Propagate(b, int(cross.Hard), LineAllowance, reportIfSlow)
	meter.Allow(shortBudget)
	short.search(newFrame(b.Clone()), 1)
	if len(short.found) >= limit || !meter.Out() || meter.Err() != nil {
		return short.found, meter.Err()
	}
	long.found = short.found
	err := long.run(b, short.covered/shortBudget)
	return long.found, err
}
