package solve

import (
	"context"
	"math"

	"crosslide/slide"
	"crosslide/slide/solve/internal/exact"
	"crosslide/slide/solve/internal/grid"
)

// Within returns a shortest solution if it has at most limit moves. It needs no tables, and for a dozen moves no time.
func Within(b slide.Board, limit int) (moves []slide.Direction, found bool) {
	ctx, giveUp := context.WithCancel(context.Background())
	defer giveUp()
	puzzle := grid.Orient(b)
	path, found := exact.Solve(ctx, puzzle.Grid, puzzle.Start, math.MaxInt64, func(length int) {
		if length > limit {
			giveUp()
		}
	})
	return puzzle.Directions(path), found && len(path) <= limit
}
