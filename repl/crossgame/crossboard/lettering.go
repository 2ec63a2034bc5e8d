package crossboard

import (
	"slices"
	"strings"
	"unicode/utf8"

	"crosslide/cross"
)

// Widths is the longest text in each part of a board, in characters.
type Widths struct {
	Number       int // in a square
	Sign         int // between two squares of a row; a column's signs stand under a square
	RowTarget    int // beyond the last column
	ColumnTarget int // beneath the last row
	InnerTarget  int // in a place that has no square
}

func (b *Board) measure() Widths {
	w := Widths{Number: max(len(b.Format(b.Range.Low)), len(b.Format(b.Range.High))), Sign: 1}
	for row, cells := range b.Layout {
		for column, cell := range cells {
			length := utf8.RuneCountInString(cell.Text)
			switch {
			case cell.Kind == SquareCell:
				w.Number = max(w.Number, len(b.Squares[cell.Index].Text))
			case cell.Kind == SignCell && row%2 == 0:
				w.Sign = max(w.Sign, length)
			case cell.Kind == TargetCell && column == 2*b.Width:
				w.RowTarget = max(w.RowTarget, length)
			case cell.Kind == TargetCell && row == 2*b.Height:
				w.ColumnTarget = max(w.ColumnTarget, length)
			case cell.Kind == TargetCell:
				w.InnerTarget = max(w.InnerTarget, length)
			}
		}
	}
	return w
}

// Format writes a number in the board's base. Binary is padded to one width, so that the bits line up.
func (b *Board) Format(n int) string { return b.numerals.Square(n) }

// OneDigit reports whether no number that the puzzle takes has a second digit. Otherwise only the player knows where
// a typed one ends: 4 may be the start of 45, even if 45 is wrong.
func (b *Board) OneDigit() bool {
	isLong := func(number string) bool { return len(strings.TrimPrefix(number, "-")) > 1 }
	return !slices.ContainsFunc(b.FormatAll(append([]int{b.Range.Low, b.Range.High}, b.Bank...)), isLong)
}

// TargetText writes the target of a line that ends in one.
func (b *Board) TargetText(line int) string { return b.numerals.Number(b.Lines[line].Target) }

// FormatAll writes each of the numbers in the board's base.
func (b *Board) FormatAll(numbers []int) []string {
	texts := make([]string, len(numbers))
	for i, n := range numbers {
		texts[i] = b.Format(n)
	}
	return texts
}

var typesetter = strings.NewReplacer(cross.Times.Symbol, "×", cross.Minus.Symbol, "−")

// Typeset gives a sign or a number as print has it.
func Typeset(text string) string { return typesetter.Replace(text) }
