// Package solve finds solutions of the sliding puzzle: shortest ones up to 4x4, short ones beyond.
package solve

import (
	"context"
	"errors"
	"fmt"
	"math"
	"sync"
	"time"

	"crosslide/slide"
	"crosslide/slide/solve/internal/exact"
	"crosslide/slide/solve/internal/grid"
	"crosslide/slide/solve/internal/short"
)

const (
	// Quick gives up on a shortest solution, and then on improving a short one, after these times.
	quickShortest = 600 * time.Millisecond
	quickShort    = 850 * time.Millisecond

	// proofSteps limits the try for a shortest solution beyond 4x4. It counts work, not time,
	// so that a board always gets the same answer.
	proofSteps = 2 << 20
)

// Solution leads from a board to the goal.
type Solution struct {
	Moves    []slide.Direction // as slide.Board.Move takes them
	Shortest bool              // proved so
}

// Progress is told what a search is doing, on the goroutine that asked for it. It may be nil.
type Progress func(note string)

func (p Progress) tell(note string) {
	if p != nil {
		p(note)
	}
}

func (p Progress) trying(length int) { p.tell(fmt.Sprintf("trying %d moves", length)) }

// Provable reports whether Solve always gives a shortest solution on a board of this size.
func Provable(b slide.Board) bool { return max(b.Width, b.Height) <= 4 }

// Solver holds the 4x4 tables once they are needed. It is safe for concurrent use.
type Solver struct {
	cacheDir string
	mutex    sync.Mutex
	loading  *loading
}

// New returns a solver that keeps its tables in cacheDir, or only in memory if that is "".
func New(cacheDir string) *Solver { return &Solver{cacheDir: cacheDir} }

// Solve returns a shortest solution if both sides are at most 4, however long that takes, and a short
// one otherwise. The same board always gets the same solution.
func (s *Solver) Solve(ctx context.Context, b slide.Board, progress Progress) (Solution, error) {
	return s.solve(ctx, ctx, ctx, b, progress)
}

// Quick returns within a second: with the solution of Solve if there is time, else with a short one.
func (s *Solver) Quick(ctx context.Context, b slide.Board) (Solution, error) {
	shortestCtx, cancelShortest := context.WithTimeout(ctx, quickShortest)
	defer cancelShortest()
	shortCtx, cancelShort := context.WithTimeout(ctx, quickShort)
	defer cancelShort()
	return s.solve(ctx, shortestCtx, shortCtx, b, nil)
}

// Close waits for a cache write under way, cancels an unfinished build and releases the tables.
func (s *Solver) Close() {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.loading != nil {
		s.loading.stop()
		s.loading = nil
	}
}

// solve fails if ctx ends. The other two contexts only cut short the search for each kind of solution.
func (s *Solver) solve(ctx, shortestCtx, shortCtx context.Context, b slide.Board, progress Progress) (Solution, error) {
	if !b.Solvable() {
		return Solution{}, errors.New("no moves lead from this board to the goal")
	}
	if b.Solved() {
		return Solution{Shortest: true}, nil
	}
	g, p := grid.New(b.Width, b.Height), grid.PositionOf(b)
	var path grid.Path
	var shortest bool
	if !Provable(b) {
		path, shortest = solveLarge(shortestCtx, shortCtx, g, p)
	} else {
		var err error
		path, err = s.solveSmall(shortestCtx, g, p, progress)
		switch {
		case err == nil:
			shortest = true
		case errors.Is(err, context.DeadlineExceeded):
			path = short.Solve(shortCtx, g, p)
		default:
			return Solution{}, err
		}
	}
	if err := ctx.Err(); err != nil {
		return Solution{}, err
	}
	return Solution{g.Directions(p.Gap, path), shortest}, nil
}

// solveSmall finds a shortest path on a board up to 4x4.
func (s *Solver) solveSmall(ctx context.Context, g *grid.Grid, p grid.Position, progress Progress) (grid.Path, error) {
	if g.Places() < 4*4 {
		if path, ok := exact.Solve(ctx, g, p, math.MaxInt64, progress.trying); ok {
			return path, nil
		}
		return nil, ctx.Err()
	}
	tables, err := s.load().wait(ctx, progress)
	if err != nil {
		return nil, err
	}
	return tables.Solve(ctx, p, progress.trying)
}

func (s *Solver) load() *loading {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.loading == nil {
		s.loading = startLoading(s.cacheDir)
	}
	return s.loading
}

// solveLarge tries for a shortest path on one core while it finds a short one on another.
func solveLarge(shortestCtx, shortCtx context.Context, g *grid.Grid, p grid.Position) (path grid.Path, shortest bool) {
	shortCtx, cancel := context.WithCancel(shortCtx)
	defer cancel()
	fallback := make(chan grid.Path, 1)
	go func() { fallback <- short.Solve(shortCtx, g, p) }()
	if path, ok := exact.Solve(shortestCtx, g, p, proofSteps, func(int) {}); ok {
		return path, true
	}
	return <-fallback, false
}
