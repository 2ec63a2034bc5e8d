package crossgame

import (
	"slices"

	"crosslide/cross"
	"crosslide/cross/explain"
	"crosslide/cross/play"
	"crosslide/repl"
)

// workedAnswer is the hints that lead from the givens to a solution.
type workedAnswer struct {
	hints    []explain.Hint
	solution cross.Grid
	base     int // that they are written in
}

// After a win it explains the player's own solution.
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

func (g *game) SayStep(c *repl.Call, step int) {
	hint := g.worked.hints[step-1]
	*repl.Highlight[highlight](c) = highlight{squares: []int{hint.Square}}
	g.sayHint(c, hint, "")
	before := slices.Clone(g.Puzzle.Givens)
	for _, earlier := range g.worked.hints[:step-1] {
		before[earlier.Square] = earlier.Value
	}
	g.remark = ""
	g.questions = []play.Question{{Grid: before, Solution: g.worked.solution, Square: explain.Anywhere, Wrong: cross.Empty}}
}
