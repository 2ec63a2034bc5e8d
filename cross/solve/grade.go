package solve

import (
	"cmp"
	"context"

	"crosslide/cross"
	"crosslide/cross/internal/propagate"
)

// gradeBudget is the work for each of grading's two tries.
const gradeBudget = 300_000_000

// Grade returns the grade of a puzzle with one solution: see cross.Grade. It returns ErrTooOpen if it cannot
// tell, which takes signs such as % and & over many hundreds of numbers.
func Grade(ctx context.Context, p *cross.Puzzle) (cross.Grade, error) {
	s := propagate.New(p, propagate.NewMeter(ctx, gradeBudget))
	grade, exact := s.Grade(propagate.NewBoard(p, p.Givens), LineAllowance)
	if exact {
		return grade, ctx.Err()
	}
	s.Meter.Allow(gradeBudget)
	grade, exact = s.Grade(propagate.NewBoard(p, p.Givens), gradeBudget)
	if !exact {
		return grade, cmp.Or(ctx.Err(), ErrTooOpen)
	}
	return grade, ctx.Err()
}
