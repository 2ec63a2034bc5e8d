package repl

import (
	"fmt"
	"strings"
	"time"

	"crosslide/repl/interp"
	"crosslide/repl/results"
	"crosslide/repl/view"
)

// Repeatable is a Game that can deal another puzzle with its own options.
type Repeatable interface{ DealAnother(c *Call) error }

func againVerb() *Verb {
	return &Verb{
		Name: "again", Group: EitherGame, Usage: []string{"again"}, Near: []string{"next", "another", "more"},
		Summary:  "Deal a new puzzle like the one in front",
		Help:     "It has the same options and a new seed. To play the same puzzle from its start, use restart.",
		Examples: []string{"again"},
		Run:      onFront(again),
	}
}

func again(c *Call) error {
	if game, ok := c.puzzle().(Repeatable); ok {
		return game.DealAnother(c)
	}
	return c.run(c.Shell.kindOf(c.game).Begin)
}

func (s *Shell) dailyVerb() *Verb {
	var names []string
	for _, kind := range s.dailyKinds() {
		names = append(names, kind.Name)
	}
	return &Verb{
		Name: "daily", Group: EitherGame, Usage: []string{"daily [" + strings.Join(names, "|") + "] [YYYY-MM-DD]"}, MaxArgs: 2, Near: []string{"today"},
		Summary: "Play today's puzzle, which is the same for everyone",
		Welcome: "play today's puzzle",
		Help: "It needs no network, and gets harder from Monday to Sunday. If you have begun it, you go on where you were. " +
			"A date gives that day's puzzle, but only a win on the day itself adds to your streak in stats.",
		Examples: []string{"daily", "daily " + names[len(names)-1], "daily 2027-01-02"},
		Complete: func(*Call, string) []string { return append([]string{s.config.Now().Format(time.DateOnly)}, names...) },
		Run:      daily,
	}
}

func (s *Shell) dailyKinds() (kinds []*Kind) {
	for _, kind := range s.config.Kinds {
		if kind.Daily != nil {
			kinds = append(kinds, kind)
		}
	}
	return kinds
}

func daily(c *Call) error {
	s := c.Shell
	kind := s.dailyKinds()[0]
	date := s.config.Now()
	for _, arg := range c.Args {
		named := s.kindNamed(strings.ToLower(arg))
		day, err := time.Parse("2006-1-2", arg)
		switch {
		case named != nil && named.Daily != nil:
			kind = named
		case err == nil:
			date = day
		case strings.ContainsAny(arg, "0123456789"):
			return fmt.Errorf("%q is not a date; write the year, month and day, as in %s", arg, s.config.Now().Format(time.DateOnly))
		default:
			return interp.ErrUsage
		}
	}
	c.Say("This is the puzzle for %s.", date.Format("Monday 2 January 2006"))
	name := kind.Name + "-" + date.Format(time.DateOnly)
	// A save that is out of reach does not stop the deal, which then takes another name.
	begun, _ := s.workspace.Find(c.Context, name)
	if begun != nil && begun.Err == nil && !view.State(begun.State).Over() {
		return c.loadEntry(begun)
	}
	if begun == nil {
		c.gameName = name
	}
	return c.run(kind.Daily[date.Weekday()] + " seed=" + results.DailySeed(date))
}
