package short

import (
	"context"
	"testing"

	"pgregory.net/rapid"

	"crosslide/slide"
	"crosslide/slide/internal/grid"
)

// solvable draws any goal of one size, and any board from which it can be reached.
func solvable(r *rapid.T, width, height int) slide.Board {
	b := slide.Goal(width, height)
	b = b.WithGoal(rapid.Permutation(b.Tiles).Draw(r, "goal"))
	b.Tiles = rapid.Permutation(b.Tiles).Draw(r, "tiles")
	if !b.Solvable() {
		one, two := b.Place(1), b.Place(2)
		b.Tiles[one], b.Tiles[two] = 2, 1
	}
	return b
}

func checkPath(r *rapid.T, b slide.Board, path grid.Path) {
	for i, d := range grid.Orient(b).Directions(path) {
		if _, ok := b.Move(d); !ok {
			r.Fatalf("move %d of %v is illegal", i+1, path)
		}
	}
	if !b.Solved() {
		r.Fatalf("%v ends at %v", path, b.Tiles)
	}
}

// With no time the beam does nothing; with a narrow one it stalls anywhere. The lines must finish from there.
func TestAnyBoardIsSolvedHoweverTheBeamFares(t *testing.T) {
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	for width := slide.MinSide; width <= slide.MaxSide; width++ {
		rapid.Check(t, func(r *rapid.T) {
			g := grid.New(width, rapid.IntRange(slide.MinSide, slide.MaxSide).Draw(r, "height"))
			b := solvable(r, g.Width, g.Height)
			ctx := []context.Context{t.Context(), ended}[rapid.IntRange(0, 1).Draw(r, "ended")]
			beam := newBeam(g, rapid.IntRange(1, 20).Draw(r, "beam"))
			checkPath(r, b, beam.solve(ctx, g, grid.Orient(b).Start, nil))
		})
	}
}
