package text

import (
	"slices"

	"crosslide/repl/view"
)

// fit returns each column's width and the space between them. On a terminal too narrow for the
// table it closes the columns up, and then gives minor ones no width.
func (p *Pen) fit(t view.Table) (widths []int, gap int) {
	widths = make([]int, len(t.Columns))
	for i, column := range t.Columns {
		widths[i] = Width(column.Name)
		for _, row := range t.Rows {
			widths[i] = max(widths[i], Width(row[i]))
		}
	}
	fits := func(gap int) bool {
		total := -gap
		for _, width := range widths {
			total += width + gap*min(1, width)
		}
		return total <= p.Columns || !p.Wraps
	}
	if fits(2) {
		return widths, 2
	}
	for i, column := range slices.Backward(t.Columns) {
		if column.Minor && !fits(1) {
			widths[i] = 0
		}
	}
	return widths, 1
}

func (p *Pen) table(t view.Table) {
	widths, gap := p.fit(t)
	drawRow := func(style Style, cell func(column int) string) {
		for i, width := range widths {
			if width == 0 {
				continue
			}
			before, after := 0, width-Width(cell(i))
			if t.Columns[i].Number {
				before, after = after, 0
			}
			p.space(before)
			p.put(style, cell(i))
			p.space(after + gap)
		}
		p.endLine()
	}
	if t.Title != "" {
		p.Line(Target, t.Title)
	}
	drawRow(Strong, func(i int) string { return t.Columns[i].Name })
	for _, row := range t.Rows {
		drawRow(Normal, func(i int) string { return row[i] })
	}
	p.endLine()
}
