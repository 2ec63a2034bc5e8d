package workspace

import (
	"context"
	"slices"
	"strings"
	"time"

	"crosslide/repl/view"
	"crosslide/saves"
)

// Entry is one of the player's games, on the disk or only in memory.
type Entry struct {
	saves.Entry
	Unsaved bool     // it has moves that are only in memory
	session *Session // set if memory has something that the disk lacks
}

// unwrittenGames saves, and returns an entry for each of the player's games that is still not on the
// disk as it stands.
func (w *Workspace) unwrittenGames(ctx context.Context) (entries []Entry) {
	w.SaveGames(ctx) // Warnings tells of a failure.
	for _, s := range w.inMemory() {
		if s.save != upToDate && w.IsPlayer(s.Player()) {
			entries = append(entries, Entry{saves.Entry{Header: s.record(saves.ForPlayer).Header}, !s.Saved(), s})
		}
	}
	return entries
}

func named(name string) func(Entry) bool {
	return func(e Entry) bool { return saves.Fold(e.Name) == saves.Fold(name) }
}

// List returns the player's games, newest first. If the disk cannot be read it returns those in
// memory, and the error.
func (w *Workspace) List(ctx context.Context) ([]Entry, error) {
	unwritten := w.unwrittenGames(ctx)
	stored, err := w.folder().List()
	entries := slices.Clone(unwritten)
	for i := range stored {
		if !slices.ContainsFunc(unwritten, named(stored[i].Name)) {
			entries = append(entries, Entry{Entry: stored[i]})
		}
	}
	slices.SortStableFunc(entries, func(a, b Entry) int { return b.Played.Compare(a.Played) })
	return entries, err
}

// Find returns the entry that List shows under a name, or nil if there is none.
func (w *Workspace) Find(ctx context.Context, name string) (*Entry, error) {
	unwritten := w.unwrittenGames(ctx)
	if at := slices.IndexFunc(unwritten, named(name)); at >= 0 {
		return &unwritten[at], nil
	}
	stored, err := w.folder().Find(name)
	if stored == nil {
		return nil, err
	}
	return &Entry{Entry: *stored}, nil
}

// Read returns the entry's save.
func (e *Entry) Read() (*saves.File, error) {
	if e.session != nil {
		return e.session.record(saves.ForPlayer).File()
	}
	return e.Entry.Read()
}

// Unfinished returns the games that are not over, with the one that the player most likely wants
// first. Entries that cannot be read come before all, since one of them may be that game.
func (w *Workspace) Unfinished(ctx context.Context, origin Origin) ([]Entry, error) {
	entries, err := w.List(ctx)
	entries = slices.DeleteFunc(entries, func(e Entry) bool { return e.Snapshot || view.State(e.State).Over() })
	front := w.Front()
	rank := func(e Entry) int {
		switch {
		case e.Err != nil:
			return 0
		case front != nil && front.Name() == e.Name && !front.Touched():
			return 3 // Whoever asks on a fresh board wants the game before it.
		case e.ByScript && origin == ByHand:
			return 2
		}
		return 1
	}
	slices.SortStableFunc(entries, func(a, b Entry) int { return rank(a) - rank(b) })
	return entries, err
}

// ToContinue returns at most so many of the unfinished games, with those that have been begun first.
func (w *Workspace) ToContinue(ctx context.Context, most int) []view.StoredGame {
	entries, _ := w.Unfinished(ctx, ByHand) // This is only an offer.
	var begun, fresh []view.StoredGame
	for _, e := range entries {
		switch {
		case e.Err != nil || len(begun) == most:
		case strings.HasPrefix(e.Progress, "0 ") && !e.hasMoves(): // Pencil marks do not show in the progress.
			fresh = append(fresh, e.Describe(time.Local))
		default:
			begun = append(begun, e.Describe(time.Local))
		}
	}
	return append(begun, fresh[:min(len(fresh), most-len(begun))]...)
}

func (e *Entry) hasMoves() bool {
	record := e.record()
	return record != nil && len(record.Moves) > 0
}

// record returns the whole of the entry's save, or nil if it is damaged or cannot be read.
func (e *Entry) record() *saves.Game {
	if file, err := e.Read(); err == nil {
		if record, _, err := saves.Decode[any](file); err == nil {
			return &record
		}
	}
	return nil
}

// Delete removes a game from the disk and from memory. It reports whether the game was open.
func (w *Workspace) Delete(ctx context.Context, e *Entry) (wasOpen bool, err error) {
	var stored *saves.Entry
	if e.session == nil {
		stored = &e.Entry
	} else if e.session.header.Revision != "" || e.session.attempted != "" {
		stored, err = w.folder().Peek(e.Name)
	}
	if stored != nil {
		err = w.locked(ctx, stored.Delete)
	}
	if err != nil {
		return false, err
	}
	for _, s := range w.inMemory() {
		if s.Name() == e.Name && w.IsPlayer(s.Player()) {
			wasOpen = wasOpen || slices.Contains(w.desk.open, s)
			w.takeOut(s)
		}
	}
	return wasOpen, nil
}

// Describe returns the entry as a row of games, with its date in a time zone.
func (e *Entry) Describe(zone *time.Location) view.StoredGame {
	if e.Err != nil {
		return view.StoredGame{Name: view.Clean(e.Name), Error: view.Clean(e.Err.Error())}
	}
	title := view.Clean(e.Title)
	if e.Set != nil {
		title = view.PlaceIn(e.Set)
	}
	return view.StoredGame{
		Name: view.Clean(e.Name), Kind: view.Clean(e.Kind), Title: title,
		State: view.State(view.Clean(e.State)), Progress: view.Clean(e.Progress),
		Snapshot: e.Snapshot, Unsaved: e.Unsaved, Seconds: int(e.Time / time.Second), Played: e.Played.In(zone),
	}
}
