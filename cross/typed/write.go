package typed

import (
	"slices"
	"strings"
	"unicode/utf8"

	"crosslide/cross"
	"crosslide/cross/options"
)

// Write gives the aligned typed form, one string a line, which Read reads back as the same puzzle.
func Write(p *cross.Puzzle) []string {
	o := options.Of(p)
	o.Width, o.Height = 0, 0 // the grid shows it
	if slices.Equal(o.Ops, append(cross.Classic{}.Operators(), cross.Divide)) && slices.ContainsFunc(p.Lines, divides) {
		o.Ops = nil // and these
	}
	return append([]string{numbersWord + " " + strings.Join(o.Words(), " ")}, align(table(p), p.Width)...)
}

func divides(line cross.Line) bool { return slices.Contains(operators(line.Signs), cross.Divide) }

// table lays a puzzle out in cells, with the squares in the even rows and columns.
func table(p *cross.Puzzle) [][]string {
	base, side := p.Rules.Base(), 2*p.Width+1
	cells := make([][]string, side)
	for i := range cells {
		cells[i] = make([]string, side)
	}
	for square, n := range p.Givens {
		cells[square/p.Width*2][square%p.Width*2] = cross.FormatSquare(n, base)
	}
	for index, line := range p.Lines {
		put := func(along int, text string) {
			if index < p.Width {
				cells[2*index][along] = text
			} else {
				cells[along][2*(index-p.Width)] = text
			}
		}
		for i, sign := range line.Signs {
			put(2*i+1, sign.String())
		}
		put(side-2, "=")
		put(side-1, cross.FormatNumber(line.Target, base))
	}
	return cells
}

// align pads cells into columns. A column's target may run on under the signs to its right.
func align(cells [][]string, size int) []string {
	last := len(cells) - 1
	widths := make([]int, len(cells))
	for _, row := range cells[:last] {
		for column, cell := range row {
			widths[column] = max(widths[column], utf8.RuneCountInString(cell))
		}
	}
	for column := 0; column < 2*(size-1); column += 2 {
		widths[column] = max(widths[column], len(cells[last][column])-widths[column+1]-1)
	}
	lines := make([]string, len(cells))
	for i, row := range cells {
		var text strings.Builder
		start, written := 0, 0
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
