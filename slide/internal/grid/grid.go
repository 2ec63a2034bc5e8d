// Package grid is the board as the searches see it. Places are numbered from 0 in reading order, and a
// tile goes by the number of its home, the place that the goal gives it. So every goal looks the same
// to a search, except for where the gap's home is. A solution is the list of places that the gap visits.
package grid

import "crosslide/slide"

// MaxPlaces is the number of places on the largest board.
const MaxPlaces = slide.MaxSide * slide.MaxSide

// Path lists the places that the gap moves to, in order.
type Path = []uint8

// Grid is the geometry of one size of board.
type Grid struct {
	Width, Height int
	Neighbours    [][]uint8       // by place
	Row, Column   [MaxPlaces]int8 // by place
}

// New returns the grid of one size.
func New(width, height int) *Grid {
	g := &Grid{Width: width, Height: height, Neighbours: make([][]uint8, width*height)}
	for place := range g.Neighbours {
		g.Row[place] = int8(place / width)
		g.Column[place] = int8(place % width)
	}
	for place := range uint8(g.Places()) {
		for other := range uint8(g.Places()) {
			if g.Distance(place, other) == 1 {
				g.Neighbours[place] = append(g.Neighbours[place], other)
			}
		}
	}
	return g
}

// Places returns how many places the board has.
func (g *Grid) Places() int { return g.Width * g.Height }

// Apart returns how many rows and columns lie between two places.
func (g *Grid) Apart(a, b uint8) (rows, columns int) {
	rows = int(g.Row[a] - g.Row[b])
	columns = int(g.Column[a] - g.Column[b])
	return max(rows, -rows), max(columns, -columns)
}

// Distance returns the Manhattan distance between two places: the steps from one to the other.
func (g *Grid) Distance(a, b uint8) int {
	rows, columns := g.Apart(a, b)
	return rows + columns
}

// Position is where the tiles are.
type Position struct {
	Homes [MaxPlaces]uint8 // for each place, the home of the tile there, or of the gap
	Gap   uint8            // where the gap is now
}

// GapHome returns where the goal has the gap.
func (p *Position) GapHome() uint8 { return p.Homes[p.Gap] }

// Follow takes the gap along a path.
func (p *Position) Follow(path ...uint8) {
	for _, to := range path {
		p.Homes[p.Gap], p.Homes[to] = p.Homes[to], p.Homes[p.Gap]
		p.Gap = to
	}
}
