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
func Grade(ctx context.Context, p *cross.Puzzle) (grade cross.Grade, err error) {
	s := propagate.New(p, propagate.NewMeter(ctx, 0))
	for _, allowance := range []int64{LineAllowance, gradeBudget} {
		s.Meter.Allow(gradeBudget)
		var exact bool
		if grade, exact = s.Grade(propagate.NewBoard(p, p.Givens), allowance); exact {
			return grade, ctx.Err()
		}
	}
	return grade, cmp.Or(ctx.Err(), ErrTooOpen)
}
