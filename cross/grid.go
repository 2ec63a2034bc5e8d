package cross

import (
	"math"
	"slices"
)

// What a Grid holds in place of a number.
const (
	Empty  = math.MinInt32     // the square has no number yet
	Absent = math.MinInt32 + 1 // the board has no square here, as in the gaps of a crossword
)

// Grid holds a board's numbers in reading order. A square is an index into it: row*width + column.
type Grid []int

// EmptyGrid returns a grid in which every square is empty.
func EmptyGrid(width, height int) Grid { return slices.Repeat(Grid{Empty}, width*height) }

// Full reports whether every square has a number.
func (g Grid) Full() bool { return !slices.Contains(g, Empty) }

// Blanks counts the empty squares.
func (g Grid) Blanks() int { return g.Count(Empty) }

// Filled reports whether a square holds a number.
func (g Grid) Filled(square int) bool { return g[square] != Empty && g[square] != Absent }

// Count returns how many squares hold a value.
func (g Grid) Count(value int) int {
	count := 0
	for _, n := range g {
		if n == value {
			count++
		}
	}
	return count
}

// FormatSquare writes a square's number in a base. It writes _ for Empty and . for Absent.
func FormatSquare(n, base int) string {
	switch n {
	case Empty:
		return "_"
	case Absent:
		return "."
	}
	return FormatNumber(n, base)
}
