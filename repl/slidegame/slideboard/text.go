package slideboard

import (
	"cmp"
	"fmt"
	"slices"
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
	if b.State != view.Paused {
		b.drawPosition(p)
	}
	p.Line(text.Normal, b.Meters("Elapsed Time", "Total Moves", b.TotalMoves))
}

const (
	tileColumns = 5 // of a numeric tile, with the rule to its left
	goalMargin  = 3 // between the board and the goal
)

// drawPosition draws the board. A goal other than the usual one stands beside it, or below if the window is narrow.
func (b *Board) drawPosition(p *text.Pen) {
	goal := b.goalLines()
	goalColumns := 0
	if len(goal) > 0 {
		goalColumns = goalMargin + max(len(goal[0]), len(goal[1]))
	}
	beside := tileColumns*b.Width+1+goalColumns <= p.Columns
	var lines []string
	switch {
	case b.Picture == nil:
		lines = b.tileLines(p)
	case beside:
		lines = b.pictureLines(p, p.Columns-goalColumns)
	default:
		lines = b.pictureLines(p, p.Columns)
	}
	for _, line := range lines {
		p.Put(text.Normal, line)
		if beside && len(goal) > 0 {
			p.Space(goalMargin)
			p.Put(text.Normal, goal[0])
			goal = goal[1:]
		}
		p.EndLine()
	}
	for _, line := range goal {
		p.Line(text.Normal, line)
	}
}

// goalLines returns a heading and the rows of the goal, or nothing if the goal needs no showing.
func (b *Board) goalLines() []string {
	if b.Goal == nil || b.State == view.Solved || !b.ShowsNumbers(true) {
		return nil
	}
	digits := len(strconv.Itoa(len(b.Goal) - 1))
	lines := []string{"Goal"}
	for row := range slices.Chunk(b.Goal, b.Width) {
		cells := make([]string, len(row))
		for i, tile := range row {
			cells[i] = fmt.Sprintf("%*s", digits, cmp.Or(number(tile), "_"))
		}
		lines = append(lines, strings.Join(cells, " "))
	}
	return lines
}

// number returns what is written on a tile, which is nothing for the gap.
func number(tile int) string {
	if tile == slide.Gap {
		return ""
	}
	return strconv.Itoa(tile)
}

func (b *Board) pictureLines(p *text.Pen, columns int) []string {
	otherRows := 5 // the title, two lines beneath, a message and the prompt
	if p.Compact {
		otherRows = 2 // the title and the status, since Rows is then the room for the board alone
	}
	window := mosaic.Window{Columns: columns, Rows: p.Rows - otherRows, Depth: p.Depth}
	if b.Whole {
		return mosaic.Whole(b.Picture, b.Width, b.Height, window)
	}
	return mosaic.Board(b.Picture, b.Board, window, b.ShowsNumbers(true), b.marks(p))
}

// Key implements view.Board.
func (b *Board) Key() []view.Mark {
	if b.MarkedTile == slide.Gap {
		return nil
	}
	return []view.Mark{{Style: text.Lit, Sample: "[ ]", Means: "the one to work on"}, {Style: text.Hinted, Sample: "( )", Means: "where it must go"}}
}

// marks returns what is drawn on either side of the marked tile and of the place where it must go, by place.
func (b *Board) marks(p *text.Pen) map[int]mosaic.Sides {
	marks := map[int]mosaic.Sides{}
	if b.MarkedTile != slide.Gap {
		marks[b.MarkedPlace] = mosaic.Sides{Left: p.Paint(text.Hinted, "("), Right: p.Paint(text.Hinted, ")")}
		marks[b.Place(b.MarkedTile)] = mosaic.Sides{Left: p.Paint(text.Lit, "["), Right: p.Paint(text.Lit, "]")}
	}
	return marks
}

// tileLines draws the numeric version. Tiles that are where the goal has them are green.
func (b *Board) tileLines(p *text.Pen) []string {
	rule := func(left, middle, right string) string {
		return p.Paint(text.Faint, left+strings.Repeat("────"+middle, b.Width-1)+"────"+right)
	}
	bar := p.Paint(text.Faint, "│")
	// A board that is redrawn in place must fit the window, with its title and status.
	ruled := !p.Compact || 2*b.Height+3 <= p.Rows
	marks := b.marks(p)
	lines := []string{rule("┌", "┬", "┐")}
	for row := range b.Height {
		if row > 0 && ruled {
			lines = append(lines, rule("├", "┼", "┤"))
		}
		line := bar
		for place := row * b.Width; place < (row+1)*b.Width; place++ {
			tile := b.Tiles[place]
			style := text.Strong
			if b.Home(tile) == place {
				style = text.Good
			}
			digits := number(tile)
			cell := "  "[len(digits):] + p.Paint(style, digits)
			if tile == b.MarkedTile && tile != slide.Gap {
				cell = p.Paint(text.Lit, fmt.Sprintf("%2d", tile))
			}
			line += cmp.Or(marks[place].Left, " ") + cell + cmp.Or(marks[place].Right, " ") + bar
		}
		lines = append(lines, line)
	}
	return append(lines, rule("└", "┴", "┘"))
}
