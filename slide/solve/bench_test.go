package solve

import (
	"context"
	"fmt"
	"slices"
	"testing"
	"time"

	"crosslide/slide"
)

// BenchmarkKorf solves Korf's 100 positions, with and without tables in the cache.
func BenchmarkKorf(b *testing.B) {
	korf := readKnown(b, "korf100.tsv")
	for _, all := range [][]known{korf, toGapFirst(korf)} {
		goal := all[0].board.GoalName()
		b.Run(goal+"/cold", func(b *testing.B) {
			for b.Loop() {
				solveKnown(b, b.TempDir(), all...)
			}
		})
		b.Run(goal+"/warm", func(b *testing.B) {
			dir := b.TempDir()
			solveKnown(b, dir, all[0])
			for b.Loop() {
				solveKnown(b, dir, all...)
			}
		})
	}
}

// BenchmarkHardest starts each position with an empty cache. It takes a minute in all, so name the
// positions, as in -bench 'Hardest$/w'.
func BenchmarkHardest(b *testing.B) {
	for _, k := range readKnown(b, "hardest.tsv") {
		b.Run(k.name, func(b *testing.B) {
			for b.Loop() {
				solveKnown(b, b.TempDir(), k)
			}
		})
	}
}

// reflections returns a goal turned over from left to right, from top to bottom, and both. The estimates
// are far too low for such boards, which makes them slow to solve. Two tiles are swapped where one is unsolvable.
func reflections(goal slide.Board) []slide.Board {
	across, down, both := goal.Clone(), goal.Clone(), goal.Clone()
	slices.Reverse(down.Tiles)
	slices.Reverse(both.Tiles)
	for first := 0; first < len(goal.Tiles); first += goal.Width {
		slices.Reverse(across.Tiles[first : first+goal.Width])
		slices.Reverse(down.Tiles[first : first+goal.Width])
	}
	all := []slide.Board{across, down, both}
	for _, b := range all {
		makeSolvable(b)
	}
	return all
}

// slowest runs a search on each board with a new solver, as a first run would, and reports the longest time.
func slowest(b *testing.B, boards []slide.Board, search func(*Solver, context.Context, slide.Board) (Solution, error)) {
	var longest time.Duration
	for b.Loop() {
		for _, board := range boards {
			s := New("")
			start := time.Now()
			got, err := search(s, b.Context(), board)
			longest = max(longest, time.Since(start))
			check(b, board, got, err)
		}
	}
	b.ReportMetric(longest.Seconds(), "slowest-s")
}

// BenchmarkSmall solves hard boards of 10 and 12 places, for every home of the gap.
func BenchmarkSmall(b *testing.B) {
	for _, size := range [][2]int{{4, 3}, {3, 4}, {5, 2}, {6, 2}, {2, 6}} {
		var boards []slide.Board
		for gapHome := range size[0] * size[1] {
			boards = append(boards, reflections(shuffledGoal(size[0], size[1], gapHome))...)
		}
		if size == [2]int{4, 3} {
			boards = append(boards, slide.Board{Width: 4, Height: 3, Tiles: []int{0, 3, 2, 1, 8, 7, 6, 5, 4, 11, 10, 9}})
		}
		b.Run(fmt.Sprintf("%dx%d", size[0], size[1]), func(b *testing.B) {
			slowest(b, boards, func(s *Solver, ctx context.Context, board slide.Board) (Solution, error) {
				return s.Solve(ctx, board, nil)
			})
		})
	}
}

// BenchmarkGoalHint times first hints on hard boards, with the gap's home in a corner, on an edge and in the middle.
func BenchmarkGoalHint(b *testing.B) {
	for _, side := range []int{4, 10} {
		for _, gapHome := range []int{0, 1, side + 1} {
			b.Run(fmt.Sprintf("%dx%d/gap-at-%d", side, side, gapHome), func(b *testing.B) {
				slowest(b, reflections(shuffledGoal(side, side, gapHome)), (*Solver).Quick)
			})
		}
	}
}

// BenchmarkGoalMixed solves a different well-mixed 4x4 each time, for the same three kinds of goal.
func BenchmarkGoalMixed(b *testing.B) {
	for _, gapHome := range []int{0, 1, 5} {
		b.Run(fmt.Sprintf("gap-at-%d", gapHome), func(b *testing.B) {
			s := New("")
			goal := shuffledGoal(4, 4, gapHome)
			mustSolve(b, s, goal.Scrambled("tables"))
			for seed := 0; b.Loop(); seed++ {
				mustSolve(b, s, goal.Scrambled(fmt.Sprint(seed)))
			}
		})
	}
}

// BenchmarkHardestHint times the first hint of a first run.
func BenchmarkHardestHint(b *testing.B) {
	for _, k := range readKnown(b, "hardest.tsv") {
		b.Run(k.name, func(b *testing.B) {
			for b.Loop() {
				s := New("")
				got, err := s.Quick(b.Context(), k.board)
				check(b, k.board, got, err)
				b.ReportMetric(float64(len(got.Moves)), "moves")
			}
		})
	}
}

// BenchmarkMixed solves a different well-mixed board each time.
func BenchmarkMixed(b *testing.B) {
	s := New("")
	mustSolve(b, s, mixed(4, 4, 0))
	mustSolve(b, s, mixed(5, 5, 0))
	for _, size := range [][2]int{{3, 3}, {3, 4}, {4, 4}, {2, 5}, {2, 10}, {10, 3}, {4, 5}, {5, 5}, {6, 6}, {8, 8}, {10, 10}} {
		b.Run(fmt.Sprintf("%dx%d", size[0], size[1]), func(b *testing.B) {
			var boards, moves int
			var longest time.Duration
			for ; b.Loop(); boards++ {
				start := time.Now()
				moves += len(mustSolve(b, s, mixed(size[0], size[1], uint64(1000+boards))).Moves)
				longest = max(longest, time.Since(start))
			}
			b.ReportMetric(float64(moves)/float64(boards), "moves/op")
			b.ReportMetric(longest.Seconds(), "slowest-s")
		})
	}
}
