package solve

import (
	"math/rand/v2"
	"os"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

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
func check(tb rapid.TB, start slide.Board, got Solution, err error) {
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

// known is a published position and the length of its shortest solutions.
type known struct {
	name   string
	board  slide.Board
	length int
}

func readKnown(tb testing.TB, file string) []known {
	text, err := os.ReadFile("../../../shared/slide/" + file)
	if err != nil {
		tb.Skip("the published positions are not here:", err)
	}
	var all []known
	for line := range strings.Lines(string(text)) {
		fields := strings.Fields(line)
		var numbers []int
		for _, field := range fields[1:] {
			n, err := strconv.Atoi(field)
			if err != nil {
				tb.Fatal(err)
			}
			numbers = append(numbers, n)
		}
		count := len(numbers) - 1
		side := map[int]int{9: 3, 16: 4}[count]
		all = append(all, known{fields[0], slide.Board{Width: side, Height: side, Tiles: numbers[:count]}, numbers[count]})
	}
	return all
}

// solveKnown is the work of one process: a new solver, each position in turn, and Close.
func solveKnown(tb testing.TB, cacheDir string, all ...known) {
	s := New(cacheDir)
	defer s.Close()
	for _, k := range all {
		if got := mustSolve(tb, s, k.board); len(got.Moves) != k.length || !got.Shortest {
			tb.Errorf("%s: %d moves, shortest %t; want %d", k.name, len(got.Moves), got.Shortest, k.length)
		}
	}
}
