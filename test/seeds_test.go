package test

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"strings"
	"testing"
)

// A class shares a puzzle by its date or its seed, whatever computers it has. So CI runs every test whose
// name starts with TestSeeded on other processors and on Windows too.
func TestSeededAndDailyPuzzlesAreTheSameEverywhere(t *testing.T) {
	h := newHome(t)
	for row := range strings.Lines(h.read("testdata/seeds.tsv")) {
		pinned, command, _ := strings.Cut(strings.TrimSpace(row), "\t")
		want(t, command, puzzleDigest(newHome(t).play(command)), pinned)
	}
}

// puzzleDigest stands for the puzzle in a reply.
func puzzleDigest(reply answer) string {
	var puzzle []any
	if board := reply.Cross; board != nil {
		puzzle = []any{board.Rows, board.Columns, board.Cells}
	} else {
		puzzle = []any{reply.Slide.Tiles, reply.Slide.Picture}
	}
	text, _ := json.Marshal(puzzle)
	return fmt.Sprintf("%.6x", sha256.Sum256(text))
}
