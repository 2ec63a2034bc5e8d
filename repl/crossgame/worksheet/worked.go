package worksheet

import (
	"image"
	"strings"
	"unicode/utf8"

	"golang.org/x/image/font/gofont/gomono"
)

const (
	workingSize     = 3.1
	workingLead     = 4.0
	leastTableSize  = 2.0  // below this, a page has one column and not two
	leastProseWidth = 50.0 // beside a step's map
	labelRoom       = 4.0  // for the numbers of a board's rows and columns
	workedScale     = 0.65 // of the board above its working, if the column is wide enough
)

// flow is text that runs down the columns of a page, and on to the next page.
type flow struct {
	document
	part    part
	heading heading
	columns int
	width   float64 // of a column

	column int
	y      float64
}

// drawWorked draws each answer with the steps that lead to it.
func (d document) drawWorked(p part, puzzles []answered) {
	d.AddUTF8FontFromBytes(monoFamily, "", gomono.TTF)
	p.task = "The small grid of each step shows which squares its letters stand for. Shaded squares are known by then."
	g := measure(p.boards)
	g.bank = 0
	f := &flow{document: d, part: p, heading: d.layOutHeading(p, d.paper), columns: 2}
	f.width = (d.paper.Wd - 2*margin - gutter) / 2
	needed := g.width() * smaller * p.leastScale
	for _, puzzle := range puzzles {
		for _, step := range puzzle.steps {
			needed = max(needed, widestTable(step)*leastTableSize)
		}
	}
	if needed > f.width {
		f.columns = 1
		f.width = d.paper.Wd - 2*margin
	}
	scale := min(workedScale, (f.width-labelRoom)/g.width())
	boardRoom := p.captionRoom() + labelRoom + g.height()*scale + rebuildSize + workingLead/2
	f.newPage()
	for i, puzzle := range puzzles {
		f.keepTogether(boardRoom + (leastSpan+1)*mapSquare)
		d.drawCaption(p, i+1, puzzle.answer, f.left(), f.y)
		top := f.y + p.captionRoom() + labelRoom
		d.drawGrid(puzzle.answer, g, f.left()+labelRoom, top, scale)
		d.drawLabels(image.Rect(0, 0, puzzle.answer.Width, puzzle.answer.Height), f.left(), top-labelRoom, func(column, row int) (x, y float64) {
			x, y = g.middle(2*row, 2*column)
			return f.left() + labelRoom + x*scale, top + y*scale
		})
		d.drawRebuild(puzzle.answer.Rebuild, f.left(), top+g.height()*scale, f.left(), f.width)
		f.y += boardRoom
		for _, step := range puzzle.steps {
			f.drawStep(step)
		}
		f.y += gutter
	}
}

func (f *flow) left() float64 { return margin + float64(f.column)*(f.width+gutter) }

func (f *flow) newPage() {
	f.startPage(f.part, f.heading)
	f.column = 0
	f.y = f.heading.bottom
}

// keepTogether moves on to the next column unless this one has so much height left.
func (f *flow) keepTogether(height float64) {
	switch {
	case f.y+height <= f.paper.Ht-margin-footerRoom:
	case f.column+1 < f.columns:
		f.column++
		f.y = f.heading.bottom
	default:
		f.newPage()
	}
}

// widestTable returns the length of a step's longest line that is laid out in columns, at font size 1.
func widestTable(step step) float64 {
	const characterWidth = 0.6
	longest := 0
	for _, line := range step.working {
		if isTable(line) {
			longest = max(longest, utf8.RuneCountInString(line))
		}
	}
	return characterWidth * float64(longest)
}

func isTable(line string) bool { return strings.HasPrefix(line, " ") }

// drawStep puts a step's map beside its working, or above it if that would leave too little width.
func (f *flow) drawStep(step step) {
	window := step.mapWindow()
	mapHeight := float64(window.Dy()+1) * mapSquare
	indent, drop := float64(window.Dx()+1)*mapSquare+gutter/2, 0.0
	if f.width-indent < max(leastProseWidth, widestTable(step)*smaller*workingSize) {
		indent, drop = 0, mapHeight
	}
	lines := f.breakLines(step, f.width-indent)
	// A working stays with its map, unless it is so long that much of a column would be left empty.
	f.keepTogether(max(mapHeight, min(drop+float64(len(lines))*workingLead, f.paper.Ht/3)))
	f.drawMap(step, window, f.left(), f.y)
	f.y += drop
	for _, line := range lines {
		f.keepTogether(workingLead)
		f.SetFont(line.family, line.style, 0)
		f.SetFontUnitSize(line.size)
		f.y += workingLead
		f.Text(f.left()+indent, f.y, line.text)
	}
	f.y += max(0, mapHeight-drop-float64(len(lines))*workingLead) + workingLead/2
}

type styledLine struct {
	text, family, style string
	size                float64
}

// breakLines breaks a step's prose to fit a width. A table cannot be broken, so it is made smaller.
func (d document) breakLines(step step, width float64) (lines []styledLine) {
	addProse := func(paragraph, style string) {
		d.font(style, workingSize)
		for _, text := range d.wrap(paragraph, width) {
			lines = append(lines, styledLine{text, family, style, workingSize})
		}
	}
	addProse(step.finding, "B")
	for _, line := range step.working {
		if isTable(line) {
			lines = append(lines, styledLine{typesetProse(line), monoFamily, "", min(workingSize, width/widestTable(step))})
		} else {
			addProse(line, "")
		}
	}
	return lines
}
