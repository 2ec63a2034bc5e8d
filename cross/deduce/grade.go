// Package deduce reasons about a Cross Numbers puzzle as a person would: it grades it, and explains hints and flags.
package deduce

import (
	"cmp"
	"context"

	"crosslide/cross"
	"crosslide/cross/internal/sieve"
	"crosslide/cross/solve"
)

// The work that grading may take, in all and on one line.
const (
	gradeBudget    = 600_000_000
	gradeAllowance = 100_000_000
)

// Grade returns the least number of open squares in a line that deductions must take in to finish
// the puzzle, or Expert if three will not do. It returns solve.ErrTooOpen if it cannot tell.
func Grade(ctx context.Context, p *cross.Puzzle) (cross.Grade, error) {
	s := sieve.New(p, sieve.NewMeter(ctx, gradeBudget))
	if grade, exact := s.Grade(sieve.NewBoard(p, p.Givens), gradeAllowance); exact {
		return grade, s.Meter.Err()
	}
	// No deductions finish a puzzle that lacks a single solution.
	solutions, err := solve.Solutions(ctx, p, p.Givens, 2, nil)
	if len(solutions) == 1 {
		err = cmp.Or(err, solve.ErrTooOpen)
	}
	return cross.Expert, err
}
