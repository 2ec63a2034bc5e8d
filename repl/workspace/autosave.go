package workspace

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"crosslide/repl/view"
	"crosslide/saves"
)

// How long a save waits for another shell to let go of the folder. Once a wait has been in vain,
// saves only try briefly, so that play goes on.
const (
	lockPatience  = 10 * time.Second
	briefPatience = 50 * time.Millisecond
)

// trouble is why the last attempts to write failed, if they did.
type trouble struct{ games, scores, settings error }

// Save writes all that has changed. What could not be written is tried again next time, and
// Warnings tells of it meanwhile.
func (w *Workspace) Save(ctx context.Context) { w.write(ctx, true) }

// SaveGames is the part of Save that a command may ask for. It leaves out the score file, which is
// written whole, and closed games that have failed before. With those, each command of a long script
// would take longer than the last.
func (w *Workspace) SaveGames(ctx context.Context) { w.write(ctx, false) }

// SaveBatch frees the memory of closed games in a script that never waits for input.
func (w *Workspace) SaveBatch(ctx context.Context) {
	const batch = 256
	if len(w.closed) >= batch {
		w.SaveGames(ctx) // Warnings tells of a failure.
	}
}

// Close closes every game and makes a last attempt to save, with full patience.
func (w *Workspace) Close(ctx context.Context) {
	for _, s := range w.onAnyDesk() {
		w.close(s)
	}
	w.lockBusy = false
	w.Save(ctx)
	if w.trouble != (trouble{}) {
		w.Save(ctx) // A network drive often fails only once. Warnings tells of a second failure.
	}
}

func (w *Workspace) write(ctx context.Context, everything bool) {
	var now trouble
	if everything {
		w.closed, w.stranded = append(w.stranded, w.closed...), nil
	} else {
		now.scores = w.trouble.scores
	}
	if len(w.stranded) > 0 {
		now.games = w.trouble.games
	}
	needsNoWrite := func(s *Session) bool { return s.save == upToDate || s.Lent() }
	games := slices.DeleteFunc(append(w.onAnyDesk(), w.closed...), needsNoWrite)
	book := w.config.Book
	if len(games) > 0 || len(w.dropped) > 0 || len(w.unwritten) > 0 || everything && book.Pending() {
		lockErr := w.locked(ctx, func() error {
			// The scores go first, so that a crash in between leaves no won game without its result.
			if everything {
				now.scores = book.Flush()
			}
			now.games = cmp.Or(w.writeGames(games), now.games)
			now.settings = w.writeSettings()
			if now.games == nil { // A game that has changed hands must reach its new folder before it leaves the old.
				w.removeDropped()
			}
			return nil
		})
		if lockErr != nil {
			now.scores = lockErr
			now.settings = lockErr
		}
		if len(games) > 0 {
			now.games = cmp.Or(lockErr, now.games)
		}
	}
	w.trouble = now
	w.closed, w.stranded = nil, append(w.stranded, slices.DeleteFunc(w.closed, needsNoWrite)...)
}

// locked runs change while no other shell writes to the data folder.
func (w *Workspace) locked(ctx context.Context, change func() error) error {
	patience := lockPatience
	if w.lockBusy {
		patience = briefPatience
	}
	err := w.config.Store.Locked(ctx, patience, change)
	w.lockBusy = err == saves.ErrLocked
	return err
}

// Warnings says what is not being saved, and why, as of the last attempt.
func (w *Workspace) Warnings() (warnings []string) {
	if err := w.trouble.games; err != nil {
		warnings = append(warnings, fmt.Sprintf("the game is not being saved in %s: %v", w.config.Store.Dir, err))
	}
	if err := w.trouble.scores; err != nil && w.config.Book.OwesResult() {
		warnings = append(warnings, fmt.Sprintf("the result is not recorded yet: %v", err))
	}
	if err := w.trouble.settings; err != nil && len(warnings) == 0 && len(w.unwritten) > 0 {
		warnings = append(warnings, fmt.Sprintf("the settings of %s are not being saved in %s: %v", w.unwritten[0].player, w.config.Store.Dir, err))
	}
	for i, warning := range warnings {
		warnings[i] = view.Clean(warning)
	}
	return warnings
}

// TakeRenames returns, once, a notice for each game that had to be saved under a new name.
func (w *Workspace) TakeRenames() []string {
	notices := w.notices
	w.notices = nil
	return notices
}

// Unsaved returns the games, of any player, that would lose something if the shell ended now.
func (w *Workspace) Unsaved() []*Session {
	return slices.DeleteFunc(w.inMemory(), func(s *Session) bool { return s.save < lacksMoves || s.unplayed() && s.photo() == nil })
}

// HasUnsavedMoves reports whether any game has moves that its save lacks.
func (w *Workspace) HasUnsavedMoves() bool {
	return slices.ContainsFunc(w.inMemory(), func(s *Session) bool { return !s.Saved() && len(s.moves) > 0 })
}

// writeGames writes side by side, since each write mostly waits for the disk.
func (w *Workspace) writeGames(games []*Session) error {
	var writers errgroup.Group
	writers.SetLimit(8)
	var claimErr error
	taken := map[[2]string]bool{}
	for _, s := range games {
		claimed, err := w.claimName(s, taken)
		if err != nil {
			claimErr = err
			continue
		}
		if !claimed {
			s.save = upToDate
			continue
		}
		record := s.record(saves.ForPlayer)
		if !s.Saved() {
			record.Revision = w.newRevision()
		}
		s.attempted = record.Revision
		writers.Go(func() error {
			err := w.config.Store.Folder(record.Player).Write(record)
			if err == nil {
				s.header.Revision = record.Revision
				s.save = upToDate
			}
			return err
		})
	}
	return cmp.Or(writers.Wait(), claimErr)
}

func (w *Workspace) newRevision() string { return w.randomWord(10) }

// claimName makes sure that writing a game destroys no moves that this shell has not seen. If
// someone else has changed its save, the game takes a new name. It reports false if the game has no
// moves of its own to write under one.
func (w *Workspace) claimName(s *Session, taken map[[2]string]bool) (claimed bool, err error) {
	name := s.header.Name
	for {
		key := [2]string{saves.Fold(s.header.Player), name}
		stored, err := w.config.Store.Folder(s.header.Player).Peek(name)
		if err != nil {
			return false, err
		}
		if !taken[key] && (stored == nil || s.wrote(stored)) {
			taken[key] = true
			break
		}
		if s.Saved() {
			return false, nil
		}
		name = w.freshName(s.Game)
	}
	if name != s.header.Name && s.header.Revision != "" {
		w.notices = append(w.notices, fmt.Sprintf(
			"%s was changed outside this shell, so your game carries on as %s; games lists both", view.Clean(s.header.Name), name))
	}
	s.header.Name = name
	return true, nil
}

// wrote reports whether a stored save is the one that this game last read or wrote.
func (s *Session) wrote(stored *saves.Entry) bool {
	if stored.Err != nil {
		return false
	}
	if s.attempted != "" && stored.Revision == s.attempted {
		s.header.Revision = s.attempted
	}
	return stored.Revision == s.header.Revision
}

// removeDropped passes over errors, since an untouched game that stays does no harm.
func (w *Workspace) removeDropped() {
	for _, header := range w.dropped {
		if stored, _ := w.config.Store.Folder(header.Player).Peek(header.Name); stored != nil && stored.Revision == header.Revision {
			stored.Delete()
		}
	}
	w.dropped = nil
}
