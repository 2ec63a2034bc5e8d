// Package slideboard is a sliding board as a player sees it, with its drawings as text and as JSON.
package slideboard

import (
	"crosslide/repl/view"
	"crosslide/slide"
	"crosslide/slide/picture"
)

// Board implements view.Board. A paused one keeps its size, goal, mode and picture, and has no tiles.
type Board struct {
	view.Summary
	slide.Board

	Mode       string           // numeric or picture
	Grade      string           // empty for a full scramble
	Picture    *picture.Picture // in the picture version
	Whole      bool             // draw the whole picture in place of the pieces
	TotalMoves int

	Numbers     string // the player's choice for the numbers on a picture's pieces: on, off, or empty for none
	AlikePieces bool   // two pieces of the picture look the same

	MarkedTile  int // the tile that a hint or a nudge points out, or 0 for none
	MarkedPlace int // where that tile must go

	// These three are set after solve.
	Solution   []int             // the tiles to move
	Directions []slide.Direction // the way that each of them goes
	Shortest   bool
}

// ShowsNumbers reports whether the tiles carry their numbers. byDefault is what a front end does with a
// picture until the player chooses. Pieces that look the same always carry them.
func (b *Board) ShowsNumbers(byDefault bool) bool {
	return b.Picture == nil || b.AlikePieces || b.Numbers == "on" || b.Numbers == "" && byDefault
}
