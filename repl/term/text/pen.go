// Package text has the Pen with which boards, tables and messages draw themselves for a terminal or a pipe.
package text

import (
	"bytes"
	"strings"

	"github.com/fatih/color"
)

// Style is what a piece of text is. Colour may be off, so whatever a style shows must also show in the characters.
type Style int

// The styles.
const (
	Normal Style = iota
	Faint
	Strong
	Yours
	Hinted
	Flagged
	Target
	Good
	Bad
	Narration
	Lit
	Pencil
)

// There is no yellow and no blue, which vanish on a light screen and on a dark one.
var attributes = [...][]color.Attribute{
	Faint: {color.Faint}, Strong: {color.Bold}, Yours: {color.Bold, color.FgCyan}, Hinted: {color.Bold, color.FgMagenta},
	Flagged: {color.Bold, color.FgHiWhite, color.BgRed}, Target: {color.Bold, color.FgGreen},
	Good: {color.Bold, color.FgGreen}, Bad: {color.Bold, color.FgRed}, Narration: {color.FgGreen}, Lit: {color.Bold, color.ReverseVideo},
	Pencil: {color.FgCyan},
}

// Depth is how much colour a terminal shows.
type Depth int

// The depths. Plain text holds no escape sequences.
const (
	Plain Depth = iota
	Color256
	TrueColor
)

// Pen gathers text for one stream.
type Pen struct {
	Columns, Rows int
	Depth         Depth // Plain means no colour at all
	Wraps         bool  // messages are broken to fit Columns, as for a person
	Compact       bool  // a board is redrawn in place, and leaves out all that it can to fit Rows

	text        []byte
	top, bottom int // the lines of the last Figure
}

// Take returns what has been drawn, which is good until the pen is next used.
func (p *Pen) Take() []byte {
	text := p.text
	p.text = p.text[:0]
	return text
}

// Figure draws the part of a board that a message may speak of. It is kept in view, and the message may stand beside it.
func (p *Pen) Figure(drawing func()) {
	p.top = bytes.Count(p.text, []byte("\n"))
	drawing()
	p.bottom = bytes.Count(p.text, []byte("\n"))
}

// Sketch is a drawing as lines. Its Figure, if it has one, is Lines[Top:Bottom].
type Sketch struct {
	Lines       []string
	Top, Bottom int
}

// Sketch returns a drawing, and leaves it off the pen.
func (p *Pen) Sketch(drawing func(*Pen)) Sketch {
	trial := *p
	trial.text, trial.top, trial.bottom = nil, 0, 0
	drawing(&trial)
	lines := strings.Split(string(trial.text), "\n")
	return Sketch{lines[:len(lines)-1], trial.top, trial.bottom}
}

// Paint returns a text in a style.
func (p *Pen) Paint(style Style, text string) string {
	if p.Depth == Plain || style == Normal || text == "" {
		return text
	}
	paint := color.New(attributes[style]...)
	paint.EnableColor() // the library would otherwise go by standard output alone
	return paint.Sprint(text)
}

// Put adds a text to the line.
func (p *Pen) Put(style Style, text string) { p.text = append(p.text, p.Paint(style, text)...) }

// Space adds spaces to the line.
func (p *Pen) Space(count int) { p.Put(Normal, strings.Repeat(" ", max(0, count))) }

// Flow adds a word to the line if that then fits the width. If not, the word starts a new line, after an indent.
func (p *Pen) Flow(indent, word string, width int) {
	line := p.text[bytes.LastIndexByte(p.text, '\n')+1:]
	// To measure is slow, and no text is wider than its bytes.
	if len(line) > 0 && len(line)+len(word) > width && Width(string(line)+word) > width {
		p.EndLine()
		p.Put(Normal, indent)
	}
	p.Put(Normal, word)
}

// EndLine ends the line, without its trailing spaces.
func (p *Pen) EndLine() { p.text = append(bytes.TrimRight(p.text, " "), '\n') }

// Line draws a line as it is.
func (p *Pen) Line(style Style, text string) {
	p.Put(style, text)
	p.EndLine()
}

// Paragraph draws a line, broken to fit if the pen wraps.
func (p *Pen) Paragraph(style Style, text string) {
	if p.Wraps {
		p.Wrap(style, text)
	} else {
		p.Line(style, text)
	}
}

// TextWidth returns the longest line that a paragraph may have.
func (p *Pen) TextWidth() int {
	const readable = 80
	return min(readable, p.Columns) - 1
}

// Height returns the rows that some lines take, once the terminal has folded those that are too wide.
func (p *Pen) Height(lines []string) (rows int) {
	for _, line := range lines {
		rows += 1 + max(0, Width(line)-1)/p.Columns
	}
	return rows
}

// Wrap draws a line broken to fit, even in a pipe. A line that starts with a space is left whole.
func (p *Pen) Wrap(style Style, text string) {
	if strings.HasPrefix(text, " ") {
		p.Line(style, text)
		return
	}
	for _, line := range wrap(text, p.TextWidth(), "") {
		p.Line(style, line)
	}
}
