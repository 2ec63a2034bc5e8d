package slide

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestNamedGoals(t *testing.T) {
	for _, test := range []struct {
		name          string
		width, height int
		want          string
	}{
		{Usual, 3, 2, "1 2 3/4 5 0"},
		{GapFirst, 3, 2, "0 1 2/3 4 5"},
		{Spiral, 3, 3, "1 2 3/8 0 4/7 6 5"},
		{Spiral, 4, 4, "1 2 3 4/12 13 14 5/11 0 15 6/10 9 8 7"},
		{Spiral, 2, 4, "1 2/0 3/7 4/6 5"},
		{Spiral, 5, 3, "1 2 3 4 5/12 13 14 0 6/11 10 9 8 7"},
		{Snake, 3, 3, "1 2 3/6 5 4/7 8 0"},
		{Snake, 4, 4, "1 2 3 4/8 7 6 5/9 10 11 12/0 15 14 13"},
	} {
		b := NamedGoal(test.name, test.width, test.height)
		if got := strings.Join(b.Rows(), "/"); got != test.want || !b.Solved() || b.GoalName() != test.name {
			t.Errorf("%s gives %s, which is called %q; want %s", test.name, got, b.GoalName(), test.want)
		}
	}
}

func TestNamedGoalsHoldEveryTileOnce(t *testing.T) {
	for width := MinSide; width <= MaxSide; width++ {
		for height := MinSide; height <= MaxSide; height++ {
			for _, name := range GoalNames {
				sorted := slices.Sorted(slices.Values(NamedGoal(name, width, height).Tiles))
				if !slices.Equal(sorted, NamedGoal(GapFirst, width, height).Tiles) {
					t.Errorf("%s at %dx%d holds %v", name, width, height, sorted)
				}
			}
		}
	}
}

func TestTypingTheUsualGoalGivesTheUsualGoal(t *testing.T) {
	if b := NamedGoal(Spiral, 2, 2).WithGoal([]int{1, 2, 3, 0}); b.Goal != nil || b.GoalName() != Usual {
		t.Errorf("the goal is %v, called %q", b.Goal, b.GoalName())
	}
}

// reachable finds every position that moves can make from a board, by brute force.
func reachable(from Board) map[string]bool {
	seen := map[string]bool{}
	for queue := []Board{from}; len(queue) > 0; queue = queue[1:] {
		for _, d := range Directions {
			next := queue[0].Clone()
			next.Move(d)
			if key := fmt.Sprint(next.Tiles); !seen[key] {
				seen[key] = true
				queue = append(queue, next)
			}
		}
	}
	return seen
}

func TestSolvableAgreesWithBruteForce(t *testing.T) {
	for _, size := range [][2]int{{2, 2}, {3, 2}, {2, 3}, {4, 2}, {2, 4}} {
		usual := Goal(size[0], size[1])
		fromUsual := reachable(usual)
		rapid.Check(t, func(t *rapid.T) {
			b := usual
			b.Tiles = rapid.Permutation(usual.Tiles).Draw(t, "tiles")
			goal := rapid.OneOf(rapid.Just(usual.Tiles), rapid.Permutation(usual.Tiles)).Draw(t, "goal")
			// Positions fall into two halves, and moves lead anywhere within a half.
			want := fromUsual[fmt.Sprint(b.Tiles)] == fromUsual[fmt.Sprint(goal)]
			if got := b.WithGoal(goal).Solvable(); got != want {
				t.Fatalf("from %v to %v: Solvable is %v", b.Tiles, goal, got)
			}
		})
	}
}

func TestScrambledKeepsItsGoalInReach(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		goal := rapid.Permutation(Goal(3, 2).Tiles).Draw(t, "goal")
		b := Goal(3, 2).WithGoal(goal).Scrambled(rapid.String().Draw(t, "seed"))
		if b.Solved() || !slices.Equal(b.GoalTiles(), goal) || !reachable(b)[fmt.Sprint(goal)] {
			t.Fatalf("the goal %v gives %v", goal, b)
		}
	})
}

// Teachers have printed seeds, so a seed must give the same board in every release.
func TestSeededScramblesOfEverySizeAreUnchanged(t *testing.T) {
	hash := sha256.New()
	for width := MinSide; width <= MaxSide; width++ {
		for height := MinSide; height <= MaxSide; height++ {
			fmt.Fprintln(hash, strings.Join(Goal(width, height).Scrambled("year7").Rows(), "/"))
		}
	}
	if got, want := fmt.Sprintf("%x", hash.Sum(nil)[:8]), "14d7970d69aaa9e8"; got != want {
		t.Errorf("the scrambles hash to %s, want %s", got, want)
	}
}
