package mosaic

import (
	"image"
	"image/color"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"crosslide/repl/term/text"
)

// blocks paints in colour. Each cell is a lower half block, whose background is the pixel above.
type blocks struct {
	img   image.Image
	depth text.Depth
}

func (b blocks) at(x, y int) color.RGBA { return color.RGBAModel.Convert(b.img.At(x, y)).(color.RGBA) }

func (b blocks) whole() []string {
	lines := b.lines(b.img.Bounds(), "", b.at)
	for i := range lines {
		lines[i] += reset(b.depth)
	}
	return lines
}

// piece darkens a piece's right and bottom edges, to part it from its neighbours.
func (b blocks) piece(part image.Rectangle, label string) []string {
	shadow := 55
	if part.Dx() == smallestPiece {
		shadow = 20 // the edges are nearly half of so small a piece
	}
	return b.lines(part, label, func(x, y int) color.RGBA {
		if x == part.Max.X-1 || y == part.Max.Y-1 {
			return blend(b.at(x, y), grey(0), shadow)
		}
		return b.at(x, y)
	})
}

func (b blocks) lines(part image.Rectangle, label string, pixel func(x, y int) color.RGBA) []string {
	var lines []string
	for y := part.Min.Y; y < part.Max.Y; y += 2 {
		var line strings.Builder
		x := part.Min.X
		if y == part.Min.Y && label != "" {
			line.WriteString(b.colours(labelColours(blend(pixel(x, y), pixel(x+len(label)-1, y+1), 50))) + label)
			x += len(label)
		}
		for ; x < part.Max.X; x++ {
			line.WriteString(b.colours(pixel(x, y+1), pixel(x, y)) + "▄")
		}
		lines = append(lines, line.String())
	}
	return lines
}

func grey(level uint8) color.RGBA { return color.RGBA{level, level, level, 255} }

func blend(from, to color.RGBA, percent int) color.RGBA {
	part := func(a, b uint8) uint8 { return uint8((int(a)*(100-percent) + int(b)*percent) / 100) }
	return color.RGBA{part(from.R, to.R), part(from.G, to.G), part(from.B, to.B), 255}
}

// brightness runs from 0 to 255.
func brightness(c color.Color) int { return int(color.GrayModel.Convert(c).(color.Gray).Y) }

// labelColours gives a piece's number black where the picture is light and white where it is dark.
// The picture behind it is lightened or darkened further, for contrast.
func labelColours(behind color.RGBA) (front, back color.RGBA) {
	const light = 140 // brightness
	const shift = 45  // percent
	ink, paper := grey(255), grey(0)
	if brightness(behind) > light {
		ink, paper = paper, ink
	}
	return ink, blend(behind, paper, shift)
}

// colours returns the escape sequence that sets both colours, as nearly as the terminal can show them.
func (b blocks) colours(front, back color.RGBA) string {
	if b.depth == text.Color256 {
		return ansi.Style{}.ForegroundColor(ansi.Convert256(front)).BackgroundColor(ansi.Convert256(back)).String()
	}
	return ansi.Style{}.ForegroundColor(front).BackgroundColor(back).String()
}
