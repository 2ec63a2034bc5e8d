package propagate

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"crosslide/cross"
	"crosslide/cross/internal/oracle"
	"crosslide/cross/programmer"
)

// NumbersOf lists the numbers in a set.
func (l *layout) NumbersOf(s Set) []int {
	var numbers []int
	for index := range s.All() {
		numbers = append(numbers, l.numbers[index])
	}
	return numbers
}

// Numbers lists a square's candidates.
func (b *Board) Numbers(square int) []int {
	if b.counts[square] == 1 {
		return []int{b.Value(square)}
	}
	return b.NumbersOf(b.Set(square))
}

func TestInverseListsEveryOperand(t *testing.T) {
	invertible := slices.DeleteFunc(programmer.Known(), func(op *cross.Operator) bool { return op.Inverse == nil })
	for _, op := range invertible {
		for _, modulus := range []int64{0, 2, 7, 12, 16} {
			if op == cross.Divide && modulus != 0 {
				continue
			}
			for unknown := int64(-20); unknown <= 20; unknown++ {
				for other := int64(-20); other <= 20 && (modulus == 0 || 0 <= unknown && unknown < modulus); other++ {
					checkInverse(t, op, cross.Unknown{Other: cross.Whole(other), OnRight: true, Modulus: modulus}, cross.Whole(unknown))
					if !op.Unary {
						checkInverse(t, op, cross.Unknown{Other: cross.Whole(other), Modulus: modulus}, cross.Whole(unknown))
					}
				}
			}
		}
	}
}

func checkInverse(t *testing.T, op *cross.Operator, u cross.Unknown, want cross.Value) {
	left, right := want, u.Other
	if u.OnRight {
		left, right = right, left
	}
	exact, err := op.Apply(left, right)
	if err != nil {
		return
	}
	u.Result, _ = programmer.Rules{Mod: int(u.Modulus)}.Reduce(exact)
	run, listed := op.Inverse(u)
	for v, n := run.First, int64(0); n < run.Count; v.Num, n = v.Num+run.Step, n+1 {
		if v == want {
			return
		}
	}
	if listed {
		t.Fatalf("%s, %+v: %+v lacks %v", op.Symbol, u, run, want)
	}
}

// randomLine returns a line of a random puzzle, on a board with some candidates struck out.
func randomLine(t *rapid.T) (*Board, int, oracle.Candidates) {
	p, solution := oracle.Random(rapid.Uint64().Draw(t, "seed"))
	b := NewBoard(p, p.Givens)
	for range rapid.IntRange(0, 30).Draw(t, "strikes") {
		square := rapid.IntRange(0, len(solution)-1).Draw(t, "square")
		if index := rapid.IntRange(0, p.Range.Count()-1).Draw(t, "index"); p.Range.Low+index != solution[square] {
			b.Strike(square, index)
		}
	}
	var candidates oracle.Candidates
	for square := range solution {
		candidates = append(candidates, b.Numbers(square))
	}
	return b, rapid.IntRange(0, len(p.Lines)-1).Draw(t, "line"), candidates
}

func TestAnalyzeAgreesWithBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b, line, candidates := randomLine(t)
		p := *b.Puzzle
		if open, _ := b.Open(line); open > exactOpen {
			p.Distinct = false
		}
		want, s := candidates.Narrowed(&p, line), New(b.Puzzle, NewMeter(t.Context(), 1<<40))
		for range 2 { // the second time from the cache, if the line is costly
			if finishes, traced := s.Analyze(b, line, 1<<40); !finishes || !traced {
				t.Fatalf("finishes %v, traced %v", finishes, traced)
			}
			for slot, square := range b.Puzzle.Squares(line) {
				if got := b.NumbersOf(s.Used(slot)); b.Count(square) > 1 && !slices.Equal(got, want[square]) {
					t.Fatalf("slot %d: %v, want %v", slot, got, want[square])
				}
			}
		}
	})
}

func TestCountsAgreeWithTheWays(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b, line, _ := randomLine(t)
		if open, _ := b.Open(line); open == 0 {
			t.Skip("the line is full")
		}
		s := New(b.Puzzle, NewMeter(t.Context(), 1<<40))
		s.Trace(b, line, 1<<40)
		ways := int64(0)
		s.EachWay(func([]uint16) { ways++ })
		if ways == 0 || s.CountWays() != ways {
			t.Fatalf("%d ways, want %d", s.CountWays(), ways)
		}
	})
}

func TestALineThatOverflowsIsFalse(t *testing.T) {
	times := cross.StraightLine(0, 1, 8, 8)
	times.Signs = slices.Repeat([]cross.Sign{{Op: cross.Times}}, 7)
	p := &cross.Puzzle{Rules: cross.Classic{}, Width: 8, Height: 1, Range: cross.Range{Low: 0, High: 999}, Lines: []cross.Line{times}}
	p.Givens = cross.Grid{cross.Empty, 999, 999, 999, 999, 999, 999, 0}
	b, s := NewBoard(p, p.Givens), New(p, NewMeter(t.Context(), 1<<40))
	s.Propagate(b, 1, 1<<40, nil)
	if got := b.Numbers(0); !slices.Equal(got, []int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9}) {
		t.Errorf("the first square may hold %v; want those that keep the product within 2^63", got)
	}
}

func TestGradesOfEveryShapeAgreeWithBruteForce(t *testing.T) {
	for seed := range uint64(1000) {
		p, _ := oracle.RandomShape(seed)
		grade, exact := New(p, NewMeter(t.Context(), 1<<40)).Grade(NewBoard(p, p.Givens), 1<<40)
		if want := oracle.Grade(p); grade != want || !exact {
			t.Fatalf("seed %d: %v, exact %v; want %v", seed, grade, exact, want)
		}
	}
}
