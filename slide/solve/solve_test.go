package solve

import (
	"math/rand/v2"
	"testing"

	"crosslide/slide"
)

// mixed returns a solvable board, each as likely as any other.
func mixed(width, height int, seed uint64) slide.Board {
	random := rand.New(rand.NewPCG(seed, uint64(width*100+height)))
	for {
		if b := (slide.Board{Width: width, Height: height, Tiles: random.Perm(width * height)}); b.Solvable() {
			return b
		}
	}
}

func TestEverySizeIsSolved(t *testing.T) {
	for width := slide.MinSide; width <= slide.MaxSide; width++ {
		for height := slide.MinSide; height <= slide.MaxSide; height++ {
			b := mixed(width, height, 1)
			solution, err := New("").Quick(t.Context(), b)
			for _, d := range solution.Moves {
				b.Move(d)
			}
			if err != nil || !b.Solved() {
				t.Errorf("%dx%d: %v, ends at %v", width, height, err, b.Tiles)
			}
		}
	}
}
