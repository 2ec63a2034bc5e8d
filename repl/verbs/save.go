package verbs

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"crosslide/repl"
	"crosslide/repl/interp"
	"crosslide/repl/workspace"
	"crosslide/saves"
)

func (n *namer) saveVerb() *repl.Verb {
	return &repl.Verb{
		Name: "save", Group: repl.Storage, Usage: []string{"save [NAME]", "save FILE [replace]"}, MaxArgs: interp.Many,
		Summary: "Keep a snapshot (every game also saves itself)",
		Help: "Every game saves itself as you play. save NAME keeps a snapshot of the game in front to come back to. " +
			"Using the name again for the same game replaces that snapshot; another game's stays in games under a new name.\n" +
			"A name with a slash, or a .yaml or .yml ending, is a file. Only your earlier save of the same game is written over, unless replace follows. " +
			"A board that is as it was dealt makes a clean handout; any other file holds your moves, to hand in. Homework is handed in as a whole set.",
		Examples: []string{"save", "save before-the-guess", "save ./homework.yaml"},
		Complete: completeSaveOrPath,
		Run:      onFront(n.save),
	}
}

// isPath reports whether save and load take a name for that of a file.
func isPath(name string) bool {
	return strings.ContainsAny(name, "/"+string(filepath.Separator)) || slices.Contains(saves.Endings, strings.ToLower(filepath.Ext(name)))
}

// save is no command to the game, so a paused one stays paused.
func (n *namer) save(c *repl.Call) error {
	game := c.Session
	c.Session = nil
	replace := c.CutReplace()
	name := nameIn(c)
	var displaced workspace.Displaced
	var err error
	switch {
	case isPath(name):
		return n.saveFile(c, game, name, replace)
	case len(c.Args) == 0:
		err = c.Workspace.SaveNow(c.Context, game)
		name = game.Name()
	default:
		displaced, err = c.Workspace.Snapshot(c.Context, game, name)
	}
	if displaced.SameGame {
		c.Say("It replaces an earlier snapshot of this game called %s.", displaced.Name)
	} else if displaced.KeptAs != "" {
		c.Say("The name %s has moved to this game; the one that had it stays in games as %s.", displaced.Name, displaced.KeptAs).
			OnPage("The game that had this name stays under File, Open.")
	}
	c.Say("Saved as %s.", name)
	c.Tip("load %s opens it.", interp.Quote(name))
	return err
}

func (n *namer) saveFile(c *repl.Call, game *workspace.Session, name string, replace bool) error {
	player, err := n.ask(c, game.IsHandout() && game.Set() == nil)
	if err != nil {
		return err
	}
	if game != c.Workspace.Front() { // The page can play on while the prompt waits for an answer.
		return repl.ErrStale
	}
	games, err := c.Workspace.Work(c.Context, game)
	if err != nil {
		return err
	}
	takeName(c, player, games)
	c.Say("Saved as %s.", name)
	switch set := game.Set(); {
	case set != nil:
		finished := slices.DeleteFunc(slices.Clone(games), func(s *workspace.Session) bool { return !s.State().Over() })
		c.Say("The file holds the work of %s on %s, with %d of %d finished.", game.Player(), set.Title, len(finished), set.Of)
	case game.IsHandout():
		c.Say("The board is as it was dealt, so the file holds only the puzzle, and starts clean for everyone.")
	default:
		c.Say("The file holds the work of %s, to hand in. It is no clean handout: for that, restart first.", game.Player()).
			OnPage("The file holds the work of %s, to hand in. For a clean handout, choose File, Restart first.", game.Player())
	}
	return c.Workspace.Export(c.Context, games, func(file []byte, supersedes func(string) bool) error {
		path, err := c.Caller.Path(name)
		replace = replace || err == nil && supersedes(path)
		if stored, _ := saves.ReadGamesAt(saves.SystemDisk{}, path); !replace && len(stored) > 1 && c.Workspace.IsPlayer(stored[0].Player) {
			return fmt.Errorf("%s holds work on %s that you lack here; load it first, or put the word replace after it to lose that work", name, stored[0].Set.Title)
		}
		return c.WriteFile(name, file, replace)
	})
}
