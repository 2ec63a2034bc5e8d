package generate

import (
	"crypto/sha256"
	"fmt"
	"os"
	"strings"
	"testing"
)

// digest stands for all that a player sees of a puzzle, and for its solution and grade.
func digest(r Result) string {
	text := fmt.Sprint([]int(r.Puzzle.Givens), []int(r.Solution), r.Grade)
	for _, line := range r.Puzzle.Lines {
		text += fmt.Sprint(line.Signs, line.Target)
	}
	if r.Puzzle.Bank != nil {
		text += fmt.Sprint(r.Puzzle.Bank)
	}
	hash := sha256.Sum256([]byte(text))
	return fmt.Sprintf("%x", hash[:6])
}

// checkPinned deals the puzzle of each row of a file, which holds a digest and the words of new.
func checkPinned(t *testing.T, file string) {
	rows, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	for row := range strings.Lines(string(rows)) {
		want, words, _ := strings.Cut(strings.TrimSpace(row), "\t")
		r, err := Puzzle(t.Context(), parsed(t, words), nil)
		if err != nil {
			t.Errorf("new %s: %v", words, err)
		} else if got := digest(r); got != want {
			t.Errorf("new %s gives the puzzle %s, not %s", words, got, want)
		}
	}
}

// Teachers print the new line of a puzzle, so it must give that puzzle in every later version.
func TestSeededPuzzlesNeverChange(t *testing.T) { checkPinned(t, "testdata/pinned.tsv") }

func TestSeededExpertPuzzlesNeverChange(t *testing.T) { checkPinned(t, "testdata/pinned-expert.tsv") }
