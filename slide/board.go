// Package slide is the sliding tile puzzle: its board, its moves and a game of it.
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

// Board is a position. Tiles are in reading order.
type Board struct {
	Width, Height int
	Tiles         []int
}

// Goal returns the solved board: 1, 2, 3... with the gap last.
func Goal(width, height int) Board {
	tiles := make([]int, width*height)
	for place := range len(tiles) - 1 {
		tiles[place] = place + 1
	}
	return Board{width, height, tiles}
}

// CheckSize refuses a size past the limits.
func CheckSize(width, height int) error {
	if min(width, height) < MinSide || max(width, height) > MaxSide {
		return fmt.Errorf("a sliding board has %d to %d tiles a side, not %dx%d", MinSide, MaxSide, width, height)
	}
	return nil
}

// Clone returns a copy that shares nothing with b.
func (b Board) Clone() Board {
	b.Tiles = slices.Clone(b.Tiles)
	return b
}

// Place returns the index of a tile, or -1 if the board has no such tile.
func (b Board) Place(tile int) int { return slices.Index(b.Tiles, tile) }

// Solved reports whether b is the goal.
func (b Board) Solved() bool {
	for place, tile := range b.Tiles[:len(b.Tiles)-1] {
		if tile != place+1 {
			return false
		}
	}
	return true
}

// Solvable reports whether legal moves lead from b to the goal. Each move swaps two places and
// takes the gap one step, so the swaps needed and the gap's distance from home share their parity.
func (b Board) Solvable() bool {
	gap := b.Place(Gap)
	parity := b.Width - 1 - gap%b.Width + b.Height - 1 - gap/b.Width
	tiles := slices.Clone(b.Tiles)
	tiles[gap] = len(tiles)
	for place := range tiles {
		for tiles[place] != place+1 {
			home := tiles[place] - 1
			tiles[place], tiles[home] = tiles[home], tiles[place]
			parity++
		}
	}
	return parity%2 == 0
}
