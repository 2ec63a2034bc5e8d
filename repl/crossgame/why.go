package crossgame

import (
	"errors"
	"slices"
	"strings"

	"crosslide/cross"
	"crosslide/cross/explain"
	"crosslide/cross/play"
	"crosslide/repl"
	"crosslide/repl/crossgame/crossboard"
	"crosslide/repl/view"
)

// Why works the last questions out again, and so writes them in the base that the board has now.
func (g *game) Why(c *repl.Call) error {
	if len(g.questions) == 0 {
		return view.WithTip(errors.New("there is no working to show yet"), "why follows a hint or a flag")
	}
	var lines []string
	for _, question := range g.questions {
		hint, err := g.Answer(c.Context, question)
		if err != nil {
			return err
		}
		if question.Wrong == cross.Empty {
			c.Say("%s.", crossboard.Finding(g.Puzzle, hint.Square, hint.Value))
			g.setHintField(c, hint)
		} else {
			c.Say("%s cannot go in %s.", g.Format(question.Wrong), g.Puzzle.SquareName(question.Square))
		}
		c.SayLines(hint.Working.Texts()...)
		lines = append(lines, hint.Working.Texts()...)
		repl.Highlight[highlight](c).add(hint.Working)
	}
	c.Working = lines
	return nil
}

// questionBody is a play.Question in a save. Its grid is the givens and some squares of the solution.
type questionBody struct {
	Filled string `yaml:"filled"` // a character for each square: # if it had its number, else a dot
	Square int    `yaml:"square"`
	Wrong  *int   `yaml:"wrong,omitempty"`
}

// recordQuestions leaves out a question about another solution than the one that is saved.
func (g *game) recordQuestions() []questionBody {
	var bodies []questionBody
	for _, q := range g.questions {
		if !slices.Equal(q.Solution, g.Solution) {
			continue
		}
		var filled strings.Builder
		for square := range q.Grid {
			filled.WriteByte(map[bool]byte{true: '#', false: '.'}[q.Grid.Filled(square)])
		}
		b := questionBody{Filled: filled.String(), Square: q.Square}
		if q.Wrong != cross.Empty {
			b.Wrong = &q.Wrong
		}
		bodies = append(bodies, b)
	}
	return bodies
}

// restoreQuestions passes over any that makes no sense, since the game is whole without it.
func (g *game) restoreQuestions(bodies []questionBody) {
	for _, b := range bodies[:min(len(bodies), mostFlagsExplained)] {
		q := play.Question{Grid: slices.Clone(g.Puzzle.Givens), Solution: g.Solution, Square: b.Square, Wrong: cross.Empty}
		if len(b.Filled) != len(q.Grid) {
			continue
		}
		for square := range q.Grid {
			if b.Filled[square] == '#' {
				q.Grid[square] = g.Solution[square]
			}
		}
		isOpen := q.Square >= 0 && q.Square < len(q.Grid) && q.Grid[q.Square] == cross.Empty
		switch {
		case b.Wrong == nil && (isOpen || q.Square == explain.Anywhere && !q.Grid.Full()):
			g.questions = append(g.questions, q)
		case b.Wrong != nil && isOpen && g.Puzzle.Range.Holds(int64(*b.Wrong)) && *b.Wrong != g.Solution[q.Square]:
			q.Wrong = *b.Wrong
			g.questions = append(g.questions, q)
		}
	}
}
