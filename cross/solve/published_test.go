package solve

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"crosslide/cross"
	"crosslide/cross/internal/oracle"
	"crosslide/cross/typed"
	"crosslide/test/published"
)

type publishedPuzzle struct {
	name, answer string
	puzzle       *cross.Puzzle
}

func readPublished(t testing.TB) (all []publishedPuzzle) {
	folder := published.Path(t, "cross/puzzles")
	answers, err := os.ReadFile(filepath.Join(folder, "answers.tsv"))
	if err != nil && os.Getenv("CI") == "true" {
		t.Fatal(err)
	}
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range strings.Split(strings.TrimSpace(string(answers)), "\n")[1:] {
		fields := strings.Split(row, "\t")
		text, err := os.ReadFile(filepath.Join(folder, fields[0]))
		if err != nil {
			t.Fatal(err)
		}
		reading, err := typed.Import(string(text), nil)
		p := reading.Puzzle
		if err != nil {
			t.Fatalf("%s: %v", fields[0], err)
		}
		answer := "[[" + strings.ReplaceAll(fields[1], "/ ", "") + "]]"
		all = append(all, publishedPuzzle{strings.TrimSuffix(fields[0], ".txt"), strings.Replace(answer, "[none]", "", 1), p})
	}
	return all
}

func TestPublishedPuzzles(t *testing.T) {
	for _, c := range readPublished(t) {
		found, err := Solutions(t.Context(), c.puzzle, c.puzzle.Givens, 2, nil)
		if err != nil || fmt.Sprint(found) != c.answer {
			t.Fatalf("%s: %v, error %v; want %s", c.name, found, err, c.answer)
		}
		if grade, err := Grade(t.Context(), c.puzzle); err != nil || grade != oracle.Grade(c.puzzle) {
			t.Errorf("%s: %v, error %v; want %v", c.name, grade, err, oracle.Grade(c.puzzle))
		}
	}
}

// BenchmarkPublished solves each puzzle, proves that it has no second solution, and grades it.
func BenchmarkPublished(b *testing.B) {
	for _, c := range readPublished(b) {
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				if _, err := Solutions(b.Context(), c.puzzle, c.puzzle.Givens, 2, nil); err != nil {
					b.Fatal(err)
				}
				if _, err := Grade(b.Context(), c.puzzle); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
