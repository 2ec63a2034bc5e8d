package generate

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"crosslide/cross"
	"crosslide/cross/options"
)

func TestNoNumberOnABoardPassesWithin(t *testing.T) {
	random := rand.New(rand.NewPCG(20, 20))
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] + " " }
	lines := []string{"crossword 5 easy ops=+- within=0..20 distinct seed=d"}
	for seed := range 150 {
		lines = append(lines, pick("2", "3", "3x2 bank", "crossword 3", "crossword 5")+pick("", "distinct")+
			pick("", "", "1..99", "-30..30", "0..12")+pick("within=0..12", "within=0..20", "within=3..40", "within=-9..9", "within=0..")+
			pick("", "ops=+-", "ops=+-^ mod=32")+pick("easy", "medium")+fmt.Sprint("seed=", seed))
	}
	for _, words := range lines {
		asked, err := options.Parse(strings.Fields(words))
		if err != nil {
			t.Fatalf("%s: %v", words, err)
		}
		r, err := Puzzle(t.Context(), parsed(t, words), nil)
		if err != nil {
			t.Errorf("%s: %v", words, err)
			continue
		}
		numbers := slices.Concat(r.Solution, r.Puzzle.Givens, r.Puzzle.Numbers())
		for line := range r.Puzzle.Lines {
			goal, _ := r.Puzzle.Goal(line, r.Solution)
			numbers = append(numbers, int(goal))
		}
		for _, n := range numbers {
			if n != cross.Empty && n != cross.Absent && !asked.Within.Holds(cross.Whole(int64(n))) {
				t.Errorf("%s has the number %d", words, n)
			}
		}
	}
}
