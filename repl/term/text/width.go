package text

import (
	"strings"
	"unicode/utf8"

	"github.com/rivo/uniseg"
)

// Width returns the columns that a text takes on a terminal.
func Width(text string) int {
	for i := range len(text) {
		if text[i] >= utf8.RuneSelf {
			return uniseg.StringWidth(text)
		}
	}
	return len(text)
}

// Clip shortens a text to a width, and marks the cut.
func Clip(text string, width int) string {
	if Width(text) <= width {
		return text
	}
	var kept strings.Builder
	for characters := uniseg.NewGraphemes(text); characters.Next(); {
		width -= characters.Width()
		if width < 1 {
			break
		}
		kept.WriteString(characters.Str())
	}
	return kept.String() + "…"
}

// wrap breaks a paragraph at spaces.
func wrap(paragraph string, width int) []string {
	if Width(paragraph) <= width {
		return []string{paragraph}
	}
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
