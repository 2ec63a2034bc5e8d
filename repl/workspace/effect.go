package workspace

import (
	"time"

	"crosslide/repl/results"
	"crosslide/repl/view"
	"crosslide/saves"
)

// Effect is what a command that succeeded did to its game.
type Effect struct {
	Origin  Origin
	Played  bool        // it made a move or took one back
	MayWin  bool        // it made a move that could have solved the puzzle
	Help    saves.Tally // the hints and nudges that it gave
	Becomes view.State  // the state that it asks for, if any

	ShowsAnswer bool // it let the player see the answer of a game that goes on
}

// Apply brings a game to the front and carries out a command's effect on it. It reports whether the
// command won the game, and returns the win's row if it is recorded.
func (w *Workspace) Apply(s *Session, e Effect) (won bool, row *saves.Result) {
	w.bringToFront(s)
	before := s.state
	e.Played = e.Played || e.Help.Helped()
	adopted := s.Lent() && e.Origin != ByDemo && e.Played
	if adopted {
		s.tenure = kept
	}
	if e.Becomes.Over() && !before.Over() && !s.Lent() {
		s.account.Recall() // Another shell may have finished the puzzle, and giving it up is then only practice.
	}
	aids := len(s.Tally().Aids)
	s.charge(e, w.config.Now())
	s.state = s.nextState(e)
	if e.Played || s.state.Over() && s.state != before {
		s.MarkChanged()
	}
	if e.ShowsAnswer && !s.state.Over() {
		s.account.Forfeit()
		s.account.Practice = true
		s.MarkChanged()
	}
	s.setClock()

	switch {
	case s.state == before && before.Over():
	case s.state.Over():
		return s.state == view.Solved, s.recordOutcome()
	case s.Lent() || !s.Touched():
	case adopted || e.Help.Helped() || len(s.Tally().Aids) > aids || e.MayWin && len(s.moves) == 1:
		// Help goes on record as soon as it can have been of use, so that neither a second shell nor
		// a kill gives it back.
		s.account.Record()
	}
	return false, nil
}

func (s *Session) charge(e Effect, now time.Time) {
	if s.state.Over() {
		return
	}
	spent := e.Help.With(s.Game.Aids()...)
	if s.seed == saves.DailySeed(now) {
		spent = spent.With(saves.OnItsDay)
	}
	if e.Played && e.Origin == ByHand {
		s.header.ByScript = false
	} else if e.Played {
		spent = spent.With(results.AidScript)
	}
	s.account.Charge(spent)
}

func (s *Session) nextState(e Effect) view.State {
	switch {
	case e.MayWin && s.Game.Solved():
		return view.Solved
	case e.Becomes != "":
		return e.Becomes
	case s.state.Over():
		return s.state
	}
	return view.Playing // Any command to a paused game resumes it.
}

// recordOutcome puts a game that is over in the book. It returns the row of a win that counts.
func (s *Session) recordOutcome() *saves.Result {
	switch {
	case s.state == view.Solved && !s.Lent():
		return s.account.Win()
	case s.state != view.Ended || !s.Lent() && !s.Practice(): // The player has seen the answer, or has given up a game that counts.
		s.account.Forfeit()
	}
	return nil
}
