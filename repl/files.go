package repl

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"crosslide/saves"
)

// This file is how a handler reads, writes and completes the files that a player names.

// ReadFile passes a file that the player named to read, and puts its name on any error.
func ReadFile[T any](c *Call, name string, read func(io.Reader) (T, error)) (content T, err error) {
	// A script saves only now and then, and its moves must not be lost if a large file brings the program down.
	c.Workspace.SaveGames(c.Context)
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

// CompletePath returns a Verb.Complete that offers, for the first argument, folders and the files
// with these endings, or all files if there are none. After the path it offers nothing.
func CompletePath(endings ...string) func(c *Call, word string) []string {
	return PathThen(nil, endings...)
}

// PathThen is CompletePath for a verb that takes some words after the path.
func PathThen(words []string, endings ...string) func(c *Call, word string) []string {
	return func(c *Call, word string) []string {
		if len(c.Args) > 0 {
			return words
		}
		return c.Paths(word, endings...)
	}
}

// Paths lists what stands in the folder of a half-typed path.
func (c *Call) Paths(word string, endings ...string) []string {
	folder, typed := filepath.Split(word)
	dir, err := c.Caller.Path(folder + ".")
	if err != nil {
		return nil
	}
	entries, _ := os.ReadDir(dir) // a folder that cannot be read offers nothing
	var paths []string
	for _, entry := range entries {
		name := entry.Name()
		if name[0] == '.' && typed == "" || !strings.HasPrefix(saves.Fold(name), saves.Fold(typed)) {
			continue
		}
		if info, err := os.Stat(filepath.Join(dir, name)); err == nil && info.IsDir() {
			paths = append(paths, folder+name+"/")
		} else if endings == nil || slices.Contains(endings, strings.ToLower(filepath.Ext(name))) {
			paths = append(paths, folder+name)
		}
	}
	return paths
}
