// Package slide is the sliding tile puzzle, with no input or output of its own.
//
// A Board is a position together with the goal that it must reach. A board comes from Scrambled or
// from text that a player typed (position.go). A move is the Direction in which one tile slides into
// the gap; notation.go reads and writes lists of moves. A Game is a starting board and the moves made
// so far. Package solve finds solutions, and package picture supplies pictures for the tiles.
package slide

import (
	"fmt"
	"slices"
)

// The limits on a side of the board.
const (
	MinSide = 2
	MaxSide = 10
)

// Gap stands in Board.Tiles for the empty place.
const Gap = 0

// Board is a position and the goal that it must reach.
type Board struct {
	Width, Height int
	Tiles         []int // in reading order
	// Goal holds the tiles of the solved board, or is nil for the usual goal. Copies of a board share
	// it, so it is never changed in place.
	Goal []int
}

// CheckSize refuses a size past the limits.
func CheckSize(width, height int) error {
	if min(width, height) < MinSide || max(width, height) > MaxSide {
		return fmt.Errorf("a sliding board has %d to %d tiles a side, not %dx%d", MinSide, MaxSide, width, height)
	}
	return nil
}

// Clone returns a copy whose tiles can be moved without changing b.
func (b Board) Clone() Board {
	b.Tiles = slices.Clone(b.Tiles)
	return b
}

// Place returns the index of a tile, or -1 if the board has no such tile.
func (b Board) Place(tile int) int { return slices.Index(b.Tiles, tile) }

// Solved reports whether every tile is where the goal has it.
func (b Board) Solved() bool {
	for place, tile := range b.Tiles {
		if b.Home(tile) != place {
			return false
		}
	}
	return true
}

// Solvable reports whether legal moves lead from b to its goal. Each move swaps the contents of two
// places and takes the gap one step. So the number of swaps that sort the board and the gap's distance
// from its home must be both even or both odd, and that is also enough.
func (b Board) Solvable() bool {
	gap := b.Place(Gap)
	gapHome := b.Home(Gap)
	// Only the parity of the distance matters, so the signs of its two parts do not.
	parity := gapHome%b.Width - gap%b.Width + gapHome/b.Width - gap/b.Width
	tiles := slices.Clone(b.Tiles)
	for place := range tiles {
		for b.Home(tiles[place]) != place {
			home := b.Home(tiles[place])
			tiles[place], tiles[home] = tiles[home], tiles[place]
			parity++
		}
	}
	return parity%2 == 0
}
