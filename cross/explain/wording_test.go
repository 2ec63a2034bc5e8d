package explain_test

import (
	"context"
	"errors"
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

func solved(t *testing.T, text string) (*cross.Puzzle, []cross.Grid) {
	t.Helper()
	p, _, err := typed.Read(text, nil)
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
	text, err := os.ReadFile(filepath.Join("testdata", "techniques.txt"))
	if err != nil {
		t.Fatal(err)
	}
	for example := range strings.SplitSeq(strings.ReplaceAll(string(text), "\r\n", "\n"), "\n\n") {
		line, want, _ := strings.Cut(example, "\n")
		wantLines(t, line, workingOfLine(t, line), "\n"+want)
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

const whatIfBoard = "numbers 1..9\n5 - _ x _ = -6\nx x +\n5 - _ + _ = -2\nx + +\n9 - _ - _ = 5\n= = =\n225 66 6"

// Inside a what-if, a line with one blank must do what it can, and not a pass over every row.
func TestAWhatIfTakesTheEasiestLines(t *testing.T) {
	p, found := solved(t, whatIfBoard)
	hint, err := explain.Explain(t.Context(), explain.Position{Puzzle: p, Grid: p.Givens, Solution: found[0], Unique: true}, explain.Anywhere)
	if err != nil {
		t.Fatal(err)
	}
	shown := verified(t, "the hint", p, p.Givens, hint.Working)
	text := strings.Join(hint.Working.Texts(), "\n")
	if len(hint.Working) > 55 || shown.LongestWhatIf > 20 || !strings.Contains(text, "row 1 reads 5 - E x 2 = -6.") {
		t.Errorf("the what-if takes %d lines, in\n%s", shown.LongestWhatIf, text)
	}
}

func TestACrosswordGathersTheCasesThatFail(t *testing.T) {
	p, found := solved(t, "numbers 3 4 5 7 9 12 21\n15 ÷ _ = _\n     +   x\n     _   _\n     =   =\n     _   _")
	hint, _ := explain.Explain(t.Context(), explain.Position{Puzzle: p, Grid: p.Givens, Solution: found[0], Unique: true}, explain.Anywhere)
	verified(t, "the hint", p, p.Givens, hint.Working)
	wantLines(t, "the hint", hint.Working, `
The numbers left in the bank are 3, 4, 5, 7, 9, 12 and 21.
Row 1 reads 15 ÷ A = B.
B is one of the numbers left. Try each A (a dash means that no whole number works):
  A         3   4    5   7   9  12  21
  15 ÷ A    5   -    3   -   -   -   -
  fits?   yes  no  yes  no  no  no  no
So B is 3 or 5.
Column 3 reads B x C = D.
B is 3 or 5 and C is one of the numbers left, and each number of the bank is used once.
If D is 3, 4, 5, 7 or 9, there is no way to make B x C = D.
If D is 12, the only way to make B x C = 12 is 3 x 4.
If D is 21, the only way to make B x C = 21 is 3 x 7.
So B is 3.
`)
}

// Crosswords are for pupils who may know only the whole numbers from zero up.
func TestCrosswordHintsShowNoNegativeNumberOrFraction(t *testing.T) {
	unknown := regexp.MustCompile(`-\d|\d/\d`)
	for _, grade := range []string{"easy", "medium", "hard"} {
		for seed := range 20 {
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

func TestLettersAndTheEndOfAWorking(t *testing.T) {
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
		p, _, err := typed.Read(string(text), nil)
		if err != nil || p.Width > 3 {
			continue
		}
		_, found := solved(t, string(text))
		if len(found) == 1 && playByHints(t, file, p, found[0], true).unexplained {
			t.Errorf("%s: a hint appeals to a search", file)
		}
	}
}
