package workspace

import (
	"time"

	"crosslide/repl/results"
	"crosslide/repl/view"
	"crosslide/saves"
)

// Game is a puzzle in play, with its moves, its clock, its account and the state of its save.
type Game struct {
	History
	kind    *Kind
	serial  int
	header  saves.Header
	state   view.State
	account *results.Account

	clock *Clock
	since time.Time // the clock's reading up to which time has been charged; zero while it stands

	changed   bool   // it has moves or settings that its save lacks
	stale     bool   // its save lacks something, if only time
	failed    bool   // the last attempt to write it did not succeed
	exported  bool   // a file that the player named has it as it stands
	attempted string // the revision of a write that failed, which may have reached the disk all the same
	keep      bool   // the player has saved or loaded it, so it stays even if nobody moves

	fromDemo  bool // a built-in demo started it
	throwaway bool // it is a demo's game that the player has not touched, so it is not saved and costs nothing
}

// Name returns the name that games lists.
func (g *Game) Name() string { return g.header.Name }

// Player returns whose game it is.
func (g *Game) Player() string { return g.header.Player }

// Serial returns a number that no other game opened by this workspace has. Unlike the name, it
// never changes.
func (g *Game) Serial() int { return g.serial }

// State returns how the game stands.
func (g *Game) State() view.State { return g.state }

// Practice reports whether a win would earn nothing.
func (g *Game) Practice() bool { return g.account.Practice }

// Throwaway reports whether the game is a demo's, and will be neither saved nor scored.
func (g *Game) Throwaway() bool { return g.throwaway }

// Touched reports whether anything has been done in the game.
func (g *Game) Touched() bool { return len(g.moves) > 0 || g.Tally().Helped() || g.state.Over() }

// Saved reports whether the data folder has all the game's moves.
func (g *Game) Saved() bool { return !g.changed }

// MarkChanged notes a change that is no move, such as a setting, so that it gets saved.
func (g *Game) MarkChanged() {
	g.changed = true
	g.exported = false
}

// Tally returns all that the player has spent on the puzzle, up to this moment.
func (g *Game) Tally() saves.Tally {
	if !g.since.IsZero() {
		now, _ := g.clock.read()
		passed := max(0, now.Sub(g.since)).Truncate(time.Millisecond)
		g.account.Charge(saves.Tally{Time: passed})
		g.since = g.since.Add(passed)
	}
	return g.account.Total()
}

func (g *Game) stopClock() {
	g.Tally()
	g.since = time.Time{}
}

// setClock runs or stops the clock of the game in front, as its state requires.
func (g *Game) setClock() {
	waiting := g.kind.ClockWaits && len(g.moves) == 0 && g.Tally().Time == 0
	if g.state != view.Playing || waiting {
		g.stopClock()
	} else if g.since.IsZero() {
		g.since, _ = g.clock.read()
	}
}

// Status returns what every board shows of its game.
func (g *Game) Status() view.Status {
	tally := g.Tally()
	_, running := g.clock.read()
	return view.Status{
		Name: view.Clean(g.header.Name), Player: view.Clean(g.header.Player), Serial: g.serial, State: g.state,
		Elapsed: tally.Time, Running: running && !g.since.IsZero(), Hints: tally.Hints, Nudges: tally.Nudges,
		Moves: g.Made(), CanRedo: g.Undone() > 0, Practice: g.Practice(),
	}
}

// Result returns the game's row of the score file, for a tally.
func (g *Game) Result(tally saves.Tally) saves.Result {
	r := g.Puzzle.Result(tally)
	r.Tally = tally
	r.Player = g.header.Player
	r.Date = g.header.Played
	r.Visit = g.account.Visit()
	if r.Moves == 0 {
		r.Moves = g.Made()
	}
	return r
}

// Visits returns what the player has spent on the puzzle, visit by visit.
func (g *Game) Visits() saves.Visits {
	g.Tally()
	return g.account.Visits()
}

// record returns the game's save.
func (g *Game) record() saves.Game {
	record := g.Puzzle.Record()
	header := g.header
	header.Kind = g.kind.Name
	header.Title = record.Title
	header.Progress = record.Progress
	header.State = string(g.state)
	header.Tally = g.Tally()
	header.Visit = g.account.Visit()
	header.Practice = g.Practice()
	record.Header = header
	record.Visits = g.Visits()
	record.Moves = g.moves
	record.Undone = g.Undone()
	return record
}

// mayBeStored reports whether any write of the game has been tried.
func (g *Game) mayBeStored() bool { return g.header.Revision != "" || g.attempted != "" }

// replaceable reports whether nothing would be lost with the game: nobody has played it, and its
// seed can make it again.
func (g *Game) replaceable() bool {
	return !g.keep && !g.Touched() && g.Puzzle.Result(saves.Tally{}).Seed != "" && g.Puzzle.Record().Picture == nil
}
