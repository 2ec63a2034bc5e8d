// Package exact writes a puzzle in the one form that saves and export hold, and reads back only that form.
//
// The first line gives the numbers and the rules. The rest is a table, padded with spaces, in which the
// squares stand in the even rows and columns, and the signs between them:
//
//	numbers 2 5 12 crossword
//	_ x 2 = 24
//	+
//	_
//	=
//	17
//
// Saves of every format hold this form, so it can never change. What people type is for package typed, which
// this package must not import: a better reading of typed text must never alter what a save means.
package exact

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"crosslide/cross"
	"crosslide/cross/options"
	"crosslide/cross/programmer"
)

// The words of the first line that are no options of new. The last two say what a number after = is.
const (
	NumbersWord   = "numbers"
	BankWord      = "bank"      // the list is for the blanks alone, even if it is one number or seems to list the givens
	CrosswordWord = "crossword" // it is a square
	TargetsWord   = "targets"   // it is a target, unless it is in square brackets
)

// Write gives a puzzle's form, one string a line.
func Write(p *cross.Puzzle) []string {
	cells := Table(p)
	words := numbersWords(p)
	if !isPlainGrid(p) {
		words = append(words, resultsWord(p))
		needsSize := markEmptyPlaces(p, cells)
		// A board of one row or column has no size word, and its only empty places are those of targets.
		if needsSize && min(p.Width, p.Height) >= cross.MinSize {
			words = append(words, fmt.Sprintf("%dx%d", p.Width, p.Height))
		}
	}
	return append([]string{NumbersWord + " " + strings.Join(words, " ")}, align(cells, isPlainGrid(p))...)
}

func isPlainGrid(p *cross.Puzzle) bool { return min(p.Width, p.Height) >= cross.MinSize && p.IsGrid() }

// numbersWords returns the range or the bank, and the rules.
func numbersWords(p *cross.Puzzle) []string {
	o := options.Of(p)
	o.Width, o.Height = 0, 0 // the board shows it
	if slices.Equal(o.Ops, cross.FourSigns) && slices.Contains(Operators(p.Lines), cross.Divide) {
		o.Ops = nil // and a ÷ on it implies these
	}
	if p.Bank == nil {
		return o.Words()
	}
	o.Range = nil
	var bank []string
	for _, n := range p.Bank {
		bank = append(bank, cross.FormatNumber(n, p.Rules.Base()))
	}
	if len(p.Bank) == 1 || len(p.Bank) > p.Givens.Blanks() {
		bank = append(bank, BankWord)
	}
	if p.Rules.Base() > 10 {
		return append(o.Words(), bank...) // "numbers A B" would pass for a title
	}
	return append(bank, o.Words()...)
}

// Operators lists each operator that stands on the lines, once.
func Operators(lines []cross.Line) []*cross.Operator {
	var ops []*cross.Operator
	for _, line := range lines {
		for _, sign := range line.Signs {
			ops = append(ops, sign.Op, sign.Prefix)
		}
	}
	return programmer.InOrder(ops)
}

func resultsWord(p *cross.Puzzle) string {
	if slices.ContainsFunc(p.Lines, func(l cross.Line) bool { return len(l.Squares) == len(l.Operands()) }) {
		return TargetsWord
	}
	return CrosswordWord
}

// Table lays a puzzle out in cells, with the squares in the even rows and columns.
func Table(p *cross.Puzzle) [][]string {
	base := p.Rules.Base()
	columns := 2*p.Width + 1
	cells := slices.Collect(slices.Chunk(make([]string, (2*p.Height+1)*columns), columns))
	for square, n := range p.Givens {
		if n != cross.Absent {
			cells[square/p.Width*2][square%p.Width*2] = cross.FormatSquare(n, base)
		}
	}
	hasTargets := resultsWord(p) == TargetsWord
	for index, line := range p.Lines {
		// cell counts along the line from its first operand.
		cell := func(distance int) *string {
			row, column := line.Squares[0]/p.Width*2, line.Squares[0]%p.Width*2
			if p.Across(index) {
				return &cells[row][column+distance]
			}
			return &cells[row+distance][column]
		}
		for i, sign := range line.Signs {
			*cell(2*i + 1) = sign.String()
		}
		if line.ResultFirst() {
			*cell(-1) = "="
			continue
		}
		*cell(2*len(line.Signs) + 1) = "="
		result, inSquare := line.Result()
		switch {
		case !inSquare:
			*cell(2*len(line.Signs) + 2) = cross.FormatNumber(line.Target, base)
		case hasTargets && p.Givens.Filled(result):
			*cell(2*len(line.Signs) + 2) = "[" + cross.FormatSquare(p.Givens[result], base) + "]"
		}
	}
	for isEmpty(cells[len(cells)-1]) {
		cells = cells[:len(cells)-1]
	}
	return cells
}

func isEmpty(cells []string) bool { return slices.Max(cells) == "" }

// emptyPlace fills a place that has no square or sign.
const emptyPlace = "·"

// markEmptyPlaces puts a filler in each row and column of the table that would be empty, and so be lost
// in reading. It reports whether the board has a row or column with no square, or a square on no line.
func markEmptyPlaces(p *cross.Puzzle, cells [][]string) bool {
	hasLoneSquare := false
	rowIsUsed := make([]bool, p.Height)
	columnIsUsed := make([]bool, p.Width)
	for square, n := range p.Givens {
		if n != cross.Absent {
			rowIsUsed[square/p.Width] = true
			columnIsUsed[square%p.Width] = true
			hasLoneSquare = hasLoneSquare || len(p.LinesThrough(square)) == 0
		}
	}
	for column, used := range columnIsUsed {
		if !used && cells[0][2*column] == "" {
			cells[0][2*column] = emptyPlace
		}
	}
	for _, row := range cells {
		if isEmpty(row) {
			row[0] = emptyPlace
		}
	}
	return hasLoneSquare || slices.Contains(rowIsUsed, false) || slices.Contains(columnIsUsed, false)
}

// align pads cells into columns. In a grid, a column's target may run on under the signs to its right.
func align(cells [][]string, isGrid bool) []string {
	widths := slices.Repeat([]int{1}, len(cells[0]))
	lastSquare := len(widths) - 3
	for i, row := range cells {
		for column, cell := range row {
			width := utf8.RuneCountInString(cell)
			switch {
			case !isGrid || i < len(cells)-1:
			case column < lastSquare:
				width -= widths[column+1] + 1
			default:
				width = 0
			}
			widths[column] = max(widths[column], width)
		}
	}
	lines := make([]string, len(cells))
	for i, row := range cells {
		start := 0
		for column, cell := range row {
			if cell != "" {
				lines[i] += strings.Repeat(" ", start-utf8.RuneCountInString(lines[i])) + cell
			}
			start += widths[column] + 1
		}
	}
	return lines
}
