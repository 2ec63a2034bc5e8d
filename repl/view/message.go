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

// Draw draws the message. A warning or a victory colours its first paragraph.
func (m Message) Draw(p *text.Pen, tone Tone) {
	const longestHeading = 39
	for i, paragraph := range m {
		style := text.Normal
		switch {
		case tone == Victory && i == 0:
			style = text.Good
		case tone == Warning && i == 0:
			style = text.Bad
		case tone == Manual && strings.HasSuffix(paragraph.Text, ":") && len(paragraph.Text) <= longestHeading:
			style = text.Strong
		}
		switch tone {
		case Manual:
			p.Wrap(style, paragraph.Text)
		case Verbatim:
			p.Line(style, paragraph.Text)
		default:
			p.Paragraph(style, paragraph.Text)
		}
	}
}
