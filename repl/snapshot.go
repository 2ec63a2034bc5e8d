package repl

import (
	"fmt"

	"crosslide/repl/interp"
	"crosslide/saves"
)

// save is the handler of the verb. It is no command to the game, so a paused one stays paused.
func save(c *Call) error {
	s, g := c.Shell, c.Shell.front
	if g == nil {
		return s.errNoGame()
	}
	replace := c.CutReplace()
	name := c.name()
	// Asked to save, a game that another shell has moved on must keep its own state, under a new name.
	stored, found := s.store.Shelf(s.player).Peek(g.header.Name)
	g.stale, g.changed = true, g.changed || found && stored.Revision != g.header.Revision
	// A file elsewhere is the way out of a data folder that cannot be written.
	if err, _ := s.save(); g.stale && !isPath(name) {
		return fmt.Errorf("the game cannot be saved in %s: %w", s.store.Dir, err)
	}
	snapshot := g.record(s.config.Now())
	snapshot.Snapshot, snapshot.Played = true, s.stamp()
	var err error
	switch {
	case len(c.Args) == 0 || saves.Fold(name) == saves.Fold(g.header.Name):
		name = g.header.Name
	case isPath(name):
		err = saveToFile(c, name, snapshot, replace)
	default:
		snapshot.Name = name
		err = s.store.Locked(func() error { return keepSnapshot(c, snapshot) })
	}
	if err == nil {
		g.kept = true
		c.Say("Saved as %s.", name)
		c.Tip("load %s opens it.", interp.Quote(name))
		if s.under != nil && !isPath(name) {
			c.Say("It goes when this demo ends. To keep it, save it as a file, such as game.yaml.")
		}
	}
	return err
}

func saveToFile(c *Call, name string, snapshot saves.Game, replace bool) error {
	text, err := snapshot.Encode()
	if err != nil {
		return err
	}
	path, err := c.Caller.Path(name)
	return c.WriteFile(name, text, replace || err == nil && saves.HoldsGame(path, snapshot.Header))
}

func keepSnapshot(c *Call, snapshot saves.Game) error {
	if err := saves.CheckName(snapshot.Name); err != nil {
		return err
	}
	shelf := c.Shell.store.Shelf(c.Shell.player)
	if old, found := shelf.Peek(snapshot.Name); found {
		if err := releaseName(c, shelf, old, snapshot.ID); err != nil {
			return err
		}
	}
	if err := shelf.Write(snapshot); err != nil {
		return fmt.Errorf("cannot save %s: %w", snapshot.Name, err)
	}
	return nil
}

// releaseName makes sure that the game which has a name stays stored when the name moves to the game id.
func releaseName(c *Call, shelf saves.Shelf, old saves.Entry, id string) error {
	switch {
	case old.Err != nil:
		return fmt.Errorf("%s names a save that is left as it is, because %w; choose another name, or delete it first", old.Name, old.Err)
	case !old.Snapshot:
		return fmt.Errorf("%s is the name of another game; choose another", old.Name)
	case old.ID == id:
		c.Say("The name %s has moved from an earlier snapshot of this game.", old.Name)
		return nil
	}
	if _, found := shelf.Peek(old.ID); !found {
		g, err := c.Shell.restoreEntry(old)
		if err != nil {
			return err
		}
		g.header.Name, g.header.Snapshot = old.ID, false
		if err := shelf.Write(g.record(c.Shell.config.Now())); err != nil {
			return fmt.Errorf("cannot save %s: %w", old.ID, err)
		}
	}
	c.Say("The name %s has moved to this game; the one that had it stays in games as %s.", old.Name, old.ID)
	return nil
}
