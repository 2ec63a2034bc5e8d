package explain_test

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"crosslide/cross"
	"crosslide/cross/explain"
	"crosslide/cross/solve"
)

// timings collects how long single calls take, since their targets are percentiles and not means.
type timings []time.Duration

func (ts *timings) of(call func() error) error {
	start := time.Now()
	err := call()
	*ts = append(*ts, time.Since(start))
	return err
}

func (ts timings) report(b *testing.B, name string) {
	slices.Sort(ts)
	b.ReportMetric(ts[len(ts)*95/100].Seconds()*1000, name+"-p95-ms")
	b.ReportMetric(ts[len(ts)-1].Seconds()*1000, name+"-max-ms")
}

// BenchmarkPlay makes fresh puzzles and times what follows on the starting board, where it takes longest.
func BenchmarkPlay(b *testing.B) {
	for _, words := range []string{
		"6 easy", "6 medium", "6 hard", "6 expert", "12 expert", "12 1..100 expert ops=+-x÷", "12 1..100 expert programmer",
		"12 1..1000 expert", "12 1..1000 expert programmer",
	} {
		b.Run(strings.ReplaceAll(words, " ", ","), func(b *testing.B) {
			var making, hinting, solving, flagging timings
			for seed := 0; b.Loop(); seed++ {
				var p *cross.Puzzle
				var solution cross.Grid
				err := errors.Join(making.of(func() error {
					r := generated(b, words, seed)
					p, solution = r.Puzzle, r.Solution
					return nil
				}), hinting.of(func() error {
					_, err := explain.Explain(b.Context(), explain.Position{Puzzle: p, Grid: p.Givens, Solution: solution, Unique: true}, explain.Anywhere)
					return err
				}), solving.of(func() error {
					_, err := solve.Solutions(b.Context(), p, p.Givens, 2, nil)
					return err
				}), flagging.of(func() error {
					square := slices.Index(p.Givens, cross.Empty)
					_, err := explain.Refute(b.Context(), explain.Position{Puzzle: p, Grid: p.Givens, Solution: solution}, square, 1+solution[square]%p.Range.High)
					return err
				}))
				if err != nil {
					b.Fatal(err)
				}
			}
			making.report(b, "new")
			hinting.report(b, "hint")
			solving.report(b, "solve")
			flagging.report(b, "flag")
		})
	}
}

// BenchmarkEveryHint plays 6x6 puzzles through by hints, since the first hint is not always the hardest.
func BenchmarkEveryHint(b *testing.B) {
	for _, grade := range cross.GradeNames {
		b.Run(grade, func(b *testing.B) {
			var slowest timings // of each puzzle
			for seed := 0; b.Loop(); seed++ {
				r := generated(b, "6 "+grade, seed)
				var hinting timings
				for g := slices.Clone(r.Puzzle.Givens); !g.Full(); {
					err := hinting.of(func() error {
						hint, err := explain.Explain(b.Context(), explain.Position{Puzzle: r.Puzzle, Grid: g, Solution: r.Solution, Unique: true}, explain.Anywhere)
						g[hint.Square] = hint.Value
						return err
					})
					if err != nil {
						b.Fatal(err)
					}
				}
				slowest = append(slowest, slices.Max(hinting))
			}
			slowest.report(b, "slowest-hint")
		})
	}
}
