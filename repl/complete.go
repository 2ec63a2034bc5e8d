package repl

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"crosslide/repl/view"
	"crosslide/saves"
)

// Complete returns the words that could finish the last word of a line, without quotes, and the
// place in the line where that word starts.
func (s *Shell) Complete(caller Caller, line string) (start int, candidates []string) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	command := line
	words, rest := scan(command)
	for strings.HasPrefix(rest, ";") {
		command = rest[1:]
		words, rest = scan(command)
	}
	if rest != "" {
		return len(line), nil
	}
	start, typed := len(line), ""
	if last := len(words) - 1; last >= 0 && words[last].end == len(command) {
		start, typed, words = len(line)-len(command)+words[last].start, words[last].text, words[:last]
	}
	c := s.newCall(context.Background(), caller)
	for _, w := range words {
		c.Args = append(c.Args, w.text)
	}
	for _, candidate := range s.candidates(c, typed) {
		if strings.HasPrefix(saves.Fold(candidate), saves.Fold(typed)) && view.Clean(candidate) == candidate {
			candidates = append(candidates, candidate)
		}
	}
	return start, slices.Compact(candidates)
}

func (s *Shell) candidates(c *Call, typed string) []string {
	first := strings.ToLower(append(c.Args, typed)[0])
	verb := s.named[first]
	switch {
	case verb != nil && len(c.Args) > 0:
		c.Args = c.Args[1:]
	case s.front != nil && s.front.kind.IsMove(first) && (len(c.Args) > 0 || !slices.ContainsFunc(s.verbNames(), hasPrefix(first))):
		verb = s.named[s.front.kind.MoveVerb]
	case len(c.Args) == 0:
		return s.verbNames()
	}
	if verb == nil || verb.Complete == nil {
		return nil
	}
	if verb.Commas {
		c.Args = SplitCommas(c.Args)
	}
	return verb.Complete(c, typed)
}

func hasPrefix(prefix string) func(string) bool {
	return func(word string) bool { return strings.HasPrefix(word, prefix) }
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
