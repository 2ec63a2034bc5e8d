// Package sheet draws Cross Numbers puzzles as PDF.
//
// A Sheet has two parts, the pupils' pages and the answers, which go into one file or two. Every page of a
// part has the same heading, and as many boards as fit at a size that can be written in.
package sheet

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"

	"codeberg.org/go-pdf/fpdf"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"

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

// Sheet is puzzles that share their rules, and how to print them.
type Sheet struct {
	Puzzles []Puzzle
	Title   string   // the teacher's own, if any
	Task    string   // the rules in a sentence
	Example []string // paragraphs that show the rules at work
	Paper   Paper

	Plain        bool // the pupils' pages show neither grades nor new lines
	Worked       bool // the answers show their working
	AnswersApart bool // the answers have a file of their own
}

// Puzzle is a board to fill in, the same board filled in, and perhaps the steps from one to the other.
type Puzzle struct {
	Question, Answer *crossboard.Board
	Steps            []Step
}

// Step is how one square is found.
type Step struct {
	Finding string   // such as "Row 3, column 4 is 8."
	Working []string // a line that starts with a space is laid out in columns
}

// PDF is a finished worksheet.
type PDF struct {
	Bytes                      []byte
	Answers                    []byte // their own file, if they are apart
	QuestionPages, AnswerPages int
}

// All lengths are in millimetres.
const (
	margin     = 14.0
	footerRoom = 4.0
	textSize   = 3.7
	textLead   = 5.0
)

// part is a run of pages. A scale of 1 makes a square 10 mm high.
type part struct {
	title, task              string
	example                  []string
	forPupil                 bool // it has a line for a name, and the banks
	showsGrade, showsRebuild bool
	leastScale, mostScale    float64
	boards                   []*crossboard.Board
}

func (s Sheet) parts() (questions, answers part) {
	questions = part{
		title: cmp.Or(s.Title, "Cross Numbers"), task: s.Task, example: s.Example, forPupil: true,
		showsGrade: !s.Plain, showsRebuild: !s.Plain, leastScale: 1.1, mostScale: 1.6,
	}
	// The new lines take room, so the answers repeat them only if the same file would not have them otherwise.
	answers = part{title: "Answers", showsGrade: true, showsRebuild: s.Plain || s.AnswersApart, leastScale: 0.55, mostScale: 0.8}
	if s.Title != "" {
		answers.title = s.Title + ": Answers"
	}
	for _, puzzle := range s.Puzzles {
		questions.boards = append(questions.boards, puzzle.Question)
		answers.boards = append(answers.boards, puzzle.Answer)
	}
	return questions, answers
}

// Draw lays out the puzzles, and then their answers.
func (s Sheet) Draw() (pdf PDF, err error) {
	questions, answers := s.parts()
	d := newDocument(questions.title, s.Paper)
	d.drawPart(questions)
	pdf.QuestionPages = d.PageCount()

	key := d // the document that takes the answers
	if s.AnswersApart {
		key = newDocument(answers.title, s.Paper)
	}
	pagesBefore := key.PageCount()
	if s.Worked {
		key.drawWorked(answers, s.Puzzles)
	} else {
		key.drawPart(answers)
	}
	pdf.AnswerPages = key.PageCount() - pagesBefore

	pdf.Bytes, err = d.bytes()
	if err == nil && s.AnswersApart {
		pdf.Answers, err = key.bytes()
	}
	return pdf, err
}

type document struct {
	*fpdf.Fpdf
	paper fpdf.SizeType
}

func newDocument(title string, paper Paper) document {
	d := document{Fpdf: fpdf.New("P", "mm", string(paper), "")}
	d.AddUTF8FontFromBytes(family, "", goregular.TTF)
	d.AddUTF8FontFromBytes(family, "B", gobold.TTF)
	d.SetTitle(title, true)
	d.SetCreator("crosslide", true)
	d.SetAutoPageBreak(false, 0)
	d.SetCellMargin(0)
	d.paper.Wd, d.paper.Ht = d.GetPageSize()
	return d
}

func (d document) bytes() ([]byte, error) {
	var file bytes.Buffer
	err := d.Output(&file)
	return file.Bytes(), err
}

func (d document) drawPart(p part) {
	l := d.bestLayout(p)
	width := l.grid.width() * l.scale
	number := 0
	for boards := range slices.Chunk(p.boards, l.across*l.down) {
		d.startPage(p, l.heading)
		for i, board := range boards {
			number++
			slotLeft := margin + float64(i%l.across)*l.slot.Wd
			x := slotLeft + (l.slot.Wd-width)/2
			y := l.bottom + float64(i/l.across)*l.slot.Ht
			if i%l.across > 0 && !board.Grid {
				d.drawDivider(slotLeft, y, captionRoom+l.grid.height()*l.scale)
			}
			d.drawCaption(p, number, board, x, y)
			d.drawGrid(board, l.grid, x, y+captionRoom, l.scale)
			if p.showsRebuild {
				d.drawRebuild(board.Rebuild, x, y+captionRoom+l.grid.height()*l.scale, slotLeft, l.slot.Wd-gutter/2)
			}
		}
	}
}

// drawDivider parts two crosswords that stand side by side, whose ragged edges would look like one puzzle.
func (d document) drawDivider(x, top, height float64) {
	d.SetDrawColor(150, 150, 150)
	d.SetLineWidth(0.2)
	d.Line(x, top, x, top+height)
	d.SetDrawColor(0, 0, 0)
}

func (d document) drawCaption(p part, number int, board *crossboard.Board, x, y float64) {
	caption := fmt.Sprintf("%d.", number)
	if p.showsGrade {
		caption += "  " + board.Grade
	}
	if !p.forPupil && !board.Unique {
		caption += " (one of several answers)"
	}
	d.font("B", textSize)
	d.Text(x, y+textSize, caption)
}

// drawRebuild keeps the new line on one line, where it can be read off and typed. It starts at x if it
// then fits the room that begins at left.
func (d document) drawRebuild(line string, x, y, left, room float64) {
	if line == "" {
		return
	}
	d.font("", rebuildSize)
	d.SetFontUnitSize(rebuildSize * min(1, room/d.GetStringWidth(line)))
	d.SetTextColor(70, 70, 70)
	d.Text(min(x, left+room-d.GetStringWidth(line)), y+rebuildSize+0.5, line)
	d.SetTextColor(0, 0, 0)
}
