package mosaic

import (
	"image"
	"slices"
)

// shadeRamp runs from dark to light, as on a dark terminal. It has no space, so only the gap looks empty.
const shadeRamp = "·░▒▓█"

// shades paints without colour. It holds a character for each cell of the picture.
type shades [][]rune

// newShades chooses each cell's character from the mean of two measures. Its rank among the cells gives
// even a dim picture full contrast, and its brightness keeps a small, bright thing such as a sun distinct.
func newShades(img image.Image) shades {
	width, height := img.Bounds().Dx(), img.Bounds().Dy()/2
	levels := make([]int, width*height)
	for i := range levels {
		x, y := i%width, i/width*2
		levels[i] = brightness(img.At(x, y)) + brightness(img.At(x, y+1))
	}
	sorted := slices.Sorted(slices.Values(levels))
	ramp := []rune(shadeRamp)
	cells := make([]rune, len(levels))
	for i, level := range levels {
		darker, _ := slices.BinarySearch(sorted, level)
		noLighter, _ := slices.BinarySearch(sorted, level+1)
		rank := float64(darker+noLighter) / float64(2*len(levels))
		light := float64(level-sorted[0]) / float64(sorted[len(sorted)-1]-sorted[0]+1)
		cells[i] = ramp[int((rank+light)/2*float64(len(ramp)))]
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

// piece parts a piece from its neighbours by leaving its last column and line blank, if it is large enough.
func (s shades) piece(part image.Rectangle, label string) []string {
	const smallestWithBlankLine = 8
	cut := make(shades, part.Dy()/2)
	for i := range cut {
		cut[i] = slices.Clone(s[part.Min.Y/2+i][part.Min.X:part.Max.X])
		if part.Dx() > smallestPiece {
			cut[i][part.Dx()-1] = ' '
		}
	}
	if part.Dy() >= smallestWithBlankLine {
		cut[len(cut)-1] = slices.Repeat([]rune{' '}, part.Dx())
	}
	if label != "" {
		copy(cut[0], []rune(label+" "))
	}
	return cut.whole()
}
