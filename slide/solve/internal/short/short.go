// Package short finds a short solution, though seldom the shortest, on a board of any size.
package short

import (
	"context"

	"crosslide/slide/solve/internal/grid"
)

// Solve returns a path that solves p.
func Solve(ctx context.Context, g *grid.Grid, p grid.Position) grid.Path {
	return byLines(g, p)
}
