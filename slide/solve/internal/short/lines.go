package short

import (
	"bytes"
	"slices"

	"crosslide/slide/solve/internal/grid"
)

// byLines solves any solvable position as a person would, a row or column at a time. Its solutions
// are long, but it cannot fail and takes a few milliseconds.
func byLines(g *grid.Grid, p grid.Position) grid.Path {
	var path grid.Path
	var settled [grid.MaxPlaces]bool
	for _, homes := range stages(g) {
		leg := bringHome(g, &p, homes, &settled)
		p.Follow(leg...)
		path = append(path, leg...)
		for _, home := range homes {
			settled[home] = true
		}
	}
	return path
}

// stages lists the tiles in the order that they can be settled for good. The last two of a line
// must go in together, and so must the last three of the board.
func stages(g *grid.Grid) [][]uint8 {
	var all [][]uint8
	corner, width, height := 0, g.Width, g.Height
	for width > 2 || height > 2 {
		place, along, length := corner, 1, width
		if height >= width {
			corner, height = corner+g.Width, height-1
		} else {
			along, length = g.Width, height
			corner, width = corner+1, width-1
		}
		for range length - 2 {
			all = append(all, []uint8{uint8(place)})
			place += along
		}
		all = append(all, []uint8{uint8(place), uint8(place + along)})
	}
	return append(all, []uint8{uint8(corner), uint8(corner + 1), uint8(corner + g.Width)})
}

// sketch is as much of a position as one stage looks at.
type sketch struct {
	tiles [3]uint8
	gap   uint8
}

// bringHome finds a way to take up to three tiles home without moving a settled one. It tries the
// most promising sketch first and drops none, so it finds a way if there is one.
func bringHome(g *grid.Grid, p *grid.Position, homes []uint8, settled *[grid.MaxPlaces]bool) grid.Path {
	start := sketch{gap: p.Gap}
	for i, home := range homes {
		start.tiles[i] = uint8(bytes.IndexByte(p.Homes[:], home))
	}
	cameFrom := map[sketch]sketch{start: start}
	var waiting [16 * 2 * grid.MaxPlaces / 10][]sketch // by estimate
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
			next := sketch{at.tiles, to}
			if i := bytes.IndexByte(at.tiles[:len(homes)], to); i >= 0 {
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

// estimate guesses the moves left: the gap must reach a stray tile, and each step of a tile takes about four.
func (s sketch) estimate(g *grid.Grid, homes []uint8) int {
	steps, reach := 0, 0
	for i, home := range homes {
		if s.tiles[i] != home {
			steps += g.Distance(s.tiles[i], home)
			reach = g.Distance(s.gap, s.tiles[i])
		}
	}
	return 4*steps + reach
}
