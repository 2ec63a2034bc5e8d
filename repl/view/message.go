package view

import (
	"cmp"
	"fmt"
	"strings"

	"crosslide/repl/term/text"
)

// Message is what a reply says, in paragraphs.
type Message []Paragraph

// Paragraph is one line of a message. A text that starts with a space is laid out already, and is never wrapped.
type Paragraph struct {
	Text string
	Page string // what the page says in its place, if that differs
	Tip  bool   // it only says what to type next, so the page leaves it out unless Page is set
}

// OnPage gives the page its own words for the paragraph.
func (p *Paragraph) OnPage(format string, args ...any) { p.Page = Clean(fmt.Sprintf(format, args...)) }

// String joins the paragraphs, one to a line.
func (m Message) String() string {
	lines := make([]string, len(m))
	for i, paragraph := range m {
		lines[i] = paragraph.Text
	}
	return strings.Join(lines, "\n")
}

// ForPage returns the message in the page's words.
func (m Message) ForPage() (worded Message) {
	for _, paragraph := range m {
		if !paragraph.Tip || paragraph.Page != "" {
			worded = append(worded, Paragraph{Text: cmp.Or(paragraph.Page, paragraph.Text)})
		}
	}
	return worded
}

// Tone says what kind of message a reply has.
type Tone int

// The tones.
const (
	Plain    Tone = iota
	Warning       // a flag, or lines that miss
	Victory       // the move that won
	Manual        // help
	Verbatim      // a text to be copied, which is never wrapped
)

// Passages returns the message in its styles. A warning or a victory colours its first paragraph.
func (m Message) Passages(tone Tone) (passages []text.Passage) {
	const longestHeading = 39
	for i, end := 0, 1; i < len(m); i, end = end, end+1 {
		for end < len(m) && strings.HasPrefix(m[i].Text, " ") && strings.HasPrefix(m[end].Text, " ") {
			end++
		}
		style := text.Normal
		switch {
		case tone == Victory && i == 0:
			style = text.Good
		case tone == Warning && i == 0:
			style = text.Bad
		case tone == Manual && strings.HasSuffix(m[i].Text, ":") && len(m[i].Text) <= longestHeading:
			style = text.Strong
		}
		passages = append(passages, text.Passage{Style: style, Text: m[i:end].String()})
	}
	return passages
}
