package play

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"crosslide/cross"
	"crosslide/cross/explain"
	"crosslide/cross/internal/oracle"

	"crosslide/cross/typed"
)

// randomGame returns a game of a small puzzle under mixed rules, and the squares that can be played.
func randomGame(seed uint64) (*Game, []int) {
	p, solution := oracle.Random(seed)
	g := New(Deal{Puzzle: p, Solution: solution, Unique: len(oracle.Solutions(p, p.Givens, 2)) == 1, Grade: cross.Easy})
	var open []int
	for square := range solution {
		if !g.Given(square) {
			open = append(open, square)
		}
	}
	return g, open
}

func randomMove(g *Game, open []int, random *rand.Rand) Move {
	square, value := open[random.IntN(len(open))], g.Puzzle.Range.Low+random.IntN(g.Puzzle.Range.Count())
	switch random.IntN(6) {
	case 0:
		return Move{Clear, square, []int{}}
	case 1:
		return Move{Mark, square, []int{value}}
	case 2:
		value = g.Solution[square]
	}
	return Move{Enter, square, []int{value}}
}

func TestFlagsAgreeWithBruteForce(t *testing.T) {
	several, flags := 0, 0
	for seed := range uint64(300) {
		g, open := randomGame(seed)
		if !g.Unique {
			several++
		}
		random := rand.New(rand.NewPCG(seed, 1))
		var order []int
		for range min(12, 3*len(open)) {
			move := randomMove(g, open, random)
			if g.Make(move); move.Action != Mark {
				order = slices.DeleteFunc(order, func(square int) bool { return square == move.Square })
			}
			if move.Action == Enter {
				order = append(order, move.Square)
			}
			var wrong []int
			trusted := slices.Clone(g.Puzzle.Givens)
			for _, square := range order {
				if trusted[square] = g.Grid()[square]; len(oracle.Solutions(g.Puzzle, trusted, 1)) == 0 {
					trusted[square], wrong = cross.Empty, append(wrong, square)
				}
			}
			flags += len(wrong)
			if v := g.Judge(t.Context(), nil); !slices.Equal(v.Wrong, wrong) || !slices.Equal(v.Trusted, trusted) {
				t.Fatalf("seed %d, grid %v: wrong %v, want %v", seed, g.Grid(), v.Wrong, wrong)
			}
			if won := g.Grid().Full() && wrong == nil; g.Solved() != won {
				t.Fatalf("seed %d, grid %v: Solved is %v", seed, g.Grid(), g.Solved())
			}
		}
	}
	if several < 20 || flags < 500 {
		t.Errorf("too little was tried: %d puzzles with several solutions, %d flags", several, flags)
	}
}

func TestHintsMendTheEarliestWrongEntryAndWin(t *testing.T) {
	for seed := range uint64(200) {
		g, open := randomGame(seed)
		random := rand.New(rand.NewPCG(seed, 2))
		for range open {
			g.Make(randomMove(g, open, random))
		}
		for hints := 0; !g.Solved(); hints++ {
			wrong := g.Judge(t.Context(), nil).Wrong
			hint, err := g.Answer(t.Context(), g.Ask(t.Context(), explain.Anywhere, nil))
			if err != nil || hints == len(open) || len(wrong) > 0 && hint.Square != wrong[0] {
				t.Fatalf("seed %d: hint %d is %+v with %v wrong, %v", seed, hints, hint, wrong, err)
			}
			g.Make(Move{Hint, hint.Square, []int{hint.Value}})
		}
	}
}

func TestMovesReadBackAndUndo(t *testing.T) {
	for seed := range uint64(100) {
		g, open := randomGame(seed)
		random := rand.New(rand.NewPCG(seed, 3))
		for range 3 * len(open) {
			move := randomMove(g, open, random)
			if read, err := g.ParseMove(g.MoveText(move)); err != nil || !reflect.DeepEqual(read, move) {
				t.Fatalf("%s reads back as %v, %v", g.MoveText(move), read, err)
			}
			grid, notes := slices.Clone(g.grid), slices.Clone(g.notes)
			undoMove := g.Make(move)
			undoReset := g.Reset()
			if !slices.Equal(g.grid, g.Puzzle.Givens) || slices.ContainsFunc(g.notes, func(n note) bool { return len(n.marks) > 0 }) {
				t.Fatalf("seed %d: a reset left %v, %v", seed, g.grid, g.notes)
			}
			g.Make(randomMove(g, open, random))()
			undoReset()
			if undoMove(); !slices.Equal(g.grid, grid) || !reflect.DeepEqual(g.notes, notes) {
				t.Fatalf("seed %d: undo of %v left %v", seed, move, g.grid)
			}
			g.Make(move)
		}
	}
}

func TestScore(t *testing.T) {
	plain := Effort{Decimal: true}
	for _, c := range []struct {
		name, words string
		change      func(*Deal)
		effort      Effort
		want        int
	}{
		{"at once", "", nil, plain, 2700},
		{"at par", "", nil, Effort{Decimal: true, Seconds: 810}, 1350},
		{"three hints", "", nil, Effort{Decimal: true, Hints: 3}, 1800},
		{"more hints than blanks", "", nil, Effort{Decimal: true, Hints: 10}, 0},
		{"flagging", "", nil, Effort{Decimal: true, Flagging: true}, 2025},
		{"a wider range", "1..81", nil, plain, 5400},
		{"three programmer options", "java mod=99", nil, Effort{}, 4725},
		{"signs that are allowed but absent", "programmer", nil, plain, 2700},
		{"expert", "", func(d *Deal) { d.Grade = cross.Expert }, plain, 4500},
		{"one blank", "", func(d *Deal) { d.Puzzle.Givens = cross.Grid{cross.Empty, 1, 5, 9, 6, 7, 3, 4, 8} }, plain, 900},
	} {
		reading, err := typed.Import(typed.Classic, strings.Fields(c.words))
		p := reading.Puzzle
		if err != nil {
			t.Fatal(err)
		}
		deal := Deal{Puzzle: p, Unique: true, Grade: cross.Hard}
		if c.change != nil {
			c.change(&deal)
		}
		if got, factors := deal.Score(c.effort); got != c.want {
			t.Errorf("%s scores %d, want %d: %v", c.name, got, c.want, factors)
		}
	}
}
