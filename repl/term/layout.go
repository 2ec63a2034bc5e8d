package term

import (
	"fmt"
	"slices"
	"strings"

	"crosslide/repl/term/text"
	"crosslide/repl/view"
)

// This file shares a window between a board and its message, for the prompt and for keys.

const (
	// divider parts a board from the message beside it. By this character import tells them apart in a copy.
	divider = " ┆ "
	// narrowestSide is the fewest columns in which a message can still be read.
	narrowestSide = 20
	// shortMessage is the most rows of a message that stays under the board, where the eye expects it.
	shortMessage = 2
	// unlimited is more rows than any message has.
	unlimited = 1 << 30
)

// layout is a board in a window.
type layout struct {
	pen     text.Pen
	board   text.Sketch
	room    int    // the rows for a message under the board
	moreKey string // shows what there was no room for
}

// page returns the board's rows with as much of a message as fits, and the rest of the message. The message
// stands in one piece if it can, beside the board or else under it. Otherwise it starts beside and carries on under.
func (l layout) page(message []text.Passage) (rows []string, rest []text.Passage) {
	under, rest := l.under(message, l.room)
	rows, afterSide := l.beside(message)
	if len(rest) == 0 && (len(under) <= shortMessage || len(afterSide) > 0) {
		return slices.Concat(l.board.Lines, under), nil
	}
	if under, rest = l.under(afterSide, l.room); len(rest) == 0 {
		return append(rows, under...), nil
	}
	const footer = 1
	under, rest = l.under(afterSide, l.room-footer)
	if len(rest) == len(message) {
		// The first passage is taller than the room, so it must be parted.
		under, rest = l.under(slices.Concat(message[0].Lines(l.pen.TextWidth(), ""), message[1:]), max(1, l.room-footer))
	}
	left, _ := l.under(rest, unlimited)
	more := fmt.Sprintf("%s shows more (%s left)", l.moreKey, view.Count(len(left), "line"))
	return slices.Concat(rows, under, []string{l.pen.Paint(text.Lit, more)}), rest
}

// under returns the rows of as many whole passages as fit in the room, and the other passages.
func (l layout) under(message []text.Passage, room int) (rows []string, rest []text.Passage) {
	for i, passage := range message {
		lines := passage.Lines(l.pen.TextWidth(), "")
		if len(rows)+len(lines) > room {
			return rows, message[i:]
		}
		for _, line := range lines {
			rows = append(rows, l.pen.Paint(line.Style, line.Text))
		}
	}
	return rows, nil
}

// beside returns the board's rows with as many whole passages as fit beside its figure, and the other passages.
func (l layout) beside(message []text.Passage) (rows []string, rest []text.Passage) {
	rows = slices.Clone(l.board.Lines)
	edge, width := l.side()
	free := rows[l.board.Top:l.board.Bottom]
	for i, passage := range message {
		lines := passage.Lines(width, "  ") // In a narrow column only an indent shows that a paragraph goes on.
		losesColumns := strings.HasPrefix(passage.Text, " ") && len(lines) > 1+strings.Count(passage.Text, "\n")
		if width < narrowestSide || len(lines) > len(free) || losesColumns {
			return rows, message[i:]
		}
		for j, line := range lines {
			free[j] += strings.Repeat(" ", edge-text.Width(free[j])) + l.pen.Paint(text.Faint, divider) + l.pen.Paint(line.Style, line.Text)
		}
		free = free[len(lines):]
	}
	return rows, nil
}

// side returns where the board's figure ends, and the columns that it leaves for a message. With no figure there are none.
func (l layout) side() (edge, width int) {
	for _, row := range l.board.Lines[l.board.Top:l.board.Bottom] {
		edge = max(edge, text.Width(row))
		width = min(l.pen.TextWidth(), l.pen.Columns-edge-text.Width(divider))
	}
	return edge, width
}
