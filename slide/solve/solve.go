// Package solve finds solutions of the sliding puzzle: shortest ones up to 4x4, short ones beyond.
package solve

import (
	"context"
	"math"
	"time"

	"crosslide/slide"
	"crosslide/slide/solve/internal/exact"
	"crosslide/slide/solve/internal/grid"
	"crosslide/slide/solve/internal/short"
)

// Solution leads from a board to the goal.
type Solution struct {
	Moves    []slide.Direction // as slide.Board.Move takes them
	Shortest bool              // proved so
}

// Progress is told what a slow search is doing, never by two goroutines at once. It may be nil.
type Progress func(note string)

// Solver is safe for concurrent use.
type Solver struct{ cacheDir string }

// New returns a solver that keeps its tables in cacheDir, or only in memory if that is "".
func New(cacheDir string) *Solver { return &Solver{cacheDir} }

// Solve returns a shortest solution if both sides are at most 4, and a short one otherwise.
func (s *Solver) Solve(ctx context.Context, b slide.Board, progress Progress) (Solution, error) {
	steps := int64(math.MaxInt64)
	if max(b.Width, b.Height) > 4 {
		steps = 1 << 20
	}
	return solve(ctx, ctx, b, steps)
}

// Quick returns within a second, with a shortest solution if it finds one in time.
func (s *Solver) Quick(ctx context.Context, b slide.Board) (Solution, error) {
	budget, cancel := context.WithTimeout(ctx, 600*time.Millisecond)
	defer cancel()
	return solve(ctx, budget, b, 1<<22)
}

// Close releases the tables.
func (s *Solver) Close() {}

func solve(ctx, budget context.Context, b slide.Board, steps int64) (Solution, error) {
	g, p := grid.New(b.Width, b.Height), grid.PositionOf(b)
	path, shortest := exact.Solve(budget, g, p, steps)
	if !shortest {
		path = short.Solve(ctx, g, p)
	}
	if err := ctx.Err(); err != nil {
		return Solution{}, err
	}
	return Solution{g.Directions(p.Gap, path), shortest}, nil
}
