package workspace

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"

	"crosslide/repl/view"
	"crosslide/saves"
)

// This file is for the files that go between a teacher and a pupil. A set of homework is a file of several
// saves. Once a pupil has loaded it they are ordinary games, which know their place in the set.

// HandOut returns the file for a new set of homework. It holds nothing of the player's.
func (w *Workspace) HandOut(title string, games []Game) ([]byte, error) {
	// The same puzzles are the same set, so work carries on in a file that is made again, even to mend its title.
	identity := ""
	for _, game := range games {
		identity += game.Result(saves.Tally{}).Puzzle
	}
	id := fmt.Sprintf("%.4x", sha256.Sum256([]byte(identity)))
	records := make([]saves.Game, len(games))
	for i, game := range games {
		name := fmt.Sprintf("set-%s-%d", id, i+1)
		set := &saves.Set{ID: id, Title: title, Number: i + 1, Of: len(games)}
		records[i] = w.snapshotOf(w.newSession(game, saves.Header{Name: name, ID: name, Revision: id, Set: set}), saves.ForOthers)
		records[i].Visits = nil
	}
	return saves.EncodeAll(records)
}

// Members returns the player's games of a set, in order, with nil for any that they lack. Of two games of one
// puzzle it takes that of greater Worth, and then the one last played.
func (w *Workspace) Members(ctx context.Context, set *saves.Set) ([]*Entry, error) {
	entries, err := w.List(ctx)
	members := make([]*Entry, set.Of)
	worth := func(e *Entry) int { return Worth(view.State(e.State), e.Practice) }
	for i := range entries {
		e := &entries[i]
		if e.Set == nil || e.Set.ID != set.ID || e.Set.Of != set.Of || e.Snapshot {
			continue
		}
		if chosen := members[e.Set.Number-1]; chosen == nil || worth(e) > worth(chosen) {
			members[e.Set.Number-1] = e
		}
	}
	return members, err
}

// Worth ranks the games that a pupil has of one puzzle, to choose the one that counts.
func Worth(state view.State, practice bool) (worth int) {
	if !practice {
		worth += 2
	}
	if state == view.Solved {
		worth++
	}
	return worth
}

// Next returns the first unfinished game of a set after this one, going round to the start, or nil.
func (w *Workspace) Next(ctx context.Context, after *saves.Set) (*Entry, error) {
	members, err := w.Members(ctx, after)
	for _, e := range slices.Concat(members[after.Number:], members[:after.Number]) {
		if e != nil && !view.State(e.State).Over() {
			return e, nil
		}
	}
	return nil, err
}

// sessionOf returns the game of an entry, without opening it.
func (w *Workspace) sessionOf(e *Entry) (*Session, error) {
	for _, s := range w.inMemory() {
		if s.Name() == e.Name && w.IsPlayer(s.Player()) {
			return s, nil
		}
	}
	return w.inspectStored(&e.Entry)
}

// ReceiveSet makes the inspected games of a set the player's, but for those that they have as far along
// already. It returns the game to go on with.
func (w *Workspace) ReceiveSet(ctx context.Context, games []*Session) (*Entry, error) {
	set := games[len(games)-1].Set()
	members, _ := w.Members(ctx, set) // A game that is out of reach is taken again, under another name.
	// The first goes in last, since load alone opens the newest.
	for i, s := range slices.Backward(games) {
		if members[i] != nil {
			if had, err := w.sessionOf(members[i]); err == nil && (!s.Touched() || goesOnFrom(had.record(saves.ForPlayer), s.record(saves.ForPlayer))) {
				w.catchUp(had, s)
				continue
			}
		}
		w.markPlayed(w.Receive(s).Session)
	}
	members, err := w.Members(ctx, set)
	members = slices.DeleteFunc(members, func(e *Entry) bool { return e == nil })
	if len(members) == 0 {
		return nil, err
	}
	latest := slices.MaxFunc(members, func(a, b *Entry) int { return a.Played.Compare(b.Played) })
	if !view.State(latest.State).Over() {
		return latest, nil
	}
	next, _ := w.Next(ctx, latest.Set)
	return cmp.Or(next, latest), nil
}

// catchUp gives a game the visits of another copy of it, so that it can later be saved over that copy.
func (w *Workspace) catchUp(s, other *Session) {
	if !w.IsPlayer(other.Player()) || s.Visits().Cover(other.Visits()) {
		return
	}
	s.account.Include(other.Visits())
	s.fallBehind(lacksTime)
	if !slices.Contains(w.inMemory(), s) {
		w.closed = append(w.closed, s)
	}
}

// Work returns the games that are handed in together: an open one, and the rest of its set if it has one.
func (w *Workspace) Work(ctx context.Context, s *Session) ([]*Session, error) {
	if s.Set() == nil {
		return []*Session{s}, nil
	}
	members, listErr := w.Members(ctx, s.Set())
	games := make([]*Session, len(members))
	for i, e := range members {
		err := cmp.Or(listErr, errors.New("it is not among your games; load the homework again"))
		if e != nil {
			games[i], err = w.sessionOf(e)
		}
		if err != nil {
			return nil, fmt.Errorf("puzzle %d of the set cannot be handed in: %w", i+1, err)
		}
	}
	return games, nil
}

// Export passes a file for others to write. That works even when the data folder cannot be written, and is
// then the way to keep the games. supersedes tells whether a file holds only earlier saves of them.
func (w *Workspace) Export(ctx context.Context, games []*Session, write func(file []byte, supersedes func(path string) bool) error) error {
	w.SaveNow(ctx, w.Front()) // Warnings tells of a failure.
	var snapshots []saves.Game
	for _, s := range games {
		audience := saves.ForOthers
		if s.Set() != nil {
			audience = saves.ForPlayer // A teacher has thousands to mark, and would have to solve any that lacked its answer.
		} else if touched := s.Touched() || !s.Saved(); s.IsHandout() {
			// A handout holds only its puzzle. Moves that were taken back, and hints above all, would give its answers away.
			s = w.newSession(s.Game.Again(), s.header)
			if touched {
				s.MarkChanged()
			}
		}
		snapshots = append(snapshots, w.snapshotOf(s, audience))
	}
	file, err := saves.EncodeAll(snapshots)
	if err == nil {
		err = write(file, func(path string) bool {
			stored, err := saves.ReadGamesAt(saves.SystemDisk{}, path)
			return err == nil && slices.EqualFunc(games, stored, (*Session).supersedes)
		})
	}
	for _, s := range games {
		if err == nil && s.save == lacksMoves {
			s.save = exported
		}
	}
	return err
}

// supersedes reports whether a file is an earlier save of this same game, so that nothing is lost by writing
// over it. The ID does not tell that, since all who load a handout share it, and they may share a name too.
// So the file's visits must be among those of the game, and a win gives way to nothing less.
func (s *Session) supersedes(file *saves.File) bool {
	stored, _, err := saves.Decode[any](file)
	return err == nil && file.ID == s.header.ID && saves.Fold(file.Player) == saves.Fold(s.Player()) &&
		s.Visits().Cover(stored.Visits) && (file.State != string(view.Solved) || s.state == view.Solved)
}
