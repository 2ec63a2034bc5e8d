package interp

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// MaxLine is the limit on a command line, in bytes.
const MaxLine = 64 << 10

// ErrLongLine refuses a line past MaxLine.
var ErrLongLine = fmt.Errorf("the line is longer than the limit of %d KiB", MaxLine>>10)

// closers gives the end of each kind of quote, those of word processors too.
var closers = map[rune]rune{'"': '"', '\'': '\'', '“': '”', '‘': '’'}

// word is a word of a command, with its quotes removed, and where it stands in the line.
type word struct {
	text       string
	start, end int
	unclosed   bool
}

// scan reads one command from the start of line. rest begins at the ; or # that ends it, if any.
func scan(line string) (words []word, rest string) {
	for at := 0; at < len(line); {
		char, size := utf8.DecodeRuneInString(line[at:])
		switch {
		case char == ';' || char == '#':
			return words, line[at:]
		case separates(char):
			at += size
		default:
			words = append(words, scanWord(line, at))
			at = words[len(words)-1].end
		}
	}
	return words, ""
}

// separates reports whether a character stands between words. A byte order mark does, because
// files that were joined end to end have one in the middle.
func separates(char rune) bool { return unicode.IsSpace(char) || char == '\ufeff' }

// scanWord reads the word that begins at start. A quote opens only at the start of a word or after
// an =, so that O'Brien needs no quoting.
func scanWord(line string, start int) word {
	w := word{start: start, end: start}
	plain := start // where the text not yet copied begins
	for w.end < len(line) {
		char, size := utf8.DecodeRuneInString(line[w.end:])
		if char == ';' || separates(char) {
			break
		}
		if w.end == plain || line[w.end-1] == '=' {
			if closer, opens := closers[char]; opens {
				quoted, after, closed := strings.Cut(line[w.end+size:], string(closer))
				w.text += line[plain:w.end] + quoted
				w.end = len(line) - len(after)
				w.unclosed = !closed
				plain = w.end
				continue
			}
		}
		w.end += size
	}
	w.text += line[plain:w.end]
	return w
}

// Split parts a line into its commands, and its comment, which keeps its #.
func Split(line string) (commands []string, comment string) {
	if len(line) > MaxLine {
		return []string{line}, ""
	}
	for {
		words, rest := scan(line)
		if len(words) > 0 {
			commands = append(commands, line[words[0].start:words[len(words)-1].end])
		}
		if !strings.HasPrefix(rest, ";") {
			return commands, rest
		}
		line = rest[1:]
	}
}

// Words splits one command into its words, and takes off their quotes.
func Words(command string) ([]string, error) {
	if len(command) > MaxLine {
		return nil, ErrLongLine
	}
	words, rest := scan(command)
	if strings.Trim(rest, "; ") != "" && rest[0] == ';' {
		return nil, fmt.Errorf("send one command at a time, without %q", rest)
	}
	texts := make([]string, len(words))
	for i, w := range words {
		if w.unclosed {
			return nil, fmt.Errorf("the quote in %s is not closed", command[w.start:])
		}
		texts[i] = w.text
	}
	return texts, nil
}

// Quote returns text as one word of a command line.
func Quote(text string) string {
	if words, rest := scan(text); len(words) == 1 && words[0].text == text && !words[0].unclosed && rest == "" {
		return text
	}
	return `"` + strings.ReplaceAll(text, `"`, `"'"'"`) + `"`
}

var (
	// draggedPath matches a word that starts at the root or the home folder, or else a quote to pass over.
	draggedPath = regexp.MustCompile(`(^|[\s=])(?:(~?/(?:\\.|[^\s;])*)|"[^"]*"|'[^']*')`)
	escaped     = regexp.MustCompile(`\\([^\pL\pN])`)
)

// QuoteDragged rewrites each path that was dragged into a terminal, which puts a backslash before its spaces and
// punctuation. It is only for a typed line, since in a script a backslash is an ordinary character.
func QuoteDragged(line string) string {
	return draggedPath.ReplaceAllStringFunc(line, func(found string) string {
		match := draggedPath.FindStringSubmatch(found)
		if !escaped.MatchString(match[2]) {
			return found
		}
		return match[1] + Quote(escaped.ReplaceAllString(match[2], "$1"))
	})
}

// CommandLine joins words into a line that gives them back.
func CommandLine(words ...string) string {
	quoted := make([]string, len(words))
	for i, text := range words {
		quoted[i] = Quote(text)
	}
	return strings.Join(quoted, " ")
}

// SplitCommas parts words at commas, which people put between numbers. The value of an option keeps
// those inside it.
func SplitCommas(words []string) []string {
	parts := make([]string, 0, len(words))
	for _, text := range words {
		for text = strings.Trim(text, ","); text != ""; text = strings.TrimLeft(text, ",") {
			part, rest, _ := strings.Cut(text, ",")
			if strings.Contains(part, "=") {
				part = text
				rest = ""
			}
			parts = append(parts, part)
			text = rest
		}
	}
	return parts
}

// Option returns the value of a word of the form key=value, whose key may be in any letter case.
func Option(word, key string) (value string, found bool) {
	name, value, found := strings.Cut(word, "=")
	return value, found && strings.EqualFold(name, key)
}
