package slideboard

import (
	"strconv"
	"strings"

	"crosslide/repl/slidegame/mosaic"
	"crosslide/repl/term/text"
	"crosslide/repl/view"
	"crosslide/slide"
)

// Draw implements view.Board.
func (b *Board) Draw(p *text.Pen) {
	b.DrawTitle(p)
	switch {
	case b.State == view.Paused:
	case b.Picture != nil:
		b.drawPicture(p)
	default:
		drawTiles(p, b.Board)
	}
	p.Line(text.Normal, "Elapsed Time "+view.Clock(b.Elapsed)+"   Total Moves "+strconv.Itoa(b.TotalMoves)+"   Hints "+strconv.Itoa(b.Hints))
	b.DrawRebuild(p)
}

func (b *Board) drawPicture(p *text.Pen) {
	const otherRows = 5 // the title, two lines beneath, a message and the prompt
	window := mosaic.Window{Columns: p.Columns, Rows: p.Rows - otherRows, Depth: p.Depth}
	var lines []string
	if b.Whole {
		lines = mosaic.Whole(b.Picture, b.Width, b.Height, window)
	} else {
		lines = mosaic.Board(b.Picture, b.Board, window)
	}
	for _, line := range lines {
		p.Line(text.Normal, line)
	}
}

// drawTiles draws the numeric version. Tiles that are home are green.
func drawTiles(p *text.Pen, b slide.Board) {
	const digits = 2
	rule := func(left, middle, right string) string {
		return left + strings.Repeat("────"+middle, b.Width-1) + "────" + right
	}
	between := rule("├", "┼", "┤")
	p.Line(text.Faint, rule("┌", "┬", "┐"))
	for place, tile := range b.Tiles {
		if place > 0 && place%b.Width == 0 {
			p.Line(text.Faint, between)
		}
		style, number := text.Strong, strconv.Itoa(tile)
		if tile == place+1 {
			style = text.Good
		} else if tile == slide.Gap {
			style, number = text.Normal, ""
		}
		p.Put(text.Faint, "│")
		p.Space(1 + digits - len(number))
		p.Put(style, number)
		p.Space(1)
		if place%b.Width == b.Width-1 {
			p.Line(text.Faint, "│")
		}
	}
	p.Line(text.Faint, rule("└", "┴", "┘"))
}
