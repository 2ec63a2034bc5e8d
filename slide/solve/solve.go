// Package solve finds solutions of the sliding puzzle, for any goal: shortest ones on 4x4 and on boards
// of up to 12 places, and short ones on the rest.
//
// A Solver first restates the board in the searches' terms (package grid). It then picks a search by
// the board's size: exact needs no tables and suits tiny boards, patterndb looks its bounds up in
// tables, and short gives up on being shortest. loading.go builds the tables when they are
// first needed, and keeps them. docs/internals/slide-solver.md describes the methods.
package solve

import (
	"context"
	"errors"
	"math"
	"sync"
	"time"

	"crosslide/slide"
	"crosslide/slide/internal/exact"
	"crosslide/slide/internal/grid"
	"crosslide/slide/solve/internal/patterndb"
	"crosslide/slide/solve/internal/short"
)

const (
	// Quick gives up on a shortest solution, and then on improving a short one, after these times.
	quickShortestTime = 600 * time.Millisecond
	quickShortTime    = 850 * time.Millisecond

	// largeBoardNodes limits the try for a shortest solution on a board that is not Provable. It counts
	// work, not time, so that a board always gets the same answer.
	largeBoardNodes = 2 << 20
)

// Solution leads from a board to its goal.
type Solution struct {
	Moves    []slide.Direction // as slide.Board.Move takes them
	Shortest bool              // it is proved that none is shorter
}

// Progress is told what a search is doing, on the goroutine that asked for the search. It may be nil.
type Progress func(note string)

func (p Progress) report(note string) {
	if p != nil {
		p(note)
	}
}

// Provable reports whether Solve always gives a shortest solution on a board of this size.
func Provable(b slide.Board) bool { return b.Width*b.Height <= 12 || b.Width == 4 && b.Height == 4 }

// Solver holds the tables that its searches have needed so far. It is safe for concurrent use.
type Solver struct {
	cacheDir  string
	slowNodes int64 // the constant, except in tests
	tables    map[patterndb.Spec]*patterndb.Tables
	loading   sync.Mutex // guards tables
}

// New returns a solver that keeps its tables in cacheDir, or only in memory if that is "".
func New(cacheDir string) *Solver {
	return &Solver{cacheDir: cacheDir, slowNodes: slowNodes, tables: map[patterndb.Spec]*patterndb.Tables{}}
}

// request is how Solve, Quick and Background differ.
type request struct {
	progress       Progress
	hurry          bool // keep to the time limits of Quick
	oneCore        bool
	mayBuildStrong bool
}

// Solve returns a shortest solution if the board is Provable, however long that takes, and a short one
// otherwise. The same board always gets the same solution.
func (s *Solver) Solve(ctx context.Context, b slide.Board, progress Progress) (Solution, error) {
	return s.solve(ctx, b, request{progress: progress, mayBuildStrong: true})
}

// Quick returns within a second: with a shortest solution if Solve would prove one and there is time,
// else with a short one. It has no time for the strong tables, which those of 5x5 are.
func (s *Solver) Quick(ctx context.Context, b slide.Board) (Solution, error) {
	return s.solve(ctx, b, request{hurry: true})
}

// Background is Solve for use while a game is being played. It searches a Provable board on one core,
// and uses the strong tables only if they have been built before.
func (s *Solver) Background(ctx context.Context, b slide.Board) (Solution, error) {
	return s.solve(ctx, b, request{oneCore: true})
}

func (s *Solver) solve(ctx context.Context, b slide.Board, r request) (Solution, error) {
	if !b.Solvable() {
		return Solution{}, errors.New("no moves lead from this board to the goal")
	}
	if b.Solved() {
		return Solution{Shortest: true}, nil
	}
	// The end of ctx is an error. The end of one of these two only cuts short one kind of search.
	shortestCtx, shortCtx := ctx, ctx
	if r.hurry {
		var cancel context.CancelFunc
		shortestCtx, cancel = context.WithTimeout(ctx, quickShortestTime)
		defer cancel()
		shortCtx, cancel = context.WithTimeout(ctx, quickShortTime)
		defer cancel()
	}
	puzzle := grid.Orient(b)
	var path grid.Path
	var shortest bool
	if Provable(b) {
		path = s.findShortest(shortestCtx, puzzle, r)
		if shortest = path != nil; !shortest {
			path = short.Solve(shortCtx, puzzle.Grid, puzzle.Start, nil)
		}
	} else {
		path, shortest = s.solveLarge(shortestCtx, shortCtx, puzzle, r)
	}
	if err := ctx.Err(); err != nil {
		return Solution{}, err
	}
	return Solution{puzzle.Directions(path), shortest}, nil
}

// solveLarge tries for a shortest path on one core while it finds a short one on another.
func (s *Solver) solveLarge(shortestCtx, shortCtx context.Context, puzzle grid.Puzzle, r request) (path grid.Path, shortest bool) {
	shortCtx, cancel := context.WithCancel(shortCtx)
	defer cancel()
	proved := make(chan grid.Path, 1)
	go func() {
		path, ok := exact.Solve(shortestCtx, puzzle.Grid, puzzle.Start, math.MaxInt, largeBoardNodes)
		if ok {
			cancel()
		}
		proved <- path
	}()
	var tables *patterndb.Tables
	if spec, ok := short.TablesFor(puzzle.Grid, puzzle.Start); ok && r.mayBuildStrong {
		tables = s.load(shortCtx, spec, r) // it fails only once the short path is no longer wanted
		r.progress.report("looking for a short solution")
	}
	path = short.Solve(shortCtx, puzzle.Grid, puzzle.Start, tables)
	if best := <-proved; best != nil {
		return best, true
	}
	return path, false
}
