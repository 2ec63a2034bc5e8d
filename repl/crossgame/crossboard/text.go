package crossboard

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"crosslide/cross"
	"crosslide/repl/term/text"
	"crosslide/repl/view"
)

// look is how a kind of square is drawn: by its brackets as well as by colour.
type look struct {
	style       text.Style
	open, close string
}

var (
	looks = [...]look{
		Blank: {text.Normal, "[", "]"}, Given: {text.Strong, " ", " "},
		Entered: {text.Yours, "[", "]"}, Hinted: {text.Hinted, "(", ")"},
	}
	flaggedLook = look{text.Flagged, ">", "<"}
)

// crossLayout is the widths of a board's parts.
type crossLayout struct {
	label  int // a row's number
	number int // inside a square's brackets
	gap    int // between two squares
	target int // a row's target
	margin int // between the rule and the first square
}

func (l crossLayout) square() int { return l.number + 2 }

// layOut spaces the signs out if the board then still fits.
func layOut(b *Board, columns int) crossLayout {
	widths := b.Widths()
	l := crossLayout{label: len(strconv.Itoa(b.Size)), number: widths.Number, target: widths.RowTarget}
	for _, spacing := range [...]struct{ margin, padding int }{{1, 2}, {0, 2}, {1, 1}, {1, 0}, {0, 0}} {
		if spacing.padding == 1 && widths.Sign == 1 {
			continue // a lone sign would sit off centre
		}
		l.gap = max(widths.Sign+spacing.padding, widths.ColumnTarget+1-l.square())
		l.margin = max(spacing.margin, (widths.ColumnTarget-l.square()+1)/2-l.label-2)
		if l.label+2+l.margin+b.Size*(l.square()+l.gap)-l.gap+3+l.target <= columns {
			break
		}
	}
	return l
}

// Draw implements view.Board.
func (b *Board) Draw(p *text.Pen) {
	b.DrawTitle(p)
	if b.State != view.Paused {
		p.EndLine()
		drawCrossGrid(p, b, layOut(b, p.Columns))
		p.EndLine()
		drawMarks(p, b)
		p.Wrap(text.Normal, b.Rules)
	}
	p.Put(text.Normal, "Time "+view.Clock(b.Elapsed)+"   Moves "+strconv.Itoa(b.Moves)+"   Hints "+strconv.Itoa(b.Hints)+"   Flagging "+view.OnOff(b.Flagging))
	if b.State == view.Solved {
		p.Put(text.Good, "   Score "+strconv.Itoa(b.Score))
	}
	p.EndLine()
	if b.State != view.Paused {
		drawKey(p, b)
	}
	b.DrawRebuild(p)
}

func drawCrossGrid(p *text.Pen, b *Board, l crossLayout) {
	numbers := func(column int) (text.Style, string) { return labelStyle(b.Columns[column]), strconv.Itoa(column + 1) }
	rule := func(corner string) {
		p.Space(l.label + 1)
		p.Line(text.Faint, corner+strings.Repeat("─", l.margin+b.Size*(l.square()+l.gap)-l.gap))
	}
	drawAcross(p, b, l, "", numbers)
	rule("┌")
	for row, line := range b.Rows {
		label := strconv.Itoa(row + 1)
		p.Space(l.label - len(label))
		p.Put(labelStyle(line), label)
		p.Put(text.Faint, " │")
		p.Space(l.margin)
		for column, square := range b.Squares[row*b.Size:][:b.Size] {
			if column > 0 {
				sign := line.Signs[column-1]
				spare := l.gap - utf8.RuneCountInString(sign)
				p.Space((spare + 1) / 2)
				p.Put(text.Normal, sign)
				p.Space(spare / 2)
			}
			drawSquare(p, square, l)
		}
		p.Put(text.Normal, " = ")
		p.Space(l.target - len(line.Text))
		p.Line(targetStyle(line), line.Text)
		drawAcross(p, b, l, "│", func(column int) (text.Style, string) {
			if row == b.Size-1 {
				return text.Normal, "="
			}
			return text.Normal, b.Columns[column].Signs[row]
		})
	}
	drawAcross(p, b, l, "", func(column int) (text.Style, string) { return targetStyle(b.Columns[column]), b.Columns[column].Text })
	// The top of a tall board scrolls off the screen, and its columns must still be found.
	const otherRows = 11
	if p.Wraps && 2*b.Size+otherRows > p.Rows {
		rule("─")
		drawAcross(p, b, l, "", numbers)
	}
}

// across draws a line with a text under the middle of each square.
func drawAcross(p *text.Pen, b *Board, l crossLayout, rule string, word func(column int) (text.Style, string)) {
	at := 0
	if rule != "" {
		p.Space(l.label + 1)
		p.Put(text.Faint, rule)
		at = l.label + 2
	}
	for column := range b.Size {
		style, word := word(column)
		width := utf8.RuneCountInString(word)
		start := l.label + 2 + l.margin + column*(l.square()+l.gap) + (l.square()-width+1)>>1
		if width == 2 && l.number == 1 {
			start-- // so that units stand under the number
		}
		p.Space(start - at)
		p.Put(style, word)
		at = max(at, start) + width
	}
	p.EndLine()
}

func drawSquare(p *text.Pen, square Square, l crossLayout) {
	look, shown := looks[square.Fill], square.Text
	if square.Flagged {
		look = flaggedLook
	}
	if len(square.Marks) > 0 {
		shown = "."
	}
	p.Put(look.style, look.open)
	p.Space(l.number - len(shown))
	p.Put(look.style, shown)
	p.Put(look.style, look.close)
}

func labelStyle(line Line) text.Style {
	if line.Lit {
		return text.Lit
	}
	return text.Normal
}

func targetStyle(line Line) text.Style {
	if line.Missed {
		return text.Flagged
	}
	return text.Target
}

func drawMarks(p *text.Pen, b *Board) {
	for i, square := range b.Squares {
		if len(square.Marks) == 0 {
			continue
		}
		line := fmt.Sprintf("Marks in row %d, column %d:", i/b.Size+1, i%b.Size+1)
		for _, mark := range square.Marks {
			line += " " + cross.FormatNumber(mark, b.Base)
		}
		p.Paragraph(text.Yours, line)
	}
}

// key explains the brackets that the board has.
func drawKey(p *text.Pen, b *Board) {
	var has [len(looks)]bool
	flagged := false
	for _, square := range b.Squares {
		has[square.Fill], flagged = true, flagged || square.Flagged
	}
	if !has[Entered] && !has[Hinted] {
		return
	}
	p.Put(text.Faint, "Key:")
	for _, entry := range [...]struct {
		shown bool
		look  look
		name  string
	}{
		{has[Given], look{style: text.Strong}, " given "}, {has[Entered], looks[Entered], " yours "},
		{has[Hinted], looks[Hinted], " filled in for you "}, {flagged, flaggedLook, " flagged "},
	} {
		if entry.shown {
			p.Space(1)
			p.Put(entry.look.style, entry.look.open+"n"+entry.look.close)
			p.Put(text.Faint, entry.name)
		}
	}
	p.EndLine()
}
