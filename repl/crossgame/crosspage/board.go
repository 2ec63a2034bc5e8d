package crosspage

import (
	"fmt"
	"strings"

	"crosslide/cross"
	"crosslide/cross/programmer"
	"crosslide/repl/crossgame/crossboard"
	"crosslide/repl/view"
	"crosslide/repl/web/gamepage"
)

const (
	maxPadLetters = 72 // a range whose numbers take more room gets digit keys
	maxDrawnMarks = 9
)

// crossBoard is a Cross Numbers board laid out as a table, with its pad.
type crossBoard struct {
	*crossboard.Board
	Bands []band
	Feet  []target

	Keys []string // every number, or with Wide every digit
	Wide bool

	Longest crossboard.Widths
}

// band is a row of squares, and the signs beneath it.
type band struct {
	Squares []square
	Target  target
	Below   []string
}

type square struct {
	crossboard.Square
	Row, Column  int
	Class, Label string
	After        string // the sign to its right
	AllMarks     string
	DrawnMarks   []string
}

type target struct {
	crossboard.Line
	Kind   string // row or column
	Number int
	Label  string // the whole line in words
}

func (t target) Equals() string {
	if t.Missed {
		return "≠"
	}
	return "="
}

func (s square) Given() bool { return s.Fill == crossboard.Given }

func layOutCross(c *crossboard.Board) *crossBoard {
	b := &crossBoard{Board: c, Longest: c.Widths}
	keys := gamepage.Span(c.Low, c.High)
	if b.Wide = len(keys)*max(2, b.Longest.Number) > maxPadLetters; b.Wide {
		keys = append(gamepage.Span(1, c.Base-1), 0)
	}
	b.Keys = b.format(keys)
	for i := range c.Rows {
		b.Bands = append(b.Bands, b.band(i))
		b.Feet = append(b.Feet, b.target("column", i, c.Columns[i], i, c.Size))
	}
	return b
}

func (b *crossBoard) Measures() string {
	return fmt.Sprintf("--size:%d;--digits:%d;--target-digits:%d;--foot-digits:%d;--sign-length:%d",
		b.Size, b.Longest.Number, b.Longest.RowTarget, b.Longest.ColumnTarget, b.Longest.Sign)
}

func (b *crossBoard) format(numbers []int) []string {
	texts := make([]string, len(numbers))
	for i, n := range numbers {
		texts[i] = cross.FormatNumber(n, b.Base)
	}
	return texts
}

func (b *crossBoard) band(row int) band {
	drawn := band{Target: b.target("row", row, b.Rows[row], row*b.Size, 1)}
	for column := range b.Size {
		drawn.Squares = append(drawn.Squares, b.square(row, column))
		if row < b.Size-1 {
			drawn.Below = append(drawn.Below, crossboard.Typeset(b.Columns[column].Signs[row]))
		}
	}
	return drawn
}

func (b *crossBoard) square(row, column int) square {
	s := square{Square: b.Squares[row*b.Size+column], Row: row + 1, Column: column + 1}
	if column < b.Size-1 {
		s.After = crossboard.Typeset(b.Rows[row].Signs[column])
	}
	s.Class = [...]string{crossboard.Blank: "empty", crossboard.Given: "given", crossboard.Entered: "entered", crossboard.Hinted: "hinted"}[s.Fill]
	s.Label = fmt.Sprintf("Row %d, column %d: %s", s.Row, s.Column, strings.TrimSpace(s.Text+" "+s.Class))
	if s.Flagged {
		s.Class, s.Label = s.Class+" flagged", s.Label+", flagged as wrong"
	}
	if s.Lit {
		s.Class += " lit"
	}
	if marks := b.format(s.Marks); len(marks) > 0 {
		s.AllMarks, s.DrawnMarks = strings.Join(marks, " "), marks
		s.Label += ", marked " + s.AllMarks
		if room := max(4, maxDrawnMarks+1-b.Longest.Number*b.Longest.Number); len(marks) > room {
			s.DrawnMarks = append(marks[:room-1], "…")
		}
	}
	return s
}

// target takes a line whose squares are step apart.
func (b *crossBoard) target(kind string, index int, line crossboard.Line, first, step int) target {
	words := []string{fmt.Sprintf("%s %d:", view.Capital(kind), index+1)}
	for i := range b.Size {
		if s := b.Squares[first+i*step]; s.Fill == crossboard.Blank {
			words = append(words, "blank")
		} else {
			words = append(words, s.Text)
		}
		if i < len(line.Signs) {
			for _, symbol := range line.Signs[i] {
				words = append(words, programmer.Spelled(symbol).Name)
			}
		}
	}
	verb := "makes"
	if line.Missed {
		verb = "misses"
	}
	return target{line, kind, index + 1, strings.Join(append(words, verb, line.Text), " ")}
}
