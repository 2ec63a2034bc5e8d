package repl

import (
	"path/filepath"
	"slices"
	"strings"

	"crosslide/repl/interp"
	"crosslide/repl/workspace"
	"crosslide/saves"
)

func saveVerb() *Verb {
	return &Verb{
		Name: "save", Group: Storage, Usage: []string{"save [NAME]", "save FILE [replace]"}, MaxArgs: interp.Many,
		Summary: "Keep a snapshot (every game also saves itself)",
		Help: "Every game saves itself as you play. save NAME keeps a snapshot of the game in front to come back to. " +
			"Using the name again for the same game replaces that snapshot; another game's stays in games under a new name.\n" +
			"A name with a slash, or a .yaml or .yml ending, is a file. Only your earlier save of the same game is written over, unless replace follows.",
		Examples: []string{"save", "save before-the-guess", "save ./homework.yaml"},
		Complete: completeSaveOrPath,
		Run:      save,
	}
}

// IsPath reports whether save and load take a name for that of a file.
func IsPath(name string) bool {
	return strings.ContainsAny(name, "/"+string(filepath.Separator)) || slices.Contains(saves.Endings, strings.ToLower(filepath.Ext(name)))
}

// save is no command to the game, so a paused one stays paused.
func save(c *Call) error {
	w := c.Shell.workspace
	g := w.Front()
	if g == nil {
		return c.Shell.errNoGame()
	}
	replace := c.CutReplace()
	name := c.name()
	var displaced workspace.Displaced
	var err error
	switch {
	case len(c.Args) == 0:
		err = w.SaveNow(c.Context, g)
		name = g.Name()
	case IsPath(name):
		err = w.Export(c.Context, g, func(snapshot saves.Game) error { return c.saveToFile(name, snapshot, replace) })
	default:
		displaced, err = w.Snapshot(c.Context, g, name)
	}
	if err != nil {
		return err
	}
	if displaced.SameGame {
		c.Say("It replaces an earlier snapshot of this game called %s.", displaced.Name)
	} else if displaced.KeptAs != "" {
		c.Say("The name %s has moved to this game; the one that had it stays in games as %s.", displaced.Name, displaced.KeptAs).
			OnPage("The snapshot that had this name is now called %s.", displaced.KeptAs)
	}
	c.Say("Saved as %s.", name)
	c.Tip("load %s opens it.", interp.Quote(name))
	return nil
}

func (c *Call) saveToFile(name string, snapshot saves.Game, replace bool) error {
	text, err := snapshot.Encode()
	if err != nil {
		return err
	}
	path, err := c.Caller.Path(name)
	return c.WriteFile(name, text, replace || err == nil && snapshot.Supersedes(path))
}
