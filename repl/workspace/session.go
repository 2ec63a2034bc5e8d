package workspace

import (
	"time"

	"crosslide/repl/results"
	"crosslide/repl/view"
	"crosslide/saves"
)

// Session is a game with its moves, its clock, its account and the state of its save.
type Session struct {
	History
	ReplayStep int // how far the replay of its answer has got

	serial  int
	header  saves.Header
	seed    string
	state   view.State
	tenure  tenure
	account *results.Account

	clock *Clock
	since time.Time // the clock's reading up to which time has been charged; zero while it stands

	save      saveState
	attempted string // the revision of a write that failed, which may have reached the disk all the same
}

// tenure says how firmly a game belongs to the player.
type tenure int

const (
	kept  tenure = iota // the player has saved or loaded it, or has moved in a demo's game
	dealt               // the next game of its kind replaces it, unless it has been touched
	lent                // it is a demo's, so it is not saved and costs nothing
)

// saveState says how far a game's save in the data folder is behind. Each state is further behind than
// the one before it, and a write that succeeds returns to the first.
type saveState int

const (
	upToDate   saveState = iota
	lacksTime            // it is not worth a new name if another shell has moved the game on
	exported             // it lacks moves, but a file that the player named has them
	lacksMoves           // or a setting, or there is no save yet
)

func (s *Session) fallBehind(state saveState) { s.save = max(s.save, state) }

// Name returns the name that games lists.
func (s *Session) Name() string { return s.header.Name }

// Player returns whose game it is.
func (s *Session) Player() string { return s.header.Player }

// Set returns the game's place in a set of homework, or nil.
func (s *Session) Set() *saves.Set { return s.header.Set }

// Serial returns a number that no other game opened by this workspace has. Unlike the name, it
// never changes.
func (s *Session) Serial() int { return s.serial }

// State returns how the game stands.
func (s *Session) State() view.State { return s.state }

// Practice reports whether a win would earn nothing.
func (s *Session) Practice() bool { return s.account.Practice }

// Lent reports whether the game is a demo's, and will be neither saved nor scored.
func (s *Session) Lent() bool { return s.tenure == lent }

// Touched reports whether anything has been done in the game.
func (s *Session) Touched() bool { return len(s.moves) > 0 || s.Tally().Helped() || s.state.Over() }

// Saved reports whether the data folder has all the game's moves.
func (s *Session) Saved() bool { return s.save <= lacksTime }

// MarkChanged notes a change that is no move, such as a setting, so that it gets saved.
func (s *Session) MarkChanged() { s.fallBehind(lacksMoves) }

// Tally returns all that the player has spent on the puzzle, up to this moment.
func (s *Session) Tally() saves.Tally {
	if !s.since.IsZero() {
		now, _ := s.clock.read()
		passed := max(0, now.Sub(s.since)).Truncate(time.Millisecond)
		s.account.Charge(saves.Tally{Time: passed})
		s.since = s.since.Add(passed)
	}
	return s.account.Total()
}

func (s *Session) stopClock() {
	s.Tally()
	s.since = time.Time{}
}

// setClock runs or stops the clock of the game in front, as its state requires.
func (s *Session) setClock() {
	waiting := s.Game.ClockWaits() && len(s.moves) == 0 && s.Tally().Time == 0
	if s.state != view.Playing || waiting {
		s.stopClock()
	} else if s.since.IsZero() {
		s.since, _ = s.clock.read()
	}
}

// Status returns what every board shows of its game.
func (s *Session) Status() view.Status {
	tally := s.Tally()
	_, running := s.clock.read()
	return view.Status{
		Name: view.Clean(s.header.Name), Player: view.Clean(s.header.Player), Serial: s.serial, State: s.state,
		Elapsed: tally.Time, Running: running && !s.since.IsZero(), Hints: tally.Hints, Nudges: tally.Nudges,
		Moves: s.Made(), CanRedo: s.Undone() > 0, Practice: s.Practice(), Set: s.header.Set,
	}
}

// Result returns the game's row of the score file, for a tally.
func (s *Session) Result(tally saves.Tally) saves.Result {
	r := s.Game.Result(tally)
	r.Tally = tally
	r.Player = s.header.Player
	r.Date = s.header.Played
	r.Visit = s.header.Visit
	if r.Moves == 0 {
		r.Moves = s.Made()
	}
	return r
}

// SamePuzzle reports whether another game has the puzzle of this one, which is scored and is no demo's.
func (s *Session) SamePuzzle(other *Session) bool {
	puzzle := s.Game.Result(saves.Tally{}).Puzzle
	return !s.Lent() && puzzle != "" && puzzle == other.Game.Result(saves.Tally{}).Puzzle
}

// Visits returns what the player has spent on the puzzle, visit by visit.
func (s *Session) Visits() saves.Visits {
	s.Tally()
	return s.account.Visits()
}

// record returns the game's save.
func (s *Session) record(audience saves.Audience) saves.Game {
	record := s.Game.Record(audience)
	header := s.header
	header.Kind = s.Game.Kind()
	header.Title = record.Title
	header.Progress = record.Progress
	header.State = string(s.state)
	header.Tally = s.Tally()
	header.Practice = s.Practice()
	record.Header = header
	record.Visits = s.Visits()
	record.Moves = s.log
	return record
}

// unplayed reports whether nobody has played the game, and its seed can make it again.
func (s *Session) unplayed() bool { return s.tenure == dealt && !s.Touched() && s.seed != "" }

func (s *Session) photo() []byte { return s.Game.Record(saves.ForPlayer).Picture }
