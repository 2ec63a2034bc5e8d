package repl

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"crosslide/repl/interp"
	"crosslide/repl/view"
	"crosslide/saves"
)

func (s *Shell) scoreVerbs() []*Verb {
	tables, words := s.scoreTables()
	usage := "scores [" + strings.Join(words[:len(tables)], "|") + "] [all] [player=NAME] [seed=S]"
	return []*Verb{{
		Name: "scores", Group: Storage, Usage: []string{usage}, MaxArgs: interp.Many,
		Summary: "Show the best results of all players",
		Help: "Cross Numbers shows its top 10 by score. The sliding puzzle shows the top 5 of each version and size, by time and then by moves. " +
			"all lifts those limits; player= and seed= narrow the tables, as for a class contest.\n" +
			"A result from a script, and a sliding result with hints, is marked and ranks below the others. A player has one result a puzzle.",
		Examples: []string{"scores", "scores numeric all", "scores seed=year7"},
		Complete: completeScores,
		Run:      showScores,
	}}
}

func (s *Shell) scoreTables() (tables []ScoreTable, words []string) {
	for _, kind := range s.config.Kinds {
		for _, table := range kind.Tables {
			tables, words = append(tables, table), append(words, table.Name)
		}
	}
	return tables, append(words, "all", "player=", "seed=")
}

func completeScores(c *Call, word string) []string {
	_, words := c.Shell.scoreTables()
	if _, found := interp.Option(word, "player"); found {
		words = c.Shell.players()
		for i := range words {
			words[i] = "player=" + words[i]
		}
	}
	return words
}

// scoreQuery is what the arguments of scores ask for.
type scoreQuery struct {
	tables       []string
	all          bool
	player, seed string
}

func (s *Shell) readScoreQuery(args []string) (q scoreQuery, err error) {
	_, words := s.scoreTables()
	for _, arg := range args {
		word := strings.ToLower(arg)
		if name, found := interp.Option(arg, "player"); found {
			q.player, err = saves.Fold(name), saves.CheckName(name)
		} else if seed, found := interp.Option(arg, "seed"); found {
			q.seed, err = saves.ParseSeed(seed)
		} else if kind := s.kindNamed(word); kind != nil {
			for _, table := range kind.Tables {
				q.tables = append(q.tables, table.Name)
			}
		} else if word == "all" {
			q.all = true
		} else if slices.Contains(words, word) {
			q.tables = append(q.tables, word)
		} else {
			err = fmt.Errorf("scores takes %s, not %q; a name with a space needs quotes", view.List(words, "or"), arg)
		}
		if err != nil {
			return q, err
		}
	}
	return q, nil
}

func (q scoreQuery) takes(r *saves.Result) bool {
	return (q.tables == nil || slices.Contains(q.tables, r.Table)) &&
		(q.seed == "" || r.Seed == q.seed) && (q.player == "" || saves.Fold(r.Player) == q.player)
}

func showScores(c *Call) error {
	query, err := c.Shell.readScoreQuery(c.Args)
	if err != nil {
		return err
	}
	ranks, err := c.Shell.rank()
	if err != nil {
		return err
	}
	tables, _ := c.Shell.scoreTables()
	c.Reply.Scores = map[string][]any{}
	total, shown := 0, 0
	for _, table := range tables {
		ranked := slices.DeleteFunc(slices.Clone(ranks[table.Name]), func(r *saves.Result) bool { return !query.takes(r) })
		c.Reply.Scores[table.Name] = []any{}
		place := 0
		for i, r := range ranked {
			if place++; i > 0 && table.compareGroups(r, ranked[i-1]) != 0 {
				place = 1
			}
			if query.all || place <= table.Limit {
				addResult(c, table, place, r)
			}
		}
		total, shown = total+len(ranked), shown+len(c.Reply.Scores[table.Name])
	}
	switch {
	case total == 0 && len(c.Args) > 0:
		c.Say("No results match.")
	case total == 0:
		c.Say("No results yet: win a game to be the first.")
	case shown < total:
		c.Say("The best %d of %d results; add the word all to see the rest.", shown, total)
	default:
		c.Say("%s.", view.Count(total, "result"))
	}
	return nil
}

func addResult(c *Call, table ScoreTable, place int, r *saves.Result) {
	if place == 1 {
		columns := slices.Concat([]view.Column{{Name: "#", Number: true}, {Name: "Player"}}, table.Columns, []view.Column{{Name: "Date", Minor: true}, {}})
		c.Reply.Tables = append(c.Reply.Tables, view.Table{Title: view.Capital(table.title(r)), Columns: columns})
	}
	date := c.Shell.local(r.Date)
	shown := &c.Reply.Tables[len(c.Reply.Tables)-1]
	shown.Rows = append(shown.Rows, slices.Concat([]string{strconv.Itoa(place), r.Player}, table.Row(r), []string{date.Format(time.DateOnly), table.mark(r)}))

	object := map[string]any{
		"place": place, "player": view.Clean(r.Player), "seconds": int(r.Time / time.Second), "hints": r.Hints,
		"scripted": r.Used(AidScript), "seed": view.Clean(r.Seed), "date": date.Format(time.RFC3339),
	}
	table.Fields(r, object)
	c.Reply.Scores[table.Name] = append(c.Reply.Scores[table.Name], object)
}
