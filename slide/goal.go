package slide

import "slices"

// The goals that have a name.
const (
	Usual    = "usual"     // 1, 2, 3... in reading order, with the gap last
	GapFirst = "gap-first" // the gap, and then 1, 2, 3... in reading order
	Spiral   = "spiral"    // clockwise from the top left corner inwards, with the gap last
	Snake    = "snake"     // along the top row, back along the next and so on, with the gap last
)

// GoalNames lists the goals that have a name. On a small board two of them can be the same goal, which
// then goes by the earlier name.
var GoalNames = []string{Usual, GapFirst, Spiral, Snake}

// Goal returns the solved board of the usual goal: 1, 2, 3... with the gap last.
func Goal(width, height int) Board {
	tiles := make([]int, width*height)
	for place := range len(tiles) - 1 {
		tiles[place] = place + 1
	}
	return Board{Width: width, Height: height, Tiles: tiles}
}

// NamedGoal returns the solved board of a goal in GoalNames. Any other name gives the usual goal.
func NamedGoal(name string, width, height int) Board {
	b := Goal(width, height)
	switch name {
	case GapFirst:
		slices.Sort(b.Tiles)
	case Spiral:
		for i, place := range spiralPlaces(width, height) {
			b.Tiles[place] = (i + 1) % len(b.Tiles)
		}
	case Snake:
		for row := 1; row < height; row += 2 {
			slices.Reverse(b.Tiles[row*width : (row+1)*width])
		}
	}
	return b.WithGoal(b.Tiles)
}

// spiralPlaces lists every place, going clockwise from the top left corner inwards.
func spiralPlaces(width, height int) []int {
	var places []int
	place := -1
	// Each leg of the spiral uses up one row or one column, which shortens the legs that cross it.
	length, crossLength := width, height
	for leg := 0; length > 0; leg++ {
		step := [...]int{1, width, -1, -width}[leg%4]
		for range length {
			place += step
			places = append(places, place)
		}
		length, crossLength = crossLength-1, length
	}
	return places
}

// WithGoal returns b with another goal, which must hold the same tiles as b in some order.
func (b Board) WithGoal(tiles []int) Board {
	b.Goal = nil
	if !slices.Equal(tiles, b.GoalTiles()) {
		b.Goal = slices.Clone(tiles)
	}
	return b
}

// GoalTiles returns a fresh copy of the goal's tiles, for the usual goal too.
func (b Board) GoalTiles() []int {
	if b.Goal == nil {
		return Goal(b.Width, b.Height).Tiles
	}
	return slices.Clone(b.Goal)
}

// AtGoal returns the board as it is once solved.
func (b Board) AtGoal() Board {
	b.Tiles = b.GoalTiles()
	return b
}

// Home returns the place that the goal gives to a tile, or to the gap.
func (b Board) Home(tile int) int {
	switch {
	case b.Goal != nil:
		return slices.Index(b.Goal, tile)
	case tile == Gap:
		return b.Width*b.Height - 1
	}
	return tile - 1
}

// GoalName returns the name of b's goal, or "" if it has none.
func (b Board) GoalName() string {
	for _, name := range GoalNames {
		if slices.Equal(NamedGoal(name, b.Width, b.Height).Goal, b.Goal) {
			return name
		}
	}
	return ""
}
