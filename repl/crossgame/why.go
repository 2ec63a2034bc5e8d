package crossgame

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"crosslide/cross"
	"crosslide/cross/explain"
	"crosslide/cross/play"
	"crosslide/repl"
	"crosslide/repl/view"
)

// Why tells of the latest help, or of the flag on the square that is named.
func (g *game) Why(c *repl.Call) error {
	if len(c.Args) > 0 {
		square, err := g.hintSquare(c.Args)
		if err != nil {
			return err
		}
		// An entry may have changed since a single check, and why must not judge it afresh for nothing.
		if !slices.Contains(g.explained, square) || g.explainedAt != len(c.Session.Log()) && !g.flagging {
			return fmt.Errorf("%s has no flag", g.Puzzle.SquareName(square))
		}
		// Wrong entries that share a line which misses are explained together, by that line.
		verdict, squares := g.Judge(c.Context, progress(c, "checking")), []int{square}
		for _, missed := range g.OwnLines(verdict, verdict.Wrong) {
			if own := []play.Miss{missed}; g.Covers(own, square) {
				squares = slices.DeleteFunc(slices.Clone(verdict.Wrong), func(other int) bool { return !g.Covers(own, other) })
			}
		}
		g.askWhyFlagged(verdict, squares)
	} else if g.flagging {
		g.renewFlagQuestions(g.Judge(c.Context, progress(c, "checking")))
	}
	if g.questions == nil && g.remark == "" {
		return view.WithTip(errors.New("there is nothing to explain yet"), "why follows a hint, a nudge or a flag")
	}
	c.Working = g.sayLatestHelp(c, "")
	return c.Context.Err()
}

// renewFlagQuestions asks again about those of the latest flags that still stand. A flag's old reason may speak of
// an entry that has since been changed, in its own square or in another.
func (g *game) renewFlagQuestions(verdict play.Verdict) {
	for i, q := range g.questions {
		if q.Wrong != cross.Empty && slices.Contains(verdict.Wrong, q.Square) {
			g.questions[i] = g.AskWhyWrong(verdict, q.Square)
		}
	}
}

// sayLatestHelp works the last questions out again, and so writes them in the base that the board has now.
// It returns the working. A flag starts with the pupil's own line, if the entry is still there and has one.
func (g *game) sayLatestHelp(c *repl.Call, label string) (working []string) {
	say := func(lines []string) {
		c.SayLines(lines...)
		working = append(working, lines...)
	}
	if g.remark != "" {
		say([]string{g.remark})
	}
	var standing []int
	for _, q := range g.questions {
		if q.Wrong != cross.Empty && g.Grid()[q.Square] == q.Wrong {
			standing = append(standing, q.Square)
		}
	}
	lit := repl.Highlight[highlight](c)
	own := g.OwnLines(g.Judge(c.Context, nil), standing)
	for _, missed := range own {
		var reasons []string
		for _, square := range standing {
			if g.Covers([]play.Miss{missed}, square) {
				reasons = append(reasons, g.cannotGo(g.Grid()[square], square))
			}
		}
		c.Say("%s%s.", label, strings.Join(reasons, ", and "))
		// A full board lists every line that misses.
		if label == "" || !g.Grid().Full() {
			say(g.missText(missed))
		}
		lit.lines = append(lit.lines, missed.Line)
	}
	for _, q := range g.questions {
		if slices.Contains(standing, q.Square) && g.Covers(own, q.Square) {
			continue
		}
		hint, _ := g.Answer(c.Context, q) // It fails only if it is cancelled.
		if q.Wrong == cross.Empty {
			g.sayHint(c, hint, "")
		} else {
			c.Say("%s%s.", label, g.cannotGo(q.Wrong, q.Square))
			sayWorking(c, hint.Working)
		}
		working = append(working, hint.Working.Texts()...)
	}
	return working
}

// questionBody is a play.Question in a save. Its grid is the givens and some squares of the solution.
type questionBody struct {
	Filled string        `yaml:"filled"` // a character for each square: # if it had its number, else a dot
	Square int           `yaml:"square"`
	Wrong  *int          `yaml:"wrong,omitempty"`
	Marks  map[int][]int `yaml:"marks,flow,omitempty"`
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
		b := questionBody{Filled: filled.String(), Square: q.Square, Marks: q.Marks}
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
		q.Marks = b.Marks
		maps.DeleteFunc(q.Marks, func(square int, marks []int) bool {
			isStray := func(n int) bool { return !g.Puzzle.Allows(int64(n)) }
			return square < 0 || square >= len(q.Grid) || !slices.Contains(marks, g.Solution[square]) || slices.ContainsFunc(marks, isStray)
		})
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
