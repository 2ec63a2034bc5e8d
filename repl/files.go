package repl

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"path/filepath"
	"slices"
	"strings"

	"crosslide/saves"
)

// ReadFile passes a file that the player named to read, and puts its name on any error.
func ReadFile[T any](c *Call, name string, read func(io.Reader) (T, error)) (content T, err error) {
	c.saveFirst()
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

// SavedGames yields the player's saves of one kind of game, newest first. It passes over any that
// cannot be read.
func (c *Call) SavedGames(kind string) iter.Seq[*saves.File] {
	return func(yield func(*saves.File) bool) {
		entries, _ := c.Shell.workspace.List(c.Context)
		for _, entry := range entries {
			if entry.Kind != kind {
				continue
			}
			if file, err := entry.Read(); err == nil && !yield(file) {
				return
			}
		}
	}
}
