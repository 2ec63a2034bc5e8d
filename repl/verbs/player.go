package verbs

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"

	"crosslide/repl"
	"crosslide/repl/interp"
	"crosslide/repl/workspace"
	"crosslide/saves"
)

func playerVerb() *repl.Verb {
	return &repl.Verb{
		Name: "player", Group: repl.Storage, Usage: []string{"player [NAME]"}, MaxArgs: interp.Many, Near: []string{"name", "user", "login"},
		Summary:  "Say who is playing, or switch",
		Help:     "Each player has their own games and settings; the scores are shared. A switch saves and closes the open games. The default is your login name.",
		Examples: []string{"player", "player team-2"},
		Complete: func(c *repl.Call, _ string) []string { return c.Workspace.Players() },
		Run:      switchPlayer,
	}
}

func switchPlayer(c *repl.Call) error {
	w := c.Workspace
	if len(c.Args) > 0 {
		if err := saves.CheckName(nameIn(c)); err != nil {
			return err
		}
		if !w.IsPlayer(nameIn(c)) {
			handOver(c, nameIn(c))
		}
	}
	c.Say("%s is playing.", w.Player())
	return nil
}

func handOver(c *repl.Call, next string) {
	w := c.Workspace
	last := w.Player()
	open := slices.DeleteFunc(w.Open(), (*workspace.Session).Lent)
	w.SwitchPlayer(next)
	if len(open) == 0 {
		return
	}
	w.SaveGames(c.Context)
	if len(slices.DeleteFunc(open, (*workspace.Session).Saved)) == 0 {
		c.Say("The games of %s are saved and closed.", last)
		return
	}
	c.Say("The games of %s are closed, but could not be saved. They are kept until this shell ends.", last)
	c.Tip("player %s and then load reopens one, and save FILE can put it on another disk.", interp.Quote(last))
}

// nameSetting is "kept" for a player who was asked for a name, and chose to stay with the login's.
const nameSetting = "name"

// namer is shared by the verbs that ask for a name.
type namer struct{ asked bool }

// ask asks a person who still plays under the computer's login for a name of their own, since a
// whole class may share that login. It returns "" if the name is to stay. Whoever hands a puzzle out keeps
// the login for this sitting only, so that the pupils who come after are still asked.
func (n *namer) ask(c *repl.Call, handsOut bool) (string, error) {
	w := c.Workspace
	_, commandWaits := c.Pasted() // It would be taken for the answer. The next file asks instead.
	if n.asked || c.Scripted() || commandWaits || !w.IsPlayer(c.Shell.Login) || w.Setting(nameSetting) != "" {
		return "", nil
	}
	name, err := c.Ask(fmt.Sprintf("What is your name? It goes on your work. Leave it empty to stay %s, this computer's login.", w.Player()), "name> ")
	name = strings.TrimSpace(name)
	switch {
	case err == io.EOF:
		return "", repl.ErrCancelled
	case err != nil:
		return "", err
	case name == "" || w.IsPlayer(name):
		n.asked = true
		if !handsOut {
			w.SetSetting(nameSetting, "kept")
		}
		return "", nil
	case c.Shell.Verbs.Lookup(strings.Fields(name)[0]) != nil && name == strings.ToLower(name) || unicode.IsDigit(rune(name[0])):
		return "", fmt.Errorf("%q looks like a command; try again, and start your name with a capital letter", name)
	}
	return name, saves.CheckName(name)
}

// takeName makes the answer to namer.ask the player, if there was one, and gives them some games.
func takeName(c *repl.Call, name string, games []*workspace.Session) {
	if name != "" {
		c.Workspace.Rename(name, games)
		c.Say("%s is playing.", name)
	}
}
func clockVerb() *repl.Verb {
	return &repl.Verb{
		Name: "clock", Group: repl.EitherGame, Usage: []string{"clock [on|off]"}, MaxArgs: 1, Near: []string{"timer", "time", "stopwatch"},
		Summary:  "Hide the time, or show it again",
		Help:     "The time is still counted, so the score is the same. The choice is kept for each player. To stop the clock, use pause.",
		Examples: []string{"clock off", "clock on"},
		Complete: repl.Choices("on", "off"),
		Run:      setClock,
	}
}

func setClock(c *repl.Call) error {
	choice := strings.ToLower(nameIn(c))
	if choice == "on" || choice == "off" {
		c.Workspace.SetSetting(workspace.ClockSetting, choice)
	} else if choice != "" {
		return interp.ErrUsage
	}
	if c.Workspace.ClockHidden() {
		c.Say("The clock is hidden. Your score is the same either way.")
		c.Tip("clock on shows it.")
	} else {
		c.Say("The clock is shown.")
		c.Tip("clock off hides it.")
	}
	c.ShowFrontAsItIs()
	return nil
}
