package solve

import (
	"fmt"
	"testing"

	"crosslide/slide"
)

// levels lists the boards at each distance from the goal up to farthest, by plain breadth-first search.
func levels(width, height, farthest int) [][]slide.Board {
	key := func(b slide.Board) (k [slide.MaxSide * slide.MaxSide]byte) {
		for place, tile := range b.Tiles {
			k[place] = byte(tile)
		}
		return k
	}
	var all [][]slide.Board
	level := []slide.Board{slide.Goal(width, height)}
	seen := map[any]bool{key(level[0]): true}
	for range farthest + 1 {
		all, level = append(all, level), nil
		for _, b := range all[len(all)-1] {
			for _, d := range slide.Directions {
				next := b.Clone()
				if _, ok := next.Move(d); ok && !seen[key(next)] {
					seen[key(next)] = true
					level = append(level, next)
				}
			}
		}
	}
	return all
}

func TestLengthsMatchBreadthFirstSearch(t *testing.T) {
	s := New("")
	defer s.Close()
	for _, c := range []struct{ width, height, farthest, samples int }{
		// To the last board.
		{2, 2, 6, 400}, {2, 3, 21, 400}, {3, 2, 21, 400}, {2, 4, 36, 30}, {4, 2, 36, 30}, {3, 3, 31, 30},
		// Near the goal.
		{3, 4, 17, 30}, {4, 3, 17, 30}, {4, 4, 14, 200}, {2, 5, 22, 3}, {10, 2, 14, 3}, {5, 5, 10, 3}, {10, 10, 8, 3},
	} {
		t.Run(fmt.Sprintf("%dx%d", c.width, c.height), func(t *testing.T) {
			for distance, level := range levels(c.width, c.height, c.farthest) {
				for i := 0; i < len(level); i += 1 + len(level)/c.samples {
					if got := mustSolve(t, s, level[i]); len(got.Moves) != distance || !got.Shortest {
						t.Fatalf("%v: %d moves, shortest %t; want %d", level[i], len(got.Moves), got.Shortest, distance)
					}
				}
			}
		})
	}
}

func TestKorfLengths(t *testing.T) {
	solveKnown(t, "", readKnown(t, "korf100.tsv")...)
}

func TestHardestEightPuzzles(t *testing.T) {
	solveKnown(t, "", readKnown(t, "hardest.tsv")[17:19]...)
}
