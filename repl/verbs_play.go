package repl

import (
	"errors"

	"crosslide/repl/view"
)

// playVerbs are the verbs that every game shares. They go to the game in front.
func playVerbs() []*Verb {
	return []*Verb{{
		Name: "show", Group: EitherGame, Usage: []string{"show [picture]"}, MaxArgs: 1,
		Summary:  "Draw the board again",
		Help:     "show picture draws the whole image of a picture puzzle.",
		Examples: []string{"show", "show picture"},
		Complete: Choices("picture"),
		Run:      onFront(func(c *Call) error { return c.game.game.Inspect(c) }),
	}, {
		Name: "hint", Basic: true, Near: []string{"clue"}, Group: EitherGame, Usage: []string{"hint [R C]"}, MaxArgs: 2, Commas: true,
		Summary: "Make the next move for you, and say why",
		Help: "In Cross Numbers a hint fills the square that a person could deduce next, and gives the reason. " +
			"If there are wrong entries it corrects the earliest instead. hint R C fills a square of your choice. Each hint lowers the score.\n" +
			"In the sliding puzzle it makes the next move of a solution and says how many remain. A result with hints ranks below the others.",
		Examples: []string{"hint", "hint 2 3"},
		Complete: completeHint,
		Run:      inPlay(hint),
	}, {
		Name: "undo", Basic: true, Group: EitherGame, Usage: []string{"undo"},
		Summary:  "Take back the last command",
		Help:     "Time and hints used are not given back.",
		Examples: []string{"undo"},
		Run:      inPlay(undo),
	}, {
		Name: "redo", Group: EitherGame, Usage: []string{"redo"},
		Summary:  "Make again what undo took back",
		Examples: []string{"undo; redo"},
		Run:      inPlay(redo),
	}, {
		Name: "restart", Group: EitherGame, Usage: []string{"restart"},
		Summary:  "Return to the starting board",
		Help:     "It can be undone. The clock and the hints carry on. Once a game is over, restart plays its puzzle again as practice.",
		Examples: []string{"restart"},
		Run:      onFront(restart),
	}, {
		Name: "pause", Group: EitherGame, Usage: []string{"pause"},
		Summary:  "Stop the clock and hide the board",
		Help:     "The game goes on at resume, or at the next command to it.",
		Examples: []string{"pause"},
		Run:      inPlay(become(view.Paused, "Paused.", "resume carries on.")),
	}, {
		Name: "resume", Group: EitherGame, Usage: []string{"resume"},
		Summary:  "Carry on after pause",
		Examples: []string{"pause; resume"},
		Run:      inPlay(func(*Call) error { return nil }),
	}, {
		Name: "solve", Near: []string{"answer", "answers", "solution", "reveal"}, Group: EitherGame, Usage: []string{"solve"},
		Summary: "Give up and see the answer",
		Help: "The game is over, unscored. For a sliding puzzle up to 4x4 the answer is a shortest solution; " +
			"the rare slow position shows progress, and Ctrl-C stops the search and leaves the game as it was.",
		Examples: []string{"solve"},
		Run:      onFront(solve),
	}, {
		Name: "end", Group: EitherGame, Usage: []string{"end"},
		Summary:  "Give up without seeing the answer",
		Help:     "The game is over, unscored. To leave a game for later, just quit or start another: it is saved.",
		Examples: []string{"end"},
		Run:      inPlay(become(view.Ended, "The game has ended, unscored.", "solve shows the answer.")),
	}}
}

func onFront(run func(*Call) error) func(*Call) error {
	return func(c *Call) error {
		if c.game = c.Shell.front; c.game == nil {
			return c.Shell.errNoGame()
		}
		return run(c)
	}
}

func inPlay(run func(*Call) error) func(*Call) error {
	return onFront(func(c *Call) error {
		if err := c.InPlay(); err != nil {
			return err
		}
		return run(c)
	})
}

func become(state view.State, message, tip string) func(*Call) error {
	return func(c *Call) error {
		c.becomes = state
		c.SayLines(message)
		c.Tip("%s", tip)
		return nil
	}
}

func hint(c *Call) error {
	err := c.game.game.Hint(c)
	if err == nil {
		c.CountHint()
	}
	return err
}

func completeHint(c *Call, word string) []string {
	if front := c.Shell.front; front != nil && front.kind.CompleteHint != nil {
		return front.kind.CompleteHint(c, word)
	}
	return nil
}

func undo(c *Call) error {
	if len(c.game.undos) == 0 {
		return errors.New("there is nothing to undo")
	}
	c.played = true
	c.SayLines("Undone: " + c.game.describe(c.game.undo()) + ".")
	return nil
}

func redo(c *Call) error {
	if c.game.undone() == 0 {
		return errors.New("there is nothing to redo")
	}
	move, err := c.game.redo()
	c.played, c.mayWin = true, move != restartMove
	c.SayLines("Redone: " + c.game.describe(move) + ".")
	return err
}

func restart(c *Call) error {
	switch g := c.game; {
	case g.state.Over():
		c.Start(g.game.Again())
		c.game.header.Practice = true
	case g.atStart():
		c.Say("This is the starting board.")
	default:
		c.played = true
		c.Say("Back at the start; undo returns to where you were.")
		return g.make(restartMove)
	}
	return nil
}

func solve(c *Call) error {
	if c.game.state == view.Solved {
		return c.InPlay()
	}
	c.becomes = view.Revealed
	return c.game.game.Reveal(c)
}
