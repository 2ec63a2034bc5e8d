package test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"crosslide/repl/term"
)

// forEachFile checks that remake gives back each file exactly. With -update it rewrites them.
func forEachFile(t *testing.T, patterns []string, remake func(t *testing.T, text string) string) {
	for _, pattern := range patterns {
		paths, _ := filepath.Glob(pattern)
		if len(paths) == 0 {
			t.Fatal("no file matches", pattern)
		}
		for _, path := range paths {
			path, _ := filepath.Abs(path)
			t.Run(filepath.Base(path), func(t *testing.T) {
				text, err := os.ReadFile(path)
				if err != nil {
					t.Fatal(err)
				}
				compareFile(t, path, string(text), remake(t, string(text)))
			})
		}
	}
}

func compareFile(t *testing.T, path, stored, made string) {
	if made == stored {
		return
	}
	if *update {
		if err := os.WriteFile(path, []byte(made), 0o644); err != nil {
			t.Fatal(err)
		}
		return
	}
	storedLines, madeLines := strings.Split(stored+"\n(end)", "\n"), strings.Split(made+"\n(end)", "\n")
	at := 0
	for at < min(len(storedLines), len(madeLines))-1 && storedLines[at] == madeLines[at] {
		at++
	}
	t.Errorf("%s:%d differs; if that is meant, run go test ./test -update\n got %q\nwant %q", path, at+1, madeLines[at], storedLines[at])
}

// The manual's page of commands is what help says of each verb.
func TestDocsReference(t *testing.T) {
	forEachFile(t, []string{"../docs/commands.md"}, func(t *testing.T, _ string) string {
		h := newHome(t)
		page := "# Commands\n\nThis is what `help` says. `go test ./test -run Docs -update` rewrites it.\n\n"
		page += markdown(h.play("help typing").Message)
		for line := range strings.SplitSeq(h.play("help all").Message, "\n") {
			if !strings.HasPrefix(line, "  ") {
				page += "## " + strings.TrimSuffix(line, ":") + "\n\n"
				continue
			}
			verb := strings.Fields(line)[0]
			about, examples, _ := strings.Cut(strings.TrimPrefix(h.play("help "+verb).Message, "Usage:\n"), "\nExamples:\n  ")
			// A usage or an example that is only the verb would repeat the heading.
			page += "### " + verb + "\n\n" + markdown(strings.TrimPrefix(about, "  "+verb+"\n\n"))
			if examples != verb {
				page += "Examples: `" + strings.ReplaceAll(examples, "\n  ", "`, `") + "`\n\n"
			}
		}
		return strings.TrimSuffix(page, "\n")
	})
}

// markdown turns a text of help into paragraphs, and its indented lines into code blocks.
func markdown(help string) (page string) {
	inBlock := false
	for line := range strings.SplitSeq(help+"\n", "\n") {
		code, isCode := strings.CutPrefix(line, "  ")
		if isCode != inBlock {
			page += map[bool]string{true: "```\n", false: "```\n\n"}[isCode]
			inBlock = isCode
		}
		if isCode {
			page += code + "\n"
		} else if line != "" {
			page += strings.NewReplacer("_", `\_`, "*", `\*`).Replace(line) + "\n\n"
		}
	}
	return page
}

func TestBuiltInDemos(t *testing.T) {
	for _, name := range []string{"tour", "order", "binary"} {
		forEachFile(t, []string{"testdata/demos/" + name + ".txt"}, func(t *testing.T, _ string) string {
			want(t, name+" is a lesson", term.IsLesson(name), true)
			h := newHome(t)
			result := h.run("", "--demo", name)
			want(t, "errors", result.err, "")
			want(t, "games left", len(h.play("games").Games), 0)
			return result.out
		})
	}
}

func TestTourLeavesTheOpenGameAsItWas(t *testing.T) {
	h := newHome(t)
	after := h.play("new 4 seed=mine; hint; demo; show").Cross
	want(t, "size", after.Size, 4)
	want(t, "hints", after.Hints, 1)
	want(t, "games", len(h.play("games").Games), 1)
	want(t, "results", len(h.play("scores").Scores["cross"]), 0)
	want(t, "the puzzle whose answer it showed is practice", h.play("import classic").Cross.Practice, true)
}

// Every example in help is a command that the shell understands.
func TestHelpExamplesAreCommands(t *testing.T) {
	h := newHome(t)
	t.Chdir(t.TempDir())
	for line := range strings.Lines(h.play("help all").Message) {
		if !strings.HasPrefix(line, "  ") || strings.HasPrefix(line, "  gui") {
			continue
		}
		verb := strings.Fields(line)[0]
		_, examples, _ := strings.Cut(h.play("help "+verb).Message, "Examples:\n")
		if examples == "" {
			t.Errorf("%s has no examples", verb)
		}
		for _, a := range h.try("import classic\n" + examples) {
			if strings.HasPrefix(a.Error, "usage:") || strings.Contains(a.Error, "is not a") {
				t.Errorf("%s: %s", a.Command, a.Error)
			}
		}
	}
}

func TestHelpFitsTheScreen(t *testing.T) {
	h := newHome(t)
	pages := []string{"", "rules", "programmer", "grades", "score", "typing"}
	for line := range strings.Lines(h.play("help all").Message) {
		if strings.HasPrefix(line, "  ") {
			pages = append(pages, strings.Fields(line)[0])
		}
	}
	for _, page := range pages {
		text := h.run("help " + page).out
		wantNarrow(t, text)
		if lines := strings.Count(text, "\n"); page == "programmer" && lines > 23 {
			t.Errorf("help programmer has %d lines", lines)
		}
	}
}

func wantNarrow(t *testing.T, text string) {
	t.Helper()
	for line := range strings.SplitSeq(text, "\n") {
		if len([]rune(line)) > 80 {
			t.Errorf("wider than 80 columns: %q", line)
		}
	}
}

func TestHelpFitsOneScreen(t *testing.T) {
	const rows, prompts = 24, 2
	lines := strings.Split(strings.TrimSuffix(newHome(t).run("help").out, "\n"), "\n")
	if len(lines) > rows-prompts {
		t.Errorf("help takes %d rows:\n%s", len(lines), strings.Join(lines, "\n"))
	}
}
