package short

import (
	"bytes"
	"slices"

	"crosslide/slide/solve/internal/grid"
)

// solveLine puts the area's next line in place as a person would, a tile at a time. The way is
// long, but it cannot fail and is found at once.
func solveLine(a area, p grid.Position) (path grid.Path) {
	line, rest := a.split()
	// The last two tiles of a line cannot go in one by one, and nor can the three of the last 2x2 area.
	together := 2
	if len(rest.tiles()) == 0 {
		together = 3
	}
	var settled [grid.MaxPlaces]bool
	for place := range uint8(a.Places()) {
		settled[place] = !a.holds(place)
	}
	for len(line) > 0 {
		homes := line[:1]
		if len(line) == together {
			homes = line
		}
		leg := bringHome(a.Grid, &p, homes, &settled)
		p.Follow(leg...)
		path = append(path, leg...)
		line = line[len(homes):]
		settled[homes[0]] = true
	}
	return path
}

// pattern is the part of a position that bringHome looks at: the places of its tiles, and the gap.
type pattern struct {
	tiles [3]uint8
	gap   uint8
}

// bringHome finds a way to take up to three tiles home without moving a settled one. It is a greedy
// best-first search that drops no pattern, so it finds a way if there is one.
func bringHome(g *grid.Grid, p *grid.Position, homes []uint8, settled *[grid.MaxPlaces]bool) grid.Path {
	start := pattern{gap: p.Gap}
	for i, home := range homes {
		start.tiles[i] = uint8(bytes.IndexByte(p.Homes[:], home))
	}
	cameFrom := map[pattern]pattern{start: start}
	waiting := make([][]pattern, (movesPerStep*len(homes)+1)*(g.Width+g.Height)) // a priority queue, with a list for each estimate
	waiting[0] = append(waiting[0], start)
	for least := 0; ; {
		for len(waiting[least]) == 0 {
			least++
		}
		at := waiting[least][0]
		waiting[least] = waiting[least][1:]
		if bytes.HasPrefix(at.tiles[:], homes) {
			var path grid.Path
			for ; at != start; at = cameFrom[at] {
				path = append(path, at.gap)
			}
			slices.Reverse(path)
			return path
		}
		for _, to := range g.Neighbours[at.gap] {
			next := pattern{at.tiles, to}
			i := bytes.IndexByte(at.tiles[:len(homes)], to)
			if i >= 0 {
				next.tiles[i] = at.gap
			}
			if _, seen := cameFrom[next]; seen || settled[to] {
				continue
			}
			cameFrom[next] = at
			estimate := next.estimate(g, homes)
			waiting[estimate] = append(waiting[estimate], next)
			least = min(least, estimate)
		}
	}
}

// movesPerStep is about what it takes to bring one tile one place nearer.
const movesPerStep = 4

// estimate guesses the moves left: the gap must reach a misplaced tile, and then push the tiles home.
func (s pattern) estimate(g *grid.Grid, homes []uint8) int {
	var steps, reach int
	for i, home := range homes {
		if s.tiles[i] != home {
			steps += g.Distance(s.tiles[i], home)
			reach = g.Distance(s.gap, s.tiles[i])
		}
	}
	return movesPerStep*steps + reach
}
