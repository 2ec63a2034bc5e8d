package worksheet

import (
	"image"
	"strconv"

	"crosslide/repl/crossgame/crossboard"
)

const (
	mapSquare = labelRoom
	leastSpan = 4 // the rows and the columns that a map shows at least, if the board has them
)

// mapWindow returns the columns and rows that a step's map shows: those with its letters, and a few more to
// know the place by. All of a large board beside every step would fill pages.
func (s step) mapWindow() image.Rectangle {
	b := s.board
	var window image.Rectangle
	for square := range s.letters {
		x, y := square%b.Width, square/b.Width
		window = window.Union(image.Rect(x, y, x+1, y+1))
	}
	window.Min.X, window.Min.Y = min(window.Min.X, b.Width-leastSpan), min(window.Min.Y, b.Height-leastSpan)
	window = window.Union(image.Rectangle{window.Min, window.Min.Add(image.Pt(leastSpan, leastSpan))})
	return window.Intersect(image.Rect(0, 0, b.Width, b.Height))
}

// drawMap shows which square each letter of a step stands for. The squares known by then are shaded.
func (d document) drawMap(s step, window image.Rectangle, left, top float64) {
	middle := func(column, row int) (x, y float64) {
		return left + (float64(column-window.Min.X)+1.5)*mapSquare, top + (float64(row-window.Min.Y)+1.5)*mapSquare
	}
	d.drawLabels(window, left, top, middle)
	d.SetLineWidth(0.15)
	d.font("B", rebuildSize)
	for i, square := range s.board.Squares {
		at := image.Pt(i%s.board.Width, i/s.board.Width)
		if square.Fill != crossboard.Absent && at.In(window) {
			x, y := middle(at.X, at.Y)
			d.drawSquare(x, y, mapSquare, mapSquare, square.Filled())
			d.centre(s.letters[i], x, y)
		}
	}
}

// drawLabels numbers a window's columns and rows, in the margins that start at left and top.
func (d document) drawLabels(window image.Rectangle, left, top float64, middle func(column, row int) (x, y float64)) {
	d.font("", rebuildSize)
	d.SetTextColor(70, 70, 70)
	for column := window.Min.X; column < window.Max.X; column++ {
		x, _ := middle(column, 0)
		d.centre(strconv.Itoa(column+1), x, top+labelRoom/2)
	}
	for row := window.Min.Y; row < window.Max.Y; row++ {
		_, y := middle(0, row)
		d.centre(strconv.Itoa(row+1), left+0.4*labelRoom, y)
	}
	d.SetTextColor(0, 0, 0)
}
