package verbs

import (
	"fmt"
	"strings"
	"time"

	"crosslide/repl"
	"crosslide/repl/interp"
	"crosslide/repl/view"
	"crosslide/saves"
)

func dailyVerb(s *repl.Shell) *repl.Verb {
	var names []string
	for _, kind := range s.Kinds {
		if kind.Daily != nil {
			names = append(names, kind.Name)
		}
	}
	return &repl.Verb{
		Name: "daily", Group: repl.EitherGame, Usage: []string{"daily [" + strings.Join(names, "|") + "] [YYYY-MM-DD]"}, MaxArgs: 2, Near: []string{"today"},
		Summary: "Play today's puzzle, which is the same for everyone",
		Welcome: "play today's puzzle",
		Help: "It needs no network, and gets harder from Monday to Sunday. If you have begun it, you go on where you were. " +
			"An earlier date gives that day's puzzle, but only one that you begin on its day adds to your streak in stats.",
		Examples: []string{"daily", "daily " + names[len(names)-1], "daily 2027-01-02"},
		Complete: func(*repl.Call, string) []string { return append([]string{s.Now().Format(time.DateOnly)}, names...) },
		Run:      func(c *repl.Call) error { return daily(c, s.KindNamed(names[0])) },
	}
}

func daily(c *repl.Call, kind *repl.Kind) error {
	s := c.Shell
	today := s.Now().Format(time.DateOnly)
	date := s.Now()
	for _, arg := range c.Args {
		named := s.KindNamed(strings.ToLower(arg))
		day, err := time.Parse("2006-1-2", arg)
		switch {
		case named != nil && named.Daily != nil:
			kind = named
		case err == nil:
			date = day
		case strings.ContainsAny(arg, "0123456789"):
			return fmt.Errorf("%q is not a date; write the year, month and day, as in %s", arg, today)
		default:
			return interp.ErrUsage
		}
	}
	// A script may look ahead, as a teacher does who prepares the week.
	if date.Format(time.DateOnly) > today && !c.Scripted() {
		return fmt.Errorf("%s has not come yet, and playing its puzzle now would spoil that day", date.Format("2 January 2006"))
	}
	c.Say("This is the puzzle for %s.", date.Format("Monday 2 January 2006"))
	name := kind.Name + "-" + date.Format(time.DateOnly)
	// A save that is out of reach does not stop the deal, which then takes another name.
	begun, _ := c.Workspace.Find(c.Context, name)
	if begun != nil && begun.Err == nil && !view.State(begun.State).Over() {
		return loadEntry(c, begun)
	}
	if begun == nil {
		c.GameName = name
	}
	return c.Run(kind.Daily[date.Weekday()] + " seed=" + saves.DailySeed(date))
}
