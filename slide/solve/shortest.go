package solve

import (
	"cmp"
	"context"
	"math"

	"crosslide/slide/solve/internal/exact"
	"crosslide/slide/solve/internal/grid"
	"crosslide/slide/solve/internal/patterndb"
)

const (
	// tablelessPlaces is the size up to which a search is over before tables could be built.
	tablelessPlaces = 9

	// slowNodes is how many nodes a 4x4 search expands before it counts as slow, and turns to the strong
	// tables for its next round.
	slowNodes = 4 << 20
)

// findShortest returns a shortest path on a board that is Provable.
func (s *Solver) findShortest(ctx context.Context, puzzle grid.Puzzle, r request) (grid.Path, error) {
	if puzzle.Places() <= tablelessPlaces {
		path, ok := exact.Solve(ctx, puzzle.Grid, puzzle.Start, math.MaxInt64, r.progress.trying)
		if !ok {
			return nil, ctx.Err()
		}
		return path, nil
	}

	spec := patterndb.Spec{Width: puzzle.Width, Height: puzzle.Height, GapHome: puzzle.Start.GapHome()}
	tables, err := s.load(ctx, spec, r)
	if err != nil {
		return nil, err
	}
	options := patterndb.Options{OneCore: r.oneCore, Trying: r.progress.trying}
	if spec.HasStrong() && !r.hurry {
		options.NodeLimit = s.slowNodes
	}
	result, err := tables.Solve(ctx, puzzle.Start, options)
	if err != nil || result.NextLength == 0 {
		return result.Path, err
	}

	spec.Strong = true
	strong, err := s.load(ctx, spec, r)
	if err != nil {
		return nil, err
	}
	options.FromLength = result.NextLength
	options.NodeLimit = 0
	result, err = cmp.Or(strong, tables).Solve(ctx, puzzle.Start, options)
	return result.Path, err
}
