package verbs

import (
	"cmp"
	"fmt"
	"io"
	"slices"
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
			"A file starts clean if its board is as it was dealt. If it holds another player's moves, it is practice. " +
			"Your own homework carries on where you were, however often you load its file.",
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

// inspectFile reads the games in a file, and opens none.
func inspectFile(c *repl.Call, name string) ([]*workspace.Session, error) {
	return repl.ReadFile(c, name, func(r io.Reader) ([]*workspace.Session, error) {
		files, err := saves.ReadGames(r)
		games := make([]*workspace.Session, len(files))
		for i := 0; i < len(files) && err == nil; i++ {
			games[i], err = c.Workspace.Inspect(files[i])
		}
		return games, err
	})
}

// firstTouched returns the first of a file's games in which its player has done anything, or else the first of all.
func firstTouched(games []*workspace.Session) *workspace.Session {
	return games[max(0, slices.IndexFunc(games, (*workspace.Session).Touched))]
}

func (n *namer) loadFile(c *repl.Call, name string) error {
	w := c.Workspace
	games, err := inspectFile(c, name)
	if err != nil {
		return err
	}
	// Work that is finished is only being looked at.
	if slices.ContainsFunc(games, func(s *workspace.Session) bool { return s.IsHandout() || !s.State().Over() }) {
		player, err := n.ask(c, false)
		if err != nil {
			return err
		}
		takeName(c, player, slices.DeleteFunc(w.Open(), func(open *workspace.Session) bool { return !slices.ContainsFunc(games, open.SamePuzzle) }))
	}
	owner := games[0].Player()
	if set := games[0].Set(); set == nil || set.Of != len(games) || owner != "" && !w.IsPlayer(owner) {
		c.Say("Loaded %s.", name).OnPage("Opened %s.", name)
		sayLoaded(c, w.Receive(firstTouched(games)))
		if len(games) > 1 {
			c.Say("This is one puzzle of the homework of %s. If that is you, type player %s and load it again.", owner, interp.Quote(owner)).
				OnPage("This is one puzzle of the homework of %s. If that is you, choose that player and open it again.", owner)
			c.Tip("collect %s marks it all, and replay %[1]s N shows their attempt at puzzle N.", interp.Quote(name))
		}
		return nil
	}
	entry, err := w.ReceiveSet(c.Context, games)
	if err != nil {
		return err
	}
	return loadEntry(c, entry)
}

func nextVerb() *repl.Verb {
	return &repl.Verb{
		Name: "next", Group: repl.Classroom, Usage: []string{"next"}, Near: []string{"skip"},
		Summary:  "Go to the next unfinished puzzle of your homework",
		Help:     "After the last it goes round to the first. The puzzle that you leave is saved.",
		Examples: []string{"next"},
		Run:      next,
	}
}

func next(c *repl.Call) error {
	w := c.Workspace
	entries, _ := w.List(c.Context) // Without them, no homework is found.
	latest := slices.IndexFunc(entries, func(e workspace.Entry) bool { return e.Set != nil && !e.Snapshot })
	if latest < 0 {
		return view.WithTip(fmt.Errorf("%s has no homework", w.Player()), "load FILE opens some, and player NAME turns to someone else's")
	}
	entry := &entries[latest]
	set := entry.Set
	// A game that was left unfinished for something else is itself the next.
	if front := w.Front(); front != nil && front.Set() != nil || entry.Practice || view.State(entry.State).Over() {
		var err error
		if entry, err = w.Next(c.Context, set); entry == nil {
			return cmp.Or(err, view.WithTip(fmt.Errorf("you have finished %s", set.Title), "save ./NAME.yaml hands it in"))
		}
	}
	return loadEntry(c, entry)
}

// loadEntry opens one of the player's games. They know a game of a set by its place there, and not by its name.
func loadEntry(c *repl.Call, entry *workspace.Entry) error {
	name, inSet := entry.Name, entry.Set != nil && !entry.Snapshot
	if inSet {
		name = view.PlaceIn(entry.Set)
	}
	loaded, err := c.Workspace.Load(entry)
	if err != nil {
		return fmt.Errorf("cannot load %s: %w", name, err)
	}
	if !inSet {
		c.Say("Loaded %s.", name).OnPage("Opened %s.", entry.Describe(time.UTC).Label())
		sayLoaded(c, loaded)
		return nil
	}
	c.Session = loaded.Session
	c.Say("%s.", name)
	if !loaded.State().Over() {
		c.Tip("next goes to another, and save ./NAME.yaml hands them all in.")
	}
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
