package verbs

import (
	"cmp"
	"fmt"
	"io"
	"time"

	"crosslide/repl"
	"crosslide/repl/interp"
	"crosslide/repl/view"
	"crosslide/repl/workspace"
	"crosslide/saves"
)

func (n *namer) loadVerb() *repl.Verb {
	return &repl.Verb{
		Name: "load", Group: repl.Storage, Usage: []string{"load [NAME|FILE]"}, MaxArgs: interp.Many, Basic: true, Near: []string{"open", "continue"},
		Summary: "Reopen a game",
		Help: "load alone reopens the unfinished game that was last in front, with its clock, hints, marks and undo history. " +
			"An earlier snapshot gives back neither time nor hints, and the moves made since stay in games.\n" +
			"A file starts clean if its board is as it was dealt. If it holds another player's moves, it is practice.",
		Examples: []string{"load", "load before-the-guess", "load ./homework.yaml"},
		Complete: completeSaveOrPath,
		Run:      n.load,
	}
}

func (n *namer) load(c *repl.Call) error {
	name := nameIn(c)
	switch {
	case len(c.Args) == 0:
		return loadLast(c)
	case isPath(name):
		return n.loadFile(c, name)
	}
	entry, err := findGame(c, name)
	if err != nil {
		return err
	}
	return loadEntry(c, entry)
}

func (n *namer) loadFile(c *repl.Call, name string) error {
	game, err := repl.ReadFile(c, name, func(r io.Reader) (*workspace.Session, error) {
		file, err := saves.ReadGame(r)
		if err != nil {
			return nil, err
		}
		return c.Workspace.Inspect(file)
	})
	if err != nil {
		return err
	}
	if game.IsHandout() || !game.State().Over() { // A finished game is only being looked at.
		player, err := n.ask(c, false)
		if err != nil {
			return err
		}
		takeName(c, player, game)
	}
	c.Say("Loaded %s.", name).OnPage("Opened %s.", name)
	sayLoaded(c, c.Workspace.Receive(game))
	return nil
}

func loadEntry(c *repl.Call, entry *workspace.Entry) error {
	loaded, err := c.Workspace.Load(entry)
	if err != nil {
		return fmt.Errorf("cannot load %s: %w", entry.Name, err)
	}
	c.Say("Loaded %s.", entry.Name).OnPage("Opened %s.", entry.Describe(time.UTC).Label())
	sayLoaded(c, loaded)
	return nil
}

// loadLast opens the likeliest unfinished game that can be loaded, and tells of the first that could not.
func loadLast(c *repl.Call) error {
	w := c.Workspace
	entries, firstErr := w.Unfinished(c.Context, c.Effect.Origin)
	for i := range entries {
		err := loadEntry(c, &entries[i])
		if err != nil {
			firstErr = cmp.Or(firstErr, err)
			continue
		}
		if firstErr != nil {
			c.Say("%s.", view.Capital(firstErr.Error()))
		}
		return nil
	}
	return cmp.Or(firstErr, view.WithTip(fmt.Errorf("%s has no unfinished game", w.Player()), "games lists the others, and player NAME turns to someone else's"))
}

func sayLoaded(c *repl.Call, loaded workspace.Loaded) {
	c.Session = loaded.Session
	c.Recap = true
	if loaded.MovedBy != "" {
		c.Say("%s made its moves, so for %s it is practice.", loaded.MovedBy, loaded.Player())
	}
	if loaded.Beside != "" {
		c.Say("It carries on as %s; the game as you left it stays in games as %s.", loaded.Name(), loaded.Beside).
			OnPage("The game as you left it stays under File, Open.")
	}
}
