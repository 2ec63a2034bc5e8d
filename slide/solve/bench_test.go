package solve

import (
	"fmt"
	"testing"
	"time"
)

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
