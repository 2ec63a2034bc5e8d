package interp

import (
	"slices"
	"strings"

	"crosslide/repl/view"
	"crosslide/saves"
)

// Complete returns the words that could finish the last word of a line, without quotes, and the
// place in the line where that word starts. newCall makes what a verb's own Complete takes.
func (t *Table[C]) Complete(line string, shorthand Shorthand, newCall func(args []string) C) (start int, candidates []string) {
	command := line
	words, rest := scan(command)
	for strings.HasPrefix(rest, ";") {
		command = rest[1:]
		words, rest = scan(command)
	}
	start = len(line)
	if rest != "" {
		return start, nil // The cursor is in a comment.
	}
	var finished []string
	typed := ""
	for _, w := range words {
		if w.end == len(command) {
			start -= len(command) - w.start
			typed = w.text
		} else {
			finished = append(finished, w.text)
		}
	}
	for _, candidate := range t.candidates(finished, typed, shorthand, newCall) {
		if strings.HasPrefix(saves.Fold(candidate), saves.Fold(typed)) && view.Clean(candidate) == candidate {
			candidates = append(candidates, candidate)
		}
	}
	return start, slices.Compact(candidates)
}

func (t *Table[C]) candidates(finished []string, typed string, shorthand Shorthand, newCall func([]string) C) []string {
	var verb *Verb[C]
	args := finished
	switch {
	case len(finished) == 0:
		// The first word is taken for a bare move only if it cannot become a verb.
		startsVerb := func(name string) bool { return strings.HasPrefix(name, strings.ToLower(typed)) }
		if slices.ContainsFunc(t.names(), startsVerb) {
			return t.names()
		}
		verb = t.Lookup(shorthand(typed))
	case t.Lookup(finished[0]) != nil:
		verb = t.Lookup(finished[0])
		args = finished[1:]
	default:
		verb = t.Lookup(shorthand(finished[0]))
	}
	if verb == nil || verb.Complete == nil {
		return nil
	}
	return verb.Complete(newCall(verb.arguments(args)), typed)
}
