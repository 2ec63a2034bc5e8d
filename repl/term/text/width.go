package text

import (
	"strings"

	"github.com/charmbracelet/x/ansi"
)

// Width returns the columns that a text takes on a terminal.
func Width(text string) int { return ansi.StringWidth(text) }

// Clip shortens a text to a width, and marks the cut.
func Clip(text string, width int) string { return ansi.Truncate(text, width, "…") }

// wrap breaks a paragraph at spaces.
func wrap(paragraph string, width int) []string {
	var lines []string
	start, end, used := 0, 0, 0
	for word := range strings.SplitAfterSeq(paragraph, " ") {
		if used > 0 && used+Width(strings.TrimSuffix(word, " ")) > width {
			lines = append(lines, strings.TrimRight(paragraph[start:end], " "))
			start = end
			used = 0
		}
		end += len(word)
		used += Width(word)
	}
	return append(lines, paragraph[start:])
}
