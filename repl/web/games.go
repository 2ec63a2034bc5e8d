package web

import (
	"cmp"
	"fmt"
	"html/template"
	"strings"

	"crosslide/repl"
	"crosslide/repl/term/text"
	"crosslide/repl/view"
	"crosslide/repl/web/gamepage"
)

func layOut(kind *repl.Kind, board view.Board) gamepage.Layout {
	if kind.Page.LayOut != nil {
		return kind.Page.LayOut(board)
	}
	pen := text.Pen{Columns: 80, Rows: 24, Compact: true}
	board.Draw(&pen)
	return textBoard(pen.Take())
}

// textBoard is the layout of a game that brings none: the board as the terminal draws it.
type textBoard string

func (b textBoard) Measures() string {
	return fmt.Sprintf("--across:%d;--down:%d", widestLine(string(b)), strings.Count(string(b), "\n"))
}

// gameView is what a game's templates can draw on: the screen, and that game's place in it.
type gameView struct {
	*screen
	Kind  *repl.Kind
	Board gamepage.Layout // nil unless the game is in front
	Form  any             // what the game has prepared, while one of its dialogs is drawn
}

// Command returns the command that brings the game to the front.
func (v *gameView) Command() string { return cmp.Or(v.Kind.Page.Front, v.Kind.Begin) }

// InFront reports whether the screen shows this game.
func (v *gameView) InFront() bool { return v.Board != nil }

// Part draws one of the templates that a game may redefine.
func (v *gameView) Part(name string) template.HTML {
	return template.HTML(draw(v.server.templates[v.Kind], name, v)) // a template has escaped it
}
