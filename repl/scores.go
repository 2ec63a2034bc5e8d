package repl

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"crosslide/repl/interp"
	"crosslide/repl/report"
	"crosslide/repl/view"
	"crosslide/saves"
)

func (s *Shell) scoresVerb() *Verb {
	return s.Extend(&Verb{
		Name: "scores", Group: Storage, MaxArgs: interp.Many, Near: []string{"top", "leaderboard", "highscores"},
		Usage:   []string{"scores [" + strings.Join(s.tableNames(), "|") + "] [SIZE] [GRADE] [all] [player=NAME] [seed=S]", "scores ... csv=FILE [replace]"},
		Summary: "Show the best results of all players",
		Help: "Each size and shape of board has its own table, and all shows more than its top rows. A player has one result a puzzle. " +
			"A typed puzzle, and a result from a script, is marked and ranks below the others.\n" +
			"With seed=, each puzzle has its own table. The seeds cup-1, cup-2 and so on are rounds, which seed=cup adds up for each player. " +
			"csv= writes all the rows for a spreadsheet.",
		Examples: []string{"scores", "scores 3", "scores seed=cup", "scores seed=cup csv=cup.csv"},
		Complete: completeScores,
		Run:      showScores,
	})
}

func (s *Shell) tableNames() (names []string) {
	for _, table := range s.book.Tables() {
		names = append(names, table.Name)
	}
	return names
}

// narrowingWords lists the grades and variants of all tables.
func (s *Shell) narrowingWords() (words []string) {
	for _, table := range s.book.Tables() {
		words = append(words, table.Words...)
	}
	return words
}

func (s *Shell) scoreWords() []string {
	return slices.Concat(s.tableNames(), s.narrowingWords(), []string{"all", "player=", "seed=", "csv="})
}

func completeScores(c *Call, word string) []string {
	if _, found := interp.Option(word, "player"); found {
		return withPrefix("player=", c.Shell.workspace.Players())
	}
	if paths, found := completeCSV(c, word); found {
		return paths
	}
	return slices.Compact(slices.Sorted(slices.Values(c.Shell.scoreWords())))
}

func withPrefix(prefix string, words []string) []string {
	for i := range words {
		words[i] = prefix + words[i]
	}
	return words
}

func (s *Shell) readScoreRequest(args []string) (request report.ScoreRequest, err error) {
	for _, arg := range args {
		if err := s.readScoreWord(&request, arg); err != nil {
			return request, err
		}
	}
	return request, nil
}

func (s *Shell) readScoreWord(request *report.ScoreRequest, arg string) (err error) {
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
	switch {
	case s.kindNamed(word) != nil:
		for _, table := range s.kindNamed(word).Tables {
			request.Tables = append(request.Tables, table.Name)
		}
	case s.book.Table(word) != nil:
		request.Tables = append(request.Tables, word)
	case slices.Contains(s.narrowingWords(), word):
		request.Words = append(request.Words, word)
	case word == "all":
		request.All = true
	default:
		err := fmt.Errorf("scores does not take %q", arg)
		return interp.Advise(err, word, s.scoreWords(), "help scores lists its words, and a name with a space needs quotes")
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

func showScores(c *Call) error {
	s := c.Shell
	sheet, err := c.cutSheetOption()
	if err != nil {
		return err
	}
	request, err := s.readScoreRequest(c.Args)
	if err != nil {
		return err
	}
	scores, err := report.Scores(s.book, request, s.config.Now().Location())
	if err != nil {
		return err
	}
	c.Reply.Tables = scores.Tables
	c.Reply.Scores = scores.Objects
	if scores.Totals != nil {
		c.Reply.Set("totals", scores.Totals)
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
