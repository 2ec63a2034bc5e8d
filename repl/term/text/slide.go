package text

import (
	"strconv"
	"strings"

	"crosslide/repl/term/mosaic"
	"crosslide/repl/view"
	"crosslide/slide"
)

func (p *Pen) slide(b *view.Slide) {
	p.heading(b.Title, b.Status)
	switch {
	case b.State == view.Paused:
	case b.Picture != nil:
		p.picture(b)
	default:
		p.tiles(b.Board)
	}
	p.Line(Normal, "Elapsed Time "+view.Clock(b.Elapsed)+"   Total Moves "+strconv.Itoa(b.TotalMoves)+"   Hints "+strconv.Itoa(b.Hints))
	p.rebuild(b.Rebuild)
}

func (p *Pen) picture(b *view.Slide) {
	const otherRows = 5 // the title, two lines beneath, a message and the prompt
	window := mosaic.Window{Columns: p.Columns, Rows: p.Rows - otherRows, Depth: p.Depth}
	var lines []string
	if b.Whole {
		lines = mosaic.Whole(b.Picture, b.Width, b.Height, window)
	} else {
		lines = mosaic.Board(b.Picture, b.Board, window)
	}
	for _, line := range lines {
		p.Line(Normal, line)
	}
}

// tiles draws the numeric version. Tiles that are home are green.
func (p *Pen) tiles(b slide.Board) {
	const digits = 2
	rule := func(left, middle, right string) string {
		return left + strings.Repeat("────"+middle, b.Width-1) + "────" + right
	}
	between := rule("├", "┼", "┤")
	p.Line(Faint, rule("┌", "┬", "┐"))
	for place, tile := range b.Tiles {
		if place > 0 && place%b.Width == 0 {
			p.Line(Faint, between)
		}
		style, number := Strong, strconv.Itoa(tile)
		if tile == place+1 {
			style = Good
		} else if tile == slide.Gap {
			style, number = Normal, ""
		}
		p.put(Faint, "│")
		p.space(1 + digits - len(number))
		p.put(style, number)
		p.space(1)
		if place%b.Width == b.Width-1 {
			p.Line(Faint, "│")
		}
	}
	p.Line(Faint, rule("└", "┴", "┘"))
}
