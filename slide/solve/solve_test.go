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

// check plays a solution out on a copy of the board.
func check(tb testing.TB, start slide.Board, got Solution, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatalf("%v: %v", start, err)
	}
	b := start.Clone()
	for i, d := range got.Moves {
		if _, ok := b.Move(d); !ok {
			tb.Fatalf("%v: move %d, %v, is illegal", start, i+1, d)
		}
	}
	if !b.Solved() {
		tb.Fatalf("%v: the solution ends at %v", start, b.Tiles)
	}
}

func mustSolve(tb testing.TB, s *Solver, b slide.Board) Solution {
	tb.Helper()
	got, err := s.Solve(tb.Context(), b, nil)
	check(tb, b, got, err)
	return got
}

func TestKorfLengths(t *testing.T) {
	solveKnown(t, "", readKnown(t, "korf100.tsv")...)
}
