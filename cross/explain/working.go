package explain

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// Working is the lines that a teacher would write, each following from those before it.
type Working []Line

// Line is a line of working. One that starts with a space is a row of a table, and must keep its columns.
type Line struct {
	Text     string
	Letters  []Letter // those that it mentions
	Equation int      // the puzzle's line that it is about, or -1
}

// Letter is the name that a working gives to an empty square.
type Letter struct {
	Square int
	Name   string
}

// Texts returns the text of each line.
func (w Working) Texts() []string {
	texts := make([]string, len(w))
	for i, line := range w {
		texts[i] = line.Text
	}
	return texts
}

// columns is how much of a line of 80 columns the terminal fills: it leaves the last one free.
const columns = 79

// Length returns how many lines the working takes on a screen of 80 columns.
func (w Working) Length() int {
	length := 0
	for _, line := range w {
		length += screenLines(line.Text)
	}
	return length
}

// screenLines counts the lines that a text takes when it is wrapped between words.
func screenLines(text string) int {
	lines, used := 1, -1
	for word := range strings.SplitSeq(text, " ") {
		width := utf8.RuneCountInString(word)
		used += 1 + width
		if used > columns {
			lines++
			used = width
		}
	}
	return lines
}

// Letters returns the letter of each square that the working mentions.
func (w Working) Letters() map[int]string {
	letters := map[int]string{}
	for _, line := range w {
		for _, letter := range line.Letters {
			letters[letter.Square] = letter.Name
		}
	}
	return letters
}

// Equations lists the puzzle's lines that the working is about, in the order in which it comes to them.
func (w Working) Equations() []int {
	var equations []int
	for _, line := range w {
		if line.Equation >= 0 && !slices.Contains(equations, line.Equation) {
			equations = append(equations, line.Equation)
		}
	}
	return equations
}
