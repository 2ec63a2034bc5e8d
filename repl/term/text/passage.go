package text

import "strings"

// Passage is a text that is kept together where a message is parted: a paragraph, or lines that are laid out
// already. Those start with a space.
type Passage struct {
	Style Style
	Text  string
}

// Lines breaks a passage to fit a width, and puts an indent before each line that carries on from the one above.
func (p Passage) Lines(width int, indent string) (lines []Passage) {
	for paragraph := range strings.SplitSeq(p.Text, "\n") {
		for _, line := range wrap(paragraph, width, indent) {
			lines = append(lines, Passage{p.Style, line})
		}
	}
	return lines
}
