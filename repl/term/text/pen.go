// Package text draws a reply for a terminal or a pipe.
package text

import (
	"bytes"
	"strings"

	"github.com/fatih/color"

	"crosslide/repl/term/mosaic"
	"crosslide/repl/view"
)

// Style is what a piece of text is. No style is the only sign of anything.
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
)

// There is no yellow and no blue, which vanish on a light screen and on a dark one.
var attributes = [...][]color.Attribute{
	Faint: {color.Faint}, Strong: {color.Bold}, Yours: {color.Bold, color.FgCyan}, Hinted: {color.Bold, color.FgMagenta},
	Flagged: {color.Bold, color.FgHiWhite, color.BgRed}, Target: {color.Bold, color.FgGreen},
	Good: {color.Bold, color.FgGreen}, Bad: {color.Bold, color.FgRed}, Narration: {color.FgGreen}, Lit: {color.Bold, color.ReverseVideo},
}

// Pen gathers text for one stream.
type Pen struct {
	Columns, Rows int
	Depth         mosaic.Depth // Plain means no colour at all
	Wraps         bool         // messages are broken to fit Columns, as for a person

	text []byte
}

// Take returns what has been drawn, which is good until the pen is next used.
func (p *Pen) Take() []byte {
	text := p.text
	p.text = p.text[:0]
	return text
}

// Paint returns a text in a style.
func (p *Pen) Paint(style Style, text string) string {
	if p.Depth == mosaic.Plain || style == Normal || text == "" {
		return text
	}
	paint := color.New(attributes[style]...)
	paint.EnableColor() // the library would otherwise go by standard output alone
	return paint.Sprint(text)
}

func (p *Pen) put(style Style, text string) { p.text = append(p.text, p.Paint(style, text)...) }

func (p *Pen) space(count int) {
	for range count {
		p.text = append(p.text, ' ')
	}
}

func (p *Pen) endLine() { p.text = append(bytes.TrimRight(p.text, " "), '\n') }

// Line draws a line as it is.
func (p *Pen) Line(style Style, text string) {
	p.put(style, text)
	p.endLine()
}

// Paragraph draws a line, broken to fit if the pen wraps.
func (p *Pen) Paragraph(style Style, text string) { p.paragraph(style, text, p.Wraps) }

func (p *Pen) paragraph(style Style, text string, wraps bool) {
	const readable = 80
	if !wraps || strings.HasPrefix(text, " ") {
		p.Line(style, text)
		return
	}
	for _, line := range wrap(text, min(readable, p.Columns)-1) {
		p.Line(style, line)
	}
}

// Reply draws a reply that succeeded. The message comes last, next to the prompt.
func (p *Pen) Reply(r *view.Reply) {
	for _, table := range r.Tables {
		p.table(table)
	}
	if r.Cross != nil {
		p.cross(r.Cross)
	}
	if r.Slide != nil {
		p.slide(r.Slide)
	}
	if r.Message == "" {
		return
	}
	style := Normal
	if r.Tone == view.Victory {
		style = Good
	} else if r.Tone == view.Warning {
		style = Bad
	}
	for paragraph := range strings.SplitSeq(r.Message, "\n") {
		if r.Tone == view.Manual && strings.HasSuffix(paragraph, ":") && len(paragraph) < 40 {
			style = Strong
		}
		p.paragraph(style, paragraph, r.Tone == view.Manual || p.Wraps && r.Tone != view.Verbatim)
		style = Normal
	}
}

func (p *Pen) heading(title string, status view.Status) {
	p.endLine()
	p.put(Strong, title)
	if remark := status.Remark(); remark != "" {
		p.put(Target, " ("+remark+")")
	}
	p.endLine()
}
