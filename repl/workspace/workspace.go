// Package workspace is the player's side of the shell: who is playing, their open games, and how
// those are timed, saved and reopened. It knows nothing of commands, and says nothing to the player.
//
// A Session is a game together with its moves, its clock and its save. One of each kind can be open,
// and one of those is in front. Only that one's clock runs. Starting or loading a game closes the open
// one of its kind. A closed game stays in memory until it has been written, so on a full disk it can
// still be listed, reopened and saved elsewhere.
//
// A command makes moves in a session's History, and then hands its Effect to Apply, which runs the
// clock, charges the player's results.Account and notices a win. Nothing is written until Save, which
// front ends ask for before they wait for input.
//
// A Workspace is not safe for concurrent use, but its Clock is.
package workspace

import (
	"bytes"
	"cmp"
	"slices"
	"time"

	"crosslide/repl/results"
	"crosslide/repl/view"
	"crosslide/saves"
)

// Config is what a workspace is handed.
type Config struct {
	Store  *saves.Store
	Book   *results.Book
	Player string
	Now    func() time.Time
	// Stopwatch is the time by which games are timed.
	Stopwatch func() time.Time
	Random    func() uint64
	// Load returns a save's game before any move, with the save as saves.Decode gave it.
	Load func(*saves.File) (Game, saves.Game, error)
}

// Workspace holds the games of one shell.
type Workspace struct {
	Clock *Clock

	config   Config
	player   string
	settings map[string]*settings // by folded name
	desk     *desk                // the one that commands go to
	aside    *desk                // during a built-in demo, the other one

	closed    []*Session     // those that have yet to be written
	stranded  []*Session     // closed ones whose writing has failed
	dropped   []saves.Header // saves that are no longer needed
	spare     []*Session     // unplayed games that stay only for their photos
	unwritten []*settings    // those that have changed
	notices   []string       // for TakeRenames
	trouble   trouble
	lockBusy  bool // the last wait for the folder's lock was in vain

	serials   int
	lastStamp time.Time
}

// New returns a workspace with no game open. It touches no file.
func New(config Config) *Workspace {
	return &Workspace{
		Clock: &Clock{stopwatch: config.Stopwatch}, config: config, player: config.Player,
		settings: map[string]*settings{}, desk: &desk{},
	}
}

// Player returns who is playing.
func (w *Workspace) Player() string { return w.player }

// IsPlayer reports whether a name is that of the one who is playing.
func (w *Workspace) IsPlayer(name string) bool { return saves.Fold(name) == saves.Fold(w.player) }

func (w *Workspace) folder() saves.Folder { return w.config.Store.Folder(w.player) }

// inMemory lists every game that is to be kept, open or not, whoever its player is.
func (w *Workspace) inMemory() []*Session {
	return slices.DeleteFunc(slices.Concat(w.onAnyDesk(), w.stranded, w.closed), (*Session).Lent)
}

// Origin says where a command came from.
type Origin int

// The origins.
const (
	ByHand Origin = iota
	ByScript
	ByDemo    // a step of a built-in demo
	ByOwnDemo // a step of the player's own demo, which plays with their real games
)

// IsDemo reports whether the command is a step of any demo.
func (o Origin) IsDemo() bool { return o == ByDemo || o == ByOwnDemo }

// Start opens a new game in place of the one of its kind. With no name it makes one up.
func (w *Workspace) Start(game Game, name string, origin Origin) *Session {
	id := w.freshName(game)
	s := w.newSession(game, saves.Header{Name: cmp.Or(name, id), ID: cmp.Or(name, id), Visit: id, ByScript: origin != ByHand})
	s.MarkChanged()
	s.tenure = dealt
	if origin == ByDemo {
		s.tenure = lent
	}
	w.turnTo(s.Lent())
	w.dropUnplayed(s)
	w.put(s)
	return s
}

