package crossboard

import (
	"strings"

	"crosslide/repl/term/text"
)

// look is how a kind of square is drawn: by its brackets as well as by colour.
type look struct {
	style       text.Style
	open, close string
}

var (
	looks = [...]look{
		Blank:   {text.Normal, "[", "]"},
		Given:   {text.Strong, " ", " "},
		Entered: {text.Yours, "[", "]"},
		Hinted:  {text.Hinted, "(", ")"},
		Absent:  {},
	}
	flaggedLook = look{text.Flagged, ">", "<"}
	markedLook  = look{text.Pencil, "{", "}"}
	cursorLook  = look{text.Lit, "«", "»"}
)

// brackets is the columns that a square takes beside its text.
const brackets = 2

// fullText returns what a square shows when it has room for more than its number: its letter, its pencil
// marks or the digits being typed. It is empty if the square has none of those.
func (b *Board) fullText(i int) string {
	square := &b.Squares[i]
	switch {
	case b.isChosen(i) && b.Cursor.Typed != "":
		return b.Cursor.Typed
	case square.Letter != "" && square.Filled():
		return square.Letter + "=" + square.Text
	case square.Letter != "" && b.Rules.Base() > 10:
		return square.Letter + "=?" // a letter alone could be a digit
	case square.Letter != "":
		return square.Letter
	case len(square.Marks) == 0:
		return ""
	case square.Flagged:
		return "{" + b.MarkList(i, ",") + "}" // Between a flag's brackets alone they would pass for an entry.
	case b.Widths.Number > 1:
		return b.MarkList(i, ",")
	}
	// Single digits need nothing between them, but a range among them would be hard to read.
	list := b.MarkList(i, " ")
	if strings.Contains(list, " ") {
		return strings.Join(b.FormatAll(square.Marks), "")
	}
	return list
}

func (b *Board) isChosen(square int) bool { return b.Cursor != nil && b.Cursor.Square == square }

func (b *Board) lookOf(i int) look {
	square := &b.Squares[i]
	chosen := looks[square.Fill]
	switch {
	case square.Flagged:
		chosen = flaggedLook
	case square.Letter != "":
		chosen.style = text.Lit
	case len(square.Marks) > 0:
		chosen = markedLook
	}
	if !b.isChosen(i) {
		return chosen
	}
	if square.Flagged {
		return look{flaggedLook.style, "»", "«"}
	}
	if len(square.Marks) > 0 || b.Cursor.Pencil && square.Fill == Blank {
		return look{cursorLook.style, "‹", "›"}
	}
	return cursorLook
}
