package text

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"crosslide/cross"
	"crosslide/repl/view"
)

// look is how a kind of square is drawn: by its brackets as well as by colour.
type look struct {
	style       Style
	open, close string
}

var (
	looks = [...]look{
		view.Blank: {Normal, "[", "]"}, view.Given: {Strong, " ", " "},
		view.Entered: {Yours, "[", "]"}, view.Hinted: {Hinted, "(", ")"},
	}
	flaggedLook = look{Flagged, ">", "<"}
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
func layOut(b *view.Cross, columns int) crossLayout {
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

func (p *Pen) cross(b *view.Cross) {
	p.heading(b.Title, b.Status)
	if b.State != view.Paused {
		p.endLine()
		p.crossGrid(b, layOut(b, p.Columns))
		p.endLine()
		p.marks(b)
		p.paragraph(Normal, b.Rules, true)
	}
	p.put(Normal, "Time "+view.Clock(b.Elapsed)+"   Moves "+strconv.Itoa(b.Moves)+"   Hints "+strconv.Itoa(b.Hints)+"   Flagging "+view.OnOff(b.Flagging))
	if b.State == view.Solved {
		p.put(Good, "   Score "+strconv.Itoa(b.Score))
	}
	p.endLine()
	if b.State != view.Paused {
		p.key(b)
	}
	p.rebuild(b.Rebuild)
}

func (p *Pen) rebuild(line string) {
	if line != "" {
		p.Line(Faint, "This puzzle: "+line)
	}
}

func (p *Pen) crossGrid(b *view.Cross, l crossLayout) {
	numbers := func(column int) (Style, string) { return labelStyle(b.Columns[column]), strconv.Itoa(column + 1) }
	rule := func(corner string) {
		p.space(l.label + 1)
		p.Line(Faint, corner+strings.Repeat("─", l.margin+b.Size*(l.square()+l.gap)-l.gap))
	}
	p.across(b, l, "", numbers)
	rule("┌")
	for row, line := range b.Rows {
		label := strconv.Itoa(row + 1)
		p.space(l.label - len(label))
		p.put(labelStyle(line), label)
		p.put(Faint, " │")
		p.space(l.margin)
		for column, square := range b.Squares[row*b.Size:][:b.Size] {
			if column > 0 {
				sign := line.Signs[column-1]
				spare := l.gap - utf8.RuneCountInString(sign)
				p.space((spare + 1) / 2)
				p.put(Normal, sign)
				p.space(spare / 2)
			}
			p.square(square, l)
		}
		p.put(Normal, " = ")
		p.space(l.target - len(line.Text))
		p.Line(targetStyle(line), line.Text)
		p.across(b, l, "│", func(column int) (Style, string) {
			if row == b.Size-1 {
				return Normal, "="
			}
			return Normal, b.Columns[column].Signs[row]
		})
	}
	p.across(b, l, "", func(column int) (Style, string) { return targetStyle(b.Columns[column]), b.Columns[column].Text })
	// The top of a tall board scrolls off the screen, and its columns must still be found.
	const otherRows = 11
	if p.Wraps && 2*b.Size+otherRows > p.Rows {
		rule("─")
		p.across(b, l, "", numbers)
	}
}

// across draws a line with a text under the middle of each square.
func (p *Pen) across(b *view.Cross, l crossLayout, rule string, text func(column int) (Style, string)) {
	at := 0
	if rule != "" {
		p.space(l.label + 1)
		p.put(Faint, rule)
		at = l.label + 2
	}
	for column := range b.Size {
		style, word := text(column)
		width := utf8.RuneCountInString(word)
		start := l.label + 2 + l.margin + column*(l.square()+l.gap) + (l.square()-width+1)>>1
		if width == 2 && l.number == 1 {
			start-- // so that units stand under the number
		}
		p.space(start - at)
		p.put(style, word)
		at = max(at, start) + width
	}
	p.endLine()
}

func (p *Pen) square(square view.Square, l crossLayout) {
	look, text := looks[square.Fill], square.Text
	if square.Flagged {
		look = flaggedLook
	}
	if len(square.Marks) > 0 {
		text = "."
	}
	p.put(look.style, look.open)
	p.space(l.number - len(text))
	p.put(look.style, text)
	p.put(look.style, look.close)
}

func labelStyle(line view.Line) Style {
	if line.Lit {
		return Lit
	}
	return Normal
}

func targetStyle(line view.Line) Style {
	if line.Missed {
		return Flagged
	}
	return Target
}

func (p *Pen) marks(b *view.Cross) {
	for i, square := range b.Squares {
		if len(square.Marks) == 0 {
			continue
		}
		line := fmt.Sprintf("Marks in row %d, column %d:", i/b.Size+1, i%b.Size+1)
		for _, mark := range square.Marks {
			line += " " + cross.FormatNumber(mark, b.Base)
		}
		p.Paragraph(Yours, line)
	}
}

// key explains the brackets that the board has.
func (p *Pen) key(b *view.Cross) {
	var has [len(looks)]bool
	flagged := false
	for _, square := range b.Squares {
		has[square.Fill], flagged = true, flagged || square.Flagged
	}
	if !has[view.Entered] && !has[view.Hinted] {
		return
	}
	p.put(Faint, "Key:")
	for _, entry := range [...]struct {
		shown bool
		look  look
		name  string
	}{
		{has[view.Given], look{style: Strong}, " given "}, {has[view.Entered], looks[view.Entered], " yours "},
		{has[view.Hinted], looks[view.Hinted], " filled in for you "}, {flagged, flaggedLook, " flagged "},
	} {
		if entry.shown {
			p.space(1)
			p.put(entry.look.style, entry.look.open+"n"+entry.look.close)
			p.put(Faint, entry.name)
		}
	}
	p.endLine()
}
