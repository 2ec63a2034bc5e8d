package slidegame

import (
	"strings"

	"crosslide/repl"
	"crosslide/repl/slidegame/slideboard"
	"crosslide/repl/view"
	"crosslide/slide"
	"crosslide/slide/coach"
)

// answerStart returns the board from which the answer leads: where the player gave up, or after a
// win the scramble.
func (g *game) answerStart() slide.Board {
	if g.Solved() {
		return g.Start
	}
	return g.Board
}

// Reveal only leaves the answer in the plan. Show tells it, and so does again whenever the game is shown.
func (g *game) Reveal(c *repl.Call) error {
	state := c.Session.State()
	return g.planWell(c.Context, g.answerStart(), state == view.Solved || state == view.Revealed, func(note string) { c.Caller.Progress(note, -1) })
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

// PrepareReplay keeps to the way that was last chosen, unless the first argument chooses one. The replay
// then starts afresh.
func (g *game) PrepareReplay(c *repl.Call) (steps int, err error) {
	way, _, _ := strings.Cut(strings.ToLower(strings.Join(c.Args, " ")), " ")
	// A replay of either way reveals a game that was only ended, and Show then tells the plan.
	if way == shortestWay || way != methodWay && g.lesson == nil || c.Session.State() == view.Ended {
		if err := g.Reveal(c); err != nil {
			return 0, err
		}
	}
	if way == methodWay || way == shortestWay {
		c.Args, c.Session.ReplayStep, g.lesson = c.Args[1:], 0, nil
	}
	if way == methodWay {
		g.lesson = coach.Solution(g.answerStart())
	}
	if g.lesson != nil {
		return len(g.lesson), nil
	}
	return len(g.plan.Moves), nil
}

// replayed returns the board after some steps of the replay.
func (g *game) replayed(steps int) slide.Board {
	switch {
	case g.lesson == nil:
		board, _ := g.planStart.After(g.plan.Moves[:steps])
		return board
	case steps < len(g.lesson):
		return g.lesson[steps].Board
	}
	return g.Board.AtGoal()
}

func (g *game) SayStep(c *repl.Call, step int) {
	if g.lesson != nil {
		g.teach(c, g.lesson[step-1])
		return
	}
	g.say(c, func(numbered bool) string { return nameMove(g.replayed(step-1), g.plan.Moves[step-1], numbered) + "." })
}
