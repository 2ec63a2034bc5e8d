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

// Draw draws the message.
func (m Message) Draw(p *text.Pen, tone Tone) {
	for i, paragraph := range m {
		switch style := m.style(i, tone); tone {
		case Manual:
			p.Wrap(style, paragraph.Text)
		case Verbatim:
			p.Line(style, paragraph.Text)
		default:
			p.Paragraph(style, paragraph.Text)
		}
	}
}

// Passages returns the message for a front end to lay out. Lines that keep their columns go together.
func (m Message) Passages(tone Tone) (passages []text.Passage) {
	for i, paragraph := range m {
		if i > 0 && strings.HasPrefix(paragraph.Text, " ") && strings.HasPrefix(m[i-1].Text, " ") {
			passages[len(passages)-1].Text += "\n" + paragraph.Text
		} else {
			passages = append(passages, text.Passage{Style: m.style(i, tone), Text: paragraph.Text})
		}
	}
	return passages
}

// style returns that of a paragraph. A warning or a victory colours its first.
func (m Message) style(i int, tone Tone) text.Style {
	const longestHeading = 39
	switch {
	case tone == Victory && i == 0:
		return text.Good
	case tone == Warning && i == 0:
		return text.Bad
	case tone == Manual && strings.HasSuffix(m[i].Text, ":") && len(m[i].Text) <= longestHeading:
		return text.Strong
	}
	return text.Normal
}
