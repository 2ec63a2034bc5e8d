package term

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"crosslide/repl"
	"crosslide/repl/term/editor"
	"crosslide/repl/term/text"
	"crosslide/repl/workspace"
	"crosslide/saves"
)

// caller implements repl.Caller for one command.
type caller struct {
	*Terminal
	ctx    context.Context
	origin workspace.Origin
}

func (c *caller) Origin() workspace.Origin { return c.origin }

func (c *caller) Progress(note string, fraction float64) { c.output.progress(note, fraction) }

func (c *caller) Ask(note, prompt string) (string, error) {
	if c.origin != workspace.ByHand || c.keyboard == nil {
		return "", repl.ErrCannotAsk
	}
	if note != "" {
		c.output.say(func(p *text.Pen) { p.Paragraph(text.Normal, note) })
	}
	line, err := c.readLine(c.ctx, editor.Request{Prompt: prompt})
	if interrupted(err) {
		err = context.Canceled
	}
	return line, err
}

// TypedAhead returns what has been typed or pasted and not yet read.
func (t *Terminal) TypedAhead() string {
	if e := t.editor.Load(); e != nil {
		return e.TypedAhead()
	}
	return ""
}

// Path expands a leading ~, since no system shell has done that for the line.
func (c *caller) Path(name string) (string, error) { return saves.ExpandHome(name) }

// findFile returns the path of a file to read. One that is not in the current folder may be beside
// the script that is running.
func (t *Terminal) findFile(name string) (string, error) {
	path, err := saves.ExpandHome(name)
	if err != nil || t.scripts.folder == "" || filepath.IsAbs(path) {
		return path, err
	}
	beside := filepath.Join(t.scripts.folder, path)
	if missing(path) && !missing(beside) {
		return beside, nil
	}
	return path, nil
}

func missing(path string) bool {
	_, err := os.Stat(path)
	return errors.Is(err, fs.ErrNotExist)
}

// Open returns a reader that Ctrl-C can interrupt, since a named pipe or a device can block for ever.
func (c *caller) Open(name string) (io.ReadCloser, error) {
	path, err := c.findFile(name)
	if err != nil {
		return nil, err
	}
	info, err := os.Stat(path)
	if err != nil {
		return nil, saves.Cause(err)
	}
	if info.Mode().IsRegular() || info.IsDir() {
		return os.Open(path)
	}
	reader, writer := io.Pipe()
	context.AfterFunc(c.ctx, func() { writer.CloseWithError(context.Canceled) })
	go func() {
		file, err := os.Open(path)
		if err == nil {
			_, err = io.Copy(writer, file)
			file.Close()
		}
		writer.CloseWithError(err)
	}()
	return reader, nil
}
