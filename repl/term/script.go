package term

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"crosslide/repl"
	"crosslide/repl/interp"
	"crosslide/repl/view"
	"crosslide/saves"
)

const maxDepth = 16

// scriptStyle is how a script's lines are presented.
type scriptStyle struct {
	echo    bool
	narrate bool // comments are shown
	paced   bool // each command waits for Enter
}

// exec runs one command and draws its reply.
func (t *Terminal) exec(ctx context.Context, command string, at place, scripted bool) {
	t.tellNews()
	if t.output.out.terminal != nil {
		t.output.flush()
	}
	reply := t.shell.Exec(ctx, &caller{t, ctx, scripted}, command)
	t.conclude(reply, at, scripted)
}

func (t *Terminal) conclude(reply *view.Reply, at place, scripted bool) {
	t.output.reply(reply, at, scripted)
	t.narrating = false
	if reply.Err != nil && scripted {
		t.failures++
		t.unwinding = t.unwinding || t.Bail
	}
	if reply.Quit || t.Bail && t.unwinding && t.keyboard == nil {
		t.end()
	}
	if t.depth == 0 {
		t.unwinding = false
	}
}

// runTop runs a script that no command asked for, so that its own fault needs a reply of its own.
func (t *Terminal) runTop(script Script, style scriptStyle) {
	if lines, err := t.runScript(t.session, script, style); err != nil && !interrupted(err) {
		t.conclude(&view.Reply{Err: err}, place{script.Name, lines + 1}, true)
	}
}

// errLeft is how a paced script ends when the teacher leaves it.
var errLeft = errors.New("left")

// runScript returns the lines read, and what stopped the script short, other than a quit or a failed command.
func (t *Terminal) runScript(ctx context.Context, script Script, style scriptStyle) (read int, err error) {
	const binaryLines = 100
	lines, stop := t.lines(ctx, script.Text)
	defer stop()
	for junk := 0; junk < binaryLines; read++ {
		if t.session.Err() != nil || t.unwinding {
			return read, nil
		}
		line, err := lines.next()
		if err == io.EOF {
			return read, nil
		} else if err != nil {
			return read, saves.Cause(err)
		}
		if strings.ContainsRune(line, 0) && !utf8.ValidString(line) {
			junk++
		}
		if err := t.runLine(ctx, line, place{script.Name, read + 1}, style); err != nil {
			return read, err
		}
	}
	return read, errors.New("this is not a text file")
}

func (t *Terminal) runLine(ctx context.Context, line string, at place, style scriptStyle) error {
	commands, comment := interp.Split(line)
	if style.narrate && comment != "" && !strings.HasPrefix(comment, "#!") {
		t.narrate(comment)
	}
	for _, command := range commands {
		if t.session.Err() != nil || t.unwinding {
			return nil
		}
		if err := ctx.Err(); err != nil {
			return err
		}
		if style.paced {
			if err := t.step(ctx, command, at); err != nil {
				return err
			}
			continue
		}
		if style.echo {
			t.output.echo(t.promptText(), command)
		}
		t.exec(ctx, command, at, true)
	}
	return ctx.Err()
}

// nested runs a script for source or demo, with the shell free for its commands.
func (t *Terminal) nested(c *repl.Call, name string, run func() error) error {
	if _, ours := c.Caller.(*caller); !ours {
		return errors.New("scripts and demos run only in the terminal")
	}
	if t.depth == maxDepth {
		// A script that sources itself twice would otherwise run 65,536 times.
		t.unwinding = true
		return fmt.Errorf("scripts nest at most %d deep; does %s source itself?", maxDepth, name)
	}
	t.depth++
	before := t.failures
	err := run()
	t.depth--
	switch failed := t.failures - before; {
	case errors.Is(err, errLeft):
		c.Say("Left %s.", name)
	case err != nil && t.session.Err() == nil:
		return err
	case t.unwinding && t.depth > 0: // the outermost script speaks for all
	case t.unwinding:
		c.Say("Stopped %s at a failed command.", name)
	case failed > 0:
		c.Say("Finished %s, in which %s failed.", name, view.Count(failed, "command"))
	default:
		c.Say("Finished %s.", name)
	}
	return nil
}

func (t *Terminal) runFile(c *repl.Call, name string, style scriptStyle) error {
	_, err := repl.ReadFile(c, name, func(file io.Reader) (lines int, err error) {
		c.Unlocked(func() { lines, err = t.runScript(c.Context, Script{name, file}, style) })
		return lines, err
	})
	return err
}

func (t *Terminal) sourceVerb() *repl.Verb {
	return &repl.Verb{
		Name: "source", Group: repl.Classroom, Usage: []string{"source FILE"}, MinArgs: 1, MaxArgs: 1,
		Summary:  "Run the commands in a file",
		Help:     "A failed command is reported with its file and line, and the rest go on. A result from a script is marked, and ranks below the others.",
		Examples: []string{"source warm-up.txt"},
		Complete: repl.CompletePath(),
		Run: func(c *repl.Call) error {
			return t.nested(c, c.Args[0], func() error { return t.runFile(c, c.Args[0], scriptStyle{echo: t.Echo}) })
		},
	}
}
