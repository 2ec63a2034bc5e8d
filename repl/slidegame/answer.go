package slidegame

import (
	"crosslide/repl"
	"crosslide/repl/slidegame/slideboard"
	"crosslide/repl/view"
	"crosslide/slide"
)

// answerStart returns the board from which the answer leads: where the player gave up, or after a
// win the scramble.
func (g *game) answerStart() slide.Board {
	if g.Solved() {
		return g.Start
	}
	return g.Board
}

// Reveal only finds the answer. Show tells it, and so does again whenever the game is shown.
func (g *game) Reveal(c *repl.Call) error {
	_, err := g.PrepareReplay(c)
	return err
}

func (g *game) showAnswer(c *repl.Call, board *slideboard.Board) {
	plan, known := g.planFrom(g.Board)
	if !known {
		return
	}
	_, board.Solution = g.Board.After(plan.Moves)
	board.Directions = plan.Moves
	board.Shortest = plan.Shortest
	length := view.Count(len(plan.Moves), "move")
	switch {
	case len(plan.Moves) == 0:
		c.Say("The tiles are in order: it takes 0 moves.")
	case plan.Shortest:
		c.Say("A shortest solution from here has %s. The tiles to move:", length)
	default:
		c.Say("This solution has %s; it may not be the shortest. The tiles to move:", length)
	}
	if len(plan.Moves) > 0 {
		c.SayLines(slide.JoinTiles(board.Solution, " "))
		c.Say("The tiles go: %s", slide.TileLetters(plan.Moves))
		c.Say("The gap goes: %s", slide.GapLetters(plan.Moves))
	}
	c.Say("The game is over, unscored.")
}

// PrepareReplay leaves the answer in the plan.
func (g *game) PrepareReplay(c *repl.Call) (steps int, err error) {
	plan, err := g.planWell(c.Context, g.answerStart(), func(note string) { c.Caller.Progress(note, -1) })
	return len(plan.Moves), err
}

func (g *game) SayStep(c *repl.Call, step int) {
	before, _ := g.planStart.After(g.plan.Moves[:step-1])
	inTerminal, onPage := g.nameMove(c, before, g.plan.Moves[step-1])
	c.Say("%s.", inTerminal).OnPage("%s.", onPage)
}
