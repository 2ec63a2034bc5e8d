package solve

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"testing"
	"time"

	"crosslide/slide"
)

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

func BenchmarkKorfCold(b *testing.B) {
	korf := readKnown(b, "korf100.tsv")
	for b.Loop() {
		solveKnown(b, b.TempDir(), korf...)
	}
}

func BenchmarkKorfWarm(b *testing.B) {
	korf, dir := readKnown(b, "korf100.tsv"), b.TempDir()
	solveKnown(b, dir, korf[0])
	for b.Loop() {
		solveKnown(b, dir, korf...)
	}
}

// BenchmarkHardest takes minutes in all; name one position, as in -bench Hardest/a1$.
func BenchmarkHardest(b *testing.B) {
	for _, k := range readKnown(b, "hardest.tsv") {
		b.Run(k.name, func(b *testing.B) {
			for b.Loop() {
				solveKnown(b, "", k)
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
				s.Close()
			}
		})
	}
}

// BenchmarkMixed solves a different well-mixed board each time.
func BenchmarkMixed(b *testing.B) {
	s := New("")
	defer s.Close()
	mustSolve(b, s, mixed(4, 4, 0))
	for _, size := range [][2]int{{3, 3}, {3, 4}, {4, 4}, {2, 5}, {2, 10}, {10, 3}, {4, 5}, {5, 5}, {6, 6}, {8, 8}, {10, 10}} {
		b.Run(fmt.Sprintf("%dx%d", size[0], size[1]), func(b *testing.B) {
			boards, moves, slowest := 0, 0, time.Duration(0)
			for ; b.Loop(); boards++ {
				start := time.Now()
				moves += len(mustSolve(b, s, mixed(size[0], size[1], uint64(1000+boards))).Moves)
				slowest = max(slowest, time.Since(start))
			}
			b.ReportMetric(float64(moves)/float64(boards), "moves/op")
			b.ReportMetric(slowest.Seconds(), "slowest-s")
		})
	}
}
