package repl

import (
	"context"
	"slices"

	"crosslide/repl/view"
	"crosslide/repl/workspace"
	"crosslide/saves"
)

// This file is what a front end may ask of the shell between commands.

// Look returns what read finds in the workspace, once no command is running.
func Look[T any](s *Shell, read func(*workspace.Workspace) T) (found T) {
	s.Use(func(w *workspace.Workspace) { found = read(w) })
	return found
}

// Use hands the workspace to work, once no command is running.
func (s *Shell) Use(work func(*workspace.Workspace)) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	work(s.workspace)
}

// Save writes all that has changed. Front ends call it before they wait for input, and show the
// warnings. What could not be written is tried again next time.
func (s *Shell) Save() (warnings []string) {
	ctx, unlock := s.lock(context.Background())
	defer unlock()
	if s.closed {
		return nil
	}
	s.workspace.Save(ctx) // The warnings tell of a failure.
	return s.takeWarnings()
}

func (s *Shell) takeWarnings() []string {
	return append(s.workspace.TakeRenames(), s.workspace.Warnings()...)
}

// Unsaved tries to save, and then names the games that would lose something if the shell ended now.
func (s *Shell) Unsaved() (names []string) {
	ctx, unlock := s.lock(context.Background())
	defer unlock()
	s.workspace.Save(ctx) // What failed is what is listed.
	for _, game := range s.workspace.Unsaved() {
		name := game.Name()
		if game.Player() != s.workspace.Player() {
			name += " of " + game.Player()
		}
		names = append(names, view.Clean(name))
	}
	return names
}

// Close saves everything and ends the shell. It cancels a running command.
func (s *Shell) Close() (warnings []string) {
	s.Interrupt()
	ctx, unlock := s.lock(context.Background())
	defer unlock()
	if s.closed {
		return nil
	}
	s.closed = true
	s.workspace.Close(ctx)
	return s.takeWarnings()
}

// HoldClock stops the clock while nobody can be playing, or lets it run again. It does not wait for a
// running command.
func (s *Shell) HoldClock(held bool) { s.workspace.Clock.Hold(held) }

// Screen returns the game in front as it stands, if any, and who is playing. It is no command, so a
// paused game stays hidden.
func (s *Shell) Screen(ctx context.Context, caller Caller) (board *view.Reply, player string) {
	ctx, unlock := s.lock(ctx)
	defer unlock()
	c := s.newCall(ctx, caller)
	c.Session = s.workspace.Front()
	if c.Session != nil {
		c.show()
	}
	return c.Reply, s.workspace.Player()
}

// Outcome returns what the game in front says of how it ended, such as its score or its answer.
func (s *Shell) Outcome(ctx context.Context, caller Caller) view.Message {
	ctx, unlock := s.lock(ctx)
	defer unlock()
	c := s.newCall(ctx, caller)
	if c.TakeFront() == nil && c.Session.State() == view.Solved {
		c.Game().Celebrate(c, c.Session.Tally())
	} else if c.Session != nil {
		c.show()
	}
	return c.Message
}

// LastPlayed returns the starting board of the player's latest game of a kind, or nil. It opens no game.
func (s *Shell) LastPlayed(ctx context.Context, caller Caller, kind *Kind) view.Board {
	ctx, unlock := s.lock(ctx)
	defer unlock()
	entries, _ := s.workspace.List(ctx) // A game that cannot be read is passed over.
	for _, entry := range slices.DeleteFunc(entries, func(e workspace.Entry) bool { return e.Kind != kind.Name }) {
		if file, err := entry.Read(); err == nil {
			if game, _, err := kind.Load(file); err == nil {
				return game.Show(s.newCall(ctx, caller), view.Status{State: view.Paused}, saves.Tally{})
			}
		}
	}
	return nil
}

// Unfinished lists the player's games that are not over, with the one that load alone opens first.
func (s *Shell) Unfinished() (games []view.StoredGame) {
	ctx, unlock := s.lock(context.Background())
	defer unlock()
	// This is only an offer. If the games cannot be listed, load says so.
	entries, _ := s.workspace.Unfinished(ctx, workspace.ByHand)
	for _, entry := range entries {
		if entry.Err == nil {
			games = append(games, entry.Describe(s.Now().Location()))
		}
	}
	return games
}

// Complete returns the words that could finish the last word of a line, without quotes, and the
// place in the line where that word starts.
func (s *Shell) Complete(caller Caller, line string) (start int, candidates []string) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.Verbs.Complete(line, s.moveVerb, func(args []string) *Call {
		c := s.newCall(context.Background(), caller)
		c.Args = args
		return c
	})
}
