package repl

import (
	"fmt"
	"time"

	"crosslide/repl/interp"
	"crosslide/repl/view"
	"crosslide/repl/workspace"
	"crosslide/saves"
)

func gamesVerb() *Verb {
	return &Verb{
		Name: "games", Group: Storage, Usage: []string{"games"}, Near: []string{"list", "ls", "saves"},
		Summary:  "List your games, newest first",
		Examples: []string{"games"},
		Run:      listGames,
	}
}

func deleteVerb() *Verb {
	return &Verb{
		Name: "delete", Group: Storage, Usage: []string{"delete NAME"}, MinArgs: 1, MaxArgs: interp.Many,
		Summary:  "Remove a game that games lists",
		Help:     "Its result stays in the scores.",
		Examples: []string{"delete before-the-guess"},
		Complete: completeSave,
		Run:      deleteGame,
	}
}

// gameNames is for suggestions, so it passes over an error.
func (c *Call) gameNames() (names []string) {
	entries, _ := c.Shell.workspace.List(c.Context)
	for _, entry := range entries {
		names = append(names, entry.Name)
	}
	return names
}

func completeSave(c *Call, _ string) []string {
	if len(c.Args) > 0 {
		return nil
	}
	return c.gameNames()
}

func completeSaveOrPath(c *Call, word string) []string {
	return append(completeSave(c, word), CompletePath(saves.Endings...)(c, word)...)
}

func (c *Call) findGame(name string) (*workspace.Entry, error) {
	w := c.Shell.workspace
	entry, err := w.Find(c.Context, name)
	if entry == nil && err == nil {
		err = interp.Advise(fmt.Errorf("%s has no game called %q", w.Player(), name), name, c.gameNames(), "games lists them")
	}
	return entry, err
}

func listGames(c *Call) error {
	s := c.Shell
	entries, err := s.workspace.List(c.Context)
	if len(entries) == 0 && err != nil {
		return err
	}
	c.Reply.Games = []view.StoredGame{}
	if len(entries) == 0 {
		c.Say("%s has no games yet.", s.workspace.Player())
		return nil
	}
	c.Say("%s has %s; load NAME opens one.", s.workspace.Player(), view.Count(len(entries), "game"))
	if err != nil {
		c.Say("There may be more: %v.", err)
	}
	table := view.Table{Columns: []view.Column{{Name: "Name"}, {Name: "Game"}, {Name: "State"}, {Name: "Time", Minor: true}, {Name: "Played", Minor: true}}}
	for _, entry := range entries {
		game := s.storedGame(entry)
		row := []string{game.Name, game.Title, standing(game), view.Clock(entry.Time), s.when(entry.Played)}
		if c.ClockHidden() {
			row[3] = ""
		}
		if entry.Err != nil {
			row = []string{game.Name, "", "unreadable", "", ""}
			c.Say("%s cannot be loaded: %s.", game.Name, game.Error)
		}
		c.Reply.Games = append(c.Reply.Games, game)
		table.Rows = append(table.Rows, row)
	}
	c.Reply.Tables = []view.Table{table}
	return nil
}

func (s *Shell) storedGame(entry workspace.Entry) view.StoredGame {
	if entry.Err != nil {
		return view.StoredGame{Name: view.Clean(entry.Name), Error: view.Clean(entry.Err.Error())}
	}
	return view.StoredGame{
		Name: view.Clean(entry.Name), Kind: view.Clean(entry.Kind), Title: view.Clean(entry.Title),
		State: view.State(view.Clean(entry.State)), Progress: view.Clean(entry.Progress),
		Snapshot: entry.Snapshot, Unsaved: entry.Unsaved, Seconds: int(entry.Time / time.Second), Played: s.local(entry.Played),
	}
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

func (s *Shell) local(t time.Time) time.Time { return t.In(s.config.Now().Location()) }

// when gives the time of day for today, and else the date.
func (s *Shell) when(t time.Time) string {
	date := s.local(t).Format(time.DateOnly)
	if date != s.config.Now().Format(time.DateOnly) {
		return date
	}
	return s.local(t).Format("15:04")
}

func deleteGame(c *Call) error {
	entry, err := c.findGame(c.name())
	if err != nil && IsPath(c.name()) {
		return fmt.Errorf("delete takes only a name that games lists, not the file %s", c.name())
	}
	if err != nil {
		return err
	}
	wasOpen, err := c.Shell.workspace.Delete(c.Context, entry)
	if err != nil {
		return fmt.Errorf("cannot delete %s: %w", entry.Name, err)
	}
	c.Say("Deleted %s.", entry.Name)
	if wasOpen {
		c.Say("It was open, and is now closed.")
	}
	return nil
}
