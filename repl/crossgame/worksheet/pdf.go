package worksheet

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"

	"codeberg.org/go-pdf/fpdf"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"

	"crosslide/repl/crossgame/crossboard"
)

// sheet is puzzles that share their rules, and how to print them. It has two parts, the pupils' pages and
// the answers, which go into one file or two. Every page of a part has the same heading, and as many
// boards as fit at a size that can be written in.
type sheet struct {
	puzzles []answered
	title   string // the teacher's own, if any
	paper   string // a4 or letter
	perPage int    // for large print, the puzzles on a page; otherwise 0

	plain       bool   // the pupils' pages show neither grades nor new lines
	worked      bool   // the answers show their working
	answersFile string // if they have a file of their own
}

// printed is a finished worksheet.
type printed struct {
	file                       []byte
	answers                    []byte // their own file, if they are apart
	questionPages, answerPages int
	numberSize                 float64 // on the pupils' boards
}

// All lengths are in millimetres.
const (
	margin     = 14.0
	footerRoom = 4.0
	usualText  = 3.7
	point      = 25.4 / 72
	largePrint = 18 * point
)

// part is a run of pages. A scale of 1 makes a square 10 mm high.
type part struct {
	title, task              string
	example                  []string
	forPupil                 bool // it has a line for a name, and the banks
	showsGrade, showsRebuild bool
	leastScale, mostScale    float64
	textSize                 float64
	perPage                  int // 0 for as many boards as fit
	boards                   []*crossboard.Board
}

func (p part) lead() float64 { return 1.35 * p.textSize }

func (p part) captionRoom() float64 { return 1.6 * p.textSize }

func (s sheet) parts() (questions, answers part) {
	questions = part{
		title: cmp.Or(s.title, "Cross Numbers"), task: task(s.puzzles[0].Puzzle), example: example(s.puzzles), forPupil: true,
		showsGrade: !s.plain, showsRebuild: !s.plain, leastScale: 1.1, mostScale: 1.6, textSize: usualText,
	}
	if s.perPage > 0 {
		questions.perPage, questions.mostScale, questions.textSize = s.perPage, 3, largePrint
	}
	// The new lines take room, so the answers repeat them only if the same file would not have them otherwise.
	answers = part{title: "Answers", showsGrade: true, showsRebuild: s.plain || s.answersFile != "", leastScale: 0.55, mostScale: 0.8, textSize: usualText}
	if s.title != "" {
		answers.title = s.title + ": Answers"
	}
	for _, puzzle := range s.puzzles {
		questions.boards = append(questions.boards, puzzle.Board)
		answers.boards = append(answers.boards, puzzle.answer)
	}
	return questions, answers
}

// print lays out the puzzles, and then their answers.
func (s sheet) print() (pdf printed, err error) {
	questions, answers := s.parts()
	d := newDocument(questions.title, s.paper)
	pdf.numberSize = digitSize * d.drawPart(questions)
	pdf.questionPages = d.PageCount()

	key := d // the document that takes the answers
	if s.answersFile != "" {
		key = newDocument(answers.title, s.paper)
	}
	pagesBefore := key.PageCount()
	if s.worked {
		key.drawWorked(answers, s.puzzles)
	} else {
		key.drawPart(answers)
	}
	pdf.answerPages = key.PageCount() - pagesBefore

	pdf.file, err = d.bytes()
	if err == nil && s.answersFile != "" {
		pdf.answers, err = key.bytes()
	}
	return pdf, err
}

type document struct {
	*fpdf.Fpdf
	paper fpdf.SizeType
}

func newDocument(title, paper string) document {
	d := document{Fpdf: fpdf.New("P", "mm", paper, "")}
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

// drawPart returns the scale at which it drew the boards.
func (d document) drawPart(p part) float64 {
	l := d.bestLayout(p)
	// Large words must not leave so little room that the numbers come out smaller than the words.
	for p.textSize > max(usualText, digitSize*l.scale) {
		p.textSize = max(usualText, p.textSize-point)
		l = d.bestLayout(p)
	}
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
				d.drawDivider(slotLeft, y, p.captionRoom()+l.grid.height()*l.scale)
			}
			d.drawCaption(p, number, board, x, y)
			d.drawGrid(board, l.grid, x, y+p.captionRoom(), l.scale)
			if p.showsRebuild {
				d.drawRebuild(board.Rebuild, x, y+p.captionRoom()+l.grid.height()*l.scale, slotLeft, l.slot.Wd-gutter/2)
			}
		}
	}
	return l.scale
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
	if p.showsGrade && board.Level != 0 {
		caption += fmt.Sprint("  level ", board.Level)
	} else if p.showsGrade {
		caption += "  " + board.Grade
	}
	if !p.forPupil && !board.Unique {
		caption += " (one of several answers)"
	}
	d.font("B", p.textSize)
	d.Text(x, y+p.textSize, caption)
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
