package test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"crosslide/repl/interp"
)

// drawnPuzzle returns the text that a command prints up to its rebuild line, and that line.
func drawnPuzzle(t *testing.T, command string) (board, rebuild string) {
	t.Helper()
	board, rest, found := strings.Cut(newHome(t).run(command).out, "This puzzle: ")
	if !found {
		t.Fatalf("%s printed no rebuild line:\n%s", command, board)
	}
	rebuild, _, _ = strings.Cut(rest, "\n")
	return board, rebuild
}

func TestTheRebuildLineKeepsEveryOption(t *testing.T) {
	for command, expected := range map[string]string{
		"new crossword":                         "new crossword 7 1..30 medium",
		"new 5 crossword bank ops=+-x easy":     "new crossword 5 1..30 easy ops=+-x",
		"new crossword 5 within=20":             "new crossword 5 1..20 medium within=0..20",
		"new crossword 5 programmer mod=16 hex": "new crossword 5 1..15 medium programmer mod=16 hex",
		"new bank 4x3 2..12":                    "new 4x3 2..12 medium bank",
		"new within=0.. BODMAS hard":            "new 3 1..9 hard within=0.. precedence",
	} {
		board, rebuild := drawnPuzzle(t, command+" seed=s")
		want(t, "the rebuild line", rebuild, expected+" seed=s")
		again, _ := drawnPuzzle(t, rebuild)
		want(t, "the board of "+rebuild, again, board)
	}
}

func TestSeedsIgnoreCaseAndHowAccentsAreEncoded(t *testing.T) {
	for typed, printed := range map[string]string{
		"Year7": "year7", "cafe\u0301": "café", "CAFÉ": "café", "ΟΔΟΣ": "οδος", "İzmir": "izmir",
		// These may be on a printed sheet, so they must stay as they are.
		"οδος": "οδος", "οδοσ": "οδοσ", "straße": "straße", "ılık": "ılık", "5µm": "5µm",
	} {
		board, rebuild := drawnPuzzle(t, "new seed="+typed)
		want(t, "the rebuild line", rebuild, "new 3 1..9 medium seed="+printed)
		again, _ := drawnPuzzle(t, rebuild)
		want(t, "the board of "+rebuild, again, board)
	}
}

func TestImportRefusesWordsThatOnlyNewTakes(t *testing.T) {
	h := newHome(t)
	wantIn(t, h.refusal("import classic easy seed=z"), `import does not take "easy"`)
	wantIn(t, h.refusal("import classic seed=z"), `import does not take "seed=z"`)
}

var otherShapes = []string{
	"crossword", "crossword 3 easy", "crossword 6x4 expert within=0..12", "crossword 5 -9..9 ops=+-", "crossword 5 programmer mod=16 hex",
	"crossword 5 distinct", "3 bank hard", "2 bank easy 0..1", "4x3 within=0..", "2x5 distinct bank bodmas",
}

func TestEveryShapeReopensAsItWasDealt(t *testing.T) {
	for _, words := range otherShapes {
		h := newHome(t)
		dealt := h.play("new " + words + " seed=s; hint").Cross
		loaded := h.play("load").Cross
		want(t, "the rebuild line", loaded.Rebuild, dealt.Rebuild)
		if !reflect.DeepEqual(loaded.Cells, dealt.Cells) {
			t.Errorf("%s came back with other numbers", words)
		}
		another := h.play("load; again").Cross
		options, _, _ := strings.Cut(dealt.Rebuild, "seed=")
		wantIn(t, another.Rebuild, options+"seed=")
	}
}

func TestASeenAnswerFollowsEveryShapeThroughExport(t *testing.T) {
	for _, words := range otherShapes {
		h := newHome(t)
		file := interp.Quote(h.file("puzzle.txt", ""))
		h.play("new " + words + " seed=s; export " + file + " replace; solve")
		want(t, words+" is practice once imported", h.play("import "+file).Cross.Practice, true)
		want(t, "another "+words+" is practice", h.play("new "+words+" seed=other").Cross.Practice, false)
	}
}

func TestARefusalAdvisesOnlyWhatWouldBeAChange(t *testing.T) {
	h := newHome(t)
	wantIn(t, h.refusal("new crossword 1..9 distinct"), "; try a smaller size or more numbers, or leave out distinct")
	wantIn(t, h.refusal("new crossword 3 20..30"), "; try a smaller size or a wider range")
	wantIn(t, h.refusal("new crossword 3 20..30 ops=+x"), "; add -, or try a smaller size")
}

func TestTabOffersTheSquaresThatAVerbCanTake(t *testing.T) {
	shell := newHome(t).bareShell(nil)
	shell.do("new crossword 5 easy within=0..20 seed=manual; set 1 4 2; mark 4 4 3")
	for line, expected := range map[string]string{
		"set ": "[2 3 4 5]", "set 3 ": "[2 4]", "set 3 2 ": "[2 3 5 6 7]", "row ": "[2 3 4 5]", "column ": "[1 2 3 4]", "column 2 ": "[2 3 5 6 7]",
		"clear ": "[1 4]", "clear 4 ": "[4]", "clear 4 4 ": "[]", "hint 5 ": "[3 4]", "why ": "[]",
	} {
		_, words := shell.Complete(byHand{}, line)
		want(t, line, fmt.Sprint(words), expected)
	}
}
