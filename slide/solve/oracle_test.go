package solve

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"crosslide/slide"
	"crosslide/slide/internal/exact"
	"crosslide/slide/internal/grid"
)

// levels lists the boards at each distance from a goal up to farthest, by plain breadth-first search.
func levels(goal slide.Board, farthest int) [][]slide.Board {
	key := func(b slide.Board) string {
		tiles := make([]byte, len(b.Tiles))
		for place, tile := range b.Tiles {
			tiles[place] = byte(tile)
		}
		return string(tiles)
	}
	all := [][]slide.Board{{goal}}
	seen := map[string]bool{key(goal): true}
	for distance := range farthest {
		var level []slide.Board
		for _, b := range all[distance] {
			for _, d := range slide.Directions {
				next := b.Clone()
				if _, ok := next.Move(d); ok && !seen[key(next)] {
					seen[key(next)] = true
					level = append(level, next)
				}
			}
		}
		all = append(all, level)
	}
	return all
}

// checkLevels solves about so many boards of each distance from a goal.
func checkLevels(t *testing.T, s *Solver, goal slide.Board, farthest, samples int) {
	for distance, level := range levels(goal, farthest) {
		for i := 0; i < len(level); i += 1 + len(level)/samples {
			wantShortest(t, s, level[i], distance)
		}
	}
}

// shuffledGoal returns a solved board with the gap at one place, and the tiles in a random order.
func shuffledGoal(width, height, gapHome int) slide.Board {
	b := slide.Goal(width, height)
	b.Tiles = rand.New(rand.NewPCG(1, uint64(gapHome))).Perm(width * height)
	b.Tiles = slices.Insert(slices.DeleteFunc(b.Tiles, func(tile int) bool { return tile == slide.Gap }), gapHome, slide.Gap)
	return b.WithGoal(b.Tiles)
}

func TestLengthsMatchBreadthFirstSearch(t *testing.T) {
	s := shared
	for _, c := range []struct{ width, height, farthest, samples int }{
		// To the last board.
		{2, 2, 6, 400}, {2, 3, 21, 400}, {3, 2, 21, 400}, {2, 4, 36, 30}, {4, 2, 36, 30}, {3, 3, 31, 30},
		// Near the goal.
		{3, 4, 17, 30}, {4, 3, 17, 30}, {4, 4, 14, 200}, {2, 5, 22, 30}, {6, 2, 20, 30}, {10, 2, 14, 3}, {5, 5, 10, 3}, {10, 10, 8, 3},
	} {
		t.Run(fmt.Sprintf("%dx%d", c.width, c.height), func(t *testing.T) {
			checkLevels(t, s, slide.Goal(c.width, c.height), c.farthest, c.samples)
		})
	}
}

func TestLengthsMatchBreadthFirstSearchWhereverTheGapBelongs(t *testing.T) {
	s := New("")
	for _, c := range []struct{ width, height, farthest, samples int }{
		{2, 2, 6, 9}, {3, 2, 21, 9}, {3, 3, 14, 9}, {3, 4, 12, 9}, {4, 3, 12, 9}, {5, 2, 14, 9}, {2, 6, 14, 9}, {4, 4, 10, 9}, {5, 4, 4, 1},
	} {
		t.Run(fmt.Sprintf("%dx%d", c.width, c.height), func(t *testing.T) {
			for gapHome := range c.width * c.height {
				checkLevels(t, s, shuffledGoal(c.width, c.height, gapHome), c.farthest, c.samples)
			}
		})
	}
}

// Breadth-first search cannot get far from the goal. There the search without tables is the oracle.
func TestTablesAgreeWithTheSearchThatHasNone(t *testing.T) {
	s := New("")
	random := rand.New(rand.NewPCG(1, 2))
	for _, size := range [][2]int{{4, 3}, {2, 5}, {4, 4}} {
		for gapHome := range size[0] * size[1] {
			b := shuffledGoal(size[0], size[1], gapHome)
			for range 200 {
				b.Move(slide.Directions[random.IntN(4)])
			}
			puzzle := grid.Orient(b)
			path, _ := exact.Solve(t.Context(), puzzle.Grid, puzzle.Start, 100, 1<<40)
			wantShortest(t, s, b, len(path))
		}
	}
}

// Moves can be taken back, so the way from a goal to a board is as long as the way from the board to
// the goal. The two searches use different tables, unless the gap is in the same kind of place.
func TestKorfLengthsHoldWithBoardAndGoalSwapped(t *testing.T) {
	korf := readKnown(t, "korf100.tsv")[:40]
	for i, k := range korf {
		korf[i].board = k.board.AtGoal().WithGoal(k.board.Tiles)
	}
	solveKnown(t, "", korf...)
}

func TestKorfLengths(t *testing.T) {
	korf := readKnown(t, "korf100.tsv")
	solveKnown(t, "", append(korf, toGapFirst(korf)...)...)
}

func TestHardestEightPuzzles(t *testing.T) {
	solveKnown(t, "", readKnown(t, "hardest.tsv")[17:19]...)
}
