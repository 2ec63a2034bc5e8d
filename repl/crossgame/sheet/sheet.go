// Package sheet draws Cross Numbers puzzles as PDF.
package sheet

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"codeberg.org/go-pdf/fpdf"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"

	"crosslide/repl/crossgame/crossboard"
)

// Paper is a size of page.
type Paper string

// The papers.
const (
	A4     Paper = "a4"
	Letter Paper = "letter"
)

// PaperNamed returns the paper that a word names.
func PaperNamed(word string) (paper Paper, found bool) {
	paper = Paper(strings.ToLower(word))
	return paper, paper == A4 || paper == Letter
}

// Puzzle is a board to fill in, and the same board filled in.
type Puzzle struct{ Question, Answer *crossboard.Board }

// PDF is a finished worksheet.
type PDF struct {
	Bytes                      []byte
	QuestionPages, AnswerPages int
}

// All lengths are in millimetres.
const (
	margin     = 14.0
	titleRoom  = 12.0
	footerRoom = 4.0
	textSize   = 3.7
	textLead   = 5.0
	family     = "go"
)

// CheckPrintable refuses a text that the worksheet's font cannot write.
func CheckPrintable(text string) error {
	font, err := sfnt.Parse(goregular.TTF)
	if err != nil {
		return err
	}
	for _, char := range text {
		if glyph, _ := font.GlyphIndex(nil, char); glyph == 0 {
			return fmt.Errorf("a worksheet cannot print %q; it has Latin, Greek and Cyrillic letters", char)
		}
	}
	return nil
}

// Draw lays out puzzles, which share their size and rules, and then their answers. task is the rules in a sentence.
func Draw(puzzles []Puzzle, task string, paper Paper) (PDF, error) {
	d := document{Fpdf: fpdf.New("P", "mm", string(paper), "")}
	d.AddUTF8FontFromBytes(family, "", goregular.TTF)
	d.AddUTF8FontFromBytes(family, "B", gobold.TTF)
	d.SetTitle("Cross Numbers", true)
	d.SetCreator("crosslide", true)
	d.SetAutoPageBreak(false, 0)
	d.SetCellMargin(0)
	d.paper.Wd, d.paper.Ht = d.GetPageSize()

	var questions, answers []*crossboard.Board
	for _, puzzle := range puzzles {
		questions, answers = append(questions, puzzle.Question), append(answers, puzzle.Answer)
	}
	d.drawPart(part{title: "Cross Numbers", task: task, forPupil: true, leastScale: 1.1, mostScale: 1.6, boards: questions})
	questionPages := d.PageCount()
	d.drawPart(part{title: "Answers", leastScale: 0.55, mostScale: 0.8, boards: answers})
	pdf := PDF{QuestionPages: questionPages, AnswerPages: d.PageCount() - questionPages}
	var file bytes.Buffer
	err := d.Output(&file)
	pdf.Bytes = file.Bytes()
	return pdf, err
}

type document struct {
	*fpdf.Fpdf
	paper fpdf.SizeType
}

// part is a run of pages. A scale of 1 makes a square 10 mm high.
type part struct {
	title, task           string
	forPupil              bool // it has a line for a name, and each puzzle's new line
	leastScale, mostScale float64
	boards                []*crossboard.Board
}

func (d document) font(style string, size float64) {
	d.SetFont(family, style, 0)
	d.SetFontUnitSize(size)
}

func (d document) drawPart(p part) {
	grid := measure(p.boards)
	l := d.layOut(p, grid, d.paper)
	if l.across*l.down == 1 {
		p.leastScale *= 0.85 // slightly smaller squares are worth half the paper
		l = d.layOut(p, grid, d.paper)
	}
	// A wide board, as of long binary numbers, may need the page on its side.
	if turned := d.layOut(p, grid, fpdf.SizeType{Wd: d.paper.Ht, Ht: d.paper.Wd}); l.scale < p.leastScale && turned.scale > 1.1*l.scale {
		l = turned
	}
	grid.stretch = l.stretch
	number := 0
	for boards := range slices.Chunk(p.boards, l.across*l.down) {
		d.startPage(p, l)
		for i, board := range boards {
			number++
			x := margin + float64(i%l.across)*l.slot.Wd + (l.slot.Wd-grid.width()*l.scale)/2
			y := l.top + float64(i/l.across)*l.slot.Ht
			d.font("B", textSize)
			d.Text(x, y+textSize, fmt.Sprintf("%d.  %s", number, board.Grade))
			d.drawGrid(board, grid, x, y+captionRoom, l.scale)
			if p.forPupil {
				d.drawRebuild(board.Rebuild, x, y+captionRoom+grid.height()*l.scale, l.slot.Wd/2+grid.width()*l.scale/2-gutter/2)
			}
		}
	}
}

func (d document) startPage(p part, l layout) {
	d.AddPageFormat("P", l.page)
	d.font("B", 6.5)
	d.Text(margin, margin+5, p.title)
	d.font("", textSize)
	if p.forPupil {
		const nameWidth = 75
		right := l.page.Wd - margin
		d.Text(right-nameWidth-d.GetStringWidth("Name "), margin+5, "Name")
		d.SetLineWidth(0.2)
		d.Line(right-nameWidth, margin+5.5, right, margin+5.5)
	}
	for i, line := range l.task {
		d.Text(margin, margin+titleRoom+float64(i)*textLead, line)
	}
	d.font("", rebuildSize)
	d.centre(fmt.Sprint(d.PageNo()), l.page.Wd/2, l.page.Ht-margin+2)
}

// drawRebuild keeps the new line on one line, where it can be read off and typed.
func (d document) drawRebuild(line string, x, y, room float64) {
	d.font("", rebuildSize)
	d.SetFontUnitSize(rebuildSize * min(1, room/d.GetStringWidth(line)))
	d.SetTextColor(70, 70, 70)
	d.Text(x, y+rebuildSize, line)
	d.SetTextColor(0, 0, 0)
}

// centre writes a text with the middle of its digits at x, y.
func (d document) centre(text string, x, y float64) {
	_, size := d.GetFontSize()
	d.Text(x-d.GetStringWidth(text)/2, y+0.36*size, text)
}
