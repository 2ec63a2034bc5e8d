package web

import (
	"fmt"
	"slices"
	"time"

	"crosslide/repl"
	"crosslide/repl/view"
	"crosslide/repl/web/gamepage"
	"crosslide/repl/workspace"
	"crosslide/saves"
)

func (s *Server) drawDialog(fullName string, current *screen) (string, error) {
	current.Dialog = fullName
	var data any = current
	kind, name := s.owner(fullName)
	if kind != nil {
		own := current.Games[slices.Index(s.shell.Kinds, kind)]
		if kind.Page.Dialog != nil {
			latest := current.board
			if !own.InFront() || current.GameName() == "" {
				latest = s.shell.LastPlayed(s.serving, &caller{}, kind)
			}
			own.Form = kind.Page.Dialog(latest, current.Reply)
		}
		data = own
	}
	templates := s.templates[kind]
	if templates.Lookup("dialog-"+name) == nil {
		return "", fmt.Errorf("there is no dialog called %q", fullName)
	}
	return draw(templates, "dialog-"+name, data), nil
}

// Players lists all who have played.
func (s *screen) Players() (choices []gamepage.Choice) {
	for _, name := range repl.Look(s.server.shell, (*workspace.Workspace).Players) {
		choices = append(choices, gamepage.Choice{Value: name, Chosen: saves.Fold(name) == saves.Fold(s.Player)})
	}
	return choices
}

// PlayerNames suggests names that no player has.
func (s *screen) PlayerNames() []string {
	return unusedNames(repl.Look(s.server.shell, (*workspace.Workspace).Players), "Falcon", "Badger", "Lynx", "Heron", "Panda")
}

// SaveName suggests a name that none of the games in the reply has.
func (s *screen) SaveName() string {
	var taken []string
	for _, game := range s.Reply.Games {
		taken = append(taken, game.Name)
	}
	return unusedNames(taken, "snapshot")[0]
}

// unusedNames gives each stem as it is, or with the first number that makes it new.
func unusedNames(taken []string, stems ...string) (names []string) {
	used := map[string]bool{}
	for _, name := range taken {
		used[saves.Fold(name)] = true
	}
	for _, stem := range stems {
		name := stem
		for n := 2; used[saves.Fold(name)]; n++ {
			name = fmt.Sprintf("%s-%d", stem, n)
		}
		names = append(names, name)
	}
	return names
}

// Snapshots lists the names that a save may take over.
func (s *screen) Snapshots() []view.StoredGame {
	return slices.DeleteFunc(slices.Clone(s.Reply.Games), func(game view.StoredGame) bool { return !game.Snapshot })
}

// Time is how long a stored game has been played.
func (*screen) Time(game view.StoredGame) string {
	return view.Clock(time.Duration(game.Seconds) * time.Second)
}

// Today returns the date, as a date field takes it.
func (s *screen) Today() string { return s.server.shell.Now().Format(time.DateOnly) }
