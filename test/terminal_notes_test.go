package test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
)

func TestTheNotesUnderABoardAreSaidOnlyWhenTheyAreNews(t *testing.T) {
	steps := []struct{ command, notes string }{
		{"new 3 easy seed=manual", "rules rebuild"}, {"hint", "key"}, {"hint", ""}, {"undo 2", ""}, {"redo", ""}, {"mark 2 2 1", "key"},
		{"show", "rules key rebuild"}, {"base hex", "rules rebuild"}, {"base dec", "rules rebuild"}, {"slide new 3 seed=a", "rebuild"}, {"hint", "key"},
		{"clear 2 2", "rules key rebuild"}, {"save kept", ""}, {"load kept", "rules key rebuild"}, {"pause", ""}, {"resume", "rules key rebuild"},
		{"import classic", "rules"}, {"import classic", "rules"},
	}
	script := ""
	for _, step := range steps {
		script += step.command + "\n"
	}
	result := newHome(t).run(script, "--echo")
	want(t, "errors", result.err, "")
	replies := regexp.MustCompile(`(?m)^\w+> .*$`).Split(result.out, -1)[1:]
	names := strings.NewReplacer("Numbers 1 to", "rules", "Key:", "key", "This puzzle:", "rebuild")
	for i, step := range steps {
		notes := regexp.MustCompile(`(?m)^(Numbers 1 to|Key:|This puzzle:)`).FindAllString(replies[i], -1)
		want(t, fmt.Sprint("the notes of step ", i, ", ", step.command), names.Replace(strings.Join(notes, " ")), step.notes)
	}
}
