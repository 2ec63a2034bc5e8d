package slide

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func anyBoard(t *rapid.T) Board {
	side := rapid.IntRange(MinSide, 6)
	return Goal(side.Draw(t, "width"), side.Draw(t, "height")).Scrambled(rapid.String().Draw(t, "seed"))
}

func TestScrambleIsTheSameEverywhere(t *testing.T) {
	if got, want := strings.Join(Goal(4, 4).Scrambled("year7").Rows(), "/"), "7 2 3 14/8 13 10 6/15 1 12 9/11 4 5 0"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

// In a fully mixed board, each tile and the gap is as likely to be in one place as in any other.
func TestScrambleMixesFully(t *testing.T) {
	for _, size := range [][2]int{{4, 4}, {10, 2}} {
		places := size[0] * size[1]
		const each = 40
		counts := make([]float64, places*places)
		for seed := range each * places {
			for place, tile := range Goal(size[0], size[1]).Scrambled(strconv.Itoa(seed)).Tiles {
				counts[place*places+tile]++
			}
		}
		chiSquare, freedom := 0.0, float64(places*(places-1))
		for _, count := range counts {
			chiSquare += (count - each) * (count - each) / each
		}
		if limit := freedom + 4*math.Sqrt(2*freedom); chiSquare > limit {
			t.Errorf("%v: chi-square is %.0f, over %.0f", size, chiSquare, limit)
		}
	}
}

func TestScrambleIsNeverTheGoal(t *testing.T) {
	for seed := range 200 {
		if b := Goal(2, 2).Scrambled(strconv.Itoa(seed)); b.Solved() || !b.Solvable() {
			t.Fatalf("seed %d gives %v", seed, b)
		}
	}
}

func TestPlan(t *testing.T) {
	b := Board{Width: 3, Height: 3, Tiles: []int{0, 1, 2, 3, 4, 5, 6, 7, 8}}
	for words, want := range map[string]string{
		"2": "L2", "6 8": "U2L2", "Left up": "LU", "l2uR": "L2UR",
		"4":                     "tile 4 is not in the gap's row or column; these tiles can move: 1, 2, 3, 6",
		"0":                     "there is no tile 0; these tiles can move: 1, 2, 3, 6",
		"L3":                    "only 2 can move left, not 3",
		"L99999999999999999999": "only 2 can move left, not 9223372036854775807",
		"1 down":                "nothing was moved, because at step 2 no tile can move down; these tiles can move: 1, 2, 4, 7",
		"L0":                    `"L0" is not a tile or a direction`,
		"2L":                    `"2L" is not a tile or a direction`,
	} {
		var steps []Step
		var moves []Direction
		var err error
		for word := range strings.FieldsSeq(words) {
			var more []Step
			more, err = ParseSteps(word)
			steps = append(steps, more...)
		}
		if err == nil {
			moves, err = b.Plan(steps, false)
		}
		got := Letters(moves)
		if err != nil {
			got = err.Error()
		}
		if got != want {
			t.Errorf("%s gives %s, want %s", words, got, want)
		}
	}
}

func TestMovesUndoAndReadBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := NewGame(anyBoard(t))
		walk := g.Board.Clone()
		var moves []Direction
		for _, d := range slices.Concat(Directions[:], rapid.SliceOf(rapid.SampledFrom(Directions[:])).Draw(t, "moves")) {
			if _, ok := walk.Move(d); ok {
				moves = append(moves, d)
			}
		}
		if read, err := g.Board.Follow(Letters(moves)); err != nil || !slices.Equal(read, moves) {
			t.Fatalf("%s reads back as %v, %v", Letters(moves), read, err)
		}
		undo := g.Make(moves)
		g.Reset()()
		if !slices.Equal(g.Board.Tiles, walk.Tiles) || g.Moves != len(moves) {
			t.Fatalf("after %d moves the game is %+v", len(moves), g)
		}
		undo()
		if !slices.Equal(g.Board.Tiles, g.Start.Tiles) || g.Moves != 0 {
			t.Fatalf("after undo the game is %+v", g)
		}
	})
}

func TestGapMovesMirrorTileMoves(t *testing.T) {
	b := Goal(3, 3)
	steps, _ := ParseSteps("u2lD")
	moves, err := b.Plan(steps, true)
	if err != nil || TileLetters(moves) != "DDRU" || GapLetters(moves) != "uuld" {
		t.Errorf("got %s, which is %s for the gap, and %v", TileLetters(moves), GapLetters(moves), err)
	}
	for word, want := range map[string]string{
		"u3":  "the gap would go up off the board",
		"lrr": "nothing was moved, because at step 3 the gap would go right off the board",
		"8":   "8 is a tile, but the gap takes directions",
	} {
		steps, _ := ParseSteps(word)
		if _, err := b.Plan(steps, true); err == nil || err.Error() != want {
			t.Errorf("%s gives %v, want %s", word, err, want)
		}
	}
}
