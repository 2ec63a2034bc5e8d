package crosspage

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"crosslide/repl/crossgame/crossboard"
)

// crossBoard is a Cross Numbers board laid out as a table, with its pad.
type crossBoard struct {
	*crossboard.Board
	Headings []heading // one for each column of the layout
	Table    []tableRow
	Pad      pad
}

// heading stands above a column of the layout, or before a row. Only those of squares have a Number.
type heading struct {
	Class  string
	Number int
}

type tableRow struct {
	Class   string
	Heading heading
	Cells   []cell
}

type cell struct {
	Class  string
	Lines  string // the numbers of the lines that run through it, with spaces between
	Text   string
	Square *square
	Target bool
	Missed bool
	Spoken string // for an equals sign, its whole line in words
}

type square struct {
	Row, Column  int
	Class, Label string
	Text, Letter string
	Given        bool
	DescribedBy  string // the ids of its lines' equals signs
	Marks        string // every pencil mark, as the pad's keys send them
	ShortMarks   string // the same to read, with runs as ranges
}

func layOutCross(board *crossboard.Board) *crossBoard {
	b := &crossBoard{Board: board, Pad: newPad(board)}
	if b.Layout == nil {
		return b // it is paused
	}
	litRows, litColumns := b.LitLabels()
	for column := range b.Layout[0] {
		b.Headings = append(b.Headings, newHeading(column, litColumns))
	}
	for row, cells := range b.Layout {
		drawn := tableRow{Class: [...]string{"band", "signs"}[row%2], Heading: newHeading(row, litRows)}
		if row == 2*b.Height {
			drawn.Class = "feet"
		}
		for column, laidOut := range cells {
			c := b.cell(laidOut)
			if column == 2*b.Width {
				c.Class += " end"
			}
			drawn.Cells = append(drawn.Cells, c)
		}
		b.Table = append(b.Table, drawn)
	}
	return b
}

// newHeading takes a row or a column of the layout, and which of the squares' rows or columns are lit.
func newHeading(at int, lit []bool) heading {
	switch {
	case at%2 == 1:
		return heading{Class: "between"}
	case at/2 == len(lit):
		return heading{Class: "end"}
	case lit[at/2]:
		return heading{"index lit", at/2 + 1}
	}
	return heading{"index", at/2 + 1}
}

// Measures implements gamepage.Layout.
func (b *crossBoard) Measures() string {
	w := b.Widths
	return fmt.Sprintf("--across:%d;--down:%d;--digits:%d;--target-digits:%d;--foot-digits:%d;--sign-length:%d",
		b.Width, b.Height, max(w.Number, w.InnerTarget), w.RowTarget, w.ColumnTarget, w.Sign)
}

func (b *crossBoard) cell(laidOut crossboard.Cell) cell {
	c := cell{Text: crossboard.Typeset(laidOut.Text)}
	lines := []int{laidOut.Index}
	switch laidOut.Kind {
	case crossboard.EmptyCell:
		return c
	case crossboard.SquareCell:
		lines = b.LinesThrough(laidOut.Index)
		c.Square = b.square(laidOut.Index, lines)
	case crossboard.SignCell:
		c.Class = "sign"
	case crossboard.EqualsCell:
		c.Class = "sign"
		c.Spoken = b.spoken(laidOut.Index)
		if b.Missed[laidOut.Index] {
			c.Class += " missed"
			c.Text = "≠"
		}
	case crossboard.TargetCell:
		c.Target = true
		c.Missed = b.Missed[laidOut.Index]
	}
	for _, line := range lines {
		c.Lines = strings.TrimSpace(c.Lines + " " + strconv.Itoa(line))
		if b.Lit[line] {
			c.Class += " lit"
		}
	}
	return c
}

var fillClasses = map[crossboard.Fill]string{
	crossboard.Blank: "empty", crossboard.Given: "given", crossboard.Entered: "entered", crossboard.Hinted: "hinted",
}

func (b *crossBoard) square(index int, lines []int) *square {
	shown := b.Squares[index]
	s := &square{Class: fillClasses[shown.Fill], Text: crossboard.Typeset(shown.Text), Letter: shown.Letter, Given: shown.Fill == crossboard.Given}
	s.Row, s.Column = b.Place(index)
	s.Label = fmt.Sprintf("Row %d, column %d: %s", s.Row, s.Column, strings.TrimSpace(s.Text+" "+s.Class))
	for _, line := range lines {
		s.DescribedBy += " line-" + strconv.Itoa(line)
	}
	if shown.Flagged {
		s.Class += " flagged"
		s.Label += ", flagged as wrong"
	}
	if shown.Lit {
		s.Class += " lit"
	}
	if shown.Letter != "" {
		s.Class += " lettered"
		s.Label += ", called " + shown.Letter
	}
	if len(shown.Marks) > 0 {
		s.Marks = strings.Join(b.FormatAll(shown.Marks), " ")
		s.ShortMarks = crossboard.Typeset(b.MarkList(index, " "))
		s.Label += ", marked " + s.ShortMarks
	}
	return s
}

// spoken writes a line in words, for a screen reader.
func (b *crossBoard) spoken(index int) string {
	line := b.Lines[index]
	number := func(square int) string { return cmp.Or(b.Squares[square].Text, "blank") }
	row, column := b.Place(line.Squares[0])
	words := []string{fmt.Sprintf("Column %d:", column)}
	if b.Across(index) {
		words[0] = fmt.Sprintf("Row %d:", row)
	}
	words = append(words, number(line.Squares[0]))
	for i, sign := range line.Signs {
		words = append(words, sign.Op.Name)
		if sign.Prefix != nil {
			words = append(words, sign.Prefix.Name)
		}
		words = append(words, number(line.Squares[i+1]))
	}
	verb := "makes"
	if b.Missed[index] {
		verb = "misses"
	}
	goal := b.TargetText(index)
	if result, endsInSquare := line.Result(); endsInSquare {
		goal = number(result)
	}
	return strings.Join(append(words, verb, goal), " ")
}
