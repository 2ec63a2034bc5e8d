package short

import (
	"slices"

	"crosslide/slide/internal/grid"
)

// area is the part of the board that is still to be solved: a rectangle in the bottom right corner.
type area struct {
	*grid.Grid
	top, left int8
	gapHome   uint8
}

func (a area) holds(place uint8) bool { return a.Row[place] >= a.top && a.Column[place] >= a.left }

func (a area) size() (width, height int) { return a.Width - int(a.left), a.Height - int(a.top) }

// places lists the area's places in reading order.
func (a area) places() (places []uint8) {
	for place := range uint8(a.Places()) {
		if a.holds(place) {
			places = append(places, place)
		}
	}
	return places
}

// tiles lists the homes in the area, except the gap's.
func (a area) tiles() []uint8 {
	return slices.DeleteFunc(a.places(), func(place uint8) bool { return place == a.gapHome })
}

// split takes off the shorter of the top row and the left column. From a 2x2 area it takes all three tiles.
func (a area) split() (line []uint8, rest area) {
	width, height := a.size()
	rest = a
	if height >= width {
		rest.top++
	}
	if height < width || width == 2 && height == 2 {
		rest.left++
	}
	return slices.DeleteFunc(a.tiles(), rest.holds), rest
}
