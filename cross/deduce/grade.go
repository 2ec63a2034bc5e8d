// Package deduce grades a Cross Numbers puzzle by the deductions that it needs.
package deduce

import (
	"cmp"
	"context"

	"crosslide/cross"
	"crosslide/cross/internal/propagate"
	"crosslide/cross/solve"
)

// gradeBudget is the work for each of grading's two tries.
const gradeBudget = 300_000_000

// Grade returns the least number of open squares in a line that deductions must take in to finish
// the puzzle, or Expert if three will not do. It returns solve.ErrTooOpen if it cannot tell, which
// takes lossy signs over many hundreds of numbers.
func Grade(ctx context.Context, p *cross.Puzzle) (cross.Grade, error) {
	s := propagate.New(p, propagate.NewMeter(ctx, gradeBudget))
	grade, exact := s.Grade(propagate.NewBoard(p, p.Givens), solve.LineAllowance)
	if exact {
		return grade, ctx.Err()
	}
	// No deductions finish a puzzle that lacks a single solution, and that is often quick to see.
	if solutions, err := solve.Solutions(ctx, p, p.Givens, 2, nil); len(solutions) != 1 && err == nil {
		return cross.Expert, nil
	}
	s.Meter.Allow(gradeBudget)
	if grade, exact = s.Grade(propagate.NewBoard(p, p.Givens), gradeBudget); !exact {
		return grade, cmp.Or(ctx.Err(), solve.ErrTooOpen)
	}
	return grade, ctx.Err()
}
