package deduce

import (
	"fmt"
	"slices"
	"strings"

	"crosslide/cross"
)

// Kind is the kind of claim that a step makes.
type Kind int

// The kinds of step. Each takes as known the filled squares and the steps before it.
const (
	ByLine     Kind = iota // Lines[0] leaves Square no numbers but Numbers
	ByLines                // the same, by deductions in all of Lines that are too many to tell
	ByDistinct             // the same, since the other numbers are taken
	ByTrial                // the same, since the other numbers have been supposed and have failed
	BySearch               // the same, by a search of the whole board
	Supposing              // Square holds Numbers[0], until a step fails
	LineFails              // Lines[0] cannot be finished
	LinesFail              // deductions in Lines fail, if Square holds Numbers[0]; this needs no Supposing
	NoneLeft               // striking out the numbers that are taken leaves some square none
	Choosing               // some solution has Numbers[0] in Square
)

// Step is one sentence of a reason, and its claim in a form that can be checked.
type Step struct {
	Kind    Kind
	Lines   []int
	Square  int
	Numbers []int
	Text    string
}

// tell returns the steps' sentences, and the lines they speak of after those given first, the latest first.
func tell(steps []Step, first ...int) (reasons []string, lines []int) {
	lines = first
	for i, step := range steps {
		reasons = append(reasons, step.Text)
		lines = appendNew(lines, steps[len(steps)-1-i].Lines...)
	}
	return reasons, lines
}

func appendNew(list []int, more ...int) []int {
	for _, n := range more {
		if !slices.Contains(list, n) {
			list = append(list, n)
		}
	}
	return list
}

// sentence formats a sentence and gives it its capital and full stop.
func sentence(format string, args ...any) string {
	text := fmt.Sprintf(format, args...)
	return strings.ToUpper(text[:1]) + text[1:] + "."
}

// joined writes "a, b and c" with a given last word.
func joined(words []string, last string) string {
	if len(words) == 1 {
		return words[0]
	}
	return strings.Join(words[:len(words)-1], ", ") + " " + last + " " + words[len(words)-1]
}

// longestList is the most numbers that a sentence lists.
const longestList = 8

// numbersText writes ascending numbers as "7", "1, 2 or 4", "3 to 8" or "some of 3 to 97".
func numbersText(p *cross.Puzzle, numbers ...int) string {
	words := make([]string, len(numbers))
	for i, n := range numbers {
		words[i] = cross.FormatNumber(n, p.Rules.Base())
	}
	last := len(numbers) - 1
	switch span := words[0] + " to " + words[last]; {
	case last >= 3 && numbers[last]-numbers[0] == last:
		return span
	case last >= longestList:
		return "some of " + span
	}
	return joined(words, "or")
}

// linesText writes "rows 1 and 3 and column 2".
func linesText(p *cross.Puzzle, lines []int) string {
	var groups []string
	for side, name := range []string{"row", "column"} {
		var places []string
		for place := range p.Width {
			if slices.Contains(lines, side*p.Width+place) {
				places = append(places, fmt.Sprint(place+1))
			}
		}
		switch len(places) {
		case 0:
		case 1:
			groups = append(groups, name+" "+places[0])
		case p.Width:
			groups = append(groups, "every "+name)
		default:
			groups = append(groups, name+"s "+joined(places, "and"))
		}
	}
	return joined(groups, "and")
}
