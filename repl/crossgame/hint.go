package crossgame

import (
	"fmt"
	"slices"

	"crosslide/cross"
	"crosslide/cross/explain"
	"crosslide/cross/play"
	"crosslide/repl"
	"crosslide/repl/crossgame/crossboard"
)

// hintJSON is the field hint of a reply.
type hintJSON struct {
	Row     int      `json:"row"`
	Column  int      `json:"column"`
	Value   int      `json:"value"`
	Working []string `json:"working"`
}

func (g *game) Hint(c *repl.Call) error {
	square, err := g.hintSquare(c.Args)
	if err != nil {
		return err
	}
	question := g.Ask(c.Context, square, progress(c, "thinking"))
	hint, err := g.Answer(c.Context, question)
	if err != nil {
		return err
	}
	before := g.Grid()[hint.Square]
	if err := g.move(c, play.Hint, hint.Square, hint.Value); err != nil {
		return err
	}
	at := slices.Index(g.nudged, hint.Square)
	if at >= 0 {
		g.nudged = slices.Delete(g.nudged, at, at+1)
		c.Effect.Help.Followed++
	}
	switch before {
	case cross.Empty:
		g.sayHint(c, hint, "")
	case hint.Value:
		g.sayHint(c, hint, ", as you had it")
	default:
		g.sayHint(c, hint, ", not "+g.Format(before))
	}
	g.questions, g.remark = []play.Question{question}, ""
	if _, lost := g.JudgeMarks(); lost != nil && before == cross.Empty {
		c.SayLines(g.lostMarksText(lost[:1]))
	}
	return nil
}

func (g *game) hintSquare(args []string) (int, error) {
	switch len(args) {
	case 0:
		return explain.Anywhere, nil
	case 2:
		return g.readSquare(args)
	}
	return 0, fmt.Errorf("in %s, only a row and a column may follow, as in 2 3", title)
}

// sayHint gives a hint's finding, which a remark may end, and its working.
func (g *game) sayHint(c *repl.Call, hint explain.Hint, remark string) {
	c.Say("%s%s.", crossboard.Finding(g.Puzzle, hint.Square, hint.Value), remark)
	sayWorking(c, hint.Working)
	row, column := g.Puzzle.Place(hint.Square)
	c.Hint = hintJSON{row, column, hint.Value, hint.Working.Texts()}
}

// sayWorking also lights the lines of the board that a working is about, and puts its letters in their squares.
// Each working names its squares afresh, so of several only the last shows its letters.
func sayWorking(c *repl.Call, working explain.Working) {
	c.SayLines(working.Texts()...)
	lit := repl.Highlight[highlight](c)
	lit.lines = append(lit.lines, working.Equations()...)
	lit.letters = working.Letters()
}

// Nudge costs nothing if it is about a square that has been nudged already.
func (g *game) Nudge(c *repl.Call) error {
	nudge, square, err := g.chooseNudge(c)
	if err != nil {
		return err
	}
	c.SayLines(nudge.Text)
	c.Nudge = nudge.Text
	g.questions, g.remark = nil, nudge.Text
	c.Session.MarkChanged()
	repl.Highlight[highlight](c).lines = nudge.Equations
	if !slices.Contains(g.nudged, square) {
		g.nudged = append(g.nudged, square)
		c.Effect.Help.Nudges++
	}
	return nil
}

// chooseNudge points one way: to a wrong entry, or else to marks that have lost the answer, or else to the next step.
func (g *game) chooseNudge(c *repl.Call) (nudge explain.Nudge, square int, err error) {
	question := g.Ask(c.Context, explain.Anywhere, progress(c, "thinking"))
	if square = question.Square; square != explain.Anywhere {
		row, _ := g.Puzzle.Place(square)
		nudge.Text = fmt.Sprintf("One of your entries in row %d is wrong.", row)
		// A line that misses is something that the pupil can check.
		for _, line := range g.Puzzle.LinesThrough(square) {
			if g.Puzzle.Misses(line, g.Grid()) {
				name := g.Puzzle.LineName(line)
				nudge = explain.Nudge{Text: fmt.Sprintf("One of your entries in %s is wrong. Work that line out again.", name), Equations: []int{line}}
			}
		}
		return nudge, square, c.Context.Err()
	}
	if _, lost := g.JudgeMarks(); lost != nil {
		return explain.Nudge{Text: g.lostMarksText(lost[:1]), Equations: g.Puzzle.LinesThrough(lost[0])}, lost[0], nil
	}
	hint, err := g.Answer(c.Context, question)
	return hint.Nudge, hint.Square, err
}
