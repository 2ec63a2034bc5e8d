// Package short finds a short solution, though seldom the shortest, on a board of any size.
//
// It solves the top row or the left column, and then the smaller board that is left, and so on. For each
// line a beam search (beam.go), guided by a cost (objective.go), goes as far as it can. The coach's
// method (lines.go) then does whatever is left of the line. Pattern tables, if the caller has
// them, are a much better guide through the last 5x5.
package short

import (
	"context"
	"slices"

	"crosslide/slide/internal/grid"
	"crosslide/slide/solve/internal/patterndb"
)

// TablesFor says which tables can guide Solve on p. It reports false if the board has no 5x5 in it.
func TablesFor(g *grid.Grid, p grid.Position) (spec patterndb.Spec, ok bool) {
	spec = patterndb.Spec{Width: tableSide, Height: tableSide, GapHome: tableSide*tableSide - 1, Strong: true}
	if g.Places() == tableSide*tableSide {
		spec.GapHome = p.GapHome()
	}
	return spec, min(g.Width, g.Height) >= tableSide
}

// Solve returns a path that solves p. The tables are those that TablesFor names, or nil. If ctx ends, it
// does without the beam search from then on, and so returns quickly with a longer path.
func Solve(ctx context.Context, g *grid.Grid, p grid.Position, tables *patterndb.Tables) grid.Path {
	usualMoves := g.Places() * (g.Width + g.Height) / 2
	width := min(usualWork/usualMoves, maxWidth)
	if tables != nil && g.Places() == tableSide*tableSide {
		width = tableWidth
	}
	return newBeam(g, width).solve(ctx, g, p, tables)
}

func (b *beam) solve(ctx context.Context, g *grid.Grid, p grid.Position, tables *patterndb.Tables) grid.Path {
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
	// A board that needs no lines goes straight for its real goal. If it gets there, all that the rest does
	// is to take the gap to the corner and back, and follow leaves that out.
	if whole := (area{Grid: g, gapHome: p.GapHome()}); len(whole.tiles()) < minTilesForLines {
		follow(b.search(ctx, newObjective(whole, tables), p))
		tables = nil
	}
	p, wayHome := withGapHomeLast(g, p)
	for a := (area{Grid: g, gapHome: p.GapHome()}); len(a.tiles()) > 0; _, a = a.split() {
		follow(b.search(ctx, newObjective(a, tables), p))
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