// dropUnplayed discards the game that next replaces, if nobody has played it. One that holds a photo stays
// until another game has that photo.
func (w *Workspace) dropUnplayed(next *Session) {
	const mostSpare = 8 // Each keeps its photo in memory.
	if old := w.desk.find(next.Game.Kind()); old != nil && old.unplayed() {
		w.spare = append(w.spare[max(0, len(w.spare)-mostSpare):], old)
	}
	for _, old := range slices.Clone(w.spare) {
		if photo := old.photo(); old.unplayed() && w.IsPlayer(old.Player()) && (photo == nil || bytes.Equal(photo, next.photo())) {
			w.spare = without(w.spare, old)
			w.takeOut(old)
			w.drop(old)
		}
	}
}

// StartPractice starts the puzzle of a game again, to earn nothing. It stays among the homework, if it is some.
func (w *Workspace) StartPractice(of *Session, origin Origin) *Session {
	s := w.Start(of.Game.Again(), "", origin)
	s.account.Practice = true
	if of.Set() != nil {
		s.header.Set, s.header.ID = of.Set(), of.header.ID
	}
	return s
}

func (w *Workspace) newSession(game Game, header saves.Header) *Session {
	s := &Session{History: History{Game: game}, header: header, state: view.Playing, clock: w.Clock, seed: game.Result(saves.Tally{}).Seed}
	s.account = w.config.Book.Account(header.Visit, s.Result)
	return s
}

func (w *Workspace) freshName(game Game) string { return game.Kind() + "-" + w.randomWord(5) }

// put opens a game in place of the one of its kind.
func (w *Workspace) put(s *Session) {
	w.turnTo(s.Lent())
	if old := w.desk.find(s.Game.Kind()); old != nil {
		w.close(old)
	}
	w.serials++
	s.serial = w.serials
	s.header.Player = w.player
	s.fallBehind(lacksTime)
	if !s.state.Over() && !s.Lent() {
		s.account.Recall()
	}
	w.desk.open = append(w.desk.open, s)
}

func (w *Workspace) markPlayed(s *Session) {
	s.header.Played = w.stamp()
	s.fallBehind(lacksTime)
}

// stamp returns the time, later than any that it gave before, so that dates put games in order.
func (w *Workspace) stamp() time.Time {
	now := w.config.Now().Round(time.Microsecond)
	if !now.After(w.lastStamp) {
		now = w.lastStamp.Add(time.Microsecond)
	}
	w.lastStamp = now
	return now
}

// takeOut removes a game from memory without saving it, but puts what it has spent on record.
func (w *Workspace) takeOut(s *Session) {
	if w.desk.front == s {
		w.leaveFront()
	}
	// Time spent only looking counts too, or a puzzle could be solved on paper and dealt again.
	if !s.state.Over() && !s.Lent() && (s.Touched() || s.Tally().Time >= time.Second) {
		s.account.Record()
	}
	s.Game.Close()
	w.desk.remove(s)
	w.aside.remove(s)
	w.closed = without(w.closed, s)
	w.stranded = without(w.stranded, s)
}

func without(sessions []*Session, s *Session) []*Session {
	return slices.DeleteFunc(sessions, func(other *Session) bool { return other == s })
}

// close leaves the writing to the next save, so that a script of many games writes them in batches.
func (w *Workspace) close(s *Session) {
	w.takeOut(s)
	if !s.Lent() {
		w.closed = append(w.closed, s)
	}
}

// drop has a later save remove the game's file, if it has one.
func (w *Workspace) drop(s *Session) {
	if s.header.Revision != "" {
		w.dropped = append(w.dropped, s.header)
	}
}

// FreshSeed returns a seed for a puzzle that was asked for without one.
func (w *Workspace) FreshSeed() string { return w.randomWord(6) }

// randomWord returns letters and digits that are hard to misread and, having no vowels, spell nothing.
func (w *Workspace) randomWord(length int) string {
	const alphabet = "23456789bcdfghjkmnpqrstvwxz"
	word := make([]byte, length)
	random := w.config.Random()
	for i := range word {
		word[i] = alphabet[random%uint64(len(alphabet))]
		random /= uint64(len(alphabet))
	}
	return string(word)
}
