package explain_test

import (
	"context"
	"errors"
	"flag"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"crosslide/cross"
	"crosslide/cross/calc"
	"crosslide/cross/explain"
	"crosslide/cross/options"
	"crosslide/cross/solve"
	"crosslide/cross/typed"
	"crosslide/test/published"
)

var update = flag.Bool("update", false, "rewrite the workings in testdata")

func solved(t *testing.T, text string) (*cross.Puzzle, []cross.Grid) {
	t.Helper()
	reading, err := typed.Import(text, nil)
	p := reading.Puzzle
	if err != nil {
		t.Fatal(err)
	}
	found, err := solve.Solutions(t.Context(), p, p.Givens, 2, nil)
	if err != nil {
		t.Fatal(err)
	}
	return p, found
}

func wantLines(t *testing.T, name string, working explain.Working, want string) {
	t.Helper()
	got := strings.Join(working.Texts(), "\n")
	if got != strings.Trim(want, "\n") {
		t.Errorf("%s gives\n%s\nwant%s", name, got, want)
	}
}

// Each paragraph of the file is a line with blanks, as calc takes it, and then its working.
func TestEachTechniqueInWords(t *testing.T) {
	var updated []string
	file := filepath.Join("testdata", "techniques.txt")
	text, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	for example := range strings.SplitSeq(strings.ReplaceAll(string(text), "\r\n", "\n"), "\n\n") {
		line, want, _ := strings.Cut(example, "\n")
		working := workingOfLine(t, line)
		updated = append(updated, line+"\n"+strings.Join(working.Texts(), "\n"))
		if !*update {
			wantLines(t, line, working, "\n"+want)
		}
	}
	if *update {
		if err := os.WriteFile(file, []byte(strings.Join(updated, "\n\n")+"\n"), 0o666); err != nil {
			t.Fatal(err)
		}
	}
}

func workingOfLine(t *testing.T, line string) explain.Working {
	t.Helper()
	optionWords, lineWords := calc.SplitOptions(strings.Fields(line))
	o, err := options.Parse(optionWords)
	if err != nil {
		t.Fatal(err)
	}
	r, err := calc.Work(o.Rules(), strings.Join(lineWords, " "))
	if err != nil {
		t.Fatal(err)
	}
	typedLine := explain.TypedLine{Tree: r.Tree, Numbers: r.Numbers, Blanks: r.Blanks, Target: *r.Target, Range: cross.Range{Low: 1, High: 9}}
	if o.Range != nil {
		typedLine.Range = *o.Range
	}
	working, _, err := explain.SolveLine(t.Context(), o.Rules(), typedLine)
	if err != nil {
		t.Fatal(err)
	}
	return working
}

func TestAWrongWayIsFollowedUntilALineFails(t *testing.T) {
	r := generated(t, "crossword medium", "p1")
	hints, _ := explain.Answer(t.Context(), r.Puzzle, r.Solution, true)
	wantLines(t, "the first hint", hints[0].Working, `
Column 4 (rows 5 to 7) reads A x B = 15. From the bank, that is 3 x 5 or 5 x 3.
If B were 5, row 6 would be 35 ÷ 7 = 5, but 35 is not in the bank.
So B is 3 and A is 5.
`)
	if got := hints[0].Working.Equations(); len(got) != 2 || r.Puzzle.LineName(got[1]) != "row 6" || len(hints[0].Working.Letters()) != 2 {
		t.Errorf("it is about the lines %v, with the letters %v", got, hints[0].Working.Letters())
	}
}

// The benchmark has the full figures. These are the same measure on a few seeds, which no change should make much worse.
func TestWorkingsStayShort(t *testing.T) {
	for words, most := range map[string]int{"3 easy": 3, "6 easy": 6, "crossword easy": 2, "6 medium": 9, "3 hard": 14, "6 hard": 14, "crossword hard": 14, "3 expert": 24} {
		var lengths []int
		for seed := range 21 {
			r := generated(t, words, seed)
			hints, _ := explain.Answer(t.Context(), r.Puzzle, r.Solution, true)
			lengths = append(lengths, slices.MaxFunc(hints, func(a, b explain.Hint) int { return a.Working.Length() - b.Working.Length() }).Working.Length())
		}
		if slices.Sort(lengths); lengths[len(lengths)/2] > most {
			t.Errorf("%s: the longest workings take %v lines, and the median should be at most %d", words, lengths, most)
		}
	}
}

