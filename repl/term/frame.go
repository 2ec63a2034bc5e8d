package term

import (
	"fmt"
	"slices"

	"crosslide/repl/term/editor"
	"crosslide/repl/term/text"
	"crosslide/repl/view"
)

// frame draws a full screen: a board, a legend of keys under it, and then a message. It writes only
// the rows that have changed, so nothing flickers.
type frame struct {
	output *output
	shown  []string // the rows on the screen, or nil if that is not known
	width  int      // of the screen when they were drawn

	skipped int // the message's lines above the part that is shown
	next    int // what skipped is for the next part, or 0 after the last
}

// moreKey shows the next part of a message that is too long for the screen.
const moreKey = "m"

// rewind makes the next draw show the message from its start.
func (f *frame) rewind() { f.skipped, f.next = 0, 0 }

func (f *frame) hasMore() bool { return f.next > 0 }

func (f *frame) showMore() { f.skipped = f.next }

// forget makes the next draw write every row.
func (f *frame) forget() { f.shown = nil }

func (f *frame) draw(board, message func(*text.Pen), legend []view.KeyHelp) {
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

// layOut returns every row of the screen. A long message may take a quarter of them from a large board.
func (f *frame) layOut(pen text.Pen, board, drawMessage func(*text.Pen), legend []view.KeyHelp) []string {
	const usualMessage = 2 // These rows are always kept, so that a short message never moves the board.
	height := pen.Rows
	keys := pen.Lines(func(p *text.Pen) { drawLegend(p, legend) })
	message := pen.Lines(drawMessage)
	pen.Rows = max(1, height-len(keys)-max(usualMessage, min(len(message), height/4)))
	rows := slices.Concat(pen.Lines(board), keys)
	rows = append(rows, f.part(pen, message, height-len(rows))...)
	return append(rows, make([]string, max(0, height-len(rows)))...)[:height]
}

// part returns as much of the message as there is room for.
func (f *frame) part(pen text.Pen, message []string, room int) []string {
	if len(message) <= room || room < 2 {
		f.next = 0
		return message
	}
	if f.skipped >= len(message) {
		f.skipped = 0
	}
	end := min(f.skipped+room-1, len(message))
	f.next = end % len(message)
	footer := fmt.Sprintf("%s shows the rest (%s)", moreKey, view.Count(len(message)-end, "line"))
	if f.next == 0 {
		footer = moreKey + " shows the start again"
	}
	return append(message[f.skipped:end:end], pen.Paint(text.Lit, footer))
}

// drawLegend draws the keys on one line, or on more in a narrow window.
func drawLegend(p *text.Pen, legend []view.KeyHelp) {
	const gap = 2
	used := 0
	for _, help := range legend {
		width := text.Width(help.Key + " " + help.Does)
		if used > 0 && used+width > p.Columns {
			p.EndLine()
			used = 0
		}
		p.Put(text.Strong, help.Key)
		p.Put(text.Faint, " "+help.Does)
		p.Space(gap)
		used += width + gap
	}
	p.EndLine()
}
