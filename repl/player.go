package repl

import (
	"slices"

	"crosslide/repl/interp"
	"crosslide/repl/workspace"
	"crosslide/saves"
)

func playerVerb() *Verb {
	return &Verb{
		Name: "player", Group: Storage, Usage: []string{"player [NAME]"}, MaxArgs: interp.Many, Near: []string{"name", "user", "login"},
		Summary:  "Say who is playing, or switch",
		Help:     "Each player has their own games and settings; the scores are shared. A switch saves and closes the open games. The default is your login name.",
		Examples: []string{"player", "player team-2"},
		Complete: func(c *Call, _ string) []string { return c.Shell.workspace.Players() },
		Run:      switchPlayer,
	}
}

func switchPlayer(c *Call) error {
	w := c.Shell.workspace
	if len(c.Args) > 0 {
		if err := saves.CheckName(c.name()); err != nil {
			return err
		}
		if saves.Fold(c.name()) != saves.Fold(w.Player()) {
			c.handOver(c.name())
		}
	}
	c.Say("%s is playing.", w.Player())
	return nil
}

func (c *Call) handOver(next string) {
	w := c.Shell.workspace
	last := w.Player()
	open := slices.DeleteFunc(w.Open(), (*workspace.Game).Throwaway)
	w.SwitchPlayer(next)
	if len(open) == 0 {
		return
	}
	w.SaveGames(c.Context)
	if len(slices.DeleteFunc(open, (*workspace.Game).Saved)) == 0 {
		c.Say("The games of %s are saved and closed.", last)
		return
	}
	c.Say("The games of %s are closed, but could not be saved. They are kept until this shell ends.", last)
	c.Tip("player %s and then load reopens one, and save FILE can put it on another disk.", interp.Quote(last))
}
