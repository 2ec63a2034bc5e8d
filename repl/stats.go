package repl

import (
	"crosslide/repl/report"
	"crosslide/repl/view"
)

func statsVerb() *Verb {
	return &Verb{
		Name: "stats", Group: Storage, Usage: []string{"stats"}, Near: []string{"statistics", "streak", "history"},
		Summary: "Show your wins, daily streak, and best and recent times",
		Help: "Each kind of puzzle has a row, whose chart shows your last 12 times, oldest first: lower is faster. " +
			"Races against the clock add moves per second, and the averages of the last 5 and 12 with the best and the worst dropped.\n" +
			"Wins with hints or from a script count as wins, but their times count only while you have no others.",
		Examples: []string{"stats"},
		Run:      showStats,
	}
}

func showStats(c *Call) error {
	s := c.Shell
	player := s.workspace.Player()
	stats, err := s.book.Stats(player, s.config.Now())
	if err != nil {
		return err
	}
	object, tables := report.Stats(player, stats)
	c.Reply.Set("stats", object)
	c.Reply.Tables = tables
	if stats.Wins == 0 {
		c.Say("%s has no wins yet.", player)
	} else {
		c.Say("%s has %s.", player, view.Count(stats.Wins, "win"))
	}
	if stats.BestStreak > 0 {
		c.Say("Daily streak: %s; the longest is %d.", view.Count(stats.Streak, "day"), stats.BestStreak)
	}
	if stats.Streak == 0 && len(s.dailyKinds()) > 0 {
		c.Tip("daily starts a streak.")
	}
	return nil
}
