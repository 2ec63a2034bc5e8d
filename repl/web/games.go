package web

import (
	"cmp"
	"fmt"
	"html/template"
	"slices"
	"strings"

	"crosslide/repl"
	"crosslide/repl/term/text"
	"crosslide/repl/view"
	"crosslide/repl/web/gamepage"
)

// game is a kind of game with its share of the page.
type game struct {
	kind      *repl.Kind
	page      gamepage.Page
	templates *template.Template // the page's own, with the game's laid over them
}

func gatherGames(kinds []*repl.Kind, pages []gamepage.Page) (games []*game) {
	for _, kind := range kinds {
		g := &game{kind: kind}
		if i := slices.IndexFunc(pages, func(p gamepage.Page) bool { return p.Kind == kind.Name }); i >= 0 {
			g.page = pages[i]
		}
		g.templates = parseTemplates(g.page.Files)
		games = append(games, g)
	}
	return games
}

func (g *game) layOut(board view.Board) gamepage.Layout {
	if g.page.LayOut != nil {
		return g.page.LayOut(board)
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
func (v *gameView) Command() string { return cmp.Or(v.game.page.Front, v.game.kind.Begin) }

// InFront reports whether the screen shows this game.
func (v *gameView) InFront() bool { return v.Board != nil }

// Part draws one of the templates that a game may redefine.
func (v *gameView) Part(name string) template.HTML {
	return template.HTML(draw(v.game.templates, name, v)) // a template has escaped it
}
