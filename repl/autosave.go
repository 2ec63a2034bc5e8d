package repl

import (
	"cmp"
	"fmt"
	"slices"

	"golang.org/x/sync/errgroup"

	"crosslide/repl/view"
	"crosslide/saves"
)

// Save writes all that has changed. Front ends call it before they wait for input, and show the
// warnings. What could not be written is tried again next time.
func (s *Shell) Save() (warnings []string) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.closed {
		return nil
	}
	return s.saveAndReport()
}

func (s *Shell) saveAndReport() []string {
	gamesErr, scoresErr := s.save()
	warnings := s.warnings
	s.warnings = nil
	if gamesErr != nil {
		warnings = append(warnings, fmt.Sprintf("the game is not being saved in %s: %v", s.store.Dir, gamesErr))
	}
	if scoresErr != nil && s.owesResult {
		warnings = append(warnings, fmt.Sprintf("the result is not recorded yet: %v", scoresErr))
	}
	for i := range warnings {
		warnings[i] = view.Clean(warnings[i])
	}
	return warnings
}

// save writes the scores first, so that a crash in between leaves no won game without its result.
func (s *Shell) save() (gamesErr, scoresErr error) {
	return s.write(s.store.Scores.Flush)
}

// saveBatch frees the memory of closed games in a script that never waits. It leaves the score file,
// which would be written whole each time.
func (s *Shell) saveBatch() {
	s.write(func() error { return nil }) // a failure is reported at the next Save
}

func (s *Shell) write(scores func() error) (gamesErr, scoresErr error) {
	games := slices.Clone(s.closing)
	for _, kind := range s.config.Kinds {
		if g := s.open[kind]; g != nil {
			games = append(games, g)
		}
	}
	games = slices.DeleteFunc(games, func(g *sitting) bool { return !g.stale })
	if len(games) == 0 && len(s.dropped) == 0 && !s.store.Scores.Pending() {
		return nil, nil
	}
	lockErr := s.store.Locked(func() error {
		scoresErr = scores()
		gamesErr = s.writeGames(games)
		s.removeDropped()
		return nil
	})
	s.closing = slices.DeleteFunc(s.closing, func(g *sitting) bool { return !g.stale })
	s.owesResult = s.owesResult && s.store.Scores.Pending()
	return cmp.Or(lockErr, gamesErr), scoresErr
}

// writeGames writes side by side, since each write mostly waits for the disk.
func (s *Shell) writeGames(games []*sitting) error {
	var writers errgroup.Group
	writers.SetLimit(8)
	taken := map[[2]string]bool{}
	for _, g := range games {
		if !s.claimName(g, taken) {
			g.stale = false
			continue
		}
		record := g.record(s.config.Now())
		if g.changed {
			record.Revision = s.randomWord(10)
		}
		writers.Go(func() error {
			err := s.store.Shelf(record.Player).Write(record)
			if err == nil {
				g.header.Revision, g.changed, g.stale = record.Revision, false, false
			}
			return err
		})
	}
	return writers.Wait()
}

// claimName makes sure that writing a game destroys no moves that this shell has not seen: if its save
// has changed, the game takes a new name. It reports false if the game then has nothing worth writing.
func (s *Shell) claimName(g *sitting, taken map[[2]string]bool) bool {
	former := g.header.Name
	for {
		key := [2]string{saves.Fold(g.header.Player), g.header.Name}
		entry, found := s.store.Shelf(g.header.Player).Peek(g.header.Name)
		if !taken[key] && (!found || entry.Err == nil && entry.Revision == g.header.Revision) {
			taken[key] = true
			break
		}
		if !g.changed {
			return false
		}
		g.header.Name = s.freshName(g.kind)
	}
	if g.header.Name != former && g.header.Revision != "" {
		s.warnings = append(s.warnings, fmt.Sprintf(
			"%s was changed outside this shell, so your game carries on as %s; games lists both", former, g.header.Name))
	}
	return true
}

func (s *Shell) removeDropped() {
	for _, header := range s.dropped {
		if entry, found := s.store.Shelf(header.Player).Peek(header.Name); found && entry.Revision == header.Revision {
			entry.Delete() // one that stays does no harm
		}
	}
	s.dropped = nil
}
