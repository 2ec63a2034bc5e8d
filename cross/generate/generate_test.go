package generate

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"

	"crosslide/cross"
	"crosslide/cross/internal/oracle"
	"crosslide/cross/options"
	"crosslide/cross/solve"
)

func parsed(t testing.TB, words string) options.Options {
	t.Helper()
	o, err := options.Parse(strings.Fields(words))
	if err == nil {
		o, err = o.WithDefaults()
	}
	if err != nil {
		t.Fatalf("%s: %v", words, err)
	}
	return o
}

func made(t testing.TB, words string, seed int) Result {
	t.Helper()
	r, err := Puzzle(t.Context(), parsed(t, fmt.Sprint(words, " seed=", seed)), nil)
	if err != nil {
		t.Fatalf("%s seed=%d: %v", words, seed, err)
	}
	return r
}

func (r Result) String() string {
	return fmt.Sprint(r.Puzzle.Lines, r.Puzzle.Givens, r.Solution, r.Grade)
}

func TestAgreesWithBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] + " " }
	for seed := range 300 {
		words := pick("2 1..30", "2 -4..4 distinct", "3", "3 distinct", "3 0..8", "3 -4..4", "4 1..6", "4 -2..3") +
			pick("easy", "medium", "hard", "expert") + pick("", "java") +
			pick("", "ops=+-x÷", "programmer", "programmer mod=32", "ops=+x^! mod=31")
		r := made(t, words, seed)
		p := r.Puzzle
		if found := oracle.Solutions(p, p.Givens, 2); len(found) != 1 || !slices.Equal(found[0], r.Solution) {
			t.Fatalf("%sseed=%d: brute force finds %v, not just %v", words, seed, found, r.Solution)
		}
		if want := oracle.Grade(p); r.Grade != want || p.Givens.Full() {
			t.Fatalf("%sseed=%d: %v with %d blanks; brute force says %v", words, seed, r.Grade, p.Givens.Blanks(), want)
		}
		for square, given := range p.Givens {
			if given != cross.Empty {
				p.Givens[square] = cross.Empty
				if r.Grade < cross.Expert && oracle.Grade(p) <= r.Grade {
					t.Fatalf("%sseed=%d: square %d need not be given", words, seed, square)
				}
				p.Givens[square] = given
			}
		}
	}
}

func TestOneSquaresWhatIfsFinishAnExpertPuzzle(t *testing.T) {
	for _, words := range []string{"3", "4 1..6", "3 distinct", "crossword 5", "3 programmer mod=16"} {
		for seed := range 4 {
			r := made(t, words+" expert", seed)
			if r.Grade != cross.Expert || !finishesByWhatIfs(r) {
				t.Errorf("%s seed=%d is %v, or needs more than what-ifs about one square", words, seed, r.Grade)
			}
		}
	}
}

// finishesByWhatIfs asks brute force whether some square has only one candidate that propagation
// cannot refute, and whether that candidate finishes the puzzle.
func finishesByWhatIfs(r Result) bool {
	p := r.Puzzle
	var lines []int
	for line := range p.Lines {
		lines = append(lines, line)
	}
	stuck := oracle.CandidatesOf(p, p.Givens).Propagated(p, lines, 3)
	for square, numbers := range stuck {
		fails := func(n int) bool {
			supposed := slices.Clone(stuck)
			supposed[square] = []int{n}
			end := supposed.Propagated(p, lines, 3)
			if n == r.Solution[square] {
				return slices.ContainsFunc(end, func(left []int) bool { return len(left) != 1 })
			}
			return !slices.ContainsFunc(end, func(left []int) bool { return len(left) == 0 })
		}
		if len(numbers) > 1 && !slices.ContainsFunc(numbers, fails) {
			return true
		}
	}
	return false
}

func TestExpertIsReachedOverWideRangesAndUnderAModulus(t *testing.T) {
	for _, words := range []string{"3 1..100", "6 1..1000", "12 0..15 programmer java mod=16"} {
		if r := made(t, words+" expert", 2); r.Grade != cross.Expert {
			t.Errorf("%s expert is %v", words, r.Grade)
		}
	}
}

func TestEveryGradeIsReachedOnLargeBoards(t *testing.T) {
	for _, words := range []string{
		"12", "12 distinct", "9 -50..49", "7 ops=+-x÷ java", "8 programmer", "6 0..15 programmer java mod=16", "6 1..300", "6 1..20 mod=65536",
	} {
		for _, name := range cross.GradeNames {
			r := made(t, words+" "+name, 1)
			p := r.Puzzle
			found, solveErr := solve.Solutions(t.Context(), p, p.Givens, 2, nil)
			grade, gradeErr := solve.Grade(t.Context(), p)
			if err := errors.Join(solveErr, gradeErr); err != nil || len(found) != 1 || oracle.Solutions(p, r.Solution, 1) == nil {
				t.Errorf("%s %s: %d solutions, error %v", words, name, len(found), err)
			}
			if r.Grade.String() != name || grade != r.Grade || p.Givens.Blanks() < p.Width {
				t.Errorf("%s %s: said to be %v, graded %v, with %d blanks", words, name, r.Grade, grade, p.Givens.Blanks())
			}
		}
	}
}

