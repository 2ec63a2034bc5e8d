package text

import "strings"

// Passage is a text that is kept together where a message is parted: a paragraph, or lines that are laid out
// already. Those start with a space.
type Passage struct {
	Style Style
	Text  string
}

// Lines breaks a passage to fit a width.
func (p Passage) Lines(width int) (lines []Passage) {
	for paragraph := range strings.SplitSeq(p.Text, "\n") {
		for _, line := range wrap(paragraph, width, "") {
			lines = append(lines, Passage{p.Style, line})
		}
	}
	return lines
}

// Hanging is Lines for a narrow column, where only an indent shows that a paragraph goes on. Lines that are
// laid out already are left whole, however wide.
func (p Passage) Hanging(width int) (lines []Passage) {
	if strings.HasPrefix(p.Text, " ") {
		return p.Lines(len(p.Text))
	}
	for _, line := range wrap(p.Text, width, "  ") {
		lines = append(lines, Passage{p.Style, line})
	}
	return lines
}
