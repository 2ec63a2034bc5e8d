package generate

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"crosslide/cross"
	"crosslide/cross/internal/oracle"
	"crosslide/cross/options"
)

func TestEveryShapeAgreesWithBruteForce(t *testing.T) {
	for _, words := range []string{
		"4x3 1..6", "2x4", "3x2 distinct", "3 bank", "4x3 bank", "3 distinct bank java", "3 programmer bank",
		"3 within=0..20", "3x4 1..6 ops=+-x÷ within=0.. bodmas", "3 -4..4 within=-5..5", "3 programmer within=0..", "3 within=10..99",
		"crossword 3", "crossword 5 1..12", "crossword 6x4 within=0..10", "crossword 5 distinct", "crossword 5 programmer mod=16", "crossword 1..12",
	} {
		for seed, grade := range cross.GradeNames {
			r := made(t, words+" "+grade, seed)
			p := r.Puzzle
			found := oracle.Solutions(p, p.Givens, 2)
			if len(found) != 1 || !slices.Equal(found[0], r.Solution) {
				t.Errorf("%s %s: brute force finds %v, not just %v", words, grade, found, r.Solution)
			}
			if want := oracle.Grade(p); r.Grade != want {
				t.Errorf("%s %s: said to be %v, but brute force says %v", words, grade, r.Grade, want)
			}
			if p.Bank != nil && (len(p.Bank) != p.Givens.Blanks() || len(p.Unplaced(r.Solution)) != 0) {
				t.Errorf("%s %s: the bank %v is not just the numbers of the blanks", words, grade, p.Bank)
			}
		}
	}
}

func TestEveryGradeIsReachedInEveryShape(t *testing.T) {
	for _, words := range []string{
		"crossword", "crossword 5 within=0..10", "crossword 12", "crossword ops=+-", "crossword programmer", "crossword 1..100",
		"4 bank", "4x3", "3 within=0..20", "3 within=0..", "6 within=0..100", "9 within=0..10",
	} {
		for _, grade := range cross.GradeNames {
			for seed := range 3 {
				if r := made(t, words+" "+grade, seed); r.Grade.String() != grade {
					t.Errorf("%s %s seed=%d is %v", words, grade, seed, r.Grade)
				}
			}
		}
	}
}

func TestCrosswordsOfEverySizeAreWellFormed(t *testing.T) {
	for width := 3; width <= cross.MaxSize; width++ {
		for height := 3; height <= cross.MaxSize; height++ {
			if (options.Options{Crossword: true, Width: width, Height: height}).Validate() != nil {
				continue
			}
			words := fmt.Sprintf("crossword %dx%d easy", width, height)
			if fault := crosswordFault(made(t, words, 1)); fault != "" {
				t.Errorf("%s %s", words, fault)
			}
		}
	}
}

// crosswordFault says what is wrong with a crossword that was dealt with the usual numbers, or returns "".
func crosswordFault(r Result) string {
	p := r.Puzzle
	for line, l := range p.Lines {
		_, endsInSquare := l.Result()
		switch {
		case len(l.Squares) != 3 || !endsInSquare:
			return "has a line that is not a + b = c: " + p.LineText(line, r.Solution)
		case !slices.ContainsFunc(l.Squares, func(square int) bool { return p.Givens[square] == cross.Empty }):
			return "has a line with no blank: " + p.LineText(line, r.Solution)
		case line > 0 && p.LineName(line) == p.LineName(line-1):
			return "has two lines called " + p.LineName(line)
		}
	}
	reached := slices.Clone(p.Squares(0))
	for i := 0; i < len(reached); i++ {
		for _, line := range p.LinesThrough(reached[i]) {
			for _, square := range p.Squares(line) {
				if !slices.Contains(reached, square) {
					reached = append(reached, square)
				}
			}
		}
	}
	switch {
	case len(reached) != p.SquareCount():
		return "is not connected"
	case 2*p.SquareCount() < p.Width*p.Height:
		return fmt.Sprintf("has only %d squares", p.SquareCount())
	case slices.ContainsFunc(reached, func(square int) bool { return r.Solution[square] < 1 || r.Solution[square] > 30 }):
		return fmt.Sprintf("has a number outside 1..30: %v", r.Solution)
	}
	return ""
}

func TestTheUsualCrosswordUsesEverySignAndNoDullEquation(t *testing.T) {
	for seed := range 30 {
		r := made(t, "crossword", seed)
		unused := []*cross.Operator{cross.Plus, cross.Minus, cross.Times, cross.Divide}
		var seen []string
		for line, l := range r.Puzzle.Lines {
			op := l.Signs[0].Op
			unused = slices.DeleteFunc(unused, func(other *cross.Operator) bool { return other == op })
			text := r.Puzzle.LineText(line, r.Solution)
			hasOne := slices.ContainsFunc(l.Squares, func(square int) bool { return r.Solution[square] == 1 })
			if slices.Contains(seen, text) || hasOne && (op == cross.Times || op == cross.Divide) {
				t.Errorf("seed=%d: %s is dull, or there twice", seed, text)
			}
			seen = append(seen, text)
		}
		if len(unused) > 0 {
			t.Errorf("seed=%d has no %s", seed, unused[0].Symbol)
		}
	}
}

// BenchmarkNew deals fresh seeds and reports the 95th percentile.
func BenchmarkNew(b *testing.B) {
	for _, words := range []string{"crossword", "crossword 12", "6 bank", "6 within=0..20", "6"} {
		for _, grade := range cross.GradeNames {
			b.Run(words+" "+grade, func(b *testing.B) {
				var times []time.Duration
				for b.Loop() {
					start := time.Now()
					made(b, words+" "+grade, len(times))
					times = append(times, time.Since(start))
				}
				slices.Sort(times)
				b.ReportMetric(times[len(times)*95/100].Seconds()*1000, "p95-ms")
			})
		}
	}
}
