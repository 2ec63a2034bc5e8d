package workspace

import (
	"errors"
	"fmt"
	"slices"

	"crosslide/repl/view"
	"crosslide/saves"
)

// Inspect checks a save whole, by making its moves, and returns its game without opening it. It
// changes nothing, so it may be called for many saves at once.
func (w *Workspace) Inspect(file *saves.File) (*Game, error) {
	kind := w.kindNamed(file.Kind)
	if kind == nil {
		return nil, fmt.Errorf("it is a game of %q, which this crosslide does not know", file.Kind)
	}
	puzzle, record, err := kind.Load(file)
	if err != nil {
		return nil, err
	}
	g := w.newGame(kind, puzzle, file.Header)
	g.state = view.State(file.State)
	g.account.Practice = file.Practice
	g.account.Include(record.Visits)
	if err := g.replay(record.Moves, record.Undone); err != nil {
		return nil, err
	}
	if !slices.Equal(puzzle.Record().Board, record.Board) {
		return nil, errors.New("it is inconsistent: its moves do not lead to its board")
	}
	possible := []view.State{view.Playing, view.Paused, view.Revealed, view.Ended}
	if puzzle.Solved() && !g.AtStart() {
		possible = []view.State{view.Solved}
	}
	if !slices.Contains(possible, g.state) {
		return nil, fmt.Errorf("it is inconsistent: its board is not that of a game whose state is %q", file.State)
	}
	return g, nil
}

// Loaded is a game that has been opened, with what the player should be told about it.
type Loaded struct {
	*Game
	MovedBy string // the other player whose moves make it practice, if any
	Beside  string // the game that a snapshot was taken from, if that has moved on and stays as well
}

// Load opens one of the player's games.
func (w *Workspace) Load(e *Entry) (Loaded, error) {
	if g := e.game; g != nil {
		if w.open[g.kind] != g {
			w.takeOut(g)
			g.fromDemo = false
			w.put(g)
		}
		g.keep = true
		return Loaded{Game: g}, nil
	}
	file, err := e.Read()
	if err != nil {
		return Loaded{}, err
	}
	return w.load(file, false)
}

// LoadFile opens a save from outside the data folder. It is taken as a snapshot, so that play never
// writes to it.
func (w *Workspace) LoadFile(file *saves.File) (Loaded, error) {
	file.Snapshot = true
	original, _ := w.originalOf(file.ID)
	return w.load(file, original == nil && saves.IsSharedLogin(file.Player))
}

// load opens a save. unsure says that it comes from elsewhere under a login that a class shares, and
// so may be the teacher's though it has the player's name. If it is at its start, it is then a handout.
func (w *Workspace) load(file *saves.File, unsure bool) (Loaded, error) {
	g, err := w.Inspect(file)
	if err != nil {
		return Loaded{}, err
	}
	loaded := Loaded{Game: g}
	if !w.isPlayer(file.Player) || unsure && g.isHandout() {
		loaded = w.takeOver(g)
		g = loaded.Game
	}
	g.keep = true
	g.header.Player = w.player
	if g.state.Over() {
		// The result is missing if it could not be written at the time, or is another player's.
		if !g.account.Finished() {
			g.recordOutcome()
		}
	} else {
		w.beginVisit(g)
	}
	if g.header.Snapshot {
		loaded.Beside = w.resumeSnapshot(g)
	}
	// The same game may still be in memory, with nothing that its save lacks but time.
	for old := range w.inMemory() {
		if old.Name() == g.Name() && w.isPlayer(old.Player()) && !old.changed {
			w.takeOut(old)
			g.inherit(old.Visits(), old.Practice())
		}
	}
	w.put(g)
	return loaded, nil
}

// takeOver makes another player's game this player's. A board that stands at its start is a
// handout, and starts clean: nothing that its owner spent or switched on comes with it.
func (w *Workspace) takeOver(g *Game) Loaded {
	g.header.Snapshot = true
	if aided, ok := g.Puzzle.(Aided); ok {
		aided.SwitchAidsOff()
	}
	if g.isHandout() {
		g.header.Visit = ""
		return Loaded{Game: w.newGame(g.kind, g.kind.Again(g.Puzzle), g.header)}
	}
	g.account.Practice = true
	return Loaded{Game: g, MovedBy: g.header.Player}
}

func (g *Game) isHandout() bool { return g.AtStart() && g.state != view.Revealed }

// beginVisit gives a reopened game an account for a new visit.
func (w *Workspace) beginVisit(g *Game) {
	earlier := g.account
	g.account = w.config.Book.Account(w.RandomWord(8), g.Result)
	g.account.Practice = earlier.Practice
	if earlier.Visit() != "" {
		g.account.Include(earlier.Visits())
	}
}

// inherit takes in what another copy of the game has spent, unless that may be another player's.
func (g *Game) inherit(visits saves.Visits, practice bool) {
	if !g.state.Over() && (g.Practice() || !practice) {
		g.account.Include(visits)
	}
}

// resumeSnapshot turns a snapshot into a game in play. It takes the place of the game that it was
// taken from only if that has not moved since. Otherwise both stay, and it returns the other's name.
func (w *Workspace) resumeSnapshot(g *Game) (beside string) {
	g.header.Snapshot = false
	original, nameTaken := w.originalOf(g.header.ID)
	switch {
	case original == nil && !nameTaken:
		g.header.Name = g.header.ID
		return ""
	case original == nil:
		g.header.Name = w.freshName(g.kind)
		return ""
	}
	g.inherit(original.Visits, original.Practice)
	if original.Revision == g.header.Revision {
		g.header.Name = original.Name
		return ""
	}
	g.header.Name = w.freshName(g.kind)
	return original.Name
}

// originalOf returns the player's game from which snapshots with this id descend, if there is one.
// Otherwise it reports whether some other file may have the id for its name.
func (w *Workspace) originalOf(id string) (original *saves.Game, nameTaken bool) {
	for g := range w.inMemory() {
		if g.header.ID == id && w.isPlayer(g.Player()) {
			record := g.record()
			if g.changed {
				record.Revision = "" // No snapshot has these moves.
			}
			return &record, true
		}
	}
	stored, err := w.folder().Peek(id)
	if stored == nil {
		return nil, err != nil
	}
	if stored.ID != id || stored.Snapshot || !w.isPlayer(stored.Player) {
		return nil, true
	}
	// If it cannot be read, the snapshot takes a new name and the book still knows what was spent.
	file, err := stored.Read()
	if err != nil {
		return nil, true
	}
	record, _, err := saves.Decode[any](file)
	if err != nil {
		return nil, true
	}
	return &record, true
}
