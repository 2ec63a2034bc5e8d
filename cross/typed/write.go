package typed

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"crosslide/cross"
	"crosslide/cross/options"
)

// Write gives the aligned typed form, one string a line, which Read reads back as the same puzzle.
func Write(p *cross.Puzzle) []string {
	cells := table(p)
	words := numbersWords(p)
	if !isPlainGrid(p) {
		words = append(words, resultsWord(p))
		needsSize := markEmptyPlaces(p, cells) || hasLoneSquare(p)
		// A board of one row or column has no size word, and its only empty places are those of targets.
		if needsSize && min(p.Width, p.Height) >= cross.MinSize {
			words = append(words, fmt.Sprintf("%dx%d", p.Width, p.Height))
		}
	}
	return append([]string{numbersWord + " " + strings.Join(words, " ")}, align(cells, isPlainGrid(p))...)
}

func isPlainGrid(p *cross.Puzzle) bool { return min(p.Width, p.Height) >= cross.MinSize && p.IsGrid() }

// numbersWords returns the range or the bank, and the rules.
func numbersWords(p *cross.Puzzle) []string {
	o := options.Of(p)
	o.Width, o.Height = 0, 0 // the board shows it
	if slices.Equal(o.Ops, append(cross.Classic{}.Operators(), cross.Divide)) && hasDivision(p) {
		o.Ops = nil // and these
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
		bank = append(bank, bankWord)
	}
	if p.Rules.Base() > 10 {
		return append(o.Words(), bank...) // "numbers A B" would pass for a title
	}
	return append(bank, o.Words()...)
}

func hasDivision(p *cross.Puzzle) bool {
	return slices.ContainsFunc(p.Lines, func(l cross.Line) bool { return slices.Contains(operators(l.Signs), cross.Divide) })
}

func endsInTarget(line cross.Line) bool {
	_, ok := line.Result()
	return !ok
}

func resultsWord(p *cross.Puzzle) string {
	if slices.ContainsFunc(p.Lines, endsInTarget) {
		return targetsWord
	}
	return crosswordWord
}

func hasLoneSquare(p *cross.Puzzle) bool {
	for square, n := range p.Givens {
		if n != cross.Absent && len(p.LinesThrough(square)) == 0 {
			return true
		}
	}
	return false
}

// table lays a puzzle out in cells, with the squares in the even rows and columns.
func table(p *cross.Puzzle) [][]string {
	base := p.Rules.Base()
	columns := 2*p.Width + 1
	cells := slices.Collect(slices.Chunk(make([]string, (2*p.Height+1)*columns), columns))
	for square, n := range p.Givens {
		if n != cross.Absent {
			cells[square/p.Width*2][square%p.Width*2] = cross.FormatSquare(n, base)
		}
	}
	hasTargets := resultsWord(p) == targetsWord
	for index, line := range p.Lines {
		// cell counts along the line from its first square.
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

// emptyPlace is the filler that Write uses.
const emptyPlace = "·"

// markEmptyPlaces puts a filler in each row and column of the table that would be empty, and so be lost
// in reading. It reports whether the board has a row or column with no square.
func markEmptyPlaces(p *cross.Puzzle, cells [][]string) bool {
	rowIsUsed := make([]bool, p.Height)
	columnIsUsed := make([]bool, p.Width)
	for square, n := range p.Givens {
		if n != cross.Absent {
			rowIsUsed[square/p.Width] = true
			columnIsUsed[square%p.Width] = true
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
	return slices.Contains(rowIsUsed, false) || slices.Contains(columnIsUsed, false)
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
		var text strings.Builder
		start := 0
		written := 0
		for column, cell := range row {
			if cell != "" {
				text.WriteString(strings.Repeat(" ", start-written))
				text.WriteString(cell)
				written = start + utf8.RuneCountInString(cell)
			}
			start += widths[column] + 1
		}
		lines[i] = text.String()
	}
	return lines
}
