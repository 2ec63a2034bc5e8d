package repl

import (
	"fmt"

	"crosslide/repl/view"
)

// Nudger is a Game that can say where to look without making a move. Its Nudge calls
// Call.CountNudge, unless it only repeats a nudge that has been paid for.
type Nudger interface{ Nudge(c *Call) error }

func nudgeVerb() *Verb {
	return &Verb{
		Name: "nudge", Group: EitherGame, Usage: []string{"nudge"}, Near: []string{"tip", "stuck"},
		Summary:  "Say where to look and what to try, and fill nothing",
		Help:     "It costs a third of a hint, and a hint on that same step then costs the rest. Asking for the same nudge again is free.",
		Examples: []string{"nudge", "nudge; hint"},
		Run:      inPlay(nudge),
	}
}

func nudge(c *Call) error {
	game, can := c.puzzle().(Nudger)
	if !can {
		return view.WithTip(fmt.Errorf("%s has no nudge", c.Shell.kindOf(c.game).Title), "hint helps")
	}
	return game.Nudge(c)
}
