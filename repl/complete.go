package repl

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"crosslide/saves"
)

// Complete returns the words that could finish the last word of a line, without quotes, and the
// place in the line where that word starts.
func (s *Shell) Complete(caller Caller, line string) (start int, candidates []string) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.verbs.Complete(line, s.moveVerb, func(args []string) *Call {
		c := s.newCall(context.Background(), caller)
		c.Args = args
		return c
	})
}

// Choices returns a Verb.Complete that offers fixed words for the first argument.
func Choices(words ...string) func(*Call, string) []string {
	return func(c *Call, _ string) []string {
		if len(c.Args) > 0 {
			return nil
		}
		return words
	}
}

// CompletePath returns a Verb.Complete that offers, for the first argument, folders and the files
// with these endings, or all files if there are none. After the path it offers nothing.
func CompletePath(endings ...string) func(c *Call, word string) []string {
	return func(c *Call, word string) []string {
		if len(c.Args) > 0 {
			return nil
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
