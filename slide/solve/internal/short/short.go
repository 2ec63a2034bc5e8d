// Package short finds a short solution, though seldom the shortest, on a board of any size.
//
// It solves the top row or the left column, and then the smaller board that is left, and so on. For each
// line a beam search (beam.go), guided by a cost (objective.go), goes as far as it can. A search that
// cannot fail (lines.go) then does whatever is left of the line.
package short

import (
	"context"
	"slices"

	"crosslide/slide/solve/internal/grid"
)

// Solve returns a path that solves p. If ctx ends, it does without the beam search from then on, and
// so returns quickly with a longer path.
func Solve(ctx context.Context, g *grid.Grid, p grid.Position) grid.Path {
	usualMoves := g.Places() * (g.Width + g.Height) / 2
	return newBeam(g, min(usualWork/usualMoves, maxWidth)).solve(ctx, g, p)
}

func (b *beam) solve(ctx context.Context, g *grid.Grid, p grid.Position) grid.Path {
	p, wayHome := withGapHomeLast(g, p)
	visits := []uint8{p.Gap}
	follow := func(path grid.Path) {
		p.Follow(path...)
		for _, to := range path {
			n := len(visits)
			if n > 1 && visits[n-2] == to {
				visits = visits[:n-1] // this move takes back the one before, so both are left out
			} else {
				visits = append(visits, to)
			}
		}
	}
	for a := (area{Grid: g}); len(a.tiles()) > 0; _, a = a.split() {
		follow(b.search(ctx, newObjective(a), p))
		follow(solveLine(a, p))
	}
	follow(wayHome)
	return visits[1:]
}

// withGapHomeLast changes p's goal by sliding its gap to the bottom right corner, where solving line by
// line must end. It also returns the path from that goal back to the real one.
func withGapHomeLast(g *grid.Grid, p grid.Position) (changed grid.Position, wayHome grid.Path) {
	for int(p.GapHome()) < g.Places()-1 {
		home := p.GapHome()
		next := slices.Max(g.Neighbours[home]) // down, or right in the last row
		p.Homes[slices.Index(p.Homes[:], next)] = home
		p.Homes[p.Gap] = next
		wayHome = append(wayHome, home)
	}
	slices.Reverse(wayHome)
	return p, wayHome
}
