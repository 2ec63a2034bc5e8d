package sheet

import (
	"crosslide/repl/crossgame/crossboard"
)

// The sizes of a board at scale 1.
const (
	squareHeight = 10.0
	signHeight   = 5.6
	targetHeight = 6.5
	digitSize    = 5.2
	digitWidth   = 0.62 * digitSize
)

// grid is the widths that suit every board of a part, at scale 1.
type grid struct {
	size                 int
	square, sign, target float64
	stretch              float64 // of all heights
}

func measure(boards []*crossboard.Board) grid {
	g := grid{size: boards[0].Size, square: squareHeight, sign: signHeight, stretch: 1}
	for _, board := range boards {
		w := board.Widths
		g.sign = max(g.sign, float64(w.Sign)*digitWidth+1)
		g.target = max(g.target, float64(w.RowTarget)*digitWidth)
		g.square = max(g.square, float64(w.Number)*digitWidth+4, float64(w.ColumnTarget)*digitWidth+2-g.sign)
	}
	return g
}

func (g grid) width() float64 { return float64(g.size)*(g.square+g.sign) + g.target }
func (g grid) height() float64 {
	return (float64(g.size)*(squareHeight+signHeight) + targetHeight) * g.stretch
}

func (d document) drawGrid(b *crossboard.Board, g grid, left, top, scale float64) {
	tall := scale * g.stretch
	// A place is the middle of a square; half a step on is the middle of the sign after it.
	x := func(column float64) float64 { return left + (column*(g.square+g.sign)+g.square/2)*scale }
	y := func(row float64) float64 { return top + (row*(squareHeight+signHeight)+squareHeight/2)*tall }
	place := func(square int) (float64, float64) { return x(float64(square % b.Size)), y(float64(square / b.Size)) }

	d.SetLineWidth(0.3 * scale)
	d.SetFillColor(225, 225, 225)
	for i, square := range b.Squares {
		style := "D"
		if square.Fill == crossboard.Given {
			style = "DF"
		}
		across, down := place(i)
		d.Rect(across-g.square*scale/2, down-squareHeight*tall/2, g.square*scale, squareHeight*tall, style)
	}
	d.SetFillColor(0, 0, 0)

	d.font("", digitSize*scale)
	for i := range b.Size {
		for j := range b.Size {
			across, down := "=", "="
			if j < b.Size-1 {
				across, down = crossboard.Typeset(b.Rows[i].Signs[j]), crossboard.Typeset(b.Columns[i].Signs[j])
			}
			d.centre(across, x(float64(j)+0.5), y(float64(i)))
			d.centre(down, x(float64(i)), y(float64(j)+0.5))
		}
	}
	for i, square := range b.Squares {
		if square.Fill != crossboard.Blank {
			across, down := place(i)
			d.centre(square.Text, across, down)
		}
	}
	d.font("B", digitSize*scale)
	for i := range b.Size {
		target := b.Rows[i].Text
		d.centre(target, x(float64(b.Size))-g.square*scale/2+d.GetStringWidth(target)/2, y(float64(i)))
		d.centre(b.Columns[i].Text, x(float64(i)), top+g.height()*scale-targetHeight*0.6*tall)
	}
}
