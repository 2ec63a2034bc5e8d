package view

import (
	"slices"

	"crosslide/repl/term/text"
)

// Table is rows of text under headings.
type Table struct {
	Title   string
	Tight   bool // its columns stand one space apart, even where there is room for two
	Columns []Column
	Rows    [][]string
}

// Column is a heading. Numbers are aligned to the right.
type Column struct {
	Name   string
	Number bool
	Minor  bool                     // it may be left out where the table does not fit
	OnPage func(cell string) string // words a cell for the page, if that differs
}

// fit returns each column's width and the space between them. On a terminal too narrow for the
// table it closes the columns up, and then gives minor ones no width.
func (t Table) fit(p *text.Pen) (widths []int, gap int) {
	widths = make([]int, len(t.Columns))
	for i, column := range t.Columns {
		widths[i] = text.Width(column.Name)
		for _, row := range t.Rows {
			widths[i] = max(widths[i], text.Width(row[i]))
		}
	}
	fits := func(gap int) bool {
		total := -gap
		for _, width := range widths {
			total += width + gap*min(1, width)
		}
		return total <= p.Columns || !p.Wraps
	}
	if fits(2) && !t.Tight {
		return widths, 2
	}
	for i, column := range slices.Backward(t.Columns) {
		if column.Minor && !fits(1) {
			widths[i] = 0
		}
	}
	return widths, 1
}

// Draw draws the table, and a blank line after it.
func (t Table) Draw(p *text.Pen) {
	widths, gap := t.fit(p)
	drawRow := func(style text.Style, cell func(column int) string) {
		for i, width := range widths {
			if width == 0 {
				continue
			}
			before, after := 0, width-text.Width(cell(i))
			if t.Columns[i].Number {
				before, after = after, 0
			}
			p.Space(before)
			p.Put(style, cell(i))
			p.Space(after + gap)
		}
		p.EndLine()
	}
	if t.Title != "" {
		p.Line(text.Target, t.Title)
	}
	drawRow(text.Strong, func(i int) string { return t.Columns[i].Name })
	for _, row := range t.Rows {
		drawRow(text.Normal, func(i int) string { return row[i] })
	}
	p.EndLine()
}
