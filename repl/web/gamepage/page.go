// Package gamepage is what a game hands to the page: its templates, styles and script, and the Go
// code that prepares their data. A game that hands over nothing is played there through its text drawing.
//
// The page draws the frame: the menus, the clock, the message and the shared dialogs. It fills the
// gaps with the templates that repl/web/templates/game.html lists, each of which a game may redefine.
// A game's own dialog is a template called dialog-NAME, which a button opens with data-dialog="KIND/NAME".
package gamepage

import (
	"io/fs"
	"net/http"
	"net/url"
	"path"
	"strings"

	"crosslide/repl/view"
)

// Page is a game's share of the page. Any field may be empty.
type Page struct {
	Front string // the command that brings the game to the front; by default, the one that begins it

	// Files holds templates/*.html and assets/*. The assets are served beside the page's own, so a
	// script imports those as "./boards.js". Every style sheet is loaded, and so is KIND.js.
	Files fs.FS
	// LayOut prepares one of the game's boards for its templates, which find the result in .Board.
	LayOut func(view.Board) Layout
	// Dialog prepares the game's dialogs, which find the result in .Form. The reply is to the command
	// that came with the dialog's request. The board is the game's latest, or nil.
	Dialog func(latest view.Board, reply *view.Reply) any
	// DialogNeeds gives, by the name of a dialog, a command whose reply it needs.
	DialogNeeds map[string]string
	// Forms gives the words of the command that each form stands for. A form names one with data-form="KIND/NAME".
	Forms map[string]func(Form) ([]string, error)
	// Routes serves GET requests. A pattern such as "pictures/{id}" is relative to the page's address.
	Routes map[string]http.HandlerFunc
}

// Layout is a board as its templates need it.
type Layout interface {
	// Measures returns CSS custom properties, such as "--across:4", from which the styles size the board.
	Measures() string
}

// Form is the fields of a form that has been sent.
type Form struct{ url.Values }

// File returns the name by which the command can open the file that came with the form, or "".
func (f Form) File() string { return FileName(f.Get("file")) }

// Download returns the name by which the command can write a file, which the browser then saves.
func (f Form) Download(name string) string {
	f.Add("download", name)
	return FileName(name)
}

// FileName returns what a command calls a file that the browser sends or saves, or "" for none. The
// name has a folder, so that no verb takes it for another kind of word.
func FileName(name string) string {
	if name == "" {
		return ""
	}
	return "./" + path.Base(name)
}

// Option returns a field as the word name=value, or "" if it is blank. The page drops empty words from a command.
func (f Form) Option(name string) string {
	value := strings.TrimSpace(f.Get(name))
	if value == "" {
		return ""
	}
	return name + "=" + value
}
