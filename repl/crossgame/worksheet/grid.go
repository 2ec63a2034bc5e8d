package worksheet

import (
	"slices"
	"unicode/utf8"

	"crosslide/repl/crossgame/crossboard"
)

// The sizes of a board at scale 1.
const (
	squareHeight = 10.0
	signHeight   = 5.6
	targetHeight = 6.5
	digitSize    = 5.2
	digitWidth   = 0.62 * digitSize
	bankHeight   = 8.0 // of each number of a bank, with the space round it
	bankGap      = 3.0 // between a board and its bank
)

// grid is the measures that suit every board of a part, at scale 1.
type grid struct {
	across, down         int     // squares
	square, sign, target float64 // widths; target is 0 if no board has one on its right
	bottomTargets        bool

	bank       int // how many numbers to list; 0 leaves the bank out
	bankWidth  float64
	bankBeside bool // and not beneath

	stretch float64 // of all heights
}

func measure(boards []*crossboard.Board) grid {
	g := grid{square: squareHeight, sign: signHeight, stretch: 1}
	for _, board := range boards {
		w := board.Widths
		g.across = max(g.across, board.Width)
		g.down = max(g.down, board.Height)
		g.sign = max(g.sign, float64(w.Sign)*digitWidth+1)
		g.target = max(g.target, float64(w.RowTarget)*digitWidth)
		g.square = max(g.square, float64(w.Number)*digitWidth+4, float64(w.InnerTarget)*digitWidth, float64(w.ColumnTarget)*digitWidth+2-g.sign)
		g.bottomTargets = g.bottomTargets || board.HasBottomTargets()
		g.bank = max(g.bank, len(board.ToPlace))
		for _, number := range board.ToPlace {
			g.bankWidth = max(g.bankWidth, bankHeight, float64(utf8.RuneCountInString(number.Text))*digitWidth+3.5)
		}
	}
	return g
}

func (g grid) boardWidth() float64 {
	width := float64(g.across)*(g.square+g.sign) + g.target
	if g.target == 0 {
		width -= g.sign
	}
	return width
}

func (g grid) boardHeight() float64 {
	height := float64(g.down) * (squareHeight + signHeight)
	if g.bottomTargets {
		return height + targetHeight
	}
	return height - signHeight
}

// bankShape returns how the bank's numbers are arranged, to be no wider than the board or no higher.
func (g grid) bankShape() (columns, rows int) {
	if g.bankBeside {
		columns = divideUp(g.bank, max(1, int(g.boardHeight()/bankHeight)))
	} else {
		columns = max(1, int(g.boardWidth()/g.bankWidth))
	}
	return columns, divideUp(g.bank, columns)
}

func divideUp(a, b int) int { return (a + b - 1) / b }

func (g grid) width() float64 {
	if g.bank == 0 || !g.bankBeside {
		return g.boardWidth()
	}
	columns, _ := g.bankShape()
	return g.boardWidth() + 2*bankGap + float64(columns)*g.bankWidth
}

func (g grid) height() float64 {
	if g.bank == 0 || g.bankBeside {
		return g.boardHeight() * g.stretch
	}
	_, rows := g.bankShape()
	return (g.boardHeight() + bankGap + float64(rows)*bankHeight) * g.stretch
}

// middle returns the middle of a cell of a board's layout, from the board's top left corner.
func (g grid) middle(row, column int) (x, y float64) {
	return float64(column)/2*(g.square+g.sign) + g.square/2, float64(row)/2*(squareHeight+signHeight) + squareHeight/2
}

// drawGrid draws a board with its top left corner at left, top.
func (d document) drawGrid(b *crossboard.Board, g grid, left, top, scale float64) {
	tall := scale * g.stretch
	// each visits the cells of some kinds, and gives the middle of each.
	each := func(visit func(cell crossboard.Cell, x, y float64), kinds ...crossboard.CellKind) {
		for row, cells := range b.Layout {
			for column, cell := range cells {
				if !slices.Contains(kinds, cell.Kind) {
					continue
				}
				x, y := g.middle(row, column)
				// A target beyond the edge needs less room than a square, and stands close to its equals sign.
				if column == 2*b.Width {
					x += (d.GetStringWidth(crossboard.Typeset(cell.Text))/scale - g.square) / 2
				} else if row == 2*b.Height {
					y += 0.4*targetHeight - squareHeight/2
				}
				visit(cell, left+x*scale, top+y*tall)
			}
		}
	}
	write := func(cell crossboard.Cell, x, y float64) { d.centre(crossboard.Typeset(cell.Text), x, y) }

	d.SetLineWidth(0.3 * scale)
	each(func(cell crossboard.Cell, x, y float64) {
		d.drawSquare(x, y, g.square*scale, squareHeight*tall, b.Squares[cell.Index].Fill == crossboard.Given)
	}, crossboard.SquareCell)

	d.font("", digitSize*scale)
	each(write, crossboard.SignCell, crossboard.EqualsCell)
	each(func(cell crossboard.Cell, x, y float64) {
		if square := b.Squares[cell.Index]; square.Filled() {
			d.centre(crossboard.Typeset(square.Text), x, y)
		}
	}, crossboard.SquareCell)
	d.font("B", digitSize*scale)
	each(write, crossboard.TargetCell)

	switch {
	case g.bank == 0:
	case g.bankBeside:
		d.drawBank(b, g, left+(g.boardWidth()+2*bankGap)*scale, top, scale)
	default:
		d.drawBank(b, g, left, top+(g.boardHeight()+bankGap)*tall, scale)
	}
}

// drawSquare draws a square with its middle at x, y.
func (d document) drawSquare(x, y, width, height float64, shaded bool) {
	style := "D"
	if shaded {
		style = "DF"
	}
	d.SetFillColor(225, 225, 225)
	d.Rect(x-width/2, y-height/2, width, height, style)
	d.SetFillColor(0, 0, 0)
}

// drawBank draws each number to place in a ring of its own, for the pupil to cross off.
func (d document) drawBank(b *crossboard.Board, g grid, left, top, scale float64) {
	const space = 1.2 // between two rings
	columns, _ := g.bankShape()
	width := (g.bankWidth - space) * scale
	height := (bankHeight - space) * scale
	d.SetLineWidth(0.2 * scale)
	d.font("", 0.85*digitSize*scale)
	for i, number := range b.ToPlace {
		x := left + float64(i%columns)*g.bankWidth*scale
		y := top + float64(i/columns)*bankHeight*scale*g.stretch
		d.RoundedRect(x, y, width, height, height/2, "1234", "D")
		d.centre(crossboard.Typeset(number.Text), x+width/2, y+height/2)
	}
}
