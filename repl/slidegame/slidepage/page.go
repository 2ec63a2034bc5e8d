// Package slidepage is the sliding puzzle on the page: its board, its dialogs, its pictures, and their styles and script.
package slidepage

import (
	"embed"
	"net/http"

	"crosslide/repl/slidegame/slideboard"
	"crosslide/repl/view"
	"crosslide/repl/web/gamepage"
)

//go:embed assets templates
var files embed.FS

// Page returns the game's share of the page.
func Page() gamepage.Page {
	images := &pictures{}
	return gamepage.Page{
		Front: "slide", Files: files,
		LayOut:      func(board view.Board) gamepage.Layout { return layOut(board.(*slideboard.Board), images) },
		Dialog:      func(latest view.Board, reply *view.Reply) any { return prepareDialogs(latest, reply, images) },
		DialogNeeds: map[string]string{"new": "pictures", "pictures": "pictures"},
		Forms:       forms,
		Routes:      map[string]http.HandlerFunc{"pictures/{id}/{size}": images.serve},
	}
}
