package explain_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"crosslide/cross"
	"crosslide/cross/explain"
	"crosslide/cross/internal/checker"
	"crosslide/cross/internal/oracle"
)

func TestAWorkingStartsFromPencilMarks(t *testing.T) {
	p, found := solved(t, "numbers 1..9\n_ + _ x _ = 15\n+ x +\n_ - _ x _ = 21\nx + +\n_ x _ + _ = 20\n= = =\n33 10 20")
	at := explain.Position{Puzzle: p, Grid: p.Givens, Solution: found[0], Unique: true}
	plain, _ := explain.Explain(t.Context(), at, 5)
	at.Marks = map[int][]int{5: {7, 8}}
	hint, _ := explain.Explain(t.Context(), at, 5)
	wantLines(t, "the hint", hint.Working, `
You have pencilled 7 and 8 for A (row 2, column 3).
Row 2 reads (B - C) x A = 21. A goes into 21, so that is 3 x 7. So A is 7.
`)
	at.Marks = map[int][]int{5: {7}}
	if hint, _ = explain.Explain(t.Context(), at, 5); !slices.Equal(hint.Working.Texts(), plain.Working.Texts()) {
		t.Errorf("one mark alone changes the working to %q", hint.Working.Texts())
	}
}

var (
	asksForMarks  = regexp.MustCompile(`(?:Pencil in what|Rub out the marks in) row (\d+), column (\d+)`)
	placeOrTarget = regexp.MustCompile(`(?:rows?|columns?|to|from) -?\d+`)
)

// A pupil who pencils in what each nudge asks for never gets the same nudge twice, and a hint from their marks is sound.
func TestANudgeMovesOnOnceItsMarksAreMade(t *testing.T) {
	asked := 0
	for _, words := range []string{"3 hard", "6 medium", "4 hard", "crossword hard", "3 expert"} {
		for seed := range 6 {
			r := generated(t, words, seed)
			p := r.Puzzle
			at := explain.Position{Puzzle: p, Grid: slices.Clone(p.Givens), Marks: map[int][]int{}, Solution: r.Solution, Unique: true}
			var said []string
			for !at.Grid.Full() {
				hint, _ := explain.Explain(t.Context(), at, explain.Anywhere)
				text := hint.Nudge.Text
				if strings.ContainsAny(placeOrTarget.ReplaceAllString(text, ""), "0123456789") || len(hint.Nudge.Equations) > 1 {
					t.Fatalf("%s, seed %d: %q gives a number away or points two ways", words, seed, text)
				}
				if m := asksForMarks.FindStringSubmatch(text); m != nil {
					if slices.Contains(said, text) {
						t.Fatalf("%s, seed %d: %q comes again with the marks %v", words, seed, text, at.Marks)
					}
					var row, column int
					fmt.Sscan(m[1]+" "+m[2], &row, &column)
					square := (row-1)*p.Width + column - 1
					at.Marks[square] = pencilledFrom(at, hint.Nudge.Equations[0])[square]
					if said, asked = append(said, text), asked+1; len(at.Marks[square]) > 1 {
						continue
					}
					hint.Square = square // A pupil who finds one number left writes it in.
				} else if shown, err := checker.Check(p, at.Grid, at.Marks, hint.Working.Texts()); len(hint.Working) > 1 && (err != nil || shown.Numbers[hint.Square] != hint.Value) {
					t.Fatalf("%s, seed %d: %v\n%s", words, seed, err, strings.Join(hint.Working.Texts(), "\n"))
				}
				at.Grid[hint.Square], said = r.Solution[hint.Square], nil
				delete(at.Marks, hint.Square)
			}
		}
	}
	if asked < 30 {
		t.Errorf("only %d nudges asked for marks", asked)
	}
}

// pencilledFrom returns the numbers that one line leaves for each square, by brute force from the marks so far.
func pencilledFrom(at explain.Position, line int) oracle.Candidates {
	candidates := oracle.CandidatesOf(at.Puzzle, at.Grid)
	candidates.StrikeTaken(at.Puzzle)
	for square, marks := range at.Marks {
		if at.Grid[square] == cross.Empty {
			candidates[square] = slices.DeleteFunc(slices.Clone(marks), func(n int) bool { return !slices.Contains(candidates[square], n) })
		}
	}
	return candidates.Narrowed(at.Puzzle, line)
}
