package repl

import (
	"context"
	"fmt"
	"slices"

	"crosslide/repl/view"
	"crosslide/repl/workspace"
)

// This file is what a front end may ask of the shell between commands.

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
	return cleanAll(slices.Concat(s.workspace.TakeNotices(), s.workspace.Warnings()))
}

func cleanAll(texts []string) []string {
	for i := range texts {
		texts[i] = view.Clean(texts[i])
	}
	return texts
}

// Warnings says what is not being saved, and why. They stand until saving works again.
func (s *Shell) Warnings() []string {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return cleanAll(s.workspace.Warnings())
}

// Unsaved tries to save, and then names the games that would lose something if the shell ended now.
func (s *Shell) Unsaved() (names []string) {
	ctx, unlock := s.lock(context.Background())
	defer unlock()
	s.workspace.Save(ctx) // What failed is what is listed.
	return s.unsavedNames()
}

func (s *Shell) unsavedNames() (names []string) {
	for _, g := range s.workspace.Unsaved() {
		name := g.Name()
		if g.Player() != s.workspace.Player() {
			name += " of " + g.Player()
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
	for _, kind := range s.config.Kinds {
		if kind.Close != nil {
			kind.Close()
		}
	}
	return s.takeWarnings()
}

// HoldClock stops the clock until release is called, as while the program is suspended. It does not
// wait for a running command.
func (s *Shell) HoldClock() (release func()) { return s.workspace.Clock.Hold() }

// SetPresent notes whether anyone is at a front end. The clock stands still when every front end
// that has reported is empty. It does not wait for a running command.
func (s *Shell) SetPresent(frontEnd string, present bool) {
	s.workspace.Clock.SetPresent(frontEnd, present)
}

// Front returns the name of the kind of game in front, or "".
func (s *Shell) Front() string {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if kind := s.frontKind(); kind != nil {
		return kind.Name
	}
	return ""
}

// Status returns how the game in front stands, or nil, and who is playing. Unlike Screen, it draws no board.
func (s *Shell) Status() (status *view.Status, player string) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if g := s.workspace.Front(); g != nil {
		status = new(g.Status())
	}
	return status, s.workspace.Player()
}

// Screen returns the game in front as it stands, if any, and who is playing. It is no command, so a
// paused game stays hidden.
func (s *Shell) Screen(ctx context.Context, caller Caller) (board *view.Reply, player string) {
	ctx, unlock := s.lock(ctx)
	defer unlock()
	c := s.newCall(ctx, caller)
	c.game = s.workspace.Front()
	if c.game != nil {
		c.show()
	}
	return c.finish(), s.workspace.Player()
}

// Players lists the one who is playing and all who are known here, in order.
func (s *Shell) Players() []string {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.workspace.Players()
}

// Player returns the name of the present player.
func (s *Shell) Player() string {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.workspace.Player()
}

// History returns the lines that the present player has typed at the prompt, oldest first.
func (s *Shell) History() []string {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return cleanAll(s.workspace.History())
}

// Remember adds a line to the present player's History.
func (s *Shell) Remember(line string) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.workspace.Remember(line)
}

// Setting returns what the present player has chosen for a setting, or "".
func (s *Shell) Setting(name string) string {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.workspace.Setting(name)
}

// SetSetting changes a setting of the present player's. The next Save writes it.
func (s *Shell) SetSetting(name, value string) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.workspace.SetSetting(name, value)
}

// Unfinished lists the player's games that are not over, with the one that load alone opens first.
func (s *Shell) Unfinished() (games []view.StoredGame) {
	ctx, unlock := s.lock(context.Background())
	defer unlock()
	// This is only an offer. If the games cannot be listed, load says so.
	entries, _ := s.workspace.Unfinished(ctx, workspace.ByHand)
	for _, entry := range entries {
		if entry.Err == nil {
			games = append(games, s.storedGame(entry))
		}
	}
	return games
}

// Welcome returns the lines that greet a person: how to begin, and the unfinished game if there is one.
func (s *Shell) Welcome() []string {
	unfinished := s.Unfinished()
	s.mutex.Lock()
	defer s.mutex.Unlock()
	lines := []string{fmt.Sprintf("crosslide %s, with %s playing", s.config.Version, s.workspace.Player()), ""}
	offer := func(command, effect string) { lines = append(lines, fmt.Sprintf("  %-10s %s", command, effect)) }
	for _, kind := range s.config.Kinds {
		offer(kind.Begin, "start "+kind.Title)
	}
	if len(unfinished) > 0 {
		offer("load", fmt.Sprintf("go on with %s: %s, %s", unfinished[0].Name, unfinished[0].Title, unfinished[0].Progress))
	}
	for _, verb := range s.verbs.All() {
		if verb.Welcome != "" {
			offer(verb.Name, verb.Welcome)
		}
	}
	return cleanAll(lines)
}
