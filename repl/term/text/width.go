package text

import (
	"strings"

	"github.com/charmbracelet/x/ansi"
)

// Width returns the columns that a text takes on a terminal.
func Width(text string) int { return ansi.StringWidth(text) }

// Clip shortens a text to a width, and marks the cut.
func Clip(text string, width int) string { return ansi.Truncate(text, width, "…") }

// wrap breaks a paragraph at spaces, and indents each line after the first. It keeps a sum on one line if it can.
func wrap(paragraph string, width int, indent string) (lines []string) {
	words := strings.SplitAfter(paragraph, " ")
	for margin := ""; len(words) > 0; margin = indent {
		end, used := 1, len(margin)+Width(words[0])
		for ; end < len(words) && used+Width(strings.TrimSuffix(words[end], " ")) <= width; end++ {
			used += Width(words[end])
		}
		for at := end; at > 0 && at < len(words); at-- {
			if words[at-1] != " " && !isSign(words[at-1]) && !isSign(words[at]) {
				end = at
				break
			}
		}
		lines = append(lines, strings.TrimRight(margin+strings.Join(words[:end], ""), " "))
		words = words[end:]
	}
	return lines
}

func isSign(word string) bool { return word != " " && strings.Trim(word, "+-x÷=/%&|^! ") == "" }
