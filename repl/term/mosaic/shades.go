package mosaic

import (
	"image"
	"slices"
)

// shadeRamp runs from dark to light, as on a dark terminal. It has no space, so only the gap looks empty.
const shadeRamp = "·░▒▓█"

// shades paints without colour. It holds a character for each cell of the picture.
type shades [][]rune

// newShades gives each shade about an equal share of the cells, so that even a dim picture has full contrast.
func newShades(img image.Image) shades {
	width, height := img.Bounds().Dx(), img.Bounds().Dy()/2
	levels := make([]int, width*height)
	for i := range levels {
		x, y := i%width, i/width*2
		levels[i] = brightness(img.At(x, y)) + brightness(img.At(x, y+1))
	}
	sorted, ramp := slices.Sorted(slices.Values(levels)), []rune(shadeRamp)
	cells := make([]rune, len(levels))
	for i, level := range levels {
		darker, _ := slices.BinarySearch(sorted, level)
		noLighter, _ := slices.BinarySearch(sorted, level+1)
		cells[i] = ramp[(darker+noLighter)*len(ramp)/(2*len(levels))]
	}
	return slices.Collect(slices.Chunk(cells, width))
}

func (s shades) whole() []string {
	lines := make([]string, len(s))
	for i, cells := range s {
		lines[i] = string(cells)
	}
	return lines
}

// piece leaves a space after its number, and its last column and line blank where it can spare them.
func (s shades) piece(part image.Rectangle, label string) []string {
	const sparesLine = 8
	cut := make(shades, part.Dy()/2)
	for i := range cut {
		cut[i] = slices.Clone(s[part.Min.Y/2+i][part.Min.X:part.Max.X])
		if part.Dx() > smallestPiece {
			cut[i][part.Dx()-1] = ' '
		}
	}
	if part.Dy() >= sparesLine {
		cut[len(cut)-1] = slices.Repeat([]rune{' '}, part.Dx())
	}
	copy(cut[0], []rune(label+" "))
	return cut.whole()
}
