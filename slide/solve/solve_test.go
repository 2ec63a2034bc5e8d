package solve

import (
	"context"
	"errors"
	"reflect"
	"runtime"
	"slices"
	"sync"
	"testing"
	"time"

	"pgregory.net/rapid"

	"crosslide/slide"
)

// transposed is among the slowest boards for the shortest search.
func transposed() slide.Board {
	return slide.Board{Width: 4, Height: 4, Tiles: []int{1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15, 4, 8, 12, 0}}
}

func TestEverySizeIsSolved(t *testing.T) {
	s := shared
	for width := slide.MinSide; width <= slide.MaxSide; width++ {
		// Each width meets three heights, and each height three widths.
		for height := slide.MinSide + width%3; height <= slide.MaxSide; height += 3 {
			b := mixed(width, height, 1)
			got := mustSolve(t, s, b)
			if Provable(b) && !got.Shortest {
				t.Errorf("%v: the solution is not marked shortest", b)
			}
			if !slices.Equal(b.Tiles, mixed(width, height, 1).Tiles) {
				t.Errorf("%dx%d: the board was changed", width, height)
			}
		}
	}
}

func TestAFewMovesAreTakenBackInNoMore(t *testing.T) {
	s := shared
	rapid.Check(t, func(r *rapid.T) {
		side := rapid.IntRange(slide.MinSide, slide.MaxSide)
		b := slide.Goal(side.Draw(r, "width"), side.Draw(r, "height"))
		made := 0
		for _, d := range rapid.SliceOfN(rapid.SampledFrom(slide.Directions[:]), 5, 25).Draw(r, "moves") {
			if _, ok := b.Move(d); ok {
				made++
			}
		}
		got, err := s.Solve(t.Context(), b, nil)
		check(r, b, got, err)
		if len(got.Moves) > made || !got.Shortest {
			r.Fatalf("%d moves, shortest %t, for a board %d moves from the goal", len(got.Moves), got.Shortest, made)
		}
	})
}

func TestLargeBoardsGetShortSolutions(t *testing.T) {
	const boards = 3
	for side, limit := range map[int]int{5: 110, 6: 230, 10: 1300} {
		moves := 0
		for seed := range uint64(boards) {
			got := mustSolve(t, shared, mixed(side, side, 50+seed))
			moves += len(got.Moves)
			if got.Shortest {
				t.Errorf("%dx%d: a well-mixed board's solution is marked shortest", side, side)
			}
		}
		if moves > boards*limit {
			t.Errorf("%dx%d: %d moves on average, want at most %d", side, side, moves/boards, limit)
		}
	}
}

func TestABoardAlwaysGetsTheSameSolution(t *testing.T) {
	boards := []slide.Board{mixed(5, 5, 0), mixed(3, 4, 0)}
	for seed := range uint64(30) {
		boards = append(boards, mixed(4, 4, seed))
	}
	dir := t.TempDir()
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	var want []Solution
	for _, cores := range []int{1, 2, 7} { // the first is cold
		runtime.GOMAXPROCS(cores)
		s := New(dir)
		got := make([]Solution, len(boards))
		var callers sync.WaitGroup
		for i, b := range boards {
			callers.Go(func() { got[i], _ = s.Solve(t.Context(), b, nil) })
		}
		callers.Wait()
		if want == nil {
			want = got
		}
		for i, b := range boards {
			check(t, b, got[i], nil)
			if !reflect.DeepEqual(got[i], want[i]) {
				t.Errorf("%v on %d cores: %v, but on one: %v", b, cores, got[i], want[i])
			}
		}
	}
}

func TestQuickAgreesWithSolveOnAnEasyBoard(t *testing.T) {
	s := New("")
	b := mixed(4, 4, 3)
	want := mustSolve(t, s, b)
	if got, err := s.Quick(t.Context(), b); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
}

func TestQuickSettlesForAShortSolution(t *testing.T) {
	s := New("")
	got, err := s.Quick(t.Context(), transposed())
	check(t, transposed(), got, err)
	if got.Shortest {
		t.Error("the solution is marked shortest")
	}
}

func TestCancellingStopsASearch(t *testing.T) {
	s := New("")
	ctx, cancel := context.WithCancel(t.Context())
	var notes []string
	_, err := s.Solve(ctx, transposed(), func(note string) {
		notes = append(notes, note)
		if note == "trying 52 moves" {
			cancel()
		}
	})
	want := []string{"building tables", "trying 48 moves", "trying 50 moves", "trying 52 moves"}
	if !errors.Is(err, context.Canceled) || !slices.Equal(notes[:len(want)], want) {
		t.Errorf("got %v after %q", err, notes)
	}
}

func TestAnEndedContextIsAnErrorOnEveryKindOfBoard(t *testing.T) {
	s := New("")
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	late, cancel := context.WithDeadline(t.Context(), time.Time{})
	defer cancel()
	for _, ctx := range []context.Context{cancelled, late} {
		for _, b := range []slide.Board{mixed(3, 4, 0), transposed(), mixed(10, 10, 0)} {
			_, solveErr := s.Solve(ctx, b, nil)
			_, quickErr := s.Quick(ctx, b)
			if !errors.Is(solveErr, ctx.Err()) || !errors.Is(quickErr, ctx.Err()) {
				t.Errorf("%dx%d: got %v and %v, want %v", b.Width, b.Height, solveErr, quickErr, ctx.Err())
			}
		}
	}
}

func TestAnUnsolvableBoardIsRefused(t *testing.T) {
	b := slide.Goal(4, 4)
	b.Tiles[13], b.Tiles[14] = 15, 14
	if _, err := New("").Solve(t.Context(), b, nil); err == nil || err.Error() != "no moves lead from this board to the goal" {
		t.Errorf("got %v", err)
	}
}
