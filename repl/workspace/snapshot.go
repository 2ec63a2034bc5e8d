package workspace

import (
	"context"
	"fmt"
	"strings"

	"crosslide/saves"
)

// SaveNow writes a game that the player asked to save, and says why if that fails.
func (w *Workspace) SaveNow(ctx context.Context, s *Session) error {
	s.tenure = kept
	s.fallBehind(lacksTime)
	w.SaveGames(ctx) // What matters is this game, which is looked at below.
	// If another shell has moved the game on, this one's state must be kept under a new name.
	if stored, err := w.folder().Peek(s.Name()); s.save == upToDate && (err != nil || stored == nil || !s.wrote(stored)) {
		s.MarkChanged()
		w.SaveGames(ctx)
	}
	if s.save != upToDate {
		return fmt.Errorf("the game cannot be saved in %s: %w", w.config.Store.Dir, w.trouble.games)
	}
	return nil
}

func (w *Workspace) snapshotOf(s *Session, audience saves.Audience) saves.Game {
	snapshot := s.record(audience)
	snapshot.Snapshot = true
	snapshot.Played = w.stamp()
	if !s.Saved() {
		snapshot.Revision = w.newRevision() // The game's own revision stands for an earlier state.
	}
	return snapshot
}

// Displaced says what became of the snapshot that had a name before.
type Displaced struct {
	Name     string // the name as that snapshot spelled it; empty if there was none
	SameGame bool   // it was an earlier snapshot of the same game, and has been written over
	KeptAs   string // otherwise, the game or snapshot that has its moment now
}

// Snapshot keeps a game's present state under a name.
func (w *Workspace) Snapshot(ctx context.Context, s *Session, name string) (displaced Displaced, err error) {
	if err := saves.CheckName(name); err != nil {
		return displaced, err
	}
	if err := w.SaveNow(ctx, s); err != nil || saves.Fold(name) == saves.Fold(s.Name()) {
		return displaced, err
	}
	snapshot := w.snapshotOf(s, saves.ForPlayer)
	snapshot.Name = name
	err = w.locked(ctx, func() (err error) {
		displaced, err = w.freeName(name, snapshot.ID)
		if err != nil {
			return err
		}
		return w.writeStored(snapshot)
	})
	return displaced, err
}

func (w *Workspace) writeStored(record saves.Game) error {
	if err := w.folder().Write(record); err != nil {
		return fmt.Errorf("cannot save %s: %w", record.Name, err)
	}
	return nil
}

// freeName makes sure that nothing of another game is lost when a name passes to the game with this id.
func (w *Workspace) freeName(name, id string) (Displaced, error) {
	old, err := w.folder().Peek(name)
	switch {
	case old == nil:
		return Displaced{}, err
	case old.Err != nil:
		return Displaced{}, fmt.Errorf("%s names a save that is left as it is, because %w; choose another name, or delete it first", old.Name, old.Err)
	case !old.Snapshot:
		return Displaced{}, fmt.Errorf("%s is the name of another game; choose another", old.Name)
	case old.ID == id:
		return Displaced{Name: old.Name, SameGame: true}, nil
	}
	keptAs, err := w.keepMoment(old)
	return Displaced{Name: old.Name, KeptAs: keptAs}, err
}

// keepMoment stores a snapshot under another name, and returns that. If the snapshot is all that is
// left of its game, it becomes that game again.
func (w *Workspace) keepMoment(old *saves.Entry) (name string, err error) {
	s, err := w.inspectStored(old)
	if err != nil {
		return "", fmt.Errorf("%s is left as it is, because %w", old.Name, err)
	}
	record := s.record(saves.ForPlayer)
	record.Name = old.ID
	record.Snapshot = false
	for number := 1; ; number++ {
		other, err := w.folder().Peek(record.Name)
		if err != nil {
			return "", err
		}
		if other == nil {
			return record.Name, w.writeStored(record)
		}
		record.Name = numbered(old.Name, number)
		record.Snapshot = true
	}
}

// numbered adds a number to a name, and keeps it within the limit on names.
func numbered(name string, number int) string {
	ending := fmt.Sprint("-", number)
	letters := []rune(name)
	return strings.TrimSpace(string(letters[:min(len(letters), saves.MaxNameLength-len(ending))])) + ending
}
