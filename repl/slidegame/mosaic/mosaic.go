// Package mosaic draws the sliding puzzle's picture as lines of terminal text.
package mosaic

import (
	"image"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"

	"github.com/charmbracelet/x/ansi"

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

// layout says how a picture is scaled and cut.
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

// pieceSet holds the lines of every piece, by its place in the whole picture. With these kept, drawing
// the board after a move only joins text.
type pieceSet struct {
	layout
	labels []string
	lines  [][]string
}

// latest is the only set that is kept, since one board is played at a time.
var latest atomic.Pointer[pieceSet]

// pieces returns the lines of each piece, with its label in its corner.
func (l layout) pieces(p *picture.Picture, labels []string) [][]string {
	set := latest.Load()
	if set != nil && set.layout == l && slices.Equal(set.labels, labels) {
		return set.lines
	}
	painter := l.painter(p)
	lines := make([][]string, len(labels))
	for home, label := range labels {
		part := image.Rect(0, 0, l.side, l.side).Add(image.Pt(home%l.across, home/l.across).Mul(l.side))
		lines[home] = painter.piece(part, label)
	}
	latest.Store(&pieceSet{l, labels, lines})
	return lines
}

// Sides marks a piece or the gap with a character down each of its sides.
type Sides struct{ Left, Right string }

// Board draws the pieces where the board has them, with or without their numbers. The drawing is as large
// as fits the window, but never too small to read. marks goes by place.
func Board(p *picture.Picture, b slide.Board, w Window, numbered bool, marks map[int]Sides) []string {
	l := newLayout(p, b.Width, b.Height, w)
	labels := make([]string, len(b.Tiles))
	for tile := 1; numbered && tile < len(b.Tiles); tile++ {
		labels[b.Home(tile)] = strconv.Itoa(tile)
	}
	pieces := l.pieces(p, labels)
	gap := reset(l.depth) + strings.Repeat(" ", l.side)
	var lines []string
	for row := range b.Height {
		for y := range l.side / 2 {
			var line strings.Builder
			for place := row * b.Width; place < (row+1)*b.Width; place++ {
				part := gap
				if tile := b.Tiles[place]; tile != slide.Gap {
					part = pieces[b.Home(tile)][y]
				}
				if sides, marked := marks[place]; marked {
					// The piece moves over to make room, so that its number still shows.
					part = reset(l.depth) + sides.Left + ansi.Truncate(part, l.side-2, "") + reset(l.depth) + sides.Right
				}
				line.WriteString(part)
			}
			lines = append(lines, line.String()+reset(l.depth))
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
