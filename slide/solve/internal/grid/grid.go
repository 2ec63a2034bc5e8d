// Package grid is the geometry that the searches share. They all follow the gap: a path is the
// list of places that it visits, and a tile goes by the number of its home place.
package grid

import "crosslide/slide"

// MaxPlaces is the number of places on the largest board.
const MaxPlaces = slide.MaxSide * slide.MaxSide

// Path lists the places that the gap moves to, in order.
type Path = []uint8

// Grid is a size of board.
type Grid struct {
	Width, Height int
	Neighbours    [][]uint8
	Row, Column   [MaxPlaces]int8
}

// New returns the grid of one size.
func New(width, height int) *Grid {
	g := &Grid{Width: width, Height: height, Neighbours: make([][]uint8, width*height)}
	for place := range g.Neighbours {
		g.Row[place], g.Column[place] = int8(place/width), int8(place%width)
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
	rows, columns = int(g.Row[a]-g.Row[b]), int(g.Column[a]-g.Column[b])
	return max(rows, -rows), max(columns, -columns)
}

// Distance returns the steps from one place to another.
func (g *Grid) Distance(a, b uint8) int {
	rows, columns := g.Apart(a, b)
	return rows + columns
}

// Position is a board in the searches' terms.
type Position struct {
	Homes [MaxPlaces]uint8 // for each place, the home of what lies there; the gap's is the last place
	Gap   uint8
}

// PositionOf converts a board.
func PositionOf(b slide.Board) Position {
	p := Position{Gap: uint8(b.Place(slide.Gap))}
	for place, tile := range b.Tiles {
		p.Homes[place] = uint8(tile - 1)
	}
	p.Homes[p.Gap] = uint8(len(b.Tiles) - 1)
	return p
}

// Follow takes the gap along a path.
func (p *Position) Follow(path ...uint8) {
	for _, to := range path {
		p.Homes[p.Gap], p.Homes[to] = p.Homes[to], p.Homes[p.Gap]
		p.Gap = to
	}
}

// Directions returns the way that each tile moves as the gap follows a path.
func (g *Grid) Directions(gap uint8, path Path) []slide.Direction {
	var moves []slide.Direction
	for _, to := range path {
		switch int(to) - int(gap) {
		case g.Width:
			moves = append(moves, slide.Up)
		case -g.Width:
			moves = append(moves, slide.Down)
		case 1:
			moves = append(moves, slide.Left)
		default:
			moves = append(moves, slide.Right)
		}
		gap = to
	}
	return moves
}
