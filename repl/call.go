package repl

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"crosslide/repl/view"
	"crosslide/saves"
)

// Caller is what a command needs from its front end while it runs.
type Caller interface {
	// Scripted reports whether the command comes from a script and not from a person.
	Scripted() bool
	// Progress reports on long work. fraction is 0 to 1, or negative if unknown.
	Progress(note string, fraction float64)
	// Ask shows a note, if any, and reads a line. It gives io.EOF when the player has no more, and
	// ErrCannotAsk where nobody is typing.
	Ask(note, prompt string) (string, error)
	// Path returns the path of a file that the player named, or refuses it.
	Path(name string) (string, error)
	// Open opens a file that the player named or sent, or refuses it.
	Open(name string) (io.ReadCloser, error)
}

// ErrCannotAsk is Caller.Ask's answer where nobody is typing.
var ErrCannotAsk = errors.New("nobody is there to ask")

// Call is one command being run. Handlers never print: they fill in the Reply.
type Call struct {
	Context context.Context
	Caller  Caller
	Shell   *Shell
	Args    []string
	Reply   *view.Reply

	highlight any // see Highlight
	effect
}

func (s *Shell) newCall(ctx context.Context, caller Caller) *Call {
	return &Call{Context: ctx, Caller: caller, Shell: s, Reply: &view.Reply{}}
}

// Aside runs work with the shell free for other commands, as a verb must to wait or to run a script.
// Games may change meanwhile.
func (c *Call) Aside(work func()) {
	c.Shell.mutex.Unlock()
	defer c.Shell.mutex.Lock()
	work()
}

// Ask reads a line from the player.
func (c *Call) Ask(note, prompt string) (line string, err error) {
	c.Aside(func() { line, err = c.Caller.Ask(note, prompt) })
	return line, err
}

// IsVerb reports whether a word is in the verb table.
func (c *Call) IsVerb(word string) bool { return c.Shell.verbs.Lookup(word) != nil }

// FreshSeed returns a seed for a puzzle that was asked for without one.
func (c *Call) FreshSeed() string { return c.Shell.randomWord(6) }

// ReadFile passes a file that the player named to read, and puts its name on any error.
func ReadFile[T any](c *Call, name string, read func(io.Reader) (T, error)) (content T, err error) {
	file, err := c.Caller.Open(name)
	if err == nil {
		defer file.Close()
		content, err = read(file)
	}
	if err == nil {
		return content, nil
	}
	err = fmt.Errorf("cannot read %s: %w", name, saves.Cause(err))
	endsFileName := func(word string) bool {
		return word != name && len(strings.Trim(filepath.Ext(word), ".0123456789")) > 1
	}
	if errors.Is(err, fs.ErrNotExist) && filepath.Ext(name) == "" && slices.ContainsFunc(c.Args, endsFileName) {
		err = fmt.Errorf("%w; a name with a space needs quotes", err)
	}
	return content, err
}

// CutReplace takes the word "replace" out of the arguments that follow a file name, and reports whether it was there.
func (c *Call) CutReplace() bool {
	for i, word := range c.Args {
		if i > 0 && strings.EqualFold(word, "replace") {
			c.Args = append(c.Args[:i:i], c.Args[i+1:]...)
			return true
		}
	}
	return false
}

// CheckWritable tells before long work whether WriteFile would refuse the name.
func (c *Call) CheckWritable(name string, replace bool) error {
	return c.writing(name, func(path string) error { return saves.CheckWritable(path, replace) })
}

// WriteFile writes a file that the player named. Without replace it refuses a path that exists.
func (c *Call) WriteFile(name string, data []byte, replace bool) error {
	return c.writing(name, func(path string) error { return saves.WriteFile(path, data, replace) })
}

func (c *Call) writing(name string, write func(path string) error) error {
	path, err := c.Caller.Path(name)
	if err == nil {
		err = write(path)
	}
	switch {
	case errors.Is(err, fs.ErrExist):
		return fmt.Errorf("%s exists already; put the word replace after it to write over it", name)
	case err != nil:
		return fmt.Errorf("cannot write %s: %w", name, err)
	}
	return nil
}
