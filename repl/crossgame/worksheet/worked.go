package worksheet

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/image/font/gofont/gomono"

	"crosslide/repl/crossgame/crossboard"
)

const (
	workingSize    = 3.1
	workingLead    = 4.0
	leastTableSize = 2.0  // below this, a page has one column and not two
	labelRoom      = 4.0  // for the numbers of a board's rows and columns
	workedScale    = 0.65 // of the board above its working, if the column is wide enough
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
	boardRoom := captionRoom + labelRoom + g.height()*scale + rebuildSize + workingLead/2
	f.newPage()
	for i, puzzle := range puzzles {
		f.keepTogether(boardRoom + 3*workingLead)
		d.drawCaption(p, i+1, puzzle.answer, f.left(), f.y)
		top := f.y + captionRoom + labelRoom
		d.drawGrid(puzzle.answer, g, f.left()+labelRoom, top, scale)
		d.drawLabels(puzzle.answer, g, f.left()+labelRoom, top, scale)
		d.drawRebuild(puzzle.answer.Rebuild, f.left(), top+g.height()*scale, f.left(), f.width)
		f.y += boardRoom
		for _, step := range puzzle.steps {
			f.drawStep(step)
		}
		f.y += gutter
	}
}

// drawLabels numbers a board's rows and columns, by which the working names its squares.
func (d document) drawLabels(b *crossboard.Board, g grid, left, top, scale float64) {
	d.font("", rebuildSize)
	d.SetTextColor(70, 70, 70)
	for column := range b.Width {
		x, _ := g.middle(0, 2*column)
		d.centre(strconv.Itoa(column+1), left+x*scale, top-labelRoom/2)
	}
	for row := range b.Height {
		_, y := g.middle(2*row, 0)
		d.centre(strconv.Itoa(row+1), left-labelRoom*0.6, top+y*scale)
	}
	d.SetTextColor(0, 0, 0)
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

// drawStep breaks prose to fit the column. A table cannot be broken, so it is made smaller.
func (f *flow) drawStep(step step) {
	tableSize := min(workingSize, f.width/widestTable(step))
	f.keepTogether(3 * workingLead)
	f.writeProse(step.finding, "B")
	for _, line := range step.working {
		if isTable(line) {
			f.writeLine(typesetProse(line), monoFamily, "", tableSize)
		} else {
			f.writeProse(line, "")
		}
	}
	f.y += workingLead / 3
}

func (f *flow) writeProse(paragraph, style string) {
	f.font(style, workingSize)
	for _, line := range f.SplitText(typesetProse(paragraph), f.width) {
		f.writeLine(line, family, style, workingSize)
	}
}

func (f *flow) writeLine(line, fontFamily, style string, size float64) {
	f.keepTogether(workingLead)
	f.SetFont(fontFamily, style, 0)
	f.SetFontUnitSize(size)
	f.y += workingLead
	f.Text(f.left(), f.y, line)
}
