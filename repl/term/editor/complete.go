package editor

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"crosslide/repl/interp"
	"crosslide/repl/term/text"
)

// Completer returns the words that could stand at the end of a line, and the byte at which they would start.
type Completer func(line string) (start int, candidates []string)

// complete finishes the word before the cursor as far as it can, or else lists the ways to go on.
// Readline's own completion is case-sensitive, cannot quote, and panics on a candidate wider than the screen.
func (e *Editor) complete(completer Completer) {
	e.settle()
	line := string(e.current.line[:e.current.cursor])
	var start int
	var candidates []string
	e.callOut(func() { start, candidates = completer(line) })
	if len(candidates) == 0 {
		fmt.Fprint(e.out, "\a")
		return
	}
	typed := line[start:]
	word := interp.Quote(sharedStart(candidates))
	finished := len(candidates) == 1 && !strings.HasSuffix(candidates[0], "=") && !strings.HasSuffix(candidates[0], "/")
	if finished {
		word += " "
	} else {
		word = strings.TrimSuffix(word, `"`)
	}
	if finished || len(strings.TrimPrefix(word, `"`)) > len(strings.TrimPrefix(typed, `"`)) {
		e.replace(utf8.RuneCountInString(line[:start]), word)
		return
	}
	e.above(func() { fmt.Fprint(e.out, columns(candidates, e.width())) })
}

func sharedStart(words []string) string {
	shared := []rune(words[0])
	for _, word := range words[1:] {
		for !strings.HasPrefix(strings.ToLower(word), strings.ToLower(string(shared))) {
			shared = shared[:len(shared)-1]
		}
	}
	return string(shared)
}

func columns(words []string, screen int) string {
	const most = 100
	more := len(words) - most
	words = words[:min(most, len(words))]
	width := 0
	for _, word := range words {
		width = max(width, text.Width(word)+2)
	}
	var list text.Pen
	for _, word := range words {
		list.Flow("", word+strings.Repeat(" ", width-text.Width(word)), screen)
	}
	list.EndLine()
	if more > 0 {
		list.Line(text.Normal, fmt.Sprintf("and %d more", more))
	}
	return string(list.Take())
}
