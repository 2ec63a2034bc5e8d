package repl

import (
	"slices"

	"crosslide/repl/view"
	"crosslide/saves"
)

// A player has one result a puzzle, and no way back to an earlier tally: the score file also notes
// games given up and games left open.

// resultsFor returns what the player has done with a game's puzzle, and whether that has finished it.
func (s *Shell) resultsFor(g *sitting) (results []*saves.Result, finished bool) {
	own := g.game.Result(g.header.Tally)
	if own.Puzzle != "" {
		results = s.store.Scores.Of(g.header.Player, own.Puzzle)
	}
	return results, slices.ContainsFunc(results, func(r *saves.Result) bool { return r.Closes(own.Table) })
}

// recall applies to an unfinished game what the player has done with its puzzle elsewhere. It returns
// what other games of it have used.
func (s *Shell) recall(g *sitting) (others saves.Tally) {
	results, finished := s.resultsFor(g)
	g.header.Practice = g.header.Practice || finished
	for _, r := range results {
		if r.Game == g.header.ID {
			g.header.Tally = g.header.AtLeast(r.Tally)
		} else if !g.header.Practice {
			others = others.Plus(r.Tally)
		}
	}
	return others
}

// recordResult records how a game stands. It returns the row, or nil for a game that has none.
func (s *Shell) recordResult(g *sitting) *saves.Result {
	r := g.game.Result(g.header.Tally)
	if r.Puzzle == "" || g.header.Practice {
		return nil
	}
	r.Tally, r.Date, r.Player, r.Game = g.tally(s.config.Now()), g.header.Played, g.header.Player, g.header.ID
	switch {
	case g.state == view.Solved:
		r.Outcome = saves.Won
	case g.state.Over():
		r.Outcome, r.Score = saves.GaveUp, 0
	default:
		r.Outcome, r.Score = saves.Open, 0
	}
	s.store.Scores.Add(r)
	s.owesResult = s.owesResult || g.state.Over()
	return &r
}

// finish records a game that has just been won or given up.
func (s *Shell) finish(c *Call, g *sitting) {
	earlier := s.recall(g)
	if g.state != view.Solved {
		s.recordResult(g)
		return
	}
	g.header.Tally = g.header.Plus(earlier)
	c.Reply.Tone = view.Victory
	g.game.Celebrate(c, g.header.Tally)
	if earlier.Hints > 0 || view.Clock(earlier.Time) != view.Clock(0) {
		c.Say("That includes %s and %s from earlier games of this puzzle.", view.Clock(earlier.Time), view.Count(earlier.Hints, "hint"))
	}
	if r := s.recordResult(g); r != nil {
		s.sayPlace(c, g.kind, r)
	} else if g.header.Practice {
		c.Say("This was practice, so it is not recorded.")
	}
}

// recoverResult records a finished game whose result could not be written at the time.
func (s *Shell) recoverResult(g *sitting) {
	if _, finished := s.resultsFor(g); g.state.Over() && !finished {
		s.recordResult(g)
	}
}

func (s *Shell) sayPlace(c *Call, kind *Kind, won *saves.Result) {
	table := kind.Tables[slices.IndexFunc(kind.Tables, func(t ScoreTable) bool { return t.Name == won.Table })]
	ranks, err := s.rank()
	if err != nil {
		return // the next save says what is wrong
	}
	place, rivals := table.place(ranks[table.Name], won)
	c.Reply.Place = place
	c.Say("Place %d of %d in %s.", place, rivals, table.title(won))
	if mark := table.mark(won); mark == AidScript {
		c.Say("A script made moves in it, so it ranks below games played by hand.")
	} else if mark != "" {
		c.Say("It had hints, so it ranks below games without.")
	}
}
