package test

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"crosslide/cross"
	"crosslide/cross/typed"
	"crosslide/repl"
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
		"bank-rows.txt":         "6 18 5 5",
		"dot-times.txt":         "6 8 4 2",
		"filler-letter.txt":     "12 19 11 4 34",
		"result-first.txt":      "15 5 6",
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
	wantIn(t, h.refusal(importCase("decimals.txt")), "line 2", `"0.7"`, "only whole numbers, not tenths")
	wantIn(t, h.refusal(importCase("two-digit-result.txt")), "line 7", "a result seems to take two squares")
	wantIn(t, h.refusal(importCase("sign-tiles.txt")), "line 1", "the list has signs in it")
	thirds := h.file("thirds.txt", "numbers 1..9\n3 x _ = 4\n+ +\n_ + _ = 5\n5 4")
	wantIn(t, h.refusal("import "+interp.Quote(thirds)), "no solution in whole numbers from 1 to 9")
}

// gridOf returns a case without the sentence above it.
func (h *home) gridOf(name string) string {
	_, grid, _ := strings.Cut(h.read(filepath.Join("..", "cross", "typed", "testdata", "cases", name)), "\n")
	return grid
}

func TestTheReplyNamesTheSentenceThatSetARule(t *testing.T) {
	h := newHome(t)
	wantIn(t, h.play(importCase("rule-in-words.txt")).Message, `Line 1 ("No digit may appear twice") sets distinct.`)
	want(t, "an overridden sentence is named", strings.Contains(h.play(importCase("rule-in-words.txt")+" repeats").Message, "sets"), false)
	wantIn(t, h.refusal("import "+interp.Quote(h.file("p.txt", "Use BODMAS.\n"+typed.Classic))), "(add written)", `line 1 ("Use BODMAS") sets java`)
}

func TestImportStopsWhereUnreadWordsWouldChangeTheAnswer(t *testing.T) {
	h := newHome(t)
	for _, c := range []struct{ words, grid, yes, no, ifYes, ifNo string }{
		{"Nothing goes in twice", h.gridOf("rule-in-words.txt"), "distinct", "repeats", "one solution", "several solutions"},
		{"Never go below zero", h.gridOf("whole-steps.txt"), "within=0..", "within=any", "one solution", "several solutions"},
		{"Unlike BODMAS, work from left to right", typed.Classic, "precedence", "written", "no solution", "one solution"},
		{"Mind your BODMAS", h.read("testdata/files/needs-java.txt"), "precedence", "written", "one solution", "no solution"},
		{"Put 1, 6, 7 and 2 in the circles", "numbers 1..9\n_+_=3\n++\n_+_=13\n7 9", "bank", "1..9", "one solution", "several solutions"},
		{"Use the numbers 1 to 9", strings.Replace(h.gridOf("rule-in-words.txt"), "numbers 1..9", "", 1), "distinct", "repeats", "one solution", "several solutions"},
	} {
		command := "import " + interp.Quote(h.file("p.txt", c.words+".\n"+c.grid))
		wantIn(t, h.refusal(command), `line 1 ("`+c.words+`")`, "Add "+c.yes+" for yes, or "+c.no+" for no")
		for word, outcome := range map[string]string{c.yes: c.ifYes, c.no: c.ifNo} {
			reply := h.try(command + " " + word)[0]
			wantIn(t, reply.Message+reply.Error, outcome)
		}
	}
}

func TestWordsThatChangeNoAnswerDoNotStopAnImport(t *testing.T) {
	h := newHome(t)
	// The classic puzzle's one solution has no number twice and no negative step.
	h.play("import " + interp.Quote(h.file("p.txt", "Nothing goes in twice. Never go below zero.\n"+typed.Classic)))
	for _, title := range []string{"Number skills, Grades 3-5", "Number Square 15/01/2027"} {
		reply := h.play("import " + interp.Quote(h.file("p.txt", title+"\n"+h.gridOf("rule-in-words.txt"))))
		wantIn(t, reply.Message, "several solutions", `If line 1 ("`+title+`") states a rule, that rule is not applied.`)
	}
}

