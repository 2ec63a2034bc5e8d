package term

import (
	"slices"
	"strings"

	"crosslide/repl/term/text"
	"crosslide/repl/view"
)

// This file draws the replies to a typed line. They are held until the line ends, so that only the last board
// is drawn, and on a screen their messages are laid out round it as one.
//
// A message that does not fit is paged without waiting for a key: the prompt comes back at once, and an empty line
// then draws the board with the next part. So paging takes no input that was meant for a command, and holds nothing up.

// paging is the board that is on the screen, and the part of its message that is not.
type paging struct {
	board view.Board // nil for a working that has none
	rest  []text.Passage
	long  bool // the whole message is more than a remark
	used  int  // the rows from the top of the board's figure to the prompt
}

// hold keeps a reply back until drawHeld. Replies that come before any board or working need not wait.
func (o *output) hold(r *view.Reply) {
	if r.Board != nil {
		// The last board of a game that is over must be seen, as in "solve; new".
		if last := o.heldBoard; last == nil || last.Summarize().State.Over() && last.Summarize().Serial != r.Board.Summarize().Serial {
			o.drawHeld()
		}
		o.heldBoard = r.Board
	}
	if o.heldBoard == nil && o.held == nil && r.Working == nil {
		o.drawReply(r, origin{})
	} else {
		o.held = append(o.held, r)
	}
}

// drawHeld draws the last board of the held replies, with all their messages.
func (o *output) drawHeld() { o.pageHeld(false) }

// pageHeld is drawHeld for the end of a line. If someone will stop to read, it leaves what does not fit for drawPage.
func (o *output) pageHeld(willBeRead bool) {
	held, board := o.held, o.heldBoard
	o.held, o.heldBoard = nil, nil
	if held == nil || !o.onScreen || slices.ContainsFunc(held, keepsItsShape) {
		for _, r := range held {
			shown := *r
			shown.Board, board = board, nil
			o.drawReply(&shown, origin{})
		}
		return
	}
	var message, failures []text.Passage
	for _, r := range held {
		message = append(message, r.Message.Passages(r.Tone)...)
		if r.Err != nil {
			failures = append(failures, text.Passage{Text: errorLabel + r.Err.Error()}.Lines(o.out.TextWidth(), "")...)
		}
	}
	o.paging = paging{board: board, rest: message, long: len(message) > shortMessage}
	o.drawPage(willBeRead, len(failures))
	// Errors are never left for a later page.
	for _, r := range held {
		o.drawError(r, origin{})
	}
}

// keepsItsShape reports whether a reply is more than a message that can be wrapped and paged.
func keepsItsShape(r *view.Reply) bool {
	return len(r.Tables) > 0 || r.Tone == view.Manual || r.Tone == view.Verbatim || r.Quit ||
		r.Board != nil && r.Board.Summarize().State == view.Paused
}

func (o *output) hasMore() bool { return len(o.paging.rest) > 0 }

// hasRoom reports whether so many more rows would leave the last board's figure on the screen.
func (o *output) hasRoom(rows int) bool { return o.paging.used+rows <= o.out.Rows }

// drawPage draws the board with the next part of its message, and leaves room for some rows and the prompt.
func (o *output) drawPage(willBeRead bool, rowsToFollow int) {
	const prompt, lineAndFooter = 1, 2
	o.check(o.out.draw(func(p *text.Pen) {
		l := layout{pen: *p, moreKey: "Enter"}
		if o.paging.board != nil {
			l.board = p.Sketch(func(p *text.Pen) { o.notes.DrawBoard(p, o.paging.board) })
		}
		used := func(rows []string) int { return p.Height(rows[l.board.Top:]) + rowsToFollow + prompt }
		l.room = p.Rows - used(l.board.Lines)
		switch _, side := l.side(); {
		case o.paging.board != nil && l.board.Bottom == 0:
			l.room = unlimited // No working goes with a board that has no figure.
		case l.room < 1 || l.room < lineAndFooter && side < narrowestSide:
			// The board cannot stay in view, and so neither could a message beside it.
			l.board.Bottom = l.board.Top
			l.room = p.Rows - rowsToFollow - prompt
		}
		if !willBeRead {
			l.room = unlimited
		}
		var rows []string
		rows, o.paging.rest = l.page(o.paging.rest)
		o.paging.used = used(rows)
		p.Line(text.Normal, strings.Join(rows, "\n"))
	}))
}
