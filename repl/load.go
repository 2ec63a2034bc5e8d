package repl

import (
	"fmt"
	"io"
	"slices"

	"crosslide/repl/view"
	"crosslide/saves"
)

func load(c *Call) error {
	s, name := c.Shell, c.name()
	var g *sitting
	var err error
	switch {
	case len(c.Args) == 0:
		g, err = restoreLast(c)
	case isPath(name):
		s.save()
		g, err = ReadFile(c, name, s.restoreFile)
	default:
		var entry saves.Entry
		if entry, err = s.find(name); err == nil {
			g, err = s.restoreEntry(entry)
		}
	}
	if err != nil {
		return err
	}
	own := saves.Fold(g.header.Player) == saves.Fold(s.player)
	if !isPath(name) {
		name = g.header.Name
	}
	c.Say("Loaded %s.", name)
	if own {
		s.recoverResult(g)
	} else if g.touched() && !g.header.Practice {
		g.header.Practice = true
		c.Say("%s made its moves, so for %s it is practice.", g.header.Player, s.player)
	}
	if g.header.Snapshot {
		s.carryOn(c, g)
	}
	if old := s.open[g.kind]; old != nil && old.header.Name == g.header.Name && !old.changed {
		s.unseat(old)
		if !g.state.Over() {
			g.header.Tally = g.header.AtLeast(old.header.Tally)
		}
	}
	s.seat(g)
	c.game = g
	return nil
}

func (s *Shell) restoreFile(r io.Reader) (*sitting, error) {
	file, err := saves.ReadGame(r)
	if err != nil {
		return nil, err
	}
	file.Snapshot = true // whatever it was, play never writes to a file outside the data folder
	return s.restore(file)
}

func (s *Shell) restoreEntry(entry saves.Entry) (g *sitting, err error) {
	file, err := entry.Read()
	if err == nil {
		g, err = s.restore(file)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot load %s: %w", entry.Name, err)
	}
	return g, nil
}

// carryOn turns a snapshot into a game in play. It takes the place of the game that it was taken
// from only if that has not moved since.
func (s *Shell) carryOn(c *Call, g *sitting) {
	var origin saves.Header
	entry, stored := s.store.Shelf(s.player).Peek(g.header.ID)
	if open := s.open[g.kind]; open != nil && open.header.ID == g.header.ID {
		origin = open.header
		origin.Tally = open.tally(s.config.Now())
	} else if stored && entry.ID == g.header.ID && !entry.Snapshot {
		origin = entry.Header
	}
	if !g.state.Over() {
		g.header.Tally = g.header.AtLeast(origin.Tally)
	}
	g.header.Snapshot = false
	switch {
	case origin.Name != "" && origin.Revision == g.header.Revision:
		g.header.Name = origin.Name
	case origin.Name != "":
		g.header.Name = s.freshName(g.kind)
		c.Say("It carries on as %s; the game as you left it stays in games as %s.", g.header.Name, origin.Name)
	case stored:
		g.header.Name = s.freshName(g.kind)
	default:
		g.header.Name = g.header.ID
	}
}

// unfinished lists the games that load alone may open, the best choice first.
func (s *Shell) unfinished(scripted bool) (games, unreadable []saves.Entry) {
	var scripts, last []saves.Entry
	for _, entry := range s.shelf().List() {
		switch {
		case entry.Err != nil:
			unreadable = append(unreadable, entry)
		case entry.Snapshot || view.State(entry.State).Over():
		case s.front != nil && s.front.header.Name == entry.Name && !s.front.touched():
			last = append(last, entry) // whoever types load on a fresh board wants the game before it
		case entry.ByScript && !scripted:
			scripts = append(scripts, entry)
		default:
			games = append(games, entry)
		}
	}
	return slices.Concat(games, scripts, last), unreadable
}

func restoreLast(c *Call) (*sitting, error) {
	games, unreadable := c.Shell.unfinished(c.Caller.Scripted())
	var firstErr error
	for _, entry := range append(unreadable, games...) {
		g, err := c.Shell.restoreEntry(entry)
		if err == nil {
			if firstErr != nil {
				c.Say("%s.", view.Capital(firstErr.Error()))
			}
			return g, nil
		}
		if firstErr == nil {
			firstErr = err
		}
	}
	if firstErr != nil {
		return nil, firstErr
	}
	return nil, fmt.Errorf("%s has no unfinished game; games lists the others", c.Shell.player)
}

// Welcome returns the lines that greet a person: how to begin, and the unfinished game if there is one.
func (s *Shell) Welcome() []string {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	lines := []string{fmt.Sprintf("crosslide %s, with %s playing", s.config.Version, s.player), ""}
	way := func(command, effect string) {
		lines = append(lines, view.Clean(fmt.Sprintf("  %-10s %s", command, effect)))
	}
	for _, kind := range s.config.Kinds {
		way(kind.Begin, "start "+kind.Title)
	}
	if games, _ := s.unfinished(false); len(games) > 0 {
		way("load", fmt.Sprintf("go on with %s: %s, %s", games[0].Name, games[0].Title, games[0].Progress))
	}
	for _, verb := range s.verbs.All() {
		if verb.Welcome != "" {
			way(verb.Name, verb.Welcome)
		}
	}
	return lines
}
