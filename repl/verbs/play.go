package verbs

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"crosslide/repl"
	"crosslide/repl/interp"
	"crosslide/repl/view"
	"crosslide/repl/workspace"
	"crosslide/saves"
)

// playVerbs are the verbs that every game shares. They go to the game in front.
func playVerbs(replay *repl.Verb) []*repl.Verb {
	return []*repl.Verb{{
		Name: "show", Group: repl.EitherGame, Usage: []string{"show"}, MaxArgs: 1, Near: []string{"board", "look"},
		Summary:  "Draw the board again, with its rules and key",
		Examples: []string{"show"},
		Run:      onFront(show),
	}, {
		Name: "hint", Group: repl.EitherGame, Usage: []string{"hint"}, MaxArgs: 2, Commas: true, Basic: true, Near: []string{"clue"},
		Summary:  "Make the next move for you, and say why",
		Examples: []string{"hint"},
		Run:      inPlay(hint),
	}, {
		Name: "nudge", Group: repl.EitherGame, Usage: []string{"nudge"}, Near: []string{"tip", "stuck"},
		Summary:  "Say where to look and what to try, and fill nothing",
		Help:     "It costs a third of a hint, and a hint on that same step then costs the rest. Asking for the same nudge again is free.",
		Examples: []string{"nudge", "nudge; hint"},
		Run:      inPlay(func(c *repl.Call) error { return c.Game().Nudge(c) }),
	}, {
		Name: "why", Group: repl.EitherGame, Usage: []string{"why"}, MaxArgs: 2, Commas: true, Near: []string{"explain", "working", "how"},
		Summary:  "Explain more fully, at no cost",
		Examples: []string{"hint; why"},
		Run:      onFront(func(c *repl.Call) error { return c.Game().Why(c) }),
	}, {
		Name: "undo", Group: repl.EitherGame, Usage: []string{"undo [N]"}, MaxArgs: 1, Basic: true,
		Summary:  "Take back the last move, or the last N",
		Help:     "Time and hints used are not given back.",
		Examples: []string{"undo", "undo 6"},
		Run:      inPlay(undo),
	}, {
		Name: "redo", Group: repl.EitherGame, Usage: []string{"redo [N]"}, MaxArgs: 1,
		Summary:  "Make again what undo took back",
		Examples: []string{"undo; redo", "redo 6"},
		Run:      inPlay(redo),
	}, {
		Name: "restart", Group: repl.EitherGame, Usage: []string{"restart"}, Near: []string{"reset"},
		Summary:  "Return to the starting board",
		Help:     "It can be undone. The clock and the hints carry on. Once a game is over, restart plays its puzzle again as practice.",
		Examples: []string{"restart"},
		Run:      onFront(restart),
	}, {
		Name: "pause", Group: repl.EitherGame, Usage: []string{"pause"},
		Summary:  "Stop the clock and hide the board",
		Help:     "The game goes on at resume, or at the next command to it.",
		Examples: []string{"pause"},
		Run:      inPlay(pause),
	}, {
		Name: "resume", Group: repl.EitherGame, Usage: []string{"resume"},
		Summary:  "Carry on after pause",
		Examples: []string{"pause; resume"},
		Run:      inPlay(func(*repl.Call) error { return nil }),
	}, clockVerb(), {
		Name: "solve", Group: repl.EitherGame, Usage: []string{"solve"}, Near: []string{"answer", "answers", "solution", "reveal"},
		Summary:  "Give up and see the answer",
		Help:     "The game is over, unscored, and any other game of its puzzle is then practice for you.",
		Examples: []string{"solve"},
		Run:      onFront(solve),
	}, replay, {
		Name: "end", Group: repl.EitherGame, Usage: []string{"end"},
		Summary: "Give up without seeing the answer",
		Help: "The game is over, unscored, and any other game of its puzzle is then practice for you. " +
			"To leave a game for later, just quit or start another: it is saved.",
		Examples: []string{"end"},
		Run:      inPlay(end),
	}, {
		Name: "again", Group: repl.EitherGame, Usage: []string{"again"}, Near: []string{"another", "more"},
		Summary:  "Deal a new puzzle like the one in front",
		Help:     "It has the same options and a new seed; after level, it is at the level that you have reached. To play the same puzzle from its start, use restart.",
		Examples: []string{"again"},
		Run:      onFront(func(c *repl.Call) error { return c.Game().DealAnother(c) }),
	}}
}

