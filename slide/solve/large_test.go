package solve

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"crosslide/slide"
)

// shared saves the tests from building the usual 5x5 tables again and again.
var shared = New("")

// fiveByFive returns some of Korf and Felner's positions, whose goal is gap-first.
func fiveByFive(tb testing.TB, count int) []known {
	all := readKnown(tb, "korf-felner25.tsv")[:count]
	for i, k := range all {
		all[i].board = k.board.WithGoal(slide.NamedGoal(slide.GapFirst, 5, 5).Tiles)
	}
	return all
}

// walked returns the board after some random moves from a goal, none of which takes back the one before.
func walked(goal slide.Board, moves int, seed uint64) slide.Board {
	random := rand.New(rand.NewPCG(seed, 0))
	b, before := goal.Clone(), goal
	for moves > 0 {
		next := b.Clone()
		if _, ok := next.Move(slide.Directions[random.IntN(4)]); ok && !slices.Equal(next.Tiles, before.Tiles) {
			b, before = next, b
			moves--
		}
	}
	return b
}

func TestFiveByFiveIsWithinThreePercentOfShortest(t *testing.T) {
	var moves, shortest int
	for _, k := range fiveByFive(t, 4) {
		moves += len(mustSolve(t, shared, k.board).Moves)
		shortest += k.length
	}
	if moves < shortest || 100*moves > 103*shortest {
		t.Errorf("%d moves in all, and the shortest solutions have %d", moves, shortest)
	}
}

// The way from a goal to a board is as long as the way back, so a published position serves as a goal.
// The second has its gap off the diagonals, and the third in the middle, as the spiral does.
func TestFiveByFiveIsShortWhereverTheGapBelongs(t *testing.T) {
	s := New("")
	for _, k := range fiveByFive(t, 3)[1:] {
		got := mustSolve(t, s, k.board.AtGoal().WithGoal(k.board.Tiles))
		if len(got.Moves) < k.length || len(got.Moves) > k.length+4 {
			t.Errorf("position %s: %d moves, and the shortest solution has %d", k.name, len(got.Moves), k.length)
		}
	}
}

func TestMostLightlyMixedFiveByFivesAreProvedShortest(t *testing.T) {
	proved := 0
	for seed := range uint64(15) {
		if mustSolve(t, shared, walked(slide.Goal(5, 5), 50, seed)).Shortest {
			proved++
		}
	}
	if proved < 13 {
		t.Errorf("%d of 15 are proved", proved)
	}
}

func TestAHintOnFiveByFiveBuildsNoTables(t *testing.T) {
	dir := t.TempDir()
	s := New(dir)
	b := mixed(5, 5, 0)
	got, err := s.Quick(t.Context(), b)
	check(t, b, got, err)
	if got := files(t, dir); len(got) > 0 {
		t.Errorf("the hint built %q", got)
	}
}

func TestCancellingStopsTheBuildOfFiveByFiveTables(t *testing.T) {
	dir := t.TempDir()
	ctx, cancel := context.WithCancel(t.Context())
	_, err := New(dir).Solve(ctx, mixed(5, 5, 0), func(string) { cancel() })
	if !errors.Is(err, context.Canceled) || len(files(t, dir)) > 0 {
		t.Errorf("got %v, and the cache has %q", err, files(t, dir))
	}
}

// BenchmarkFiveByFiveGoals solves a different well-mixed 5x5 each time, for each named goal.
func BenchmarkFiveByFiveGoals(b *testing.B) {
	for _, name := range slide.GoalNames {
		b.Run(name, func(b *testing.B) {
			s := New("")
			goal := slide.NamedGoal(name, 5, 5)
			mustSolve(b, s, goal.Scrambled("tables"))
			var boards, moves int
			for ; b.Loop(); boards++ {
				moves += len(mustSolve(b, s, goal.Scrambled(fmt.Sprint(boards))).Moves)
			}
			b.ReportMetric(float64(moves)/float64(boards), "moves/op")
		})
	}
}
