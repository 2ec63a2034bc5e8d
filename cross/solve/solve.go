// Package solve finds the solutions of a Cross Numbers puzzle.
package solve

import (
	"cmp"
	"context"
	"errors"

	"crosslide/cross"
	"crosslide/cross/internal/sieve"
)

// ErrTooOpen says that the work budget ran out.
var ErrTooOpen = errors.New("this puzzle is too open to settle within the search budget; fill in a few more numbers or narrow the range")

// Progress hears an estimate, from 0 to 1, of how much of the work is done. It may be nil.
type Progress func(fraction float64)

// Solutions returns up to limit fillings that agree with the non-empty squares of g.
// With ErrTooOpen it returns those found so far.
func Solutions(ctx context.Context, p *cross.Puzzle, g cross.Grid, limit int, progress Progress) ([]cross.Grid, error) {
	return Within(ctx, p, g, limit, 1e9)
}

// Within is Solutions with a budget of its own.
func Within(ctx context.Context, p *cross.Puzzle, g cross.Grid, limit int, budget int64) ([]cross.Grid, error) {
	s := sieve.New(p, sieve.NewMeter(ctx, budget))
	var found []cross.Grid
	var search func(b *sieve.Board)
	search = func(b *sieve.Board) {
		if s.Deduce(b, p.Size, 200_000, nil); b.Broken || s.Meter.Out() {
			return
		}
		best := -1
		for square := range g {
			if b.Count(square) > 1 && (best < 0 || b.Count(square) < b.Count(best)) {
				best = square
			}
		}
		if best < 0 {
			found = append(found, b.Grid())
			return
		}
		for index := range b.Set(best).All() {
			if len(found) < limit {
				child := b.Clone()
				child.Settle(best, index)
				search(child)
			}
		}
	}
	search(sieve.NewBoard(p, g))
	if len(found) < limit && s.Meter.Out() {
		return found, cmp.Or(s.Meter.Err(), ErrTooOpen)
	}
	return found, nil
}
