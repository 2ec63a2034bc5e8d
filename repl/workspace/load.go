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
func (w *Workspace) Inspect(file *saves.File) (*Session, error) {
	game, record, err := w.config.Load(file)
	if err != nil {
		return nil, err
	}
	s := w.newSession(game, file.Header)
	s.state = view.State(file.State)
	s.account.Practice = file.Practice
	s.account.Include(record.Visits)
	if err := s.replay(record.Moves); err != nil {
		return nil, err
	}
	if !slices.Equal(game.Record(saves.ForPlayer).Board, record.Board) {
		return nil, errors.New("it is inconsistent: its moves do not lead to its board")
	}
	possible := []view.State{view.Playing, view.Paused, view.Revealed, view.Ended}
	if game.Solved() && !s.AtStart() {
		possible = []view.State{view.Solved}
	}
	if !slices.Contains(possible, s.state) {
		return nil, fmt.Errorf("it is inconsistent: its board is not that of a game whose state is %q", file.State)
	}
	return s, nil
}

func (w *Workspace) inspectStored(stored *saves.Entry) (*Session, error) {
	file, err := stored.Read()
	if err != nil {
		return nil, err
	}
	return w.Inspect(file)
}

// Loaded is a game that has been opened, with what the player should be told about it.
type Loaded struct {
	*Session
	MovedBy string // the other player whose moves make it practice, if any
	Beside  string // the game that a snapshot was taken from, if that has moved on and stays as well
}

// Load opens one of the player's games.
func (w *Workspace) Load(e *Entry) (Loaded, error) {
	if s := e.session; s != nil {
		s.tenure = kept
		if !slices.Contains(w.desk.open, s) {
			w.takeOut(s)
			w.put(s)
		}
		return Loaded{Session: s}, nil
	}
	s, err := w.inspectStored(&e.Entry)
	if err != nil {
		return Loaded{}, err
	}
	if !w.IsPlayer(s.Player()) { // Someone has copied it into the player's folder.
		return w.Receive(s), nil
	}
	return w.reopen(s), nil
}

// IsHandout reports whether the board is as it was dealt, however it got there.
func (s *Session) IsHandout() bool { return s.Game.AsDealt() && s.state != view.Revealed }

// Receive opens a game that Inspect has read from outside the player's folder. It is taken as a snapshot,
// so that play never writes to its file.
func (w *Workspace) Receive(s *Session) Loaded {
	s.header.Snapshot = true
	original, _ := w.originalOf(s.header.ID)
	// A name proves little, since a whole class may share it. A game is known to be the player's own only
	// if it carries on from one that they have.
	isOwn := w.IsPlayer(s.Player()) && original != nil && goesOnFrom(s.record(saves.ForPlayer), *original)
	switch owner := s.Player(); {
	case s.IsHandout() && !isOwn && (s.Set() == nil || owner == ""): // A pupil's own set keeps its wrong turns.
		s.header.Visit = ""
		return w.reopen(w.newSession(s.Game.Again(), s.header))
	case !w.IsPlayer(owner):
		// The moves are made again on a fresh board, so that no aid is on which this player did not choose.
		history := History{Game: s.Game.Again()}
		history.replay(s.log) // Inspect has made them once.
		s.History = history
		s.account.Practice = true
		s.header.Set = nil // It is no part of this player's homework.
		loaded := w.reopen(s)
		loaded.MovedBy = owner
		return loaded
	case s.state.Over() && !isOwn:
		s.account.Forfeit() // Looking at a hand-in leaves its win for collect to enter.
	}
	return w.reopen(s)
}

// goesOnFrom reports whether one copy of a game carries on from another. The earlier may have been open since
// they parted, and so have more time, as long as it has no moves of its own.
func goesOnFrom(later, earlier saves.Game) bool {
	for visit := range earlier.Visits {
		if _, isShared := later.Visits[visit]; isShared && leadsTo(earlier, later.Moves) {
			return true
		}
	}
	return later.Visits.Cover(earlier.Visits)
}

// leadsTo reports whether a game is still in play, and has made no moves but the first of these.
func leadsTo(game saves.Game, moves []string) bool {
	return !view.State(game.State).Over() && slices.Equal(game.Moves, moves[:min(len(moves), len(game.Moves))])
}

// reopen makes an inspected game one of the open ones.
func (w *Workspace) reopen(s *Session) Loaded {
	loaded, wasPlayers := Loaded{Session: s}, w.IsPlayer(s.Player())
	s.header.Player = w.player
	if !s.state.Over() {
		w.beginVisit(s)
	} else if !s.account.Finished() {
		s.recordOutcome() // The result is missing if it could not be written at the time, or is another player's.
	}
	if s.header.Snapshot {
		loaded.Beside = w.resumeSnapshot(s, wasPlayers)
	}
	// The same game may still be in memory, with nothing that its save lacks but time.
	for _, old := range w.inMemory() {
		if old.Name() == s.Name() && w.IsPlayer(old.Player()) && old.Saved() {
			w.takeOut(old)
			s.inherit(old.Visits(), old.Practice())
		}
	}
	w.put(s)
	return loaded
}

// beginVisit gives a reopened game an account for a new visit.
func (w *Workspace) beginVisit(s *Session) {
	earlier, hadVisit := s.account, s.header.Visit != ""
	s.header.Visit = w.randomWord(8)
	s.account = w.config.Book.Account(s.header.Visit, s.Result)
	s.account.Practice = earlier.Practice
	if hadVisit {
		s.account.Include(earlier.Visits())
	}
}

// inherit takes in what another copy of the game has spent, unless that may be another player's.
func (s *Session) inherit(visits saves.Visits, practice bool) {
	if !s.state.Over() && (s.Practice() || !practice) {
		s.account.Include(visits)
	}
}

// resumeSnapshot turns a snapshot into a game in play. It takes the place of the game that it was
// taken from only if that has not moved since. Otherwise both stay, and it returns the other's name.
func (w *Workspace) resumeSnapshot(s *Session, wasPlayers bool) (beside string) {
	s.header.Snapshot = false
	original, nameTaken := w.originalOf(s.header.ID)
	switch {
	case original == nil && !nameTaken:
		s.header.Name = s.header.ID
		return ""
	case original == nil:
		s.header.Name = w.freshName(s.Game)
		return ""
	}
	s.inherit(original.Visits, original.Practice)
	if wasPlayers && len(original.Moves) < len(s.log) && leadsTo(*original, s.log) {
		s.header.Revision = original.Revision // It has gone on from there, as on another computer.
		s.MarkChanged()
	}
	if original.Revision == s.header.Revision {
		s.header.Name = original.Name
		return ""
	}
	s.header.Name = w.freshName(s.Game)
	return original.Name
}

// originalOf returns the player's game from which snapshots with this id descend, if there is one.
// Otherwise it reports whether some other file may have the id for its name.
func (w *Workspace) originalOf(id string) (original *saves.Game, nameTaken bool) {
	for _, s := range w.inMemory() {
		if s.header.ID == id && w.IsPlayer(s.Player()) {
			record := s.record(saves.ForPlayer)
			if !s.Saved() {
				record.Revision = "" // No snapshot has these moves.
			}
			return &record, true
		}
	}
	stored, err := w.folder().Peek(id)
	if stored == nil {
		return nil, err != nil
	}
	if stored.ID != id || stored.Snapshot || !w.IsPlayer(stored.Player) {
		return nil, true
	}
	// If it cannot be read, the snapshot takes a new name and the book still knows what was spent.
	return (&Entry{Entry: *stored}).record(), true
}
