package ladder

import (
	"cmp"
	"context"
	"math/bits"
	"slices"

	"crosslide/cross"
	"crosslide/cross/explain"
	"crosslide/cross/generate"
)

// Effort is what a puzzle asks of a person who always fills the easiest square next.
type Effort struct {
	Lines  int     // of the longest working, on a screen of 80 columns
	Weight float64 // of the puzzle's average sum: see weigh
	WaysIn int     // the squares that are about as easy as any to find first
	work   int64   // what measuring it took, in the generator's units
}

// Points puts the length of the hardest step and the weight of its arithmetic in one number.
func (e Effort) Points() float64 { return float64(e.Lines) * e.Weight }

// endlessLines stands for a working that hints cannot find, or not in a hurry. Measuring ends there.
const endlessLines = 42

// explainerUnit is the explainer's unit of work, in the generator's.
const explainerUnit = 20

// Measure works a puzzle through as hints would. In a hurry it gives up on the rare hint that takes long to find.
func Measure(ctx context.Context, r generate.Result, hurried bool) (e Effort, err error) {
	at := explain.Position{Puzzle: r.Puzzle, Grid: slices.Clone(r.Puzzle.Givens), Solution: r.Solution, Unique: true, Hurried: hurried}
	for !at.Grid.Full() && e.Lines < endlessLines {
		hint, err := explain.Explain(ctx, at, explain.Anywhere)
		if err != nil {
			return e, err
		}
		at.Grid[hint.Square] = hint.Value
		e.WaysIn = cmp.Or(e.WaysIn, hint.WaysIn)
		e.Lines = max(e.Lines, hint.Working.Length())
		e.work += explainerUnit * int64(hint.Work)
		if hint.Unexplained {
			e.Lines = endlessLines
		}
	}
	sums := sumsOf(r)
	for _, sum := range sums {
		e.Weight += float64(weigh(sum)) / float64(len(sums))
	}
	return e, nil
}

// sumsOf lists every step of every line of a solved puzzle.
func sumsOf(r generate.Result) (sums []cross.Step) {
	for line := range r.Puzzle.Lines {
		worked, _ := r.Puzzle.Work(line, r.Solution)
		sums = append(sums, worked.Steps...)
	}
	return sums
}

// weigh rates one sum. Each doubling of its largest number adds one. Taking away adds one more, any sign
// past + and - adds three, and so does a negative number.
func weigh(sum cross.Step) int {
	low := min(sum.Left.Num, sum.Right.Num, sum.Result.Num)
	high := max(sum.Left.Num, sum.Right.Num, sum.Result.Num)
	weight := bits.Len64(uint64(max(high, -low)))
	switch sum.Op {
	case cross.Plus:
	case cross.Minus:
		weight++
	default:
		weight += 3
	}
	if low < 0 {
		weight += 3
	}
	return weight
}
