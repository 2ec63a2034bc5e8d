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
