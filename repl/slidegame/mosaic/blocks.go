package mosaic

import (
	"image"
	"image/color"
	"strconv"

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
		line := colourLine{depth: b.depth, front: unset, back: unset}
		x := part.Min.X
		if y == part.Min.Y && label != "" {
			line.label(label, blend(pixel(x, y), pixel(x+len(label)-1, y+1), 50))
			x += len(label)
		}
		for ; x < part.Max.X; x++ {
			line.pixels(pixel(x, y), pixel(x, y+1))
		}
		lines = append(lines, string(line.text))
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

// colourLine writes a line of cells, naming a colour only where it changes.
type colourLine struct {
	depth       text.Depth
	text        []byte
	front, back int // an index among the 256 colours, or 0xRRGGBB
}

const unset = -1

func (l *colourLine) pixels(upper, lower color.RGBA) {
	back := l.code(upper)
	front := l.code(lower)
	if back == front {
		l.write(" ", l.front, back)
	} else {
		l.write("▄", front, back)
	}
}

// label writes a piece's number in black where the picture is light and in white where it is dark.
// The picture behind it is lightened or darkened further, for contrast.
func (l *colourLine) label(label string, behind color.RGBA) {
	const light = 140 // brightness
	const shift = 45  // percent
	ink, paper := grey(255), grey(0)
	if brightness(behind) > light {
		ink, paper = paper, ink
	}
	l.write(label, l.code(ink), l.code(blend(behind, paper, shift)))
}

func (l *colourLine) code(c color.RGBA) int {
	if l.depth == text.Color256 {
		return int(ansi.Convert256(c))
	}
	return int(c.R)<<16 | int(c.G)<<8 | int(c.B)
}

func (l *colourLine) write(text string, front, back int) {
	opening := "\x1b["
	if front != l.front {
		l.colour(opening, "38", front)
		opening = ";"
	}
	if back != l.back {
		l.colour(opening, "48", back)
	}
	if front != l.front || back != l.back {
		l.text = append(l.text, 'm')
	}
	l.text = append(l.text, text...)
	l.front, l.back = front, back
}

func (l *colourLine) colour(opening, layer string, code int) {
	l.text = append(append(l.text, opening...), layer...)
	numbers := []int{5, code}
	if l.depth == text.TrueColor {
		numbers = []int{2, code >> 16, code >> 8 & 0xff, code & 0xff}
	}
	for _, number := range numbers {
		l.text = strconv.AppendInt(append(l.text, ';'), int64(number), 10)
	}
}
