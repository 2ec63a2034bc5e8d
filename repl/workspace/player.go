package workspace

import (
	"maps"
	"slices"
	"strings"

	"crosslide/repl/view"
	"crosslide/saves"
)

// settings is one player's settings: those read from the disk, and the changes not yet written.
type settings struct {
	player  string
	values  map[string]string
	changes map[string]string // nil when there is nothing to write
}

func (w *Workspace) playerSettings() *settings {
	if w.settings[saves.Fold(w.player)] == nil {
		w.settings[saves.Fold(w.player)] = &settings{player: w.player, values: map[string]string{}}
		w.RereadSettings()
	}
	return w.settings[saves.Fold(w.player)]
}

// RereadSettings takes in what other shells have set for the player. Settings that cannot be read stay as they
// were for now, and writeSettings does not lose them.
func (w *Workspace) RereadSettings() { w.playerSettings().read(w.folder()) }

// read lays the changes over the stored settings, and reports whether there are any of those.
func (s *settings) read(folder saves.Folder) (found bool, err error) {
	stored, err := folder.ReadSettings()
	maps.Copy(s.values, stored.Values)
	maps.Copy(s.values, s.changes)
	return stored.Player != "", err
}

// Setting returns what the player has chosen for a setting, or "".
func (w *Workspace) Setting(name string) string { return w.playerSettings().values[name] }

// SetSetting changes a setting of the player's. The next save writes it.
func (w *Workspace) SetSetting(name, value string) {
	s := w.settingsToWrite()
	s.values[name] = value
	s.changes[name] = value
}

// settingsToWrite returns the player's settings, and has the next save write them.
func (w *Workspace) settingsToWrite() *settings {
	s := w.playerSettings()
	if s.changes == nil {
		s.changes = map[string]string{}
		w.unwritten = append(w.unwritten, s)
	}
	return s
}

// writeSettings keeps whatever else another shell has changed.
func (w *Workspace) writeSettings() error {
	for len(w.unwritten) > 0 {
		s := w.unwritten[0]
		folder := w.config.Store.Folder(s.player)
		found, err := s.read(folder)
		if err == nil && (!found || len(s.changes) > 0) {
			err = folder.WriteSettings(saves.Settings{Player: s.player, Values: s.values})
		}
		if err != nil {
			return err
		}
		s.changes = nil
		w.unwritten = w.unwritten[1:]
	}
	return nil
}

// SwitchPlayer closes the open games and makes someone else the player. Their name is
// stored at the next save, so that it is offered again even if they do not play.
func (w *Workspace) SwitchPlayer(name string) {
	for _, s := range w.onAnyDesk() {
		if s.Lent() {
			s.header.Player = name // A demo goes on, whoever is watching.
		} else {
			w.close(s)
		}
	}
	w.player = name
	w.settingsToWrite()
}

// Rename is SwitchPlayer for someone who has been playing under another name. Some of their games go with
// them, each with what it has spent and its result. Anything else under the old name may be someone else's.
func (w *Workspace) Rename(name string, games []*Session) {
	front := w.Front()
	for _, s := range games {
		w.takeOut(s)
		w.drop(s)
	}
	w.SwitchPlayer(name)
	for _, s := range games {
		s.account.Transfer(name)
		s.header.Player, s.header.Revision, s.attempted, s.tenure = name, "", "", kept
		s.MarkChanged()
		if s != front {
			w.closed = append(w.closed, s)
			continue
		}
		w.put(s)
		w.bringToFront(s)
		s.setClock()
	}
}

// History returns the lines that the player has typed at the prompt, oldest first.
func (w *Workspace) History() []string {
	lines := w.folder().ReadHistory()
	for i, line := range lines {
		lines[i] = view.Clean(line)
	}
	return lines
}

// Remember adds a line to the player's History.
func (w *Workspace) Remember(line string) { w.folder().AppendHistory(line) }

// Players lists the player and all who have games, settings or results, each once and in order.
func (w *Workspace) Players() []string {
	names := map[string]string{}
	all := slices.Concat(w.config.Book.Players(), w.config.Store.Players())
	for _, g := range w.inMemory() {
		all = append(all, g.Player())
	}
	for _, name := range append(all, w.player) {
		if saves.CheckName(name) == nil {
			names[saves.Fold(name)] = name
		}
	}
	return slices.SortedFunc(maps.Values(names), func(a, b string) int { return strings.Compare(saves.Fold(a), saves.Fold(b)) })
}

// ClockSetting is off for a player who has asked not to see the time of a game.
const ClockSetting = "clock"

// ClockHidden reports whether the player has asked not to see the time of a game.
func (w *Workspace) ClockHidden() bool { return w.Setting(ClockSetting) == "off" }
