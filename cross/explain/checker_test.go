package explain_test

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"crosslide/cross/explain"
	"crosslide/cross/internal/checker"
)

// The sweeps mean something only if the checker notices a wrong number or a missing line. Some changes
// are harmless: a looser bound can still be true, and a line that only restates can go.
func TestTheCheckerNoticesMistakes(t *testing.T) {
	digits := regexp.MustCompile(`\d+`)
	var changed, changesMissed, dropped, dropsMissed int
	for _, words := range []string{"3 medium", "3 hard distinct", "3 expert", "4 hard precedence", "crossword 5 hard", "3 hard programmer"} {
		r := generated(t, words, 1)
		hint, _ := explain.Explain(t.Context(), explain.Position{Puzzle: r.Puzzle, Grid: r.Puzzle.Givens, Solution: r.Solution, Unique: true}, explain.Anywhere)
		passes := func(lines []string) bool {
			shown, err := checker.Check(r.Puzzle, r.Puzzle.Givens, lines)
			return err == nil && slices.Equal(shown.Numbers[hint.Square], []int{hint.Value})
		}
		lines := hint.Working.Texts()
		for i, line := range lines {
			if !strings.Contains(line, "hat is ") {
				dropped++
				if passes(slices.Delete(slices.Clone(lines), i, i+1)) {
					dropsMissed++
					t.Logf("%s: can do without %q", words, line)
				}
			}
			for _, at := range digits.FindAllStringIndex(line, -1) {
				n, _ := strconv.Atoi(line[at[0]:at[1]])
				wrong := slices.Clone(lines)
				wrong[i] = line[:at[0]] + strconv.Itoa(n+1) + line[at[1]:]
				changed++
				if passes(wrong) {
					changesMissed++
					t.Logf("%s: accepts %q", words, wrong[i])
				}
			}
		}
	}
	if changed < 200 || changesMissed*6 > changed || dropsMissed*6 > dropped {
		t.Errorf("the checker accepted %d of %d wrong numbers, and %d of %d missing lines", changesMissed, changed, dropsMissed, dropped)
	}
}
