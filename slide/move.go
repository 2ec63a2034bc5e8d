package slide

import "slices"

// Direction is the way that a tile moves, which is opposite to the gap's.
type Direction byte

// The directions, as the letters that players type and saves hold.
const (
	Up    Direction = 'U'
	Down  Direction = 'D'
	Left  Direction = 'L'
	Right Direction = 'R'
)

// Directions lists all four, each next to its opposite. Scrambles depend on this order.
var Directions = [...]Direction{Up, Down, Left, Right}

var directionNames = map[Direction]string{Up: "up", Down: "down", Left: "left", Right: "right"}

func (d Direction) String() string { return directionNames[d] }

// Opposite returns the move that takes d back.
func (d Direction) Opposite() Direction {
	return Directions[slices.Index(Directions[:], d)^1]
}

// Source returns the place of the tile that can go in direction d into the gap.
func (b Board) Source(gap int, d Direction) (place int, ok bool) {
	switch d {
	case Up:
		return gap + b.Width, gap+b.Width < len(b.Tiles)
	case Down:
		return gap - b.Width, gap >= b.Width
	case Left:
		return gap + 1, gap%b.Width < b.Width-1
	case Right:
		return gap - 1, gap%b.Width > 0
	}
	return 0, false
}

// Mover returns the tile that a legal move would slide.
func (b Board) Mover(d Direction) int {
	place, _ := b.Source(b.Place(Gap), d)
	return b.Tiles[place]
}

// Move slides one tile in direction d, in place, and returns it. It reports false if none can go that way.
func (b Board) Move(d Direction) (tile int, ok bool) {
	gap := b.Place(Gap)
	place, ok := b.Source(gap, d)
	if !ok {
		return 0, false
	}
	b.Tiles[gap], b.Tiles[place] = b.Tiles[place], Gap
	return b.Tiles[gap], true
}

// Push returns the way that a tile would go and how many tiles would move, itself included.
// The count is 0 unless the tile is in the gap's row or column.
func (b Board) Push(tile int) (d Direction, count int) {
	gap := b.Place(Gap)
	place := b.Place(tile)
	down := gap/b.Width - place/b.Width
	across := gap%b.Width - place%b.Width
	switch {
	case place < 0 || (down == 0) == (across == 0):
		return 0, 0
	case down > 0:
		return Down, down
	case down < 0:
		return Up, -down
	case across > 0:
		return Right, across
	}
	return Left, -across
}

// Movable lists the tiles in the gap's row and column, lowest first.
func (b Board) Movable() []int {
	var tiles []int
	for tile := 1; tile < len(b.Tiles); tile++ {
		_, count := b.Push(tile)
		if count > 0 {
			tiles = append(tiles, tile)
		}
	}
	return tiles
}
