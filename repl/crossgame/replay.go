package crossgame

import (
	"slices"
	"strings"

	"crosslide/cross"
	"crosslide/cross/explain"
	"crosslide/cross/play"
	"crosslide/repl"
	"crosslide/repl/crossgame/crossboard"
	"crosslide/repl/view"
	"crosslide/saves"
)

// workedAnswer is the hints that lead from the givens to a solution.
type workedAnswer struct {
	hints    []explain.Hint
	solution cross.Grid
	base     int // that they are written in
}

// PrepareReplay implements repl.Replayable. After a win it explains the player's own solution.
func (g *game) PrepareReplay(c *repl.Call) (steps int, err error) {
	solution := g.Solution
	if g.Solved() {
		solution = slices.Clone(g.Grid())
	}
	base := g.Puzzle.Rules.Base()
	if g.worked.base != base || !slices.Equal(g.worked.solution, solution) {
		hints, err := explain.Answer(c.Context, g.Puzzle, solution, g.Unique)
		if err != nil {
			return 0, err
		}
		g.worked = workedAnswer{hints, solution, base}
	}
	return len(g.worked.hints), nil
}

// SayStep implements repl.Replayable. A step taken alone is cut short as a hint is, and why then gives the rest.
func (g *game) SayStep(c *repl.Call, step int) {
	hint := g.worked.hints[step-1]
	c.Say("%s.", crossboard.Finding(g.Puzzle, hint.Square, hint.Value))
	g.setHintField(c, hint)
	said := hint.Working
	if c.Caller.Scripted() || len(c.Args) > 0 && strings.EqualFold(c.Args[0], "all") {
		c.SayLines(said.Texts()...)
	} else {
		said = sayEnd(c, said)
	}
	before := slices.Clone(g.Puzzle.Givens)
	for _, earlier := range g.worked.hints[:step-1] {
		before[earlier.Square] = earlier.Value
	}
	g.questions = []play.Question{{Grid: before, Solution: g.worked.solution, Square: explain.Anywhere, Wrong: cross.Empty}}
	lit := repl.Highlight[highlight](c)
	*lit = highlight{squares: []int{hint.Square}}
	lit.add(said)
}

// ShowStep implements repl.Replayable.
func (g *game) ShowStep(c *repl.Call, status view.Status, tally saves.Tally, step int) view.Board {
	board := g.drawGivens(status)
	g.showTally(board, tally)
	for _, hint := range g.worked.hints[:step] {
		board.Put(hint.Square, crossboard.Hinted, hint.Value)
	}
	repl.Highlight[highlight](c).drawOn(board)
	return board
}
