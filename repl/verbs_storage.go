package repl

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"crosslide/repl/interp"
	"crosslide/repl/view"
	"crosslide/saves"
)

func storageVerbs() []*Verb {
	return []*Verb{{
		Name: "save", Group: Storage, Usage: []string{"save [NAME]", "save FILE [replace]"}, MaxArgs: interp.Many,
		Summary: "Keep a snapshot (every game also saves itself)",
		Help: "Every game saves itself as you play. save NAME keeps a snapshot of the game in front to come back to. " +
			"Using a name again moves it; the game that had it stays in games.\n" +
			"A name with a slash or a .yaml ending is a file. Only a save of the same game is written over, unless replace follows.",
		Examples: []string{"save", "save before-the-guess", "save ./homework.yaml"},
		Complete: completeSaveOrPath,
		Run:      save,
	}, {
		Name: "load", Basic: true, Near: []string{"open", "continue"}, Group: Storage, Usage: []string{"load [NAME|FILE]"}, MaxArgs: interp.Many,
		Summary: "Reopen a game",
		Help: "load alone reopens the unfinished game that was last in front, with its clock, hints, marks and undo history. " +
			"An earlier snapshot gives back neither time nor hints, and the moves made since stay in games.",
		Examples: []string{"load", "load before-the-guess", "load ./homework.yaml"},
		Complete: completeSaveOrPath,
		Run:      load,
	}, {
		Name: "games", Group: Storage, Usage: []string{"games"},
		Summary:  "List your games, newest first",
		Examples: []string{"games"},
		Run:      listGames,
	}, {
		Name: "delete", Group: Storage, Usage: []string{"delete NAME"}, MinArgs: 1, MaxArgs: interp.Many,
		Summary:  "Remove a game that games lists",
		Help:     "Its result stays in the scores.",
		Examples: []string{"delete before-the-guess"},
		Complete: completeSave,
		Run:      deleteGame,
	}, {
		Name: "player", Group: Storage, Usage: []string{"player [NAME]"}, MaxArgs: interp.Many,
		Summary:  "Say who is playing, or switch",
		Help:     "Each player has their own games; the scores are shared. A switch saves and closes the open games. The default is your login name.",
		Examples: []string{"player", "player team-2"},
		Complete: func(c *Call, _ string) []string { return c.Shell.players() },
		Run:      switchPlayer,
	}}
}

func isPath(name string) bool {
	return strings.ContainsAny(name, "/"+string(filepath.Separator)) || strings.EqualFold(filepath.Ext(name), ".yaml")
}

// name reads the arguments as one name, so that it needs no quotes.
func (c *Call) name() string { return strings.TrimSpace(strings.Join(c.Args, " ")) }

// shelf returns the player's games, with the open ones written.
func (s *Shell) shelf() saves.Shelf {
	s.save() // a failure is reported at the next Save
	return s.store.Shelf(s.player)
}

func (s *Shell) gameNames() []string {
	var names []string
	for _, entry := range s.shelf().List() {
		names = append(names, entry.Name)
	}
	return names
}

func completeSave(c *Call, _ string) []string {
	if len(c.Args) > 0 {
		return nil
	}
	return c.Shell.gameNames()
}

func completeSaveOrPath(c *Call, word string) []string {
	return append(completeSave(c, word), CompletePath(".yaml")(c, word)...)
}

func (s *Shell) find(name string) (saves.Entry, error) {
	entry, found := s.shelf().Find(name)
	if !found {
		return entry, fmt.Errorf("%s has no game called %q%s", s.player, name, cmp.Or(interp.Suggest(name, s.gameNames()), "; games lists them"))
	}
	return entry, nil
}

func listGames(c *Call) error {
	table := view.Table{Columns: []view.Column{{Name: "Name"}, {Name: "Game"}, {Name: "State"}, {Name: "Time", Minor: true}, {Name: "Played", Minor: true}}}
	c.Reply.Games = []view.StoredGame{}
	var faults []string
	for _, entry := range c.Shell.shelf().List() {
		game := view.StoredGame{
			Name: view.Clean(entry.Name), Kind: view.Clean(entry.Kind), Title: view.Clean(entry.Title),
			State: view.State(view.Clean(entry.State)), Progress: view.Clean(entry.Progress),
			Snapshot: entry.Snapshot, Seconds: int(entry.Time / time.Second),
		}
		row := []string{game.Name, game.Title, standing(game), view.Clock(entry.Time), c.Shell.when(entry.Played)}
		if entry.Err != nil {
			game.Error = view.Clean(entry.Err.Error())
			row = []string{game.Name, "", "unreadable", "", ""}
			faults = append(faults, fmt.Sprintf("%s cannot be loaded: %s.", game.Name, game.Error))
		} else {
			game.Played = c.Shell.local(entry.Played)
		}
		c.Reply.Games, table.Rows = append(c.Reply.Games, game), append(table.Rows, row)
	}
	if len(table.Rows) == 0 {
		c.Say("%s has no games yet.", c.Shell.player)
		return nil
	}
	c.Reply.Tables = []view.Table{table}
	c.Say("%s has %s; load NAME opens one.", c.Shell.player, view.Count(len(table.Rows), "game"))
	c.SayLines(faults...)
	return nil
}

func standing(game view.StoredGame) string {
	switch {
	case game.State.Over():
		return string(game.State)
	case game.Snapshot:
		return "snapshot"
	}
	return game.Progress
}

func (s *Shell) local(t time.Time) time.Time { return t.In(s.config.Now().Location()) }

// when gives the time of day for today, and else the date.
func (s *Shell) when(t time.Time) string {
	if date := s.local(t).Format(time.DateOnly); date != s.config.Now().Format(time.DateOnly) {
		return date
	}
	return s.local(t).Format("15:04")
}

func deleteGame(c *Call) error {
	s := c.Shell
	if isPath(c.name()) {
		return fmt.Errorf("delete takes only a name that games lists, not the file %s", c.name())
	}
	entry, err := s.find(c.name())
	if err != nil {
		return err
	}
	if err := s.store.Locked(entry.Delete); err != nil {
		return fmt.Errorf("cannot delete %s: %w", entry.Name, err)
	}
	c.Say("Deleted %s.", entry.Name)
	for _, g := range s.open {
		if g.header.Name == entry.Name {
			s.unseat(g)
			c.Say("It was open, and is now closed.")
		}
	}
	return nil
}

func switchPlayer(c *Call) error {
	s := c.Shell
	if len(c.Args) > 0 {
		if err := saves.CheckName(c.name()); err != nil {
			return err
		}
		if saves.Fold(c.name()) != saves.Fold(s.player) {
			if len(s.open) > 0 {
				c.Say("The games of %s are saved and closed.", s.player)
			}
			s.closeGames()
			s.player = c.name()
		}
	}
	c.Say("%s is playing.", s.player)
	return nil
}

// Players lists the one who is playing and all who have games or results, in order.
func (s *Shell) Players() []string {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.players()
}

func (s *Shell) players() []string {
	names := append([]string{s.player}, s.store.Players()...)
	results, _ := s.store.Scores.Wins() // a damaged file names nobody
	for _, r := range results {
		names = append(names, r.Player)
	}
	seen := map[string]bool{}
	names = slices.DeleteFunc(names, func(name string) bool {
		again := seen[saves.Fold(name)]
		seen[saves.Fold(name)] = true
		return again || saves.CheckName(name) != nil
	})
	slices.SortFunc(names, func(a, b string) int { return strings.Compare(saves.Fold(a), saves.Fold(b)) })
	return names
}
