package view

import (
	"slices"

	"crosslide/repl/term/text"
)

// Table is rows of text under headings.
type Table struct {
	Title   string
	Tight   bool // its columns stand one space apart, even where there is room for two, and a pipe counts as a terminal
	Columns []Column
	Rows    [][]string
}

// Column is a heading. Numbers are aligned to the right.
type Column struct {
	Name   string
	Number bool
	Minor  bool                     // it may be left out where the table does not fit
	Least  int                      // if set, its cells may be cut down to this width there
	OnPage func(cell string) string // words a cell for the page, if that differs
}

// fit returns each column's width and the space between them. On a terminal too narrow for the
// table it closes the columns up, and then gives minor ones no width, and cuts down those that allow it.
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
		return total <= p.Columns || !p.Wraps && !t.Tight
	}
	if fits(2) && !t.Tight {
		return widths, 2
	}
	for i, column := range slices.Backward(t.Columns) {
		if column.Minor && !fits(1) {
			widths[i] = 0
		}
		for column.Least > 0 && widths[i] > column.Least && !fits(1) {
			widths[i]--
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
			shown := abridge(cell(i), width)
			before, after := 0, width-text.Width(shown)
			if t.Columns[i].Number {
				before, after = after, 0
			}
			p.Space(before)
			p.Put(style, shown)
			p.Space(after + gap)
		}
		p.EndLine()
	}
	if t.Title != "" {
		p.Paragraph(text.Target, t.Title)
	}
	drawRow(text.Strong, func(i int) string { return t.Columns[i].Name })
	for _, row := range t.Rows {
		drawRow(text.Normal, func(i int) string { return row[i] })
	}
	p.EndLine()
}

// abridge cuts a cell down to a width. It keeps both ends, where namesakes differ.
func abridge(cell string, width int) string {
	for letters := []rune(cell); text.Width(cell) > width; {
		letters = slices.Delete(letters, len(letters)/2, len(letters)/2+1)
		cell = string(letters[:len(letters)/2+1]) + "…" + string(letters[len(letters)/2+1:])
	}
	return cell
}
