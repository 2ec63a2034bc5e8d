package solve

import (
	"context"
	"errors"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"

	"crosslide/cross"
	"crosslide/cross/internal/oracle"
	"crosslide/cross/internal/propagate"
	"crosslide/cross/programmer"
)

const many = 300

// checkAgainstOracle fails unless found is every solution of g, or as many as were asked for.
func checkAgainstOracle(t *testing.T, seed uint64, p *cross.Puzzle, g cross.Grid, found []cross.Grid, err error) {
	t.Helper()
	want := oracle.Solutions(p, g, many)
	slices.SortFunc(found, slices.Compare)
	found = slices.CompactFunc(found, slices.Equal)
	if err != nil || len(found) != len(want) {
		t.Fatalf("seed %d: %d solutions, error %v; want %d", seed, len(found), err, len(want))
	}
	for _, solution := range found {
		for square, n := range g {
			if n != cross.Empty && n != solution[square] {
				t.Fatalf("seed %d: %v does not agree with %v", seed, solution, g)
			}
		}
		if oracle.Solutions(p, solution, 1) == nil {
			t.Fatalf("seed %d: %v is no solution", seed, solution)
		}
	}
}

func TestSolutionsAgreeWithBruteForce(t *testing.T) {
	for seed := range uint64(3000) {
		p, _ := oracle.Random(seed)
		g := slices.Clone(p.Givens)
		found, err := Solutions(t.Context(), p, g, many, nil)
		checkAgainstOracle(t, seed, p, g, found, err)

		// An entry, most often a wrong one and at times out of range, as flagging asks.
		g[slices.Index(g, cross.Empty)] = p.Range.Low + int(seed)%(p.Range.Count()+1)
		found, err = Solutions(t.Context(), p, g, many, nil)
		checkAgainstOracle(t, seed, p, g, found, err)
	}
}

func TestEveryShapeAgreesWithBruteForce(t *testing.T) {
	for seed := range uint64(1500) {
		p, solution := oracle.RandomShape(seed)
		if !p.SolvedBy(solution) {
			t.Fatalf("seed %d: %v does not solve its own puzzle", seed, solution)
		}
		g := slices.Clone(p.Givens)
		if seed%3 == 0 {
			g[slices.Index(g, cross.Empty)] = p.Range.Low + int(seed)%(p.Range.Count()+1)
		}
		found, err := Solutions(t.Context(), p, g, many, nil)
		checkAgainstOracle(t, seed, p, g, found, err)
		if seed%10 == 1 {
			h := &longSearch{ctx: t.Context(), limit: many, budget: 20_000_000}
			err := h.run(propagate.NewBoard(p, g), 1)
			checkAgainstOracle(t, seed, p, g, h.found, err)
		}
	}
}

// The short search settles all small puzzles, so this starts the long search directly.
func TestLongSearchAgreesWithBruteForce(t *testing.T) {
	for seed := range uint64(300) {
		p, _ := oracle.Random(seed)
		if seed%4 == 0 {
			p.Lines[0].Target++
		}
		h := &longSearch{ctx: t.Context(), limit: many, budget: 20_000_000}
		err := h.run(propagate.NewBoard(p, p.Givens), 1)
		checkAgainstOracle(t, seed, p, p.Givens, h.found, err)
	}
}

func TestAnOperatorNeedsOnlyApply(t *testing.T) {
	var bare []*cross.Operator
	for _, op := range programmer.All() {
		bare = append(bare, &cross.Operator{Symbol: op.Symbol, Unary: op.Unary, Apply: op.Apply})
	}
	bare = append(bare, &cross.Operator{Symbol: "÷", Apply: cross.Divide.Apply})
	for seed := range uint64(200) {
		signs := [][]*cross.Operator{bare[:len(bare)-1], {cross.Plus, cross.Times, bare[len(bare)-1]}}[seed%2]
		p := blank(seed, 3, 6, false, programmer.Rules{Classic: cross.Classic{Chosen: signs}})
		found, err := Solutions(t.Context(), p, p.Givens, many, nil)
		checkAgainstOracle(t, seed, p, p.Givens, found, err)
	}
}

// blank returns a random puzzle over 1..high with no givens.
func blank(seed uint64, size, high int, distinct bool, rules cross.Rules) *cross.Puzzle {
	p := &cross.Puzzle{Rules: rules, Width: size, Height: size, Range: cross.Range{Low: 1, High: high}, Distinct: distinct}
	oracle.Fill(p, rand.New(rand.NewPCG(seed, 0)))
	p.Givens = cross.EmptyGrid(size, size)
	return p
}

var sums = cross.Classic{Chosen: []*cross.Operator{cross.Plus, cross.Minus}}

func TestLoosePuzzlesGiveTheSameTwoSolutionsOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for i, p := range []*cross.Puzzle{
		blank(1, 12, 9, false, cross.Classic{}),
		blank(1, 6, 36, true, sums),
		blank(1, 5, 25, true, sums),
		blank(1, 4, 100, false, cross.Classic{}),
	} {
		var first []cross.Grid
		for _, cores := range []int{1, 4} {
			runtime.GOMAXPROCS(cores)
			found, err := Solutions(t.Context(), p, p.Givens, 2, nil)
			if err != nil || len(found) != 2 || slices.Equal(found[0], found[1]) || !p.SolvedBy(found[0]) || !p.SolvedBy(found[1]) {
				t.Fatalf("puzzle %d: %v, error %v; want two solutions", i, found, err)
			}
			if first == nil {
				first = found
			} else if !slices.EqualFunc(first, found, slices.Equal) {
				t.Errorf("puzzle %d: one core finds %v, and four find %v", i, first, found)
			}
		}
	}
}

func TestTooOpenEndsWithRisingProgress(t *testing.T) {
	p := blank(1, 8, 64, true, cross.Classic{})
	var heard []float64
	_, err := solutions(t.Context(), p, p.Givens, 2, 60_000_000, func(fraction float64) { heard = append(heard, fraction) })
	if !errors.Is(err, ErrTooOpen) {
		t.Errorf("error %v, want ErrTooOpen", err)
	}
	if len(heard) < 10 || !slices.IsSorted(heard) || heard[0] < 0 || heard[len(heard)-1] < 0.9 || heard[len(heard)-1] > 1 {
		t.Errorf("progress %v, want many steps that rise to about 1", heard)
	}
}

func TestCancelling(t *testing.T) {
	p := blank(1, 8, 64, true, cross.Classic{})
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	if _, err := Solutions(ctx, p, p.Givens, 2, func(float64) { cancel() }); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled midway: error %v", err)
	}
	p, solution := oracle.Random(1)
	if _, err := Solutions(ctx, p, solution, 1, nil); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled before: error %v", err)
	}
}

// BenchmarkRandom5x5 solves fresh puzzles of 1..25 distinct with no givens, in both orders.
func BenchmarkRandom5x5(b *testing.B) {
	signs := []*cross.Operator{cross.Plus, cross.Minus, cross.Times, cross.Divide}
	for seed := uint64(1000); b.Loop(); seed++ {
		p := blank(seed, 5, 25, true, programmer.Rules{Classic: cross.Classic{Chosen: signs}, Java: seed%2 == 0})
		if found, err := Solutions(b.Context(), p, p.Givens, 2, nil); err != nil || found == nil {
			b.Fatalf("seed %d: %d solutions, error %v", seed, len(found), err)
		}
	}
}
