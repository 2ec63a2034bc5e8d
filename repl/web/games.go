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

// game is a kind of game with its templates.
type game struct {
	kind      *repl.Kind
	templates *template.Template // the page's own, with the game's laid over them
}

func gatherGames(kinds []*repl.Kind) (games []*game) {
	for _, kind := range kinds {
		games = append(games, &game{kind, parseTemplates(kind.Page.Files)})
	}
	return games
}

func (g *game) layOut(board view.Board) gamepage.Layout {
	if g.kind.Page.LayOut != nil {
		return g.kind.Page.LayOut(board)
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
	game  *game
	Board gamepage.Layout // nil unless the game is in front
}

// Kind returns the game as the shell knows it.
func (v *gameView) Kind() *repl.Kind { return v.game.kind }

// Command returns the command that brings the game to the front.
func (v *gameView) Command() string { return cmp.Or(v.game.kind.Page.Front, v.game.kind.Begin) }

// InFront reports whether the screen shows this game.
func (v *gameView) InFront() bool { return v.Board != nil }

// Part draws one of the templates that a game may redefine.
func (v *gameView) Part(name string) template.HTML {
	return template.HTML(draw(v.game.templates, name, v)) // a template has escaped it
}
