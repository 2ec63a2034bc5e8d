package explain_test

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"crosslide/cross"
	"crosslide/cross/explain"
	"crosslide/cross/internal/checker"
	"crosslide/cross/internal/oracle"
	"crosslide/cross/solve"
)

var seeds = flag.Int("seeds", 1, "how many seeds of each kind of puzzle the sweeps play; the full sweep is 50")

// verified returns what the checker finds a working to show.
func verified(t *testing.T, name string, p *cross.Puzzle, g cross.Grid, working explain.Working) checker.Conclusion {
	t.Helper()
	conclusion, err := checker.Check(p, g, nil, working.Texts())
	if err != nil {
		t.Fatalf("%s: %v\n%s", name, err, strings.Join(working.Texts(), "\n"))
	}
	return conclusion
}

// outcome is how a run of hints went.
type outcome struct {
	unexplained bool // some hint had to appeal to a search, or to choose among solutions
}

// checkHint asks for one hint and verifies its working.
func (o *outcome) checkHint(t *testing.T, name string, p *cross.Puzzle, g, solution cross.Grid, unique bool, square int) explain.Hint {
	t.Helper()
	hint, err := explain.Explain(t.Context(), explain.Position{Puzzle: p, Grid: g, Solution: solution, Unique: unique}, square)
	if err != nil || g[hint.Square] != cross.Empty || hint.Value != solution[hint.Square] || square != explain.Anywhere && hint.Square != square {
		t.Fatalf("%s: asked for square %d, got %d in square %d, error %v", name, square, hint.Value, hint.Square, err)
	}
	if hint.Unexplained {
		o.unexplained = true
		return hint
	}
	if text := hint.Working[0].Text; strings.HasPrefix(text, "The only number left") {
		if left := slices.DeleteFunc(p.Numbers(), func(n int) bool { return !isLeft(p, g, n) }); !slices.Equal(left, []int{hint.Value}) {
			t.Fatalf("%s: %q, but %v are left", name, text, left)
		}
	} else if n, ok := verified(t, name, p, g, hint.Working).Numbers[hint.Square]; !ok || n != hint.Value {
		t.Fatalf("%s: the working does not end on %d\n%s", name, hint.Value, strings.Join(hint.Working.Texts(), "\n"))
	}
	return hint
}

func isLeft(p *cross.Puzzle, g cross.Grid, n int) bool {
	return (p.Bank == nil || slices.Contains(p.Unplaced(g), n)) && !(p.Distinct && slices.Contains(g, n))
}

// playByHints fills a board by hints, and verifies each.
func playByHints(t *testing.T, name string, p *cross.Puzzle, solution cross.Grid, unique bool) outcome {
	t.Helper()
	var o outcome
	for g := slices.Clone(p.Givens); !g.Full(); {
		hint := o.checkHint(t, name, p, g, solution, unique, explain.Anywhere)
		g[hint.Square] = hint.Value
	}
	return o
}

// checkFlag verifies the working of a flag on a wrong number. It reports whether there was one.
func checkFlag(t *testing.T, name string, p *cross.Puzzle, solution cross.Grid, square, wrong int) (explained bool) {
	t.Helper()
	working, err := explain.Refute(t.Context(), explain.Position{Puzzle: p, Grid: p.Givens, Solution: solution, Unique: true}, square, wrong)
	if err != nil {
		t.Fatal(err)
	}
	last := working[len(working)-1].Text
	tried := slices.Clone(p.Givens)
	tried[square] = wrong
	switch {
	case p.Duplicate(square, tried) >= 0 || p.Overused(square, tried):
	case strings.HasSuffix(last, "cannot be finished."):
		return false
	case !strings.HasPrefix(working[0].Text, "With your"):
		if n := verified(t, name, p, p.Givens, working).Numbers[square]; n != solution[square] {
			t.Fatalf("%s: the flag's working does not find the right number\n%s", name, strings.Join(working.Texts(), "\n"))
		}
	case !verified(t, name, p, tried, working).Impossible:
		t.Fatalf("%s: the flag's working reaches no contradiction\n%s", name, strings.Join(working.Texts(), "\n"))
	case !slices.Contains(p.LinesThrough(square), working[0].Equation) && !strings.Contains(working[0].Text, "used up"):
		t.Fatalf("%s: the flag starts with %q", name, working[0].Text)
	}
	return true
}

