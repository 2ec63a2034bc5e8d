package term

import (
	"fmt"
	"slices"

	"crosslide/repl/term/editor"
	"crosslide/repl/term/text"
	"crosslide/repl/view"
)

// frame draws a full screen: a board, a legend of keys under it, and a message. It writes only
// the rows that have changed, so nothing flickers.
type frame struct {
	output *output
	shown  []string // the rows on the screen, or nil if that is not known
	width  int      // of the screen when they were drawn

	part, next []text.Passage // the message from the part that is shown, or nil for its start; and what follows that part
}

// moreKey shows the next part of a message that is too long for the screen.
const moreKey = "m"

// rewind makes the next draw show the message from its start.
func (f *frame) rewind() { f.part, f.next = nil, nil }

func (f *frame) hasMore() bool { return f.next != nil }

func (f *frame) showMore() { f.part = f.next }

// forget makes the next draw write every row.
func (f *frame) forget() { f.shown = nil }

func (f *frame) draw(board func(*text.Pen), message []text.Passage, legend []view.KeyHelp) {
	out := &f.output.out
	pen := text.Pen{Depth: out.Depth, Wraps: true, Compact: true}
	pen.Columns, pen.Rows = editor.Size(out.terminal)
	rows := f.layOut(pen, board, message, legend)
	if len(f.shown) != len(rows) || f.width != pen.Columns {
		f.forget()
	}
	for i, row := range rows {
		if f.shown == nil || f.shown[i] != row {
			fmt.Fprintf(out, "\x1b[%d;1H\x1b[2K%s", i+1, row)
		}
	}
	if !slices.Equal(f.shown, rows) {
		// A slow command draws its progress where the cursor is.
		fmt.Fprintf(out, "\x1b[%d;1H", len(rows))
	}
	f.shown = rows
	f.width = pen.Columns
	f.output.flush()
}

// layOut returns every row of the screen.
func (f *frame) layOut(pen text.Pen, board func(*text.Pen), message []text.Passage, legend []view.KeyHelp) (rows []string) {
	if f.part != nil {
		message = f.part
	}
	keys := pen.Sketch(func(p *text.Pen) { drawLegend(p, legend) }).Lines
	// Some rows are always kept, so that a short message never moves the board. A board that leaves no more than
	// those gives up a quarter of the screen to a message that needs it.
	for _, kept := range []int{shortMessage, max(shortMessage, pen.Rows/4)} {
		l := layout{pen: pen, moreKey: moreKey}
		l.pen.Rows = max(1, pen.Rows-len(keys)-kept)
		l.board = l.pen.Sketch(board)
		l.board.Lines = append(l.board.Lines, keys...)
		l.room = pen.Rows - len(l.board.Lines)
		rows, f.next = l.page(message)
		if _, side := l.side(); !f.hasMore() || l.room > shortMessage || side >= narrowestSide {
			break
		}
	}
	if f.part != nil && !f.hasMore() {
		rows = append(rows, pen.Paint(text.Lit, moreKey+" shows the start again"))
	}
	return append(rows, make([]string, max(0, pen.Rows-len(rows)))...)[:pen.Rows]
}

// drawLegend draws the keys on one line, or on more in a narrow window.
func drawLegend(p *text.Pen, legend []view.KeyHelp) {
	for _, help := range legend {
		p.Flow("", p.Paint(text.Strong, help.Key)+p.Paint(text.Faint, " "+help.Does), p.Columns)
		p.Space(2)
	}
	p.EndLine()
}
