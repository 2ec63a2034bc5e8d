// Package mosaic draws the sliding puzzle's picture as lines of terminal text.
package mosaic

import (
	"image"
	"strconv"
	"strings"
	"sync/atomic"

	"crosslide/repl/term/text"
	"crosslide/slide"
	"crosslide/slide/picture"
)

// Window is the room available for a drawing.
type Window struct {
	Columns, Rows int
	Depth         text.Depth
}

// Sizes in pixels. A character cell is one pixel wide and two high, which makes pixels square.
const (
	smallestPiece = 4 // two digits, with picture beside and beneath them
	largestPiece  = 24
	largestBoard  = 100
)

// layout is all that a drawing depends on, but for where the pieces are.
type layout struct {
	pictureID    string
	across, down int
	side         int // of a piece, in pixels; even, so that pieces start on whole lines
	depth        text.Depth
}

func newLayout(p *picture.Picture, across, down int, w Window) layout {
	side := min(w.Columns/across, w.Rows/down*2, largestPiece, largestBoard/max(across, down))
	return layout{p.ID(), across, down, max(side&^1, smallestPiece), w.Depth}
}

// painter turns parts of a scaled picture into lines of text.
type painter interface {
	whole() []string
	piece(part image.Rectangle, label string) []string
}

func (l layout) painter(p *picture.Picture) painter {
	if l.depth == text.Plain {
		return newShades(p.Fit(l.across*l.side, l.down*l.side))
	}
	return blocks{p.Fit(l.across*l.side, l.down*l.side), l.depth}
}

// pieceSet holds the lines of each piece by its number, so that a move only joins text.
type pieceSet struct {
	layout
	lines [][]string
}

// latest is cache enough, since one board is played at a time.
var latest atomic.Pointer[pieceSet]

func (l layout) pieces(p *picture.Picture) [][]string {
	if set := latest.Load(); set != nil && set.layout == l {
		return set.lines
	}
	lines, painter := make([][]string, l.across*l.down), l.painter(p)
	for range l.side / 2 {
		lines[slide.Gap] = append(lines[slide.Gap], reset(l.depth)+strings.Repeat(" ", l.side))
	}
	for home := range len(lines) - 1 {
		part := image.Rect(0, 0, l.side, l.side).Add(image.Pt(home%l.across, home/l.across).Mul(l.side))
		lines[home+1] = painter.piece(part, strconv.Itoa(home+1))
	}
	latest.Store(&pieceSet{l, lines})
	return lines
}

// Board draws the numbered pieces where the board has them. It fits the window
// if the smallest legible drawing does, and is that drawing otherwise.
func Board(p *picture.Picture, b slide.Board, w Window) []string {
	l := newLayout(p, b.Width, b.Height, w)
	pieces := l.pieces(p)
	lines := make([]string, 0, b.Height*l.side/2)
	parts := make([]string, b.Width+1)
	parts[b.Width] = reset(w.Depth)
	for row := range b.Height {
		for line := range l.side / 2 {
			for column, tile := range b.Tiles[row*b.Width:][:b.Width] {
				parts[column] = pieces[tile][line]
			}
			lines = append(lines, strings.Join(parts, ""))
		}
	}
	return lines
}

// Whole draws the picture at the size that Board would, with no gap, numbers or seams.
func Whole(p *picture.Picture, across, down int, w Window) []string {
	return newLayout(p, across, down, w).painter(p).whole()
}

func reset(d text.Depth) string {
	if d == text.Plain {
		return ""
	}
	return "\x1b[0m"
}