func TestBlanksOfTheUsualBoard(t *testing.T) {
	const seeds = 40
	for name, least := range map[string]float64{"easy": 11, "medium": 17.5, "hard": 21, "expert": 22} {
		blanks := 0
		for seed := range seeds {
			blanks += made(t, "6 1..9 "+name, seed).Puzzle.Givens.Blanks()
		}
		if mean := float64(blanks) / seeds; mean < least {
			t.Errorf("%s: %.1f blanks on average, want at least %.1f", name, mean, least)
		}
	}
}

func TestExpertIsDugAsDeepAsHard(t *testing.T) {
	for _, shape := range []string{"3", "6", "crossword"} {
		more := 0
		for seed := range 60 {
			more += made(t, shape+" expert", seed).Puzzle.Givens.Blanks() - made(t, shape+" hard", seed).Puzzle.Givens.Blanks()
		}
		if more < 0 {
			t.Errorf("%s: expert has %d fewer blanks in all", shape, -more)
		}
	}
}

func TestPuzzlesAreFitForPeople(t *testing.T) {
	for _, words := range []string{"3 easy", "12 easy", "6 easy java", "6 hard", "3 ops=+-x÷ distinct", "8 ops=x÷", "3 programmer", "6 programmer java"} {
		for seed := range 20 {
			r := made(t, words, seed)
			unused, zeroTargets := slices.Clone(r.Puzzle.Rules.Operators()), 0
			for line := range r.Puzzle.Lines {
				w, _ := r.Puzzle.Work(line, r.Solution)
				if w.Value.Num == 0 {
					zeroTargets++
				}
				for _, step := range w.Steps {
					unused = slices.DeleteFunc(unused, func(op *cross.Operator) bool { return op == step.Op })
					if n := step.Result.Num; !step.Result.IsWhole() || n > 500 || n < -500 || n < 0 && r.Grade == cross.Easy {
						t.Errorf("%s seed=%d: %s passes through %v", words, seed, r.Puzzle.LineText(line, r.Solution), step.Result)
					}
				}
			}
			if len(unused) > 0 || zeroTargets > 1 {
				t.Errorf("%s seed=%d: unused signs %q, and %d targets of 0", words, seed, options.Symbols(unused), zeroTargets)
			}
		}
	}
}

func TestTheWordsAndSeedAloneMakeThePuzzle(t *testing.T) {
	want := made(t, "5 hard programmer", 7).String()
	var makers sync.WaitGroup
	for _, words := range []string{"programmer hard 5", "5 1..9 hard ops=+-x/%&|^!", "5 hard programmer hex check"} {
		o := parsed(t, words+" seed=7")
		makers.Go(func() {
			if r, err := Puzzle(t.Context(), o, nil); err != nil || r.String() != want {
				t.Errorf("%s: error %v, or another puzzle", words, err)
			}
		})
	}
	makers.Wait()
	if made(t, "5 hard programmer", 8).String() == want {
		t.Error("another seed gives the same puzzle")
	}
	if slices.Equal(made(t, "5 easy", 7).Solution, made(t, "5 hard", 7).Solution) {
		t.Error("the easy puzzle of a seed gives away the hard one")
	}
}

func TestNearestGrade(t *testing.T) {
	for words, want := range map[string]cross.Grade{"2 hard": cross.Medium, "2 expert": cross.Medium, "3 0..1 ops=+ expert": cross.Hard} {
		if r := made(t, words, 1); r.Grade != want || oracle.Grade(r.Puzzle) != want {
			t.Errorf("%s: %v, want %v", words, r.Grade, want)
		}
	}
}

func TestASignWithNoPlaceIsLeftOut(t *testing.T) {
	p := made(t, "2 900..999 ops=+-x÷ distinct", 1).Puzzle
	var used []*cross.Operator
	for _, line := range p.Lines {
		used = append(used, line.Signs[0].Op)
	}
	for _, op := range p.Rules.Operators() {
		if slices.Contains(used, op) != (op != cross.Divide) {
			t.Errorf("the signs are %s; want all but ÷, since no number divides another", options.Symbols(used))
		}
	}
}

func TestRefusals(t *testing.T) {
	for words, want := range map[string]string{
		"3 1..9 mod=4":              "a modulus of 4 cannot tell the numbers of 1..9 apart; try the range 0..3",
		"3 5..9 ops=÷":              "found no 3x3 board over 5..9 on which every line of ÷ comes out whole",
		"6 9990..9999 ops=x":        "found no 6x6 board",
		"3 5..9 ops=+ within=0..12": "every step of + gives a number from 0 to 12; widen within",
		"crossword 50..60 ops=+x":   "found no 7x7 crossword of +x whose numbers, results too, are all in 50..60",
		"4 900..999 ops=/":          "the signs / lose too much of the numbers 900..999",
	} {
		if _, err := Puzzle(t.Context(), parsed(t, words+" seed=1"), nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: error %v, want %q", words, err, want)
		}
	}
}

func TestProgressAndCancelling(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var heard []float64
	_, err := Puzzle(ctx, parsed(t, "12 1..1000 expert seed=1"), func(fraction float64) {
		if heard = append(heard, fraction); fraction > 0.05 {
			cancel()
		}
	})
	if !errors.Is(err, context.Canceled) || !slices.IsSorted(heard) || heard[len(heard)-1] > 0.2 {
		t.Errorf("error %v after progress %v", err, heard)
	}
}
