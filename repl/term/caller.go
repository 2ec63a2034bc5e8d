package term

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"strings"

	"crosslide/repl"
	"crosslide/repl/term/editor"
	"crosslide/repl/term/text"
	"crosslide/saves"
)

// caller implements repl.Caller for one command.
type caller struct {
	*Terminal
	ctx      context.Context
	scripted bool
}

func (c *caller) Scripted() bool { return c.scripted }

func (c *caller) Progress(note string, fraction float64) { c.output.progress(note, fraction) }

func (c *caller) Ask(note, prompt string) (string, error) {
	if c.scripted || c.keyboard == nil {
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

// Path expands ~, as no other shell has seen the line.
func (c *caller) Path(name string) (string, error) {
	if rest, found := strings.CutPrefix(name, "~/"); found {
		home, err := os.UserHomeDir()
		return filepath.Join(home, rest), err
	}
	return name, nil
}

// Open gives way to Ctrl-C, since opening or reading a named pipe or a device can wait for ever.
func (c *caller) Open(name string) (io.ReadCloser, error) {
	path, err := c.Path(name)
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
