package solve

import (
	"math/rand/v2"
	"os"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"crosslide/slide"
	"crosslide/test/published"
)

// mixed returns a solvable board, each as likely as any other.
func mixed(width, height int, seed uint64) slide.Board {
	random := rand.New(rand.NewPCG(seed, uint64(width*100+height)))
	for {
		b := slide.Board{Width: width, Height: height, Tiles: random.Perm(width * height)}
		if b.Solvable() {
			return b
		}
	}
}

// makeSolvable swaps two tiles, if the goal cannot be reached otherwise.
func makeSolvable(b slide.Board) {
	if !b.Solvable() {
		one, two := b.Place(1), b.Place(2)
		b.Tiles[one], b.Tiles[two] = 2, 1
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

func wantShortest(tb testing.TB, s *Solver, b slide.Board, length int) {
	tb.Helper()
	got := mustSolve(tb, s, b)
	if len(got.Moves) != length || !got.Shortest {
		tb.Fatalf("%v: %d moves, shortest %t; want %d", b, len(got.Moves), got.Shortest, length)
	}
}

// known is a published position and the length of its shortest solutions.
type known struct {
	name   string
	board  slide.Board
	length int
}

// readKnown reads positions from the shared folder.
func readKnown(tb testing.TB, file string) []known {
	text, err := os.ReadFile(published.Path(tb, "slide/"+file))
	if err != nil {
		tb.Fatal(err)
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
		side := map[int]int{9: 3, 16: 4, 25: 5}[count]
		all = append(all, known{fields[0], slide.Board{Width: side, Height: side, Tiles: numbers[:count]}, numbers[count]})
	}
	return all
}

// toGapFirst restates positions for the gap-first goal, as Korf published his.
func toGapFirst(all []known) (turned []known) {
	for _, k := range all {
		count := len(k.board.Tiles)
		b := slide.NamedGoal(slide.GapFirst, k.board.Width, k.board.Height)
		for place, tile := range k.board.Tiles {
			b.Tiles[count-1-place] = (count - tile) % count
		}
		turned = append(turned, known{k.name, b, k.length})
	}
	return turned
}

// solveKnown is the work of one process: a new solver, each position in turn, and Close.
func solveKnown(tb testing.TB, cacheDir string, all ...known) {
	s := New(cacheDir)
	for _, k := range all {
		wantShortest(tb, s, k.board, k.length)
	}
}
