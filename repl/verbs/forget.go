package verbs

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"crosslide/repl"
	"crosslide/repl/interp"
	"crosslide/repl/view"
)

func forgetVerb() *repl.Verb {
	return &repl.Verb{
		Name: "forget", Group: repl.Storage, Usage: []string{"forget PLAYER"}, MinArgs: 1, MaxArgs: interp.Many, Near: []string{"remove"},
		Summary:  "Remove a player, such as one whose name was mistyped",
		Help:     "If they have games or results, it says how many and asks first; a script is refused. Whoever is playing cannot be removed.",
		Examples: []string{"forget Anm"},
		Complete: func(c *repl.Call, _ string) []string {
			return slices.DeleteFunc(c.Workspace.Players(), c.Workspace.IsPlayer)
		},
		Run: forget,
	}
}

func forget(c *repl.Call) error {
	name := nameIn(c)
	games, results, err := c.Workspace.WorkOf(c.Context, name)
	if err != nil {
		return err
	}
	if games+results > 0 {
		has := fmt.Sprintf("%s has %s and %s", name, view.Count(games, "saved game"), view.Count(results, "result"))
		answer, err := c.Ask(has+". Remove them all for ever?", repl.YesOrNo)
		switch answer = strings.ToLower(strings.TrimSpace(answer)); {
		case errors.Is(err, repl.ErrCannotAsk):
			return errors.New(has + ", which a script cannot remove")
		case err != nil && err != io.EOF:
			return err
		case answer != "y" && answer != "yes":
			c.Say("%s stays.", name)
			return nil
		}
	}
	c.Say("Removed %s.", name)
	return c.Workspace.Forget(c.Context, name)
}
