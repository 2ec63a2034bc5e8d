package cross

import (
	"fmt"
	"slices"
)

// The limits on a puzzle.
const (
	MinSize    = 2    // squares on a side of a dealt board
	MaxSize    = 12   // squares on a side of any board, and so in a line
	MaxLines   = 64   // the solver keeps a set of lines in one word
	MaxNumbers = 1000 // in a range
	MaxNumber  = 9999 // either side of zero
)

// Puzzle is a board before any move: squares, and the lines that run through them. The square grid,
// a rectangle and a crossword differ only in which squares exist and where the lines lie.
type Puzzle struct {
	Rules         Rules
	Width, Height int // in number squares
	// Lines holds the lines across, row by row, and then the lines down, column by column.
	Lines []Line
	// Givens is the starting board. A given number need not lie in Range.
	Givens Grid
	// Range is the numbers that the blanks may hold.
	Range Range
	// Distinct says that no number may stand in two squares.
	Distinct bool
	// Bank, unless nil, lists the numbers for the blanks in ascending order, each as often as it may
	// be used. Givens use none of them. Set it with SetBank.
	Bank []int
}

// SetBank gives the puzzle a bank of at least one number, and the range that just holds it.
func (p *Puzzle) SetBank(numbers []int) {
	p.Bank = slices.Sorted(slices.Values(numbers))
	p.Range = Range{Low: p.Bank[0], High: p.Bank[len(p.Bank)-1]}
}

// SquareCount returns how many squares the board has, given or blank.
func (p *Puzzle) SquareCount() int { return len(p.Givens) - p.Givens.Count(Absent) }

// IsGrid reports whether the board is a full rectangle in which every row and column is one line that ends in a target.
func (p *Puzzle) IsGrid() bool {
	return slices.EqualFunc(p.Lines, GridLines(p.Width, p.Height), func(a, b Line) bool {
		return slices.Equal(a.Squares, b.Squares) && len(a.Signs) == len(b.Signs)
	})
}

// Place returns the row and column of a square as players count them, from 1.
func (p *Puzzle) Place(square int) (row, column int) { return square/p.Width + 1, square%p.Width + 1 }

// SquareName returns "row 2, column 3".
func (p *Puzzle) SquareName(square int) string {
	row, column := p.Place(square)
	return fmt.Sprintf("row %d, column %d", row, column)
}

// Numbers lists the numbers that a blank may hold, in ascending order and each once.
func (p *Puzzle) Numbers() []int {
	if p.Bank != nil {
		return slices.Compact(slices.Clone(p.Bank))
	}
	numbers := make([]int, p.Range.Count())
	for i := range numbers {
		numbers[i] = p.Range.Low + i
	}
	return numbers
}

// Allows reports whether n is one of Numbers.
func (p *Puzzle) Allows(n int64) bool {
	return p.Range.Holds(n) && (p.Bank == nil || slices.Contains(p.Bank, int(n)))
}

// Unplaced lists the numbers of the bank that the entries of a grid have not used.
func (p *Puzzle) Unplaced(g Grid) []int {
	left := slices.Clone(p.Bank)
	for square, n := range g {
		at := slices.Index(left, n)
		if at >= 0 && p.Givens[square] == Empty {
			left = slices.Delete(left, at, at+1)
		}
	}
	return left
}

// Overused reports whether a square holds an entry that the grid uses more often than the bank has it.
func (p *Puzzle) Overused(square int, g Grid) bool {
	if p.Bank == nil || p.Givens[square] != Empty || g[square] == Empty {
		return false
	}
	n := g[square]
	return g.Count(n)-p.Givens.Count(n) > Grid(p.Bank).Count(n)
}

// Duplicate returns another square that holds this square's number against the distinct rule, or -1.
func (p *Puzzle) Duplicate(square int, g Grid) int {
	if p.Distinct && g.Filled(square) {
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
		fits := n == p.Givens[square]
		if p.Givens[square] == Empty {
			fits = p.Allows(int64(n)) && !p.Overused(square, g)
		}
		if !fits || p.Duplicate(square, g) >= 0 {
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
