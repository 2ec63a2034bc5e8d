package crossboard

import (
	"io"
	"testing"

	"crosslide/cross"
	"crosslide/repl/term/text"
	"crosslide/repl/view"
)

// BenchmarkDraw times what every reply of a script pays for its 6x6 board.
func BenchmarkDraw(b *testing.B) {
	board := grid(6, cross.Range{Low: 1, High: 9})
	b.Run("text", func(b *testing.B) {
		pen := &text.Pen{Columns: 80, Rows: 24}
		for b.Loop() {
			board.Clone().Draw(pen)
			pen.Take()
		}
	})
	b.Run("json", func(b *testing.B) {
		for b.Loop() {
			reply := view.Reply{Board: board.Clone()}
			if err := reply.WriteJSON(io.Discard, 1); err != nil {
				b.Fatal(err)
			}
		}
	})
}
