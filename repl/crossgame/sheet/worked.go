package sheet

import (
	"crosslide/repl/crossgame/crossboard"
	"strconv"
	"strings"

	"golang.org/x/image/font/gofont/gomono"
)

const (
	workingSize = 3.1
	workingLead = 4.0
	labelRoom   = 4.0  // for the numbers of a board's rows and columns
	workedScale = 0.65 // of the board above its working, if the column is wide enough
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
func (d document) drawWorked(p part, puzzles []Puzzle) {
	d.AddUTF8FontFromBytes(monoFamily, "", gomono.TTF)
	g := measure(p.boards)
	g.bank = 0
	f := &flow{document: d, part: p, heading: d.layOutHeading(p, d.paper), columns: 2}
	f.width = (d.paper.Wd - 2*margin - gutter) / 2
	if g.width()*smaller*p.leastScale > f.width {
		f.columns = 1
		f.width = d.paper.Wd - 2*margin
	}
	scale := min(workedScale, (f.width-labelRoom)/g.width())
	boardRoom := captionRoom + labelRoom + g.height()*scale + rebuildSize + workingLead/2
	f.newPage()
	for i, puzzle := range puzzles {
		f.keepTogether(boardRoom + 3*workingLead)
		d.drawCaption(p, i+1, puzzle.Answer, f.left(), f.y)
		top := f.y + captionRoom + labelRoom
		d.drawGrid(puzzle.Answer, g, f.left()+labelRoom, top, scale)
		d.drawLabels(puzzle.Answer, g, f.left()+labelRoom, top, scale)
		d.drawRebuild(puzzle.Answer.Rebuild, f.left(), top+g.height()*scale, f.left(), f.width)
		f.y += boardRoom
		for _, step := range puzzle.Steps {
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

func (f *flow) drawStep(step Step) {
	f.keepTogether(3 * workingLead)
	f.write(step.Finding, family, "B")
	for _, line := range step.Working {
		if strings.HasPrefix(line, " ") {
			f.write(line, monoFamily, "")
		} else {
			f.write(line, family, "")
		}
	}
	f.y += workingLead / 3
}

func (f *flow) write(paragraph, fontFamily, style string) {
	setFont := func() {
		f.SetFont(fontFamily, style, 0)
		f.SetFontUnitSize(workingSize)
	}
	setFont()
	for _, line := range f.SplitText(typesetProse(paragraph), f.width) {
		f.keepTogether(workingLead)
		setFont() // a new page's heading changes it
		f.y += workingLead
		f.Text(f.left(), f.y, line)
	}
}
