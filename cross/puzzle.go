package cross

import (
	"fmt"
	"math"
	"slices"
	"strings"
)

// The limits on a puzzle.
const (
	MinSize    = 2
	MaxSize    = 12
	MaxNumbers = 1000 // in a range
	MaxNumber  = 9999 // either side of zero
)

// Empty stands in a Grid for a square with no number.
const Empty = math.MinInt32

// Grid holds the number squares in reading order. A square is an index into it.
type Grid []int

// EmptyGrid returns a grid with size empty squares a side.
func EmptyGrid(size int) Grid { return slices.Repeat(Grid{Empty}, size*size) }

// Full reports whether every square has a number.
func (g Grid) Full() bool { return !slices.Contains(g, Empty) }

// Blanks counts the empty squares.
func (g Grid) Blanks() int {
	blanks := 0
	for _, n := range g {
		if n == Empty {
			blanks++
		}
	}
	return blanks
}

// Range is the numbers that squares may hold, both ends included.
type Range struct{ Low, High int }

// Count returns how many numbers the range holds.
func (r Range) Count() int { return r.High - r.Low + 1 }

// Holds reports whether n is in the range.
func (r Range) Holds(n int64) bool { return int64(r.Low) <= n && n <= int64(r.High) }

// Format writes the range in a base, as 1..9.
func (r Range) Format(base int) string {
	return FormatNumber(r.Low, base) + ".." + FormatNumber(r.High, base)
}

// Line is a row or a column: the signs between its squares, and what it must reach.
type Line struct {
	Signs  []Sign
	Target int64
}

// Puzzle is a board before any move. Lines are numbered from 0: the rows, then the columns.
type Puzzle struct {
	Rules    Rules
	Size     int
	Range    Range
	Distinct bool
	Lines    []Line
	Givens   Grid
}

// Squares lists the squares of a line, in order.
func (p *Puzzle) Squares(line int) []int {
	first, stride := line*p.Size, 1
	if line >= p.Size {
		first, stride = line-p.Size, p.Size
	}
	squares := make([]int, p.Size)
	for i := range squares {
		squares[i] = first + i*stride
	}
	return squares
}

// LinesThrough returns the row and the column of a square.
func (p *Puzzle) LinesThrough(square int) [2]int {
	return [2]int{square / p.Size, p.Size + square%p.Size}
}

// LineName returns "row 2" or "column 1".
func (p *Puzzle) LineName(line int) string {
	if line < p.Size {
		return fmt.Sprintf("row %d", line+1)
	}
	return fmt.Sprintf("column %d", line-p.Size+1)
}

// SquareName returns "row 2, column 3".
func (p *Puzzle) SquareName(square int) string {
	lines := p.LinesThrough(square)
	return p.LineName(lines[0]) + ", " + p.LineName(lines[1])
}

// LineText writes a line as it stands in a grid: 9 - 6 x _ = 21.
func (p *Puzzle) LineText(line int, g Grid) string {
	var words []string
	for i, square := range p.Squares(line) {
		if i > 0 {
			words = append(words, p.Lines[line].Signs[i-1].String())
		}
		words = append(words, FormatSquare(g[square], p.Rules.Base()))
	}
	return strings.Join(words, " ") + " = " + FormatNumber(p.Lines[line].Target, p.Rules.Base())
}

// FormatSquare writes a square's number in a base, or _ if it is Empty.
func FormatSquare(n, base int) string {
	if n == Empty {
		return "_"
	}
	return FormatNumber(n, base)
}

// Work works out a line. It reports false if the line has an empty square.
func (p *Puzzle) Work(line int, g Grid) (w Working, full bool) {
	numbers := make([]int64, p.Size)
	for i, square := range p.Squares(line) {
		if g[square] == Empty {
			return Working{}, false
		}
		numbers[i] = int64(g[square])
	}
	return Work(p.Rules, Tree(p.Rules, p.Lines[line].Signs), numbers), true
}

// Misses reports whether a line is full and does not reach its target.
func (p *Puzzle) Misses(line int, g Grid) bool {
	w, full := p.Work(line, g)
	return full && (w.Err != nil || w.Value != Whole(p.Lines[line].Target))
}

// Twin returns another square that holds this square's number against the distinct rule, or -1.
func (p *Puzzle) Twin(square int, g Grid) int {
	if p.Distinct && g[square] != Empty {
		for other, n := range g {
			if n == g[square] && other != square {
				return other
			}
		}
	}
	return -1
}

// SolvedBy reports whether a grid is full, keeps the givens and obeys every rule.
func (p *Puzzle) SolvedBy(g Grid) bool {
	for square, n := range g {
		given := p.Givens[square]
		if !p.Range.Holds(int64(n)) || given != Empty && given != n || p.Twin(square, g) >= 0 {
			return false
		}
	}
	for line := range p.Lines {
		if p.Misses(line, g) {
			return false
		}
	}
	return true
}
