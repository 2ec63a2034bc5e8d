package verbs

import (
	"fmt"
	"time"

	"crosslide/repl"
	"crosslide/repl/interp"
	"crosslide/repl/view"
	"crosslide/repl/workspace"
	"crosslide/saves"
)

func gamesVerb() *repl.Verb {
	return &repl.Verb{
		Name: "games", Group: repl.Storage, Usage: []string{"games"}, Near: []string{"list", "ls", "saves"},
		Summary:  "List your games, newest first",
		Examples: []string{"games"},
		Run:      listGames,
	}
}

func deleteVerb() *repl.Verb {
	return &repl.Verb{
		Name: "delete", Group: repl.Storage, Usage: []string{"delete NAME"}, MinArgs: 1, MaxArgs: interp.Many,
		Summary:  "Remove a game that games lists",
		Help:     "Its result stays in the scores.",
		Examples: []string{"delete before-the-guess"},
		Complete: completeSave,
		Run:      deleteGame,
	}
}

// gameNames is for suggestions, so it passes over an error.
func gameNames(c *repl.Call) (names []string) {
	entries, _ := c.Workspace.List(c.Context)
	for _, entry := range entries {
		names = append(names, entry.Name)
	}
	return names
}

func completeSave(c *repl.Call, word string) []string { return repl.Choices(gameNames(c)...)(c, word) }

func completeSaveOrPath(c *repl.Call, word string) []string {
	return append(completeSave(c, word), repl.CompletePath(saves.Endings...)(c, word)...)
}

func findGame(c *repl.Call, name string) (*workspace.Entry, error) {
	w := c.Workspace
	entry, err := w.Find(c.Context, name)
	if entry == nil && err == nil {
		err = interp.Advise(fmt.Errorf("%s has no game called %q", w.Player(), name), name, gameNames(c), "games lists them")
	}
	return entry, err
}

func listGames(c *repl.Call) error {
	s := c.Shell
	entries, err := c.Workspace.List(c.Context)
	c.Games = []view.StoredGame{}
	if len(entries) == 0 {
		c.Say("%s has no games yet.", c.Workspace.Player())
		return err // An error takes the place of the reply.
	}
	c.Say("%s has %s; load NAME opens one.", c.Workspace.Player(), view.Count(len(entries), "game"))
	if err != nil {
		c.Say("There may be more: %v.", err)
	}
	table := view.Table{Columns: []view.Column{{Name: "Name"}, {Name: "Game"}, {Name: "State"}, {Name: "Time", Minor: true}, {Name: "Played", Minor: true}}}
	for _, entry := range entries {
		game := entry.Describe(s.Now().Location())
		row := []string{game.Name, game.Title, standing(game), view.Clock(entry.Time), when(game.Played, s.Now())}
		if c.Workspace.ClockHidden() {
			row[3] = ""
		}
		if entry.Err != nil {
			row = []string{game.Name, "", "unreadable", "", ""}
			c.Say("%s cannot be loaded: %s.", game.Name, game.Error)
		}
		c.Games = append(c.Games, game)
		table.Rows = append(table.Rows, row)
	}
	c.Tables = []view.Table{table}
	return nil
}

func standing(game view.StoredGame) string {
	text := game.Progress
	if game.State.Over() {
		text = string(game.State)
	} else if game.Snapshot {
		text = "snapshot"
	}
	if game.Unsaved {
		text += ", not saved"
	}
	return text
}

func deleteGame(c *repl.Call) error {
	entry, err := findGame(c, nameIn(c))
	if err != nil && isPath(nameIn(c)) {
		return fmt.Errorf("delete takes only a name that games lists, not the file %s", nameIn(c))
	}
	if err != nil {
		return err
	}
	wasOpen, err := c.Workspace.Delete(c.Context, entry)
	if err != nil {
		return fmt.Errorf("cannot delete %s: %w", entry.Name, err)
	}
	c.Say("Deleted %s.", entry.Name)
	if wasOpen {
		c.Say("It was open, and is now closed.")
	}
	return nil
}

// when gives the time of day for today, and else the date.
func when(then, now time.Time) string {
	if date := then.Format(time.DateOnly); date != now.Format(time.DateOnly) {
		return date
	}
	return then.Format("15:04")
}
