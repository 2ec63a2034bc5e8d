// Package crosspage is Cross Numbers on the page: its board and pad, its dialogs, and their styles and script.
package crosspage

import (
	"embed"

	"crosslide/repl/crossgame/crossboard"
	"crosslide/repl/view"
	"crosslide/repl/web/gamepage"
)

//go:embed assets templates
var files embed.FS

// Page returns the game's share of the page.
func Page() gamepage.Page {
	return gamepage.Page{
		Front: "cross", Files: files,
		LayOut: func(board view.Board) gamepage.Layout { return layOutCross(board.(*crossboard.Board)) },
		Dialog: prepareDialogs,
		Forms:  forms,
	}
}
