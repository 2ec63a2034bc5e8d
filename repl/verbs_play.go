package repl

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"crosslide/repl/interp"
	"crosslide/repl/view"
	"crosslide/repl/workspace"
)

// playVerbs are the verbs that every game shares. They go to the game in front.
func (s *Shell) playVerbs() []*Verb {
	verbs := []*Verb{{
		Name: "show", Group: EitherGame, Usage: []string{"show"}, MaxArgs: 1, Near: []string{"board", "look"},
		Summary:  "Draw the board again",
		Examples: []string{"show"},
		Run:      onFront(func(c *Call) error { return c.puzzle().Inspect(c) }),
	}, {
		Name: "hint", Group: EitherGame, Usage: []string{"hint"}, MaxArgs: 2, Commas: true, Basic: true, Near: []string{"clue"},
		Summary:  "Make the next move for you, and say why",
		Examples: []string{"hint"},
		Run:      inPlay(hint),
	}, nudgeVerb(), {
		Name: "undo", Group: EitherGame, Usage: []string{"undo [N]"}, MaxArgs: 1, Basic: true,
		Summary:  "Take back the last move, or the last N",
		Help:     "Time and hints used are not given back.",
		Examples: []string{"undo", "undo 6"},
		Run:      inPlay(undo),
	}, {
		Name: "redo", Group: EitherGame, Usage: []string{"redo [N]"}, MaxArgs: 1,
		Summary:  "Make again what undo took back",
		Examples: []string{"undo; redo", "redo 6"},
		Run:      inPlay(redo),
	}, {
		Name: "restart", Group: EitherGame, Usage: []string{"restart"}, Near: []string{"reset"},
		Summary:  "Return to the starting board",
		Help:     "It can be undone. The clock and the hints carry on. Once a game is over, restart plays its puzzle again as practice.",
		Examples: []string{"restart"},
		Run:      onFront(restart),
	}, {
		Name: "pause", Group: EitherGame, Usage: []string{"pause"},
		Summary:  "Stop the clock and hide the board",
		Help:     "The game goes on at resume, or at the next command to it.",
		Examples: []string{"pause"},
		Run:      inPlay(pause),
	}, {
		Name: "resume", Group: EitherGame, Usage: []string{"resume"},
		Summary:  "Carry on after pause",
		Examples: []string{"pause; resume"},
		Run:      inPlay(func(*Call) error { return nil }),
	}, clockVerb(), {
		Name: "solve", Group: EitherGame, Usage: []string{"solve"}, Near: []string{"answer", "answers", "solution", "reveal"},
		Summary:  "Give up and see the answer",
		Help:     "The game is over, unscored, and any other game of its puzzle is then practice for you.",
		Examples: []string{"solve"},
		Run:      onFront(solve),
	}, replayVerb(), {
		Name: "end", Group: EitherGame, Usage: []string{"end"},
		Summary: "Give up without seeing the answer",
		Help: "The game is over, unscored, and any other game of its puzzle is then practice for you. " +
			"To leave a game for later, just quit or start another: it is saved.",
		Examples: []string{"end"},
		Run:      inPlay(end),
	}}
	for _, verb := range verbs {
		s.Extend(verb)
	}
	return verbs
}

// onFront makes a handler for the game in front.
func onFront(run func(*Call) error) func(*Call) error {
	return func(c *Call) error {
		c.game = c.Shell.workspace.Front()
		if c.game == nil {
			return c.Shell.errNoGame()
		}
		return run(c)
	}
}

// ShowFront adds the board in front to the reply, as show does. It fails if no game is open.
func (c *Call) ShowFront() error { return onFront(func(*Call) error { return nil })(c) }

// inPlay is onFront for a game that must not be over.
func inPlay(run func(*Call) error) func(*Call) error {
	return onFront(func(c *Call) error {
		if err := c.InPlay(); err != nil {
			return err
		}
		return run(c)
	})
}

func hint(c *Call) error {
	err := c.puzzle().Hint(c)
	if err == nil {
		c.CountHint()
	}
	return err
}

// moveCount reads the N of undo and redo. Asking for more than there are takes them all.
func (c *Call) moveCount(available int) (int, error) {
	if len(c.Args) == 0 {
		return min(1, available), nil
	}
	count, err := strconv.Atoi(c.Args[0])
	if err != nil && !errors.Is(err, strconv.ErrRange) || count < 1 {
		return 0, interp.ErrUsage
	}
	return min(count, available), nil
}

func undo(c *Call) error {
	count, err := c.moveCount(c.game.Made())
	if err != nil {
		return err
	}
	if count == 0 {
		return c.errNothingToUndo()
	}
	var moves []string
	for range count {
		moves = append(moves, c.game.Undo())
	}
	c.effect.Played = true
	c.Say("Undone: %s.", c.describeMoves(moves)).OnPage("Took back %s.", view.Count(count, "move"))
	return nil
}

// errNothingToUndo helps the player who started a game by mistake and wants the one before.
func (c *Call) errNothingToUndo() error {
	entries, _ := c.Shell.workspace.Unfinished(c.Context, c.effect.Origin) // Without them there is just no advice.
	isOther := func(e workspace.Entry) bool { return e.Err == nil && e.Name != c.game.Name() }
	if !c.game.Touched() && slices.ContainsFunc(entries, isOther) {
		return view.WithTip(errors.New("there is nothing to undo"), "load goes back to the game before this one")
	}
	return errors.New("there is nothing to undo")
}

func redo(c *Call) error {
	count, err := c.moveCount(c.game.Undone())
	if err != nil {
		return err
	}
	if count == 0 {
		return errors.New("there is nothing to redo")
	}
	var moves []string
	for range count {
		move, err := c.game.Redo()
		if err != nil {
			return err
		}
		moves = append(moves, move)
		c.effect.MayWin = move != workspace.Restart
	}
	c.effect.Played = true
	c.Say("Redone: %s.", c.describeMoves(moves)).OnPage("Made %s again.", view.Count(count, "move"))
	return nil
}

func (c *Call) describeMoves(moves []string) string {
	const mostListed = 3
	if len(moves) > mostListed {
		return fmt.Sprintf("%d moves", len(moves))
	}
	for i, move := range moves {
		moves[i] = c.game.Describe(move)
	}
	return strings.Join(moves, ", ")
}

func restart(c *Call) error {
	switch {
	case c.game.State().Over():
		c.game = c.Shell.workspace.StartPractice(c.puzzle().Again(), c.effect.Origin)
		c.Say("You have finished this puzzle before, so this is practice and earns no score.")
	case c.game.AtStart():
		c.Say("This is the starting board.")
	default:
		c.effect.Played = true
		c.Say("Back at the start; undo returns to where you were.").OnPage("Back at the start. Undo returns to where you were.")
		return c.game.Make(workspace.Restart)
	}
	return nil
}

func pause(c *Call) error {
	c.effect.Becomes = view.Paused
	c.Say("Paused.")
	c.Tip("resume carries on.")
	return nil
}

func solve(c *Call) error {
	if c.game.State() == view.Solved {
		return c.InPlay()
	}
	if c.Shell.workspace.HasUnsavedMoves() {
		c.saveFirst()
	}
	c.effect.Becomes = view.Revealed
	return c.puzzle().Reveal(c)
}

func end(c *Call) error {
	c.effect.Becomes = view.Ended
	c.Say("The game has ended, unscored.")
	if !c.game.Practice() && !c.game.Throwaway() && c.game.Result(c.game.Tally()).Puzzle != "" {
		c.Say("Any other game or snapshot of this puzzle is now practice for you.")
	}
	c.Tip("solve shows the answer.")
	return nil
}
