package explain

import (
	"slices"
	"strings"
)

// Working is the lines that a teacher would write, each following from those before it.
type Working []Line

// Line is a line of working. One that starts with a space is a row of a table, and must keep its columns.
type Line struct {
	Text     string
	Letters  []Letter // those that it mentions
	Equation int      // the puzzle's line that it is about, or -1
	Supposed string   // what the what-if around it supposes, as in "E is 2"; empty outside one
	opens    bool     // it takes up a line of the board, so a reader can start here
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

// Last returns the end of the working, in at most so many lines. It starts where a line of the board
// is taken up, if that leaves over half of them, and never in the middle of a table.
func (w Working) Last(lines int) Working {
	if len(w) <= lines {
		return w
	}
	last := w[len(w)-lines:]
	start := slices.IndexFunc(last[:lines/2], func(line Line) bool { return line.opens })
	last = last[max(0, start):]
	for len(last) > 1 && strings.HasPrefix(last[0].Text, " ") {
		last = last[1:]
	}
	return last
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
