// Package slideboard is a sliding board as a player sees it, with its drawings as text and as JSON.
package slideboard

import (
	"crosslide/repl/view"
	"crosslide/slide"
	"crosslide/slide/picture"
)

// Board implements view.Board. A paused one keeps its size, mode and picture, and has no tiles.
type Board struct {
	view.Summary
	slide.Board

	Mode       string           // numeric or picture
	Picture    *picture.Picture // in the picture version
	Whole      bool             // draw the whole picture in place of the pieces
	TotalMoves int

	Solution []int // after solve: the tiles to move
	Shortest bool
}
