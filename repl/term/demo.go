package term

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"crosslide/repl"
	"crosslide/repl/term/text"
	"crosslide/repl/view"
	"crosslide/repl/workspace"
)

//go:embed lessons/*.txt
var lessons embed.FS

const tour = "tour"

func lessonNames() []string {
	files, _ := lessons.ReadDir("lessons") // The folder is embedded, so this cannot fail.
	names := make([]string, len(files))
	for i, file := range files {
		names[i] = strings.TrimSuffix(file.Name(), ".txt")
	}
	return names
}

// IsLesson reports whether demo knows a script by that name.
func IsLesson(name string) bool { return slices.Contains(lessonNames(), strings.ToLower(name)) }

func (t *Terminal) demoVerb() *repl.Verb {
	return &repl.Verb{
		Name: "demo", Group: repl.Classroom, Usage: []string{"demo [" + strings.Join(lessonNames(), "|") + "]", "demo FILE"}, MaxArgs: 1,
		Summary: "Take the tour, or show a lesson or a script at your own pace",
		Welcome: "take a two-minute tour",
		Help: "Comments appear as narration. Each command stands at the prompt and waits for Enter; you can type others in between. " +
			"back returns to the command before, and stop, Ctrl-C or Ctrl-D leaves. Off a terminal the demo runs straight through.\n" +
			"demo alone is the tour. order teaches the order of operations, binary the bitwise signs, and sliding how to solve the sliding puzzle. " +
			"Their games are thrown away, unless you move in them.",
		Examples: []string{"demo", "demo binary", "demo monday.txt"},
		Complete: func(c *repl.Call, word string) []string {
			return append(repl.Choices(lessonNames()...)(c, word), repl.CompletePath()(c, word)...)
		},
		Run: t.demo,
	}
}

func (t *Terminal) demo(c *repl.Call) error {
	name := append(c.Args, tour)[0]
	from := origin{by: workspace.ByOwnDemo}
	if t.keyboard != nil && t.output.out.terminal != nil {
		from.pacer = &pacer{terminal: t}
	}
	return t.runNested(c, name, func() error {
		lesson, err := lessons.ReadFile("lessons/" + strings.ToLower(name) + ".txt")
		if err != nil {
			err := t.runFile(c, name, from)
			if errors.Is(err, fs.ErrNotExist) {
				return fmt.Errorf("%w; the built-in demos are %s", err, view.List(lessonNames(), "and"))
			}
			return err
		}
		defer c.Workspace.BeginDemo()()
		from.by = workspace.ByDemo
		c.Unlocked(func() {
			_, err = t.runScript(c.Context, Script{Name: name, Text: strings.NewReader(string(lesson))}, from)
		})
		return err
	})
}

// narrate shows a comment. A blank line sets it apart from the reply before it.
func (t *Terminal) narrate(comment string) {
	line := view.Clean(strings.TrimPrefix(strings.TrimLeft(comment, "#"), " "))
	t.output.say(func(p *text.Pen) {
		if !t.narrating {
			p.EndLine()
		}
		p.Paragraph(text.Narration, line)
	})
	t.narrating = true
}
