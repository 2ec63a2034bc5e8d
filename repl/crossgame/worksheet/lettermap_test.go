package worksheet

import (
	"image"
	"testing"

	"pgregory.net/rapid"

	"crosslide/cross"
	"crosslide/repl/crossgame/crossboard"
)

func TestAMapHoldsEveryLetterAndLittleMore(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		width, height := rapid.IntRange(1, 12).Draw(t, "width"), rapid.IntRange(1, 12).Draw(t, "height")
		s := step{board: &crossboard.Board{Puzzle: cross.Puzzle{Width: width, Height: height}}}
		s.letters = rapid.MapOfN(rapid.IntRange(0, width*height-1), rapid.Just("A"), 1, 4).Draw(t, "letters")
		var lettered image.Rectangle
		for square := range s.letters {
			lettered = lettered.Union(image.Rect(0, 0, 1, 1).Add(image.Pt(square%width, square/width)))
		}
		size := image.Pt(max(lettered.Dx(), min(width, leastSpan)), max(lettered.Dy(), min(height, leastSpan)))
		if window := s.mapWindow(); !lettered.In(window) || !window.In(image.Rect(0, 0, width, height)) || window.Size() != size {
			t.Errorf("letters in %v have the window %v", lettered, window)
		}
	})
}
