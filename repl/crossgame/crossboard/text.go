package crossboard

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"crosslide/repl/term/text"
	"crosslide/repl/view"
)

// Draw implements view.Board. With a compact pen the drawing keeps to the pen's rows and columns, and is
// as high after one move as after another.
func (b *Board) Draw(p *text.Pen) {
	b.DrawTitle(p)
	if b.State == view.Paused {
		b.drawStatus(p)
		return
	}
	grid := b.newTextGrid(p)
	if p.Compact {
		const titleAndStatus = 2
		grid.fit(p.Rows-titleAndStatus-len(p.Sketch(b.drawBankAndRules).Lines), p.Columns)
		p.Figure(grid.draw)
		b.drawBankAndRules(p)
		b.drawStatus(p)
		return
	}
	const emptyLines = 2
	airy := !p.Wraps || len(b.Layout)+rowsAroundGrid+emptyLines <= p.Rows
	if airy {
		p.EndLine()
	}
	p.Figure(grid.draw)
	if airy {
		p.EndLine()
	}
	b.drawMarkList(p, grid.unshownMarks, p.Rows-len(b.Layout)-rowsAroundGrid)
	b.drawBank(p)
	b.drawStatus(p)
}

// rowsAroundGrid is about how many rows of the screen go to all but the grid: the title, the column
// numbers, the rules, the status, the key, a message and the prompt.
const rowsAroundGrid = 10

// drawBankAndRules is for a board that is redrawn in place, where nothing said earlier can be looked up.
func (b *Board) drawBankAndRules(p *text.Pen) {
	b.drawBank(p)
	p.Wrap(text.Normal, b.RulesText)
}

func (b *Board) drawStatus(p *text.Pen) {
	p.Put(text.Normal, b.Meters("Time", "Moves", b.Moves))
	if b.Flagging {
		p.Put(text.Normal, "   Flags on")
	}
	if b.State == view.Solved {
		p.Put(text.Good, "   Score "+strconv.Itoa(b.Score))
	}
	p.EndLine()
}

// drawBank lists the numbers to place. A number keeps its place when it is struck off, between tildes.
func (b *Board) drawBank(p *text.Pen) {
	if b.Bank == nil {
		return
	}
	p.Put(text.Normal, "Bank:")
	for _, number := range b.ToPlace {
		word := p.Paint(text.Strong, "  "+number.Text+" ")
		if number.Used {
			word = p.Paint(text.Faint, " ~"+number.Text+"~")
		}
		p.Flow("     ", word, p.Columns-1)
	}
	p.EndLine()
}

// drawMarkList lists the pencil marks of the squares that had no room for them. On a screen it keeps to
// the spare rows, or else to one, which tells of the square that was just changed.
func (b *Board) drawMarkList(p *text.Pen, squares []int, spareRows int) {
	if p.Wraps {
		changed := slices.IndexFunc(squares, func(square int) bool { return b.Squares[square].Lit })
		if changed >= max(1, spareRows) {
			squares[0] = squares[changed]
		}
		squares = squares[:min(len(squares), max(1, spareRows))]
	}
	for _, square := range squares {
		row, column := b.Place(square)
		line := fmt.Sprintf("Marks in row %d, column %d: %s", row, column, b.MarkList(square, " "))
		if p.Wraps {
			line = text.Clip(line, p.Columns-1)
		}
		p.Line(text.Yours, line)
	}
}

// MarkList writes a square's pencil marks, with each long run of them as a range: 2 4..9.
func (b *Board) MarkList(square int, separator string) string {
	const shortestRange = 5
	var words []string
	for marks := b.Squares[square].Marks; len(marks) > 0; {
		run := 1
		for run < len(marks) && marks[run] == marks[0]+run {
			run++
		}
		if run < shortestRange {
			words = append(words, b.FormatAll(marks[:run])...)
		} else {
			words = append(words, b.Format(marks[0])+".."+b.Format(marks[run-1]))
		}
		marks = marks[run:]
	}
	return strings.Join(words, separator)
}

// Key implements view.Board. A board that has only its givens needs none.
func (b *Board) Key() (key []view.Mark) {
	explain := func(l look, means string, has func(Square) bool) {
		if slices.ContainsFunc(b.Squares, has) {
			key = append(key, view.Mark{Style: l.style, Sample: strings.TrimSpace(l.open + "n" + l.close), Means: means})
		}
	}
	played := func(s Square) bool { return s.Fill == Entered || s.Fill == Hinted || len(s.Marks) > 0 }
	if !slices.ContainsFunc(b.Squares, played) {
		return nil
	}
	explain(looks[Given], "given", func(s Square) bool { return s.Fill == Given })
	explain(looks[Entered], "yours", func(s Square) bool { return s.Fill == Entered })
	explain(looks[Hinted], "filled in for you", func(s Square) bool { return s.Fill == Hinted })
	explain(flaggedLook, "flagged", func(s Square) bool { return s.Flagged })
	explain(markedLook, "pencil", func(s Square) bool { return len(s.Marks) > 0 })
	return key
}
