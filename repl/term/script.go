package term

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"crosslide/repl"
	"crosslide/repl/interp"
	"crosslide/repl/view"
	"crosslide/repl/workspace"
	"crosslide/saves"
)

const maxDepth = 16

// Script is a text of commands.
type Script struct {
	Name string
	Text io.Reader
	// Folder is where the script's file is, if it has one. Files that it names are also looked for there.
	Folder string
}

// scriptState is what the session knows of the scripts that are running, one inside another.
type scriptState struct {
	depth    int    // how many source and demo commands are running
	folder   string // the Folder of the innermost script
	failures int    // scripted commands that have failed in this session
	aborting bool   // every running script must stop
}

// errLeft is how a paced script ends when the teacher leaves it.
var errLeft = errors.New("left")

func (t *Terminal) mustStopScript() bool { return t.session.Err() != nil || t.scripts.aborting }

// runScript returns the number of lines that it ran. A quit or a failed command is not an error here.
func (t *Terminal) runScript(ctx context.Context, script Script, from origin) (read int, err error) {
	const mostBinaryLines = 100
	outerFolder := t.scripts.folder
	t.scripts.folder = script.Folder
	defer func() { t.scripts.folder = outerFolder }()
	ctx, stopReading := context.WithCancel(ctx)
	defer stopReading()
	lines := t.lines(ctx, script.Text)
	for binaryLines := 0; binaryLines < mostBinaryLines; read++ {
		if t.mustStopScript() {
			return read, nil
		}
		line, err := lines.next()
		if err == io.EOF {
			return read, nil
		}
		if err != nil {
			return read, saves.Cause(err)
		}
		if strings.ContainsRune(line, 0) && !utf8.ValidString(line) {
			binaryLines++
		}
		from.file, from.line = script.Name, read+1
		if err := t.runLine(ctx, line, from); err != nil {
			return read, err
		}
	}
	return read, errors.New("this is not a text file")
}

func (t *Terminal) runLine(ctx context.Context, line string, from origin) error {
	demo := from.by != workspace.ByScript
	commands, comment := interp.Split(line)
	if demo && comment != "" && !strings.HasPrefix(comment, "#!") {
		t.narrate(comment)
		if from.pacer != nil {
			from.pacer.narration = append(from.pacer.narration, comment)
		}
	}
	for _, command := range commands {
		if t.mustStopScript() {
			return nil
		}
		if err := ctx.Err(); err != nil {
			return err
		}
		if from.pacer != nil {
			if err := from.pacer.add(ctx, command, from); err != nil {
				return err
			}
			continue
		}
		if demo || t.Echo {
			t.output.echo(t.promptText(), command)
		}
		t.exec(ctx, command, from)
	}
	return ctx.Err()
}

// runNested calls run for source or demo, and says in the reply how the script ended.
func (t *Terminal) runNested(c *repl.Call, name string, run func() error) error {
	if _, ours := c.Caller.(*caller); !ours {
		return errors.New("scripts and demos run only in the terminal")
	}
	scripts := &t.scripts
	if scripts.depth == maxDepth {
		// A script that sources itself twice would otherwise run 65,536 times.
		scripts.aborting = true
		return fmt.Errorf("scripts nest at most %d deep; does %s source itself?", maxDepth, name)
	}
	failedBefore := scripts.failures
	scripts.depth++
	err := run()
	scripts.depth--
	failed := scripts.failures - failedBefore
	switch {
	case errors.Is(err, errLeft):
		c.Say("Left %s.", name)
	case err != nil && t.session.Err() == nil:
		return err
	case scripts.aborting && scripts.depth > 0: // Only the outermost script reports the stop.
	case scripts.aborting:
		c.Say("Stopped %s at a failed command.", name)
	case failed > 0:
		c.Say("Finished %s, in which %s failed.", name, view.Count(failed, "command"))
	default:
		c.Say("Finished %s.", name)
	}
	return nil
}

// runFile runs a file that the player named. It releases the shell meanwhile, for the file's commands.
func (t *Terminal) runFile(c *repl.Call, name string, from origin) error {
	path, _ := t.findFile(name) // Any error comes again from ReadFile.
	_, err := repl.ReadFile(c, name, func(file io.Reader) (lines int, err error) {
		c.Unlocked(func() {
			lines, err = t.runScript(c.Context, Script{Name: name, Text: file, Folder: filepath.Dir(path)}, from)
		})
		return lines, err
	})
	return err
}

func (t *Terminal) sourceVerb() *repl.Verb {
	return &repl.Verb{
		Name: "source", Group: repl.Classroom, Usage: []string{"source FILE"}, MinArgs: 1, MaxArgs: 1,
		Summary: "Run the commands in a file",
		Help: "A failed command is reported with its file and line, and the rest go on. A file that the script reads is also looked for beside it. " +
			"A result from a script is marked, and ranks below the others.",
		Examples: []string{"source warm-up.txt"},
		Complete: repl.CompletePath(),
		Run: func(c *repl.Call) error {
			return t.runNested(c, c.Args[0], func() error { return t.runFile(c, c.Args[0], origin{by: workspace.ByScript}) })
		},
	}
}
