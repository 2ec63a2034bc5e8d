package picture

import (
	"image"
	"math"

	"crosslide/slide"
)

// HasAlikePieces reports whether two of a board's pieces look the same, as a plain background makes them.
// Such a puzzle cannot be solved without the numbers.
func (p *Picture) HasAlikePieces(b slide.Board) bool {
	const noticeable = 6 // levels of 255
	if p.data == nil {
		return false // a test holds the built-in pictures to this
	}
	return p.leastDifference(b.Width, b.Height, b.Home(slide.Gap)) < noticeable
}

// leastDifference returns the root-mean-square difference, in levels of 255, between the two pieces that
// are most alike. The piece at the place leftOut is not compared.
func (p *Picture) leastDifference(across, down, leftOut int) float64 {
	const side = 4 // pixels, which is the smallest piece that a terminal shows
	img := toRGBA(p.Fit(across*side, down*side))
	least := math.Inf(1)
	var earlier [][]byte
	for place := range across * down {
		if place == leftOut {
			continue
		}
		corner := image.Pt(place%across, place/across).Mul(side)
		piece := toRGBA(img.SubImage(image.Rect(0, 0, side, side).Add(corner))).Pix
		for _, other := range earlier {
			sum := 0.0
			for i := range piece {
				difference := float64(piece[i]) - float64(other[i])
				sum += difference * difference
			}
			least = min(least, math.Sqrt(sum/(3*side*side)))
		}
		earlier = append(earlier, piece)
	}
	return least
}