// checkChosenSquare verifies a hint and a flag on one blank of the starting board. It reports whether both were explained.
func checkChosenSquare(t *testing.T, name string, p *cross.Puzzle, solution cross.Grid, pick int) (explained bool) {
	t.Helper()
	var blanks []int
	for square, n := range p.Givens {
		if n == cross.Empty {
			blanks = append(blanks, square)
		}
	}
	square := blanks[pick%len(blanks)]
	var o outcome
	o.checkHint(t, name, p, p.Givens, solution, true, square)
	wrong := slices.DeleteFunc(p.Numbers(), func(n int) bool { return n == solution[square] })
	return (len(wrong) == 0 || checkFlag(t, name, p, solution, square, wrong[pick%len(wrong)])) && !o.unexplained
}

// classicKinds lists the puzzles that hints must always explain: classic signs over at most 12 numbers.
func classicKinds() []string {
	var kinds []string
	for size := 2; size <= 6; size++ {
		choices := []string{"1..9", "1..12 ops=+-x÷", "-5..6"}
		if size <= 3 { // Twelve numbers cannot fill a larger board without repeats.
			choices = append(choices, "1..9 distinct", "1..12 distinct ops=+-x÷")
		}
		for _, numbers := range choices {
			for _, grade := range cross.GradeNames {
				words := fmt.Sprint(size, " ", numbers, " ", grade)
				kinds = append(kinds, words, words+" precedence")
			}
		}
	}
	return kinds
}

func TestSweepOfClassicPuzzles(t *testing.T) {
	for i, words := range classicKinds() {
		t.Run(words, func(t *testing.T) {
			t.Parallel()
			for seed := range *seeds {
				name := fmt.Sprint("new ", words, " seed=", seed)
				r := generated(t, words, seed)
				o := playByHints(t, name, r.Puzzle, r.Solution, true)
				if o.unexplained {
					t.Errorf("%s: a hint appeals to a search", name)
				}
				if (i+seed)%4 == 0 && !checkChosenSquare(t, name, r.Puzzle, r.Solution, seed+i) {
					t.Errorf("%s: a chosen square or a flag appeals to a search", name)
				}
			}
		})
	}
}

// Most squares of an expert board are too far from anything easy for the usual search.
func TestAnyChosenSquareIsExplained(t *testing.T) {
	r := generated(t, "6 1..12 ops=+-x÷ expert", 10)
	for pick := 0; pick < 20; pick += 3 {
		if !checkChosenSquare(t, "a far square", r.Puzzle, r.Solution, pick) {
			t.Errorf("blank %d, or a flag on it, appeals to a search", pick)
		}
	}
}

// Under other rules every working must be right, and -v reports the share of puzzles that are explained throughout.
func TestSweepOfOtherRules(t *testing.T) {
	for _, rules := range []string{
		"crossword", "crossword 5 within=0..20", "4 bank", "4x3 within=0..30", "4 distinct", "4 1..30", "4 1..100",
		"4 programmer", "4 programmer java", "3 0..7 ops=&|^ bin", "4 0..F hex programmer mod=16", "4 mod=10", "4 ops=+x/%",
	} {
		t.Run(rules, func(t *testing.T) {
			t.Parallel()
			shares := ""
			for _, grade := range cross.GradeNames {
				explained := 0
				for seed := range *seeds {
					name := fmt.Sprint("new ", rules, " ", grade, " seed=", seed)
					r := generated(t, rules+" "+grade, seed)
					o := playByHints(t, name, r.Puzzle, r.Solution, true)
					if !o.unexplained {
						explained++
					} else if r.Grade == cross.Expert {
						t.Errorf("%s was dealt as expert, and hints appeal to a search", name)
					}
					if seed%4 == 0 {
						checkChosenSquare(t, name, r.Puzzle, r.Solution, seed)
					}
				}
				shares += fmt.Sprintf(" %s %d/%d", grade, explained, *seeds)
			}
			t.Log(rules + ":" + shares)
		})
	}
}

// Typed puzzles have what the generator avoids: zeros, fractions, squares on no line, several solutions.
func TestWorkingOfRandomPuzzles(t *testing.T) {
	for seed := range uint64(200 + 20**seeds) {
		for shape, random := range []func(uint64) (*cross.Puzzle, cross.Grid){oracle.Random, oracle.RandomShape} {
			p, _ := random(seed)
			found, err := solve.Solutions(t.Context(), p, p.Givens, 2, nil)
			if err != nil || len(found) == 0 || p.Givens.Full() {
				continue
			}
			name := fmt.Sprint("random puzzle ", seed, " of kind ", shape)
			playByHints(t, name, p, found[0], len(found) == 1)
			if len(found) == 1 {
				checkChosenSquare(t, name, p, found[0], int(seed))
			}
		}
	}
}