func TestWaysInCountsTheSquaresThatAreAsEasy(t *testing.T) {
	for text, want := range map[string]int{"_ + 2 = 5\n+ +\n1 + _ = 7\n= =\n4 8": 2, "_ + 2 = 5\n+ +\n_ + _ = 7\n= =\n4 8": 2, "_ + 2 = 5\n+ +\n1 + 6 = 7\n= =\n4 8": 1} {
		p, found := solved(t, "numbers 1..9\n"+text)
		if hints, _ := explain.Answer(t.Context(), p, found[0], true); hints[0].WaysIn != want {
			t.Errorf("%q has %d ways in, not %d", text, hints[0].WaysIn, want)
		}
	}
}

// Crosswords are for pupils who may know only the whole numbers from zero up.
func TestCrosswordHintsShowNoNegativeNumberOrFraction(t *testing.T) {
	unknown := regexp.MustCompile(`-\d|\d/\d`)
	for _, grade := range cross.GradeNames {
		for seed := range 12 {
			r := generated(t, "crossword "+grade, seed)
			hints, err := explain.Answer(t.Context(), r.Puzzle, r.Solution, true)
			if err != nil {
				t.Fatal(err)
			}
			for _, hint := range hints {
				text := strings.Join(hint.Working.Texts(), "\n")
				if unknown.MatchString(text) {
					t.Fatalf("crossword %s, seed %d:\n%s", grade, seed, text)
				}
			}
		}
	}
}

func TestAWorkingEndsOnTheChosenSquare(t *testing.T) {
	p, found := solved(t, "numbers 1..9\n_ + _ x _ = 15\n+ x +\n_ - _ x _ = 21\nx + +\n_ x _ + _ = 20\n= = =\n33 10 20")
	hint, _ := explain.Explain(t.Context(), explain.Position{Puzzle: p, Grid: p.Givens, Solution: found[0], Unique: true}, 8)
	whole := hint.Working
	name := whole.Letters()[8]
	if name == "" || !strings.Contains(whole[len(whole)-1].Text, name+" is 8") {
		t.Errorf("square 8 has the letter %q, and the working ends %q", name, whole[len(whole)-1].Text)
	}
}

func TestSeveralSolutionsAreAdmitted(t *testing.T) {
	p, found := solved(t, "numbers 1..9\n_ + _ = 10\n+ +\n_ + _ = 10\n= =\n10 10")
	hint, err := explain.Explain(t.Context(), explain.Position{Puzzle: p, Grid: p.Givens, Solution: found[0], Unique: false}, explain.Anywhere)
	if err != nil || !hint.Unexplained || !strings.HasPrefix(hint.Working[0].Text, "This puzzle has several solutions") {
		t.Errorf("got %+v, error %v", hint, err)
	}
}

func TestRefusals(t *testing.T) {
	r := generated(t, "4 hard", 1)
	given := slices.IndexFunc(r.Puzzle.Givens, func(n int) bool { return n != cross.Empty })
	if _, err := explain.Explain(t.Context(), explain.Position{Puzzle: r.Puzzle, Grid: r.Puzzle.Givens, Solution: r.Solution, Unique: true}, given); err == nil {
		t.Error("a given square got a hint")
	}
	if _, err := explain.Explain(t.Context(), explain.Position{Puzzle: r.Puzzle, Grid: r.Solution, Solution: r.Solution, Unique: true}, explain.Anywhere); err == nil {
		t.Error("a full board got a hint")
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := explain.Answer(ctx, r.Puzzle, r.Solution, true); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled answer gives the error %v", err)
	}
}

func TestPublishedPuzzlesAreExplainedRightly(t *testing.T) {
	files, _ := filepath.Glob(filepath.Join(published.Path(t, "cross/puzzles"), "*.txt"))
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		reading, err := typed.Import(string(text), nil)
		p := reading.Puzzle
		if err != nil || p.Width > 3 {
			continue
		}
		_, found := solved(t, string(text))
		if len(found) == 1 && playByHints(t, file, p, found[0], true).unexplained {
			t.Errorf("%s: a hint appeals to a search", file)
		}
	}
}
