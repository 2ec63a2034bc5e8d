package test

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"crosslide/cross"
	"crosslide/cross/typed"
	"crosslide/repl/interp"
)

func importCase(name string) string {
	return "import " + interp.Quote(filepath.Join("..", "cross", "typed", "testdata", "cases", name))
}

// Each answer lists the blanks in reading order, and was found by brute force.
func TestPuzzlesThatPeopleBringGiveTheirAnswers(t *testing.T) {
	h := newHome(t)
	for name, answer := range map[string]string{
		"bank.txt":              "8 3 12 5",
		"blank-results.txt":     "8 6 2 4 2",
		"bracketed-given.txt":   "2 1 2",
		"crossword.txt":         "12 24 5 12 2 14 9",
		"letters.txt":           "8 3 2 6 5 4 9 1 7",
		"markdown-no-edges.txt": "2 1 2",
		"own-board.txt":         "3 9 4 6 5 1 7 8 2",
		"rectangle.txt":         "3 1 4 5 2 6",
		"rule-in-words.txt":     "5 2 7 8 6 4 1 9 3",
		"some-lines.txt":        "2 3 6 4 5 9 8 1 7",
		"whole-steps.txt":       "8 6 5 7 1 2 9 3 4",
	} {
		board := h.play(importCase(name)).Cross
		want(t, name+" is unique", board.Unique, name != "some-lines.txt")
		script := "load"
		numbers := strings.Fields(answer)
		for row := range board.Cells {
			for column, cell := range board.Cells[row] {
				if cell == nil && !board.Absent[row][column] {
					script += fmt.Sprintf("; set %d %d %s", row+1, column+1, numbers[0])
					numbers = numbers[1:]
				}
			}
		}
		want(t, name, h.play(script).Cross.State, "solved")
	}
}

func TestPuzzlesThatWeDoNotPlayAreRefusedByTheirCause(t *testing.T) {
	h := newHome(t)
	wantIn(t, h.refusal(importCase("halves.txt")), "no solution in whole numbers", "one in halves")
	wantIn(t, h.refusal(importCase("missing-sign.txt")), "line 3", "where a sign belongs")
	wantIn(t, h.refusal(importCase("excel-ansi.csv")), "line 2", "encoding", "Windows-1252", "CSV UTF-8")
	thirds := h.file("thirds.txt", "numbers 1..9\n3 x _ = 4\n+ +\n_ + _ = 5\n5 4")
	wantIn(t, h.refusal("import "+interp.Quote(thirds)), "no solution in whole numbers from 1..9")
}

func TestImportStopsWhereUnreadWordsMayStateTheMissingRule(t *testing.T) {
	h := newHome(t)
	for name, c := range map[string]struct{ rule, word string }{
		"rule-in-words.txt": {"no number twice", "distinct"},
		"whole-steps.txt":   {"every step a whole number from 0 up", "within=0.."},
	} {
		_, grid, _ := strings.Cut(h.read(filepath.Join("..", "cross", "typed", "testdata", "cases", name)), "\n")
		command := "import " + interp.Quote(h.file(name, "Lies die Regeln.\n"+grid))
		wantIn(t, h.refusal(command), "exactly one with "+c.rule+" (add "+c.word+")", `line 1 ("Lies die Regeln")`)
		want(t, name+" with the rule is unique", h.play(command+" "+c.word).Cross.Unique, true)
		want(t, name+" with no words is unique", h.play("import "+interp.Quote(h.file(name, grid))).Cross.Unique, false)
	}
}

func TestSeveralSolutionsAreCalledShownAndScoredEasy(t *testing.T) {
	h := newHome(t)
	imported := h.play(importCase("some-lines.txt"))
	wantIn(t, imported.Message, "several solutions", "counts as easy")
	want(t, "grade", imported.Cross.Grade, "easy")
	won := h.run("load; 1 1 2; 1 2 3; 1 3 6; 2 1 4; 2 2 5; 2 3 9; 3 1 8; 3 2 7; 3 3 1; scores").out
	wantIn(t, won, "3x3, easy", "grade easy")
	want(t, "expert is named", strings.Contains(won, "expert"), false)
}

func TestOurOwnBoardImportsAsItsPuzzle(t *testing.T) {
	for _, words := range []string{
		"3 distinct", "4x3 bank within=0..50", "crossword", "crossword 3 easy", "crossword 12 easy 1..999", "crossword 6 -20..20 ops=+-", "12 easy 1..99",
		"2 -9..20 programmer mod=16 bin", "3 0..F hex java within=0..300", "4 ops=+-/ base=7", "3 ops=+-x÷ bodmas", "crossword 5 hex",
	} {
		h := newHome(t)
		fresh := h.run("new " + words + " seed=a").out
		board := h.play("load").Cross
		var blanks []string
		for row := range board.Cells {
			for column, cell := range board.Cells[row] {
				if cell == nil && !board.Absent[row][column] {
					blanks = append(blanks, fmt.Sprintf("%d %d", row+1, column+1))
				}
			}
		}
		low := cross.FormatNumber(board.Low, board.Base)
		h.play("load; check on; set " + blanks[0] + " " + low + "; mark " + blanks[1] + " " + low)
		screens := strings.Split(h.run("load\nhint").out, "\nCross Numbers ")
		played := "Cross Numbers " + screens[len(screens)-1]
		puzzle := withoutSigns(h.play("load; export").Message)
		for _, screen := range []string{fresh, played} {
			got := h.play("import " + interp.Quote(h.file("screen.txt", screen)) + "; export").Message
			want(t, screen, withoutSigns(got), puzzle)
			want(t, "the paste is complete", typed.Complete(screen, nil), true)
		}
	}
}

// withoutSigns drops the choice of signs from an exported puzzle, since a board shows only those that it uses.
func withoutSigns(exported string) string {
	return regexp.MustCompile(` (ops=\S+|programmer)`).ReplaceAllString(exported, "")
}

func TestTheBoardOfVersion1Imports(t *testing.T) {
	h := newHome(t)
	folder := filepath.Join("..", "cross", "typed", "testdata", "cases")
	answers := h.try("import " + interp.Quote(filepath.Join(folder, "board-1.0.txt")) + "; export")
	wantIn(t, answers[0].Message, "entries and hints on that board were left out")
	want(t, "export", answers[1].Message+"\n", h.read(filepath.Join(folder, "board-1.0-export.txt")))
}
