package test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"crosslide/test/published"
)

func TestPublishedPuzzlesPlayToTheirAnswers(t *testing.T) {
	h := newHome(t)
	for _, row := range h.table(published.Path(t, "cross/puzzles/answers.tsv"))[1:] {
		script := "import " + published.Path(t, "cross/puzzles/"+row[0])
		if row[1] == "none" {
			wantIn(t, h.refusal(script), "no solution")
			continue
		}
		board := h.play(script + " check").Cross
		want(t, row[0]+" is unique", board.Unique, true)
		script = "load"
		for r, numbers := range strings.Split(row[1], "/") {
			for c, number := range strings.Fields(numbers) {
				if !board.Given[r][c] {
					script += fmt.Sprintf("; set %d %d %s", r+1, c+1, number)
				}
			}
		}
		want(t, row[0], h.play(script).Cross.State, "solved")
	}
}

func TestTypingsImportAsClassic(t *testing.T) {
	h := newHome(t)
	classic := h.play("import classic; export").Message
	paths, _ := filepath.Glob("../cross/typed/testdata/[a-z]*.*")
	want(t, "typings", len(paths), 5)
	for _, path := range paths {
		want(t, path, h.play("import "+path+"; export").Message, classic)
	}
}

func TestCalcAgreesWithJava(t *testing.T) {
	h := newHome(t)
	rows := h.table("../cross/calc/testdata/java-lines.tsv")[1:]
	var script strings.Builder
	for _, row := range rows {
		fmt.Fprintf(&script, "calc %s %s %s\n", row[0], strings.TrimSuffix("mod="+row[1], "mod=0"), row[2])
	}
	answers := h.try(script.String())
	want(t, "replies", len(answers), 600)
	for i, a := range answers {
		got := "undefined"
		if a.OK {
			got = fmt.Sprintf("%.0f", a.Value)
		}
		want(t, a.Command, got, rows[i][3])
	}
}

func korfScript(h *home) (script string, lengths []string) {
	for _, row := range h.table(published.Path(h, "slide/korf100.tsv")) {
		script, lengths = script+"slide from "+row[1]+"\nsolve\n", append(lengths, row[2])
	}
	return script, lengths
}

func TestKorfPositionsThroughTheShell(t *testing.T) {
	h := newHome(t)
	script, lengths := korfScript(h)
	answers := h.try(script)
	want(t, "replies", len(answers), 2*len(lengths))
	for i, length := range lengths {
		solved := answers[2*i+1].Slide
		want(t, answers[2*i].Command, fmt.Sprint(len(solved.Solution), solved.Shortest), length+" true")
	}
}
