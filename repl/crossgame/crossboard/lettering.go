package crossboard

import (
	"strings"
	"unicode/utf8"

	"crosslide/cross"
)

// Widths is the longest text in each part of a Cross Numbers board, in characters.
type Widths struct{ Number, Sign, RowTarget, ColumnTarget int }

// Widths measures a board for drawing. Only the signs of rows count, since a column's stand under a square.
func (b *Board) Widths() Widths {
	w := Widths{Number: max(len(cross.FormatNumber(b.Low, b.Base)), len(cross.FormatNumber(b.High, b.Base)))}
	for i, row := range b.Rows {
		w.RowTarget, w.ColumnTarget = max(w.RowTarget, len(row.Text)), max(w.ColumnTarget, len(b.Columns[i].Text))
		for _, sign := range row.Signs {
			w.Sign = max(w.Sign, utf8.RuneCountInString(sign))
		}
	}
	return w
}

// Typeset gives a sign as print has it.
func Typeset(sign string) string {
	return strings.Replace(strings.Replace(sign, cross.Times.Symbol, "×", 1), cross.Minus.Symbol, "−", 1)
}