// onFront makes a handler for the game in front.
func onFront(run func(*repl.Call) error) func(*repl.Call) error {
	return func(c *repl.Call) error {
		if err := c.TakeFront(); err != nil {
			return err
		}
		return run(c)
	}
}

// inPlay is onFront for a game that must not be over.
func inPlay(run func(*repl.Call) error) func(*repl.Call) error {
	return onFront(func(c *repl.Call) error {
		if err := c.InPlay(); err != nil {
			return err
		}
		return run(c)
	})
}

func show(c *repl.Call) error {
	c.Recap = len(c.Args) == 0
	if len(c.Args) > 0 {
		return c.Game().Inspect(c)
	}
	return nil
}

func hint(c *repl.Call) error {
	c.Effect.Help.Hints++
	return c.Game().Hint(c)
}

// retrace does saves.Undo or saves.Redo as often as the argument asks, and returns the moves. Asking for
// more than are available takes them all.
func retrace(c *repl.Call, word string, available int) (moves []string, err error) {
	count, err := strconv.Atoi(cmp.Or(nameIn(c), "1"))
	if err != nil && !errors.Is(err, strconv.ErrRange) || count < 1 {
		return nil, interp.ErrUsage
	}
	for range max(1, min(count, available)) {
		move, err := c.Session.Do(word)
		if err != nil {
			return nil, err
		}
		moves = append(moves, move)
		c.Effect.MayWin = word == saves.Redo && move != workspace.Restart
	}
	c.Effect.Played = true
	return moves, nil
}

func undo(c *repl.Call) error {
	moves, err := retrace(c, saves.Undo, c.Session.Made())
	c.Say("Undone: %s.", describeMoves(c, moves)).OnPage("Took back %s.", view.Count(len(moves), "move"))
	if err == nil || err == interp.ErrUsage || c.Session.Touched() {
		return err
	}
	// The player may have started this game by mistake, and want the one before.
	entries, _ := c.Workspace.Unfinished(c.Context, c.Effect.Origin) // Without them there is just no advice.
	if slices.ContainsFunc(entries, func(e workspace.Entry) bool { return e.Err == nil && e.Name != c.Session.Name() }) {
		return view.WithTip(err, "load goes back to the game before this one")
	}
	return err
}

func redo(c *repl.Call) error {
	moves, err := retrace(c, saves.Redo, c.Session.Undone())
	c.Say("Redone: %s.", describeMoves(c, moves)).OnPage("Made %s again.", view.Count(len(moves), "move"))
	return err
}

func describeMoves(c *repl.Call, moves []string) string {
	const mostListed = 3
	if len(moves) > mostListed {
		return fmt.Sprintf("%d moves", len(moves))
	}
	for i, move := range moves {
		if move != workspace.Restart {
			moves[i] = c.Game().Describe(move)
		}
	}
	return strings.Join(moves, ", ")
}

func restart(c *repl.Call) error {
	switch {
	case c.Session.State().Over():
		c.Session = c.Workspace.StartPractice(c.Session, c.Effect.Origin)
		c.Say("You have finished this puzzle before, so this is practice and earns no score.")
	case c.Session.AtStart():
		c.Say("This is the starting board.")
	default:
		c.Effect.Played = true
		c.Say("Back at the start; undo returns to where you were.").OnPage("Back at the start. Undo returns to where you were.")
		_, err := c.Session.Do(workspace.Restart)
		return err
	}
	return nil
}

func pause(c *repl.Call) error {
	c.Effect.Becomes = view.Paused
	c.Say("Paused.")
	c.Tip("resume carries on.")
	return nil
}

func solve(c *repl.Call) error {
	if c.Session.State() == view.Solved {
		return c.InPlay()
	}
	if c.Workspace.HasUnsavedMoves() {
		c.Workspace.SaveGames(c.Context) // The search may take long, and a script saves only now and then.
	}
	c.Effect.Becomes = view.Revealed
	return c.Game().Reveal(c)
}

func end(c *repl.Call) error {
	c.Effect.Becomes = view.Ended
	c.Say("The game has ended, unscored.")
	if !c.Session.Practice() && !c.Session.Lent() && c.Session.Result(c.Session.Tally()).Puzzle != "" {
		c.Say("Any other game or snapshot of this puzzle is now practice for you.")
	}
	c.Tip("solve shows the answer.")
	return nil
}
