// Package short finds a short solution, though seldom the shortest, on a board of any size.
package short

import (
	"context"

	"crosslide/slide/solve/internal/grid"
)

// Solve returns a path that solves p. It works a line at a time: a beam search goes as far as it
// can, and a method that cannot fail does what is left. If ctx ends, that method does all the rest.
func Solve(ctx context.Context, g *grid.Grid, p grid.Position) grid.Path {
	usualMoves := g.Places() * (g.Width + g.Height) / 2
	return newBeam(g, min(usualWork/usualMoves, maxWidth)).solve(ctx, g, p)
}

func (b *beam) solve(ctx context.Context, g *grid.Grid, p grid.Position) grid.Path {
	visits := []uint8{p.Gap}
	follow := func(leg grid.Path) {
		p.Follow(leg...)
		for _, to := range leg {
			if n := len(visits); n > 1 && visits[n-2] == to {
				visits = visits[:n-1] // one leg takes back the end of another
			} else {
				visits = append(visits, to)
			}
		}
	}
	for a := (area{Grid: g}); len(a.tiles()) > 0; _, a = a.peel() {
		follow(b.search(ctx, newAim(a), p))
		follow(settleLine(a, p))
	}
	return visits[1:]
}
