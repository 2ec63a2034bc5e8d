package workspace

import (
	"crosslide/repl/results"
	"crosslide/repl/view"
	"crosslide/saves"
)

// Effect is what a command that succeeded did to its game.
type Effect struct {
	Origin  Origin
	Played  bool        // it made a move, took one back or gave help
	MayWin  bool        // it made a move that could have solved the puzzle
	Help    saves.Tally // the hints and nudges that it gave
	Becomes view.State  // the state that it asks for, if any

	ShowsAnswer bool // it let the player see the answer of a game that goes on
}

// Apply brings a game to the front and carries out a command's effect on it. It reports whether the
// command won the game, and returns the win's row if it is recorded.
func (w *Workspace) Apply(g *Game, e Effect) (won bool, row *saves.Result) {
	w.bringToFront(g)
	before := g.state
	adopted := g.throwaway && e.Origin != ByDemo && e.Played
	if adopted {
		g.throwaway = false
	}
	aids := len(g.Tally().Aids)
	g.charge(e)
	g.state = g.nextState(e)
	if e.Played || g.state.Over() && g.state != before {
		g.MarkChanged()
	}
	if e.ShowsAnswer && !g.state.Over() {
		g.account.Forfeit()
		g.account.Practice = true
		g.MarkChanged()
	}
	g.setClock()

	switch {
	case g.state == before && before.Over():
	case g.state.Over():
		return g.state == view.Solved, g.recordOutcome()
	case g.throwaway || !g.Touched():
	case adopted || e.Help.Helped() || len(g.Tally().Aids) > aids || e.MayWin && len(g.moves) == 1:
		// Help goes on record as soon as it can have been of use, so that neither a second shell nor
		// a kill gives it back.
		g.account.Record()
	}
	return false, nil
}

func (g *Game) charge(e Effect) {
	if g.state.Over() {
		return
	}
	spent := e.Help.With(g.Puzzle.Aids()...)
	if e.Played && e.Origin == ByHand {
		g.header.ByScript = false
	} else if e.Played {
		spent = spent.With(results.AidScript)
	}
	g.account.Charge(spent)
}

func (g *Game) nextState(e Effect) view.State {
	switch {
	case e.MayWin && g.Puzzle.Solved():
		return view.Solved
	case e.Becomes != "":
		return e.Becomes
	case g.state.Over():
		return g.state
	}
	return view.Playing // Any command to a paused game resumes it.
}

// recordOutcome puts a game that is over in the book. It returns the row of a win that counts.
func (g *Game) recordOutcome() *saves.Result {
	switch {
	case g.state == view.Solved && !g.throwaway:
		return g.account.Win()
	case g.state != view.Ended:
		g.account.Forfeit() // The player has seen the answer.
	case !g.throwaway && !g.Practice():
		g.account.Forfeit()
	}
	return nil
}
