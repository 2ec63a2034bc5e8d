package coach

import (
	"fmt"

	"crosslide/slide"
)

// line is a row, or a column of the last two rows, that is finished and then left alone.
type line struct {
	kind   string // row or column
	name   string
	places []int // in the order in which they are filled
	inward int   // added to a place, it gives the neighbour on the side that is still to do
}

// lines returns the lines of a board in the order in which they are finished. That is from the top and then from
// the left. But the gap's home must stay open to the end, so on reaching it the work goes on from the far side.
func lines(b slide.Board) (all []line) {
	gap := b.Home(slide.Gap)
	rows, top := peel(b.Height, gap/b.Width)
	for _, row := range rows {
		l := line{kind: "row", name: nameLine(row, b.Height, "Top row", "Bottom row", "Row"), inward: b.Width}
		if row > top {
			l.inward = -b.Width
		}
		for column := range b.Width {
			l.places = append(l.places, row*b.Width+column)
		}
		all = append(all, l)
	}
	columns, left := peel(b.Width, gap%b.Width)
	for _, column := range columns {
		upper := top*b.Width + column
		l := line{kind: "column", name: nameLine(column, b.Width, "Left column", "Right column", "Column"), places: []int{upper + b.Width, upper}, inward: 1}
		if column > left {
			l.inward = -1
		}
		all = append(all, l)
	}
	return all
}

// peel orders all but two of count rows or columns, from the outside in. The two that are left include
// the gap's, and start at kept.
func peel(count, gap int) (order []int, kept int) {
	kept = min(gap, count-2)
	for i := range kept {
		order = append(order, i)
	}
	for i := count - 1; i > kept+1; i-- {
		order = append(order, i)
	}
	return order, kept
}

func nameLine(index, count int, first, last, kind string) string {
	switch index {
	case 0:
		return first
	case count - 1:
		return last
	}
	return fmt.Sprint(kind, " ", index+1)
}

// outOfTheWay returns the places two steps in from the line. From there, parking cannot trap a tile.
func (l line) outOfTheWay() (places []int) {
	for _, place := range l.places {
		places = append(places, place+2*l.inward)
	}
	return places
}
