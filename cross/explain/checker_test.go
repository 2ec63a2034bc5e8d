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

// falsifications returns ways to spoil a line, by kind.
func falsifications(line string) map[string][]string {
	spoiled := map[string][]string{}
	for _, at := range regexp.MustCompile(`\d+`).FindAllStringIndex(line, -1) {
		n, _ := strconv.Atoi(line[at[0]:at[1]])
		spoiled["a wrong number"] = append(spoiled["a wrong number"], line[:at[0]]+strconv.Itoa(n+1)+line[at[1]:])
	}
	for _, at := range regexp.MustCompile(` [-+x÷] `).FindAllStringIndex(line, -1) {
		other := map[bool]string{true: " - ", false: " + "}[line[at[0]:at[1]] == " + "]
		spoiled["a wrong sign"] = append(spoiled["a wrong sign"], line[:at[0]]+other+line[at[1]:])
	}
	if list := regexp.MustCompile(`(hat is|are) [^,]+(,| or| and) `).FindStringSubmatchIndex(line); list != nil {
		spoiled["a way left out"] = []string{line[:list[3]] + " " + line[list[1]:]}
	}
	return spoiled
}

// The sweeps mean something only if the checker notices what is false or missing. A few changes are harmless:
// a looser bound is still true, so is 2 + 2 for 2 x 2, and a line that only spells a sum out can go.
func TestTheCheckerRejectsFalsifiedLines(t *testing.T) {
	tried, missed := map[string]int{}, map[string]int{}
	for _, words := range []string{"3 hard", "3 hard distinct", "3 expert", "6 hard", "4 hard precedence ops=+-x÷", "crossword hard", "3 hard programmer", "3 hard mod=10"} {
		for seed := range 3 {
			r := generated(t, words, seed)
			hints, _ := explain.Answer(t.Context(), r.Puzzle, r.Solution, true)
			g := slices.Clone(r.Puzzle.Givens)
			for _, hint := range hints[:3] {
				try := func(kind, what string, lines []string) {
					tried[kind]++
					if shown, err := checker.Check(r.Puzzle, g, nil, lines); err == nil && shown.Numbers[hint.Square] == hint.Value {
						missed[kind]++
						t.Logf("%s, seed %d: accepts %s: %q", words, seed, kind, what)
					}
				}
				lines := hint.Working.Texts()
				for i, line := range lines {
					if !strings.HasPrefix(line, "So ") {
						try("a line left out", line, slices.Delete(slices.Clone(lines), i, i+1))
					}
					for kind, spoiled := range falsifications(line) {
						for _, wrong := range spoiled {
							try(kind, wrong, slices.Replace(slices.Clone(lines), i, i+1, wrong))
						}
					}
				}
				g[hint.Square] = hint.Value
			}
		}
	}
	for kind, percent := range map[string]int{"a wrong number": 1, "a wrong sign": 1, "a way left out": 0, "a line left out": 6} {
		if tried[kind] < 30 || missed[kind]*100 > percent*tried[kind] {
			t.Errorf("with %s, the checker accepted %d workings of %d", kind, missed[kind], tried[kind])
		}
	}
}
