package cross

import (
	"fmt"
	"slices"
	"strings"
)

// Line is one equation. It runs left to right or top to bottom over neighbouring squares, with a
// sign between each two operands, and ends in either a printed target or a result square. On the board a
// result square may also stand before the operands, as in 15 = 5 x 3.
type Line struct {
	Squares []int // the operands in order, and then the result square if the line ends in one
	Signs   []Sign
	Target  int64 // unused if the line ends in a square
}

// Operands lists the squares that stand before the equals sign.
func (l Line) Operands() []int { return l.Squares[:len(l.Signs)+1] }

// Result returns the square after the equals sign. It reports false if the line ends in a target.
func (l Line) Result() (square int, ok bool) {
	if len(l.Squares) == len(l.Signs)+1 {
		return 0, false
	}
	return l.Squares[len(l.Squares)-1], true
}

// ResultFirst reports whether the line's result square stands before its operands on the board.
func (l Line) ResultFirst() bool { return l.Squares[len(l.Squares)-1] < l.Squares[0] }

// GridLines returns the lines of a full rectangle, rows first. The caller chooses their signs and targets.
func GridLines(width, height int) []Line {
	var lines []Line
	for row := range height {
		lines = append(lines, StraightLine(row*width, 1, width, width))
	}
	for column := range width {
		lines = append(lines, StraightLine(column, width, height, height))
	}
	return lines
}

// StraightLine returns a line of length squares that lie stride apart, with room for the signs
// between its operands. With one operand fewer than its length, it ends in a result square.
func StraightLine(first, stride, length, operands int) Line {
	l := Line{Squares: make([]int, length), Signs: make([]Sign, operands-1)}
	for i := range l.Squares {
		l.Squares[i] = first + i*stride
	}
	return l
}

// Squares lists all the squares of a line, in order. The caller must not change the list.
func (p *Puzzle) Squares(line int) []int { return p.Lines[line].Squares }

// Across reports whether a line runs along a row, and not down a column.
func (p *Puzzle) Across(line int) bool {
	squares := p.Lines[line].Squares
	return squares[0]/p.Width == squares[1]/p.Width
}

// LinesThrough lists the lines that a square is part of: two at most, with the one across first.
func (p *Puzzle) LinesThrough(square int) []int {
	var lines []int
	for line, l := range p.Lines {
		if slices.Contains(l.Squares, square) {
			lines = append(lines, line)
		}
	}
	return lines
}

// LineName returns "row 2" or "column 1". Where a row or column holds several lines, it also says
// which: "row 2 (columns 5 to 7)".
func (p *Puzzle) LineName(line int) string {
	name := p.rowOrColumn(line)
	// Lines are sorted, so any other in the same row or column is next to this one.
	shared := line > 0 && p.rowOrColumn(line-1) == name || line+1 < len(p.Lines) && p.rowOrColumn(line+1) == name
	if !shared {
		return name
	}
	squares := p.Squares(line)
	firstRow, firstColumn := p.Place(slices.Min(squares))
	lastRow, lastColumn := p.Place(slices.Max(squares))
	if p.Across(line) {
		return fmt.Sprintf("%s (columns %d to %d)", name, firstColumn, lastColumn)
	}
	return fmt.Sprintf("%s (rows %d to %d)", name, firstRow, lastRow)
}

func (p *Puzzle) rowOrColumn(line int) string {
	row, column := p.Place(p.Squares(line)[0])
	if p.Across(line) {
		return "row " + FormatNumber(row, 10)
	}
	return "column " + FormatNumber(column, 10)
}

// LineText writes a line as it stands in a grid: 9 - 6 x _ = 21.
func (p *Puzzle) LineText(line int, g Grid) string {
	l := p.Lines[line]
	numerals := p.Numerals()
	words := []string{numerals.Square(g[l.Squares[0]])}
	for i, sign := range l.Signs {
		words = append(words, sign.String(), AfterSign(numerals.Square(g[l.Squares[i+1]])))
	}
	end := numerals.Square(Empty)
	if goal, ok := p.Goal(line, g); ok {
		end = numerals.Number(goal)
	}
	return strings.Join(words, " ") + " = " + end
}

// Goal returns what a line must come to: its target, or the number in its result square. It reports
// false while that square is empty.
func (p *Puzzle) Goal(line int, g Grid) (goal int64, known bool) {
	if square, ok := p.Lines[line].Result(); ok {
		return int64(g[square]), g[square] != Empty
	}
	return p.Lines[line].Target, true
}

// Work works out the part of a line before the equals sign. It reports false if an operand is empty.
func (p *Puzzle) Work(line int, g Grid) (w Evaluation, full bool) {
	l := p.Lines[line]
	numbers := make([]int64, len(l.Signs)+1)
	for i, square := range l.Operands() {
		if g[square] == Empty {
			return Evaluation{}, false
		}
		numbers[i] = int64(g[square])
	}
	w = Work(p.Rules, Tree(p.Rules, l.Signs), numbers)
	w.Numerals.digits = max(w.Numerals.digits, p.Numerals().digits)
	return w, true
}

// Misses reports whether every square of a line is filled and the equation is false.
func (p *Puzzle) Misses(line int, g Grid) bool {
	w, full := p.Work(line, g)
	goal, known := p.Goal(line, g)
	return full && known && (w.Err != nil || w.Value != Whole(goal))
}
