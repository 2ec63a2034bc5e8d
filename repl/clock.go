package repl

import (
	"strings"

	"crosslide/repl/interp"
	"crosslide/repl/view"
	"crosslide/saves"
)

const clockSetting = "clock"

func clockVerb() *Verb {
	return &Verb{
		Name: "clock", Group: EitherGame, Usage: []string{"clock [on|off]"}, MaxArgs: 1, Near: []string{"timer", "time", "stopwatch"},
		Summary:  "Hide the time, or show it again",
		Help:     "The time is still counted, so the score is the same. The choice is kept for each player. To stop the clock, use pause.",
		Examples: []string{"clock off", "clock on"},
		Complete: Choices("on", "off"),
		Run:      setClock,
	}
}

// ClockHidden reports whether the player has asked not to see the time of a game.
func (c *Call) ClockHidden() bool { return c.Setting(clockSetting) == "off" }

// ClockHidden is Call.ClockHidden for a front end between commands.
func (s *Shell) ClockHidden() bool { return s.Setting(clockSetting) == "off" }

func setClock(c *Call) error {
	choice := strings.ToLower(c.name())
	if choice == "on" || choice == "off" {
		c.SetSetting(clockSetting, choice)
	} else if choice != "" {
		return interp.ErrUsage
	}
	if c.ClockHidden() {
		c.Say("The clock is hidden. Your score is the same either way.")
		c.Tip("clock on shows it.")
	} else {
		c.Say("The clock is shown.")
		c.Tip("clock off hides it.")
	}
	c.ShowFrontAsItIs()
	return nil
}

// ShowFrontAsItIs adds the board in front to the reply, without resuming a paused game.
func (c *Call) ShowFrontAsItIs() {
	c.game = c.Shell.workspace.Front()
	if c.game != nil {
		c.effect.Becomes = c.game.State()
	}
}

// SolvedIn returns the words with which to tell of a win, with its time unless the clock is hidden.
func (c *Call) SolvedIn(tally saves.Tally) string {
	if c.ClockHidden() {
		return "Solved"
	}
	return "Solved in " + view.Clock(tally.Time)
}
