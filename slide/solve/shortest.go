package solve

import (
	"cmp"
	"context"
	"fmt"
	"math"

	"crosslide/slide/internal/exact"
	"crosslide/slide/internal/grid"
	"crosslide/slide/solve/internal/patterndb"
)

const (
	// tablelessPlaces is the size up to which a search is over before tables could be built.
	tablelessPlaces = 9

	// slowNodes is how many nodes a 4x4 search expands before it counts as slow, and starts again with the
	// strong tables. With those, the rounds that it repeats take next to no time.
	slowNodes = 4 << 20
)

// findShortest returns a shortest path on a board that is Provable, or nil if ctx ends first.
func (s *Solver) findShortest(ctx context.Context, puzzle grid.Puzzle, r request) grid.Path {
	if puzzle.Places() <= tablelessPlaces {
		path, _ := exact.Solve(ctx, puzzle.Grid, puzzle.Start, math.MaxInt, math.MaxInt64)
		return path
	}

	spec := patterndb.Spec{Width: puzzle.Width, Height: puzzle.Height, GapHome: puzzle.Start.GapHome()}
	tables := s.load(ctx, spec, r)
	if tables == nil {
		return nil
	}
	options := patterndb.Options{OneCore: r.oneCore, Trying: func(length int) { r.progress.report(fmt.Sprintf("trying %d moves", length)) }}
	if spec.HasStrong() && !r.hurry {
		options.NodeLimit = s.slowNodes
	}
	if path := tables.Solve(ctx, puzzle.Start, options); path != nil || ctx.Err() != nil {
		return path
	}

	spec.Strong = true
	strong := s.load(ctx, spec, r)
	if ctx.Err() != nil {
		return nil
	}
	options.NodeLimit = 0
	return cmp.Or(strong, tables).Solve(ctx, puzzle.Start, options)
}
