package verbs

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"crosslide/repl"
	"crosslide/repl/interp"
	"crosslide/repl/report"
	"crosslide/repl/view"
	"crosslide/saves"
)

func scoresVerb(s *repl.Shell) *repl.Verb {
	names, _ := tableWords(s)
	return &repl.Verb{
		Name: "scores", Group: repl.Storage, MaxArgs: interp.Many, Near: []string{"top", "leaderboard", "highscores"},
		Usage:   []string{"scores [" + strings.Join(names, "|") + "] [SIZE] [GRADE] [all] [player=NAME] [seed=S]", "scores ... [xlsx=FILE] [csv=FILE] [replace]"},
		Summary: "Show the best results of all players",
		Help: "Each size and shape of board has its own table, and all shows more than its top rows. A player has one result a puzzle. " +
			"A typed puzzle, and a result from a script, is marked and ranks below the others.\n" +
			"With seed=, each puzzle has its own table. The seeds cup-1, cup-2 and so on are rounds, which seed=cup adds up for each player. " +
			"xlsx= writes all the rows as a spreadsheet, and csv= as plain text.",
		Examples: []string{"scores", "scores 3", "scores seed=cup", "scores seed=cup xlsx=cup.xlsx"},
		Complete: completeScores,
		Run:      showScores,
	}
}

// tableWords lists the names of all score tables, and the grades and variants that narrow them.
func tableWords(s *repl.Shell) (names, narrowing []string) {
	for _, kind := range s.Kinds {
		for _, table := range kind.Tables {
			names = append(names, table.Name)
			narrowing = append(narrowing, table.Words...)
		}
	}
	return names, narrowing
}

func scoreWords(s *repl.Shell) []string {
	names, narrowing := tableWords(s)
	return slices.Concat(names, narrowing, []string{"all", "player=", "seed=", "xlsx=", "csv="})
}

func completeScores(c *repl.Call, word string) []string {
	if _, found := interp.Option(word, "player"); found {
		return interp.Prefixed("player=", c.Workspace.Players())
	}
	if paths, found := completeSheet(c, word); found {
		return paths
	}
	return slices.Compact(slices.Sorted(slices.Values(scoreWords(c.Shell))))
}

func readScoreWord(s *repl.Shell, request *report.ScoreRequest, arg string) (err error) {
	if name, found := interp.Option(arg, "player"); found {
		request.Player = name
		return saves.CheckName(name)
	}
	if seed, found := interp.Option(arg, "seed"); found {
		request.Seed, err = saves.ParseSeed(seed)
		return err
	}
	word := strings.ToLower(arg)
	if width, height, isSize := parseSize(word); isSize {
		request.Width, request.Height = width, height
		return nil
	}
	names, narrowing := tableWords(s)
	switch {
	case s.KindNamed(word) != nil:
		for _, table := range s.KindNamed(word).Tables {
			request.Tables = append(request.Tables, table.Name)
		}
	case slices.Contains(names, word):
		request.Tables = append(request.Tables, word)
	case slices.Contains(narrowing, word):
		request.Words = append(request.Words, word)
	case word == "all":
		request.All = true
	default:
		err := fmt.Errorf("scores does not take %q", arg)
		return interp.Advise(err, word, scoreWords(s), "help scores lists its words, and a name with a space needs quotes")
	}
	return nil
}

// parseSize reads 3 or 4x3.
func parseSize(word string) (width, height int, isSize bool) {
	across, down, _ := strings.Cut(strings.ReplaceAll(word, "×", "x"), "x")
	width, widthErr := strconv.Atoi(across)
	height, heightErr := strconv.Atoi(cmp.Or(down, across))
	return width, height, widthErr == nil && heightErr == nil && width > 0 && height > 0
}

func showScores(c *repl.Call) error {
	s := c.Shell
	sheet, err := cutSheetOption(c)
	if err != nil {
		return err
	}
	var request report.ScoreRequest
	for _, arg := range c.Args {
		if err := readScoreWord(s, &request, arg); err != nil {
			return err
		}
	}
	scores, err := report.Scores(c.Book, request, s.Now().Location())
	if err != nil {
		return err
	}
	c.Tables = scores.Tables
	c.Scores = scores.Objects
	if scores.Totals != nil {
		c.Totals = scores.Totals
	}
	switch {
	case scores.Found == 0 && len(c.Args) > 0:
		c.Say("No results match.")
	case scores.Found == 0:
		c.Say("No results yet: win a game to be the first.")
	case scores.Shown < scores.Found:
		c.Say("The best %d of %d results; add the word all to see the rest.", scores.Shown, scores.Found).
			OnPage("The best %d of %d results.", scores.Shown, scores.Found)
	default:
		c.Say("%s.", view.Count(scores.Found, "result"))
	}
	return sheet.write(c, scores.Sheet)
}

func statsVerb() *repl.Verb {
	return &repl.Verb{
		Name: "stats", Group: repl.Storage, Usage: []string{"stats"}, Near: []string{"statistics", "streak", "history"},
		Summary: "Show your wins, level, daily streak, and best and recent times",
		Help: "Each kind of puzzle has a row, whose chart shows your last 12 times, oldest first: lower is faster. " +
			"Races against the clock add moves per second, and the averages of the last 5 and 12 with the best and the worst dropped.\n" +
			"Wins with hints or from a script count as wins, but their times count only while you have no others.",
		Examples: []string{"stats"},
		Run:      showStats,
	}
}

func showStats(c *repl.Call) error {
	s := c.Shell
	player := c.Workspace.Player()
	stats, err := c.Book.Stats(player, s.Now())
	if err != nil {
		return err
	}
	object, tables := report.Stats(player, stats)
	c.Tables = tables
	if stats.Wins == 0 {
		c.Say("%s has no wins yet.", player)
	} else {
		c.Say("%s has %s.", player, view.Count(stats.Wins, "win"))
	}
	for _, kind := range s.Kinds {
		if kind.Standing != nil {
			level, progress := kind.Standing(c.Workspace)
			object.Level = level
			c.Say("%s level %d: %s", kind.Title, level, progress)
		}
	}
	c.Stats = object
	if stats.BestStreak > 0 {
		c.Say("Daily streak: %s; the longest is %d.", view.Count(stats.Streak, "day"), stats.BestStreak)
	}
	if stats.Streak == 0 {
		c.Tip("daily starts a streak.")
	}
	return nil
}