func TestAResultThatComesFirstIsDrawnSavedAndHinted(t *testing.T) {
	h := newHome(t)
	wantIn(t, h.run(importCase("result-first.txt")).out, "1 │ [  ] = [  ] x   3\n")
	want(t, "the export", h.play("load; export").Message, "numbers 5 6 15 crossword\n_ = _ x 3\n-\n_\n=\n9")
	want(t, "after three hints", h.play("load; hint; hint; hint").Cross.Hints, 3)
}

func TestSeveralSolutionsAreCalledShownAndScoredEasy(t *testing.T) {
	h := newHome(t)
	imported := h.play(importCase("some-lines.txt"))
	wantIn(t, imported.Message, "several solutions", "counts as easy")
	want(t, "grade", imported.Cross.Grade, "easy")
	won := h.run("load; 1 1 2; 1 2 3; 1 3 6; 2 1 4; 2 2 5; 2 3 9; 3 1 8; 3 2 7; 3 3 1; scores").out
	wantIn(t, won, "3x3, easy", "3x3, easy (solved)")
	want(t, "expert is named", strings.Contains(won, "expert"), false)
}

func TestOurOwnBoardImportsAsItsPuzzle(t *testing.T) {
	for _, words := range []string{
		"3 distinct", "4x3 bank within=0..50", "crossword", "crossword 3 easy", "crossword 12 easy 1..999", "crossword 6 -20..20 ops=+-", "12 easy 1..99",
		"2 -9..20 programmer mod=16 bin", "3 0..F hex java within=0..300", "4 ops=+-/ base=7", "3 ops=+-x÷ bodmas", "crossword 5 hex",
		"3 -9..-1", "2 -15..-10 hex", "2 bank 3563..3565 hex",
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
		screens := strings.Split(h.run("load\nhint\nshow\nwhy").out, "\nCross Numbers ")
		shown, quiet := "Cross Numbers "+screens[len(screens)-2], "Cross Numbers "+screens[len(screens)-1]
		puzzle := withoutSigns(h.play("load; export").Message)
		for _, screen := range []string{fresh, shown} {
			got := h.play("import " + interp.Quote(h.file("screen.txt", screen)) + "; export").Message
			want(t, screen, withoutSigns(got), puzzle)
			want(t, "the paste is complete", typed.Complete(screen, nil), true)
		}
		wantIn(t, h.refusal("import "+interp.Quote(h.file("screen.txt", quiet))), "copied without its rules")
		want(t, "the paste is complete", typed.Complete(quiet, nil), true)
		told := regexp.MustCompile(`(?m)^numbers .*`).FindString(puzzle)
		if !strings.Contains(quiet, "Bank:") {
			want(t, quiet+told, withoutSigns(h.play("import "+interp.Quote(h.file("screen.txt", quiet+told))+"; export").Message), puzzle)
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

// inTurn gives some answers in order, and fails if it is asked for more.
type inTurn struct {
	byHand
	answers []string
}

func (t *inTurn) Ask(_, _ string) (answer string, err error) {
	if len(t.answers) == 0 {
		return "", repl.ErrCannotAsk
	}
	answer, t.answers = t.answers[0], t.answers[1:]
	return answer, nil
}

func TestARuleThatWasDeclinedIsNotAskedAboutAgain(t *testing.T) {
	h := newHome(t)
	file := h.file("two-doubts.txt", "Think of sudoku rules today.\nRemember your Aunt Sally maybe.\nnumbers 1..9\n"+
		"_ + _ x _ = 14\n+   +   +\n_ + _ + _ = 12\n=   =   =\n7   7   7")
	player := &inTurn{answers: []string{"no", "yes"}}
	reply := h.bareShell(nil).Exec(t.Context(), player, "import "+interp.Quote(file))
	want(t, "the error", reply.Err, nil)
	want(t, "answers left", len(player.answers), 0)
}
