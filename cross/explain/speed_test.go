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
					_, err := explain.Refute(b.Context(), explain.Position{Puzzle: p, Grid: p.Givens, Solution: solution, Unique: true}, square, 1+solution[square]%p.Range.High)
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

// BenchmarkWorkings plays puzzles through by hints. Of each it takes the longest working, in lines of 80 columns, the
// slowest hint, and the time for them all.
func BenchmarkWorkings(b *testing.B) {
	for _, grade := range cross.GradeNames {
		for _, board := range []string{"3", "6", "crossword"} {
			b.Run(grade+","+board, func(b *testing.B) {
				var lengths []int
				var slowest, whole timings
				for seed := 0; b.Loop(); seed++ {
					r := generated(b, board+" "+grade, seed)
					at := explain.Position{Puzzle: r.Puzzle, Grid: slices.Clone(r.Puzzle.Givens), Solution: r.Solution, Unique: true}
					var hinting timings
					longest, total := 0, time.Duration(0)
					for !at.Grid.Full() {
						var hint explain.Hint
						err := hinting.of(func() (err error) {
							hint, err = explain.Explain(b.Context(), at, explain.Anywhere)
							return err
						})
						if err != nil || hint.Unexplained {
							b.Fatalf("seed %d has no working: %v", seed, err)
						}
						at.Grid[hint.Square] = hint.Value
						longest, total = max(longest, hint.Working.Length()), total+hinting[len(hinting)-1]
					}
					lengths, slowest, whole = append(lengths, longest), append(slowest, slices.Max(hinting)), append(whole, total)
				}
				slices.Sort(lengths)
				slices.Sort(whole)
				b.ReportMetric(float64(lengths[len(lengths)/2]), "lines-median")
				b.ReportMetric(float64(lengths[len(lengths)*9/10]), "lines-p90")
				b.ReportMetric(whole[len(whole)/2].Seconds()*1000, "puzzle-median-ms")
				slowest.report(b, "slowest-hint")
			})
		}
	}
}
