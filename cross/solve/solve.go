// Package solve finds the solutions of a Cross Numbers puzzle of any shape, and its grade.
//
// Solutions first propagates constraints, and then tries a short depth-first search on one core
// (search.go), which settles nearly every puzzle. If that runs out, it starts a long search on several
// cores (long.go). Budgets count work and not time, so every machine finds the same solutions.
package solve

import (
	"cmp"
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
	// ShortBudget is the work that Solutions gives to the short search.
	ShortBudget = 4_000_000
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
	short := NewShortSearch(p, meter)
	long := &longSearch{ctx: ctx, limit: limit, budget: budget, progress: progress}
	reportIfSlow := func() bool {
		if meter.Spent > ShortBudget {
			long.report(meter.Spent - long.reported)
		}
		return false
	}
	short.searcher.propagator.Propagate(b, int(cross.Hard), LineAllowance, reportIfSlow)
	meter.Allow(ShortBudget)
	found, err := short.Solutions(b.Clone(), limit)
	if !errors.Is(err, ErrTooOpen) {
		return found, err
	}
	long.found = found
	err = long.run(b, short.searcher.covered/ShortBudget)
	return long.found, err
}

// ShortSearch is a depth-first search of one puzzle on one core, for when the answer is expected soon.
// Solutions starts with the same search, so it soon solves any puzzle that the generator proved this way.
type ShortSearch struct{ searcher *searcher }

// NewShortSearch returns a search whose work counts against a meter.
func NewShortSearch(p *cross.Puzzle, meter *propagate.Meter) *ShortSearch {
	return &ShortSearch{newSearcher(p, meter, shortEffort, 0)}
}

// Solutions returns up to limit solutions of a board, or ErrTooOpen if the meter runs out first. It changes the board.
func (short *ShortSearch) Solutions(b *propagate.Board, limit int) ([]cross.Grid, error) {
	s := short.searcher
	s.limit = limit
	s.reset()
	if b.Puzzle.Bank != nil {
		// The generator may have changed the bank since the last search.
		s.indexes = b.Indexes()
		s.frames = nil
	}
	s.search(newFrame(b), 1)
	if len(s.found) < limit && s.meter.Out() {
		return s.found, cmp.Or(s.meter.Err(), ErrTooOpen)
	}
	return s.found, s.meter.Err()
}
