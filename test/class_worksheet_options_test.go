package test

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"
)

type sheetPuzzle struct {
	Grade, Rebuild string
	Lines          any
	Cells, Answer  [][]*int
	Working        []string
}

// sheetPuzzles runs a script that ends in a worksheet, and returns that reply's message and puzzles.
func (h *home) sheetPuzzles(script string) (string, []sheetPuzzle) {
	h.Helper()
	result := h.run(script, "--json")
	want(h, "errors", result.err, "")
	replies := strings.Split(strings.TrimSpace(result.out), "\n")
	var reply struct {
		Message string
		Puzzles []sheetPuzzle
	}
	if err := json.Unmarshal([]byte(replies[len(replies)-1]), &reply); err != nil {
		h.Fatal(err)
	}
	return reply.Message, reply.Puzzles
}

func asJSON(value any) string {
	text, _ := json.Marshal(value)
	return string(text)
}

func (h *home) printedText(path string) string {
	var texts []string
	for _, page := range printedPages(h.read(path)) {
		texts = append(texts, page.texts...)
	}
	return strings.Join(texts, " ")
}

func TestWorksheetRisesThroughItsGrades(t *testing.T) {
	h := newHome(t)
	_, puzzles := h.sheetPuzzles("worksheet " + h.dir + "/a.pdf hard, EASY medium count=7 seed=mix")
	var grades []string
	for _, puzzle := range puzzles {
		grades = append(grades, puzzle.Grade)
		want(t, puzzle.Rebuild, asJSON(puzzle.Answer), asJSON(h.play(puzzle.Rebuild+"; solve").Cross.Cells))
	}
	want(t, "grades", strings.Join(grades, " "), "easy easy easy medium medium hard hard")
}

func TestPlainWorksheetTellsItsGradeOnlyInTheAnswers(t *testing.T) {
	h := newHome(t)
	h.play(fmt.Sprintf(`worksheet %s/a.pdf easy plain title="Year 4, week 2" answers=%[1]s/key.pdf seed=w2`, h.dir))
	pupils, key := h.printedText(h.dir+"/a.pdf"), h.printedText(h.dir+"/key.pdf")
	wantIn(t, pupils, "Year 4, week 2", "Name")
	wantIn(t, key, "Year 4, week 2: Answers", "6.  easy", "new 3 1..9 easy seed=w2-6")
	for _, secret := range []string{"easy", "new 3", "w2", "Answers"} {
		want(t, secret+" is on a pupil's page", strings.Contains(pupils, secret), false)
	}
}

func TestWorksheetOpensWithAnExampleOfItsOwnRules(t *testing.T) {
	for words, example := range map[string]string{
		"3":                  "Example: to work out 4 + 2 × 3, start from the left. First 4 + 2 = 6. Then 6 × 3 = 18.",
		"3 java":             "Example: to work out 4 + 2 × 3, start with the ×. First 2 × 3 = 6. Then 4 + 6 = 10.",
		"3 ops=+-":           "Example: to work out 4 − 2 + 3, start from the left. First 4 − 2 = 2. Then 2 + 3 = 5.",
		"3 bodmas ops=-÷":    "Example: to work out 8 − 4 ÷ 2, start with the ÷. First 4 ÷ 2 = 2. Then 8 − 2 = 6.",
		"3 0..15 hex":        "Example, in hex: to work out 4 + 2 × 3, start from the left. First 4 + 2 gives 6. Then 6 × 3 gives 12.",
		"2":                  "Example: for __ + 2 to make 6, the missing number can be 4, because 4 + 2 = 6.",
		"3 0..7 ops=+^ easy": "^ is “exclusive or”: 6 ^ 5 gives 3 (bits: 0110 ^ 0101 gives 0011).",
	} {
		_, pages := newHome(t).worksheet(words + " seed=a")
		wantIn(t, strings.Join(pages[0].texts, " "), example)
	}
}

func TestWorksheetPrintsTheOpenPuzzleWithItsWorking(t *testing.T) {
	h := newHome(t)
	_, puzzles := h.sheetPuzzles("import classic; 1 1 9; worksheet " + h.dir + "/a.pdf this worked")
	want(t, "puzzles", len(puzzles), 1)
	want(t, "cells", asJSON(puzzles[0].Cells), "[[null,null,null],[null,null,null],[null,null,null]]")
	want(t, "answer", asJSON(puzzles[0].Answer), "[[2,1,5],[9,6,7],[3,4,8]]")
	wantIn(t, strings.Join(puzzles[0].Working, "\n"), "Row 1, column 1 is 2.", "Row 3, column 3 is 8.")
	wantIn(t, h.printedText(h.dir+"/a.pdf"), "Row 1, column 1 is 2.", "Row 3, column 3 is 8.")
	after := h.play("load").Cross
	want(t, "the player's entry", *after.Cells[0][0], 9)
	want(t, "the game is practice", after.Practice, true)
	want(t, "results", len(h.play("import classic; " + winClassic + "; scores").Scores["cross"]), 0)
}

func TestWorksheetHasNoPuzzleTwice(t *testing.T) {
	for count, short := range map[int]bool{30: false, 500: true} {
		h := newHome(t)
		message, puzzles := h.sheetPuzzles(fmt.Sprintf("worksheet %s/a.pdf 2 1..2 ops=+- easy seed=a count=%d", h.dir, count))
		seen := map[string]bool{}
		for _, puzzle := range puzzles {
			seen[asJSON(puzzle.Lines)+asJSON(puzzle.Cells)] = true
		}
		want(t, "different puzzles", len(seen), len(puzzles))
		want(t, "the sheet is short", len(puzzles) < count, short)
		want(t, "the reply says so", strings.Contains(message, "too few"), short)
	}
}

func TestWorksheetRefusalsWriteNothing(t *testing.T) {
	h := newHome(t)
	folder := t.TempDir()
	for words, cause := range map[string]string{
		"seed=lớp7":                         "cannot print 'ớ' in the seed",
		"title=七":                           "cannot print '七' in the title",
		"title=" + strings.Repeat("a", 121): "at most 120 letters",
		"answers=key.txt":                   "ends in .pdf",
		"answers=" + folder + "/./A.pdf":    "a file of their own",
		"answers=" + folder + "/no/key.pdf": "cannot write",
		"perpage=3":                         "perpage is 1 or 2",
		"this":                              "no Cross Numbers puzzle is open",
		"this hard":                         "no option of new",
		"easy hard count=1":                 "2 grades need at least 2 puzzles",
	} {
		wantIn(t, h.refusal("worksheet "+folder+"/a.pdf "+words), cause)
	}
	written, _ := os.ReadDir(folder)
	want(t, "files", len(written), 0)
}
