package repl

import (
	"cmp"
	"fmt"
	"io"

	"crosslide/repl/interp"
	"crosslide/repl/view"
	"crosslide/repl/workspace"
	"crosslide/saves"
)

func loadVerb() *Verb {
	return &Verb{
		Name: "load", Group: Storage, Usage: []string{"load [NAME|FILE]"}, MaxArgs: interp.Many, Basic: true, Near: []string{"open", "continue"},
		Summary: "Reopen a game",
		Help: "load alone reopens the unfinished game that was last in front, with its clock, hints, marks and undo history. " +
			"An earlier snapshot gives back neither time nor hints, and the moves made since stay in games.\n" +
			"Another player's file starts clean if its board is at the start. If it holds their moves, it is practice.",
		Examples: []string{"load", "load before-the-guess", "load ./homework.yaml"},
		Complete: completeSaveOrPath,
		Run:      load,
	}
}

func load(c *Call) error {
	name := c.name()
	switch {
	case len(c.Args) == 0:
		return c.loadLast()
	case IsPath(name):
		return c.loadFile(name)
	}
	entry, err := c.findGame(name)
	if err != nil {
		return err
	}
	return c.loadEntry(entry)
}

func (c *Call) loadFile(name string) error {
	loaded, err := ReadFile(c, name, func(r io.Reader) (workspace.Loaded, error) {
		file, err := saves.ReadGame(r)
		if err != nil {
			return workspace.Loaded{}, err
		}
		return c.Shell.workspace.LoadFile(file)
	})
	if err == nil {
		c.sayLoaded(name, loaded)
	}
	return err
}

func (c *Call) loadEntry(entry *workspace.Entry) error {
	loaded, err := c.Shell.workspace.Load(entry)
	if err != nil {
		return fmt.Errorf("cannot load %s: %w", entry.Name, err)
	}
	c.sayLoaded(entry.Name, loaded)
	return nil
}

// loadLast opens the likeliest unfinished game that can be loaded, and tells of the first that could not.
func (c *Call) loadLast() error {
	w := c.Shell.workspace
	entries, firstErr := w.Unfinished(c.Context, c.effect.Origin)
	for i := range entries {
		err := c.loadEntry(&entries[i])
		if err != nil {
			firstErr = cmp.Or(firstErr, err)
			continue
		}
		if firstErr != nil {
			c.Say("%s.", view.Capital(firstErr.Error()))
		}
		return nil
	}
	return cmp.Or(firstErr, view.WithTip(fmt.Errorf("%s has no unfinished game", w.Player()), "games lists the others"))
}

func (c *Call) sayLoaded(name string, loaded workspace.Loaded) {
	c.game = loaded.Game
	c.Say("Loaded %s.", name)
	if loaded.MovedBy != "" {
		c.Say("%s made its moves, so for %s it is practice.", loaded.MovedBy, loaded.Player())
	}
	if loaded.Beside != "" {
		c.Say("It carries on as %s; the game as you left it stays in games as %s.", loaded.Name(), loaded.Beside).
			OnPage("The game as you left it stays under File, Open.")
	}
}
