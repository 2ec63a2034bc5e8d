package grid

import (
	"slices"

	"crosslide/slide"
)

// Puzzle is a board that has been made ready for a search.
type Puzzle struct {
	*Grid
	Start Position
	// boardPlace gives, for each place of the puzzle, the place of the board that it stands for.
	boardPlace []int
}

// Orient converts a board. It reflects the board and its goal together, which changes no distance, so
// that the gap's home lies in the bottom right quarter and, on a square board, not above the diagonal.
// That leaves few cases: on 4x4, the gap's home is place 15, 14 or 10.
func Orient(b slide.Board) Puzzle {
	g := New(b.Width, b.Height)
	homeRow := int(g.Row[b.Home(slide.Gap)])
	homeColumn := int(g.Column[b.Home(slide.Gap)])
	rowsBelow := b.Height - 1 - homeRow
	columnsRight := b.Width - 1 - homeColumn
	transpose := b.Width == b.Height && max(homeColumn, columnsRight) > max(homeRow, rowsBelow)

	puzzle := Puzzle{Grid: g}
	for place := range g.Places() {
		row, column := int(g.Row[place]), int(g.Column[place])
		if transpose {
			row, column = column, row
		}
		if homeRow < rowsBelow {
			row = b.Height - 1 - row
		}
		if homeColumn < columnsRight {
			column = b.Width - 1 - column
		}
		puzzle.boardPlace = append(puzzle.boardPlace, row*b.Width+column)
	}
	for place, boardPlace := range puzzle.boardPlace {
		tile := b.Tiles[boardPlace]
		puzzle.Start.Homes[place] = uint8(slices.Index(puzzle.boardPlace, b.Home(tile)))
		if tile == slide.Gap {
			puzzle.Start.Gap = uint8(place)
		}
	}
	return puzzle
}

// Directions turns a path from the start into moves of the board's tiles.
func (p Puzzle) Directions(path Path) []slide.Direction {
	var moves []slide.Direction
	byOffset := map[int]slide.Direction{p.Width: slide.Up, -p.Width: slide.Down, 1: slide.Left, -1: slide.Right}
	gap := p.Start.Gap
	for _, to := range path {
		moves = append(moves, byOffset[p.boardPlace[to]-p.boardPlace[gap]])
		gap = to
	}
	return moves
}
