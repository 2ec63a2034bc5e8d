package repl

import (
	"fmt"

	"crosslide/repl/view"
	"crosslide/saves"
)

// effect is what a command does to its game. The shell carries it out only if the handler succeeds.
type effect struct {
	game    *sitting
	played  bool // a move, an undo or a hint
	hinted  bool
	mayWin  bool
	becomes view.State
	unseen  bool // the reply has no board
}

// Peek returns the open game of type G, and leaves it where it is.
func Peek[G Game](c *Call) (game G, open bool) {
	if g := sittingOf[G](c.Shell); g != nil {
		return g.game.(G), true
	}
	return game, false
}

func sittingOf[G Game](s *Shell) *sitting {
	for _, g := range s.open {
		if _, is := g.game.(G); is {
			return g
		}
	}
	return nil
}

// Front returns the open game of type G. If the command succeeds, that game comes to the front and is shown.
func Front[G Game](c *Call) (game G, open bool) {
	if c.game = sittingOf[G](c.Shell); c.game != nil {
		return c.game.game.(G), true
	}
	return game, false
}

// InPlay refuses a command to a game that is over.
func (c *Call) InPlay() error {
	if !c.game.state.Over() {
		return nil
	}
	return fmt.Errorf("this game is over (%s); %s starts another, and restart plays it again as practice", c.game.state, c.game.kind.Begin)
}

// Start opens a new game in place of the one of its kind. The command must not fail after it.
func (c *Call) Start(game Game) {
	s := c.Shell
	kind := s.kindNamed(game.Kind())
	s.dropIfUntouched(kind)
	name := s.freshName(kind)
	c.game = &sitting{
		kind: kind, history: history{game: game}, state: view.Playing, changed: true,
		header: saves.Header{Name: name, ID: name, ByScript: c.Caller.Scripted()},
	}
	s.seat(c.game)
	if c.game.header.Practice {
		c.Say("You have finished this puzzle before, so this is practice and earns no score.")
	}
}

// Move makes a move in the command's game. If it succeeds, the command must not fail after it.
func (c *Call) Move(move string) error {
	err := c.game.make(move)
	c.played, c.mayWin = err == nil, err == nil
	return err
}

// Changed notes a change to the command's game that is no move, such as a setting.
func (c *Call) Changed() { c.game.changed = true }

// CountHint charges the command's game one hint.
func (c *Call) CountHint() {
	c.game.header.Hints++
	c.played, c.hinted = true, true
}

// HideBoard leaves the board out of the reply.
func (c *Call) HideBoard() { c.unseen = true }

// conclude carries out the effect of a command that succeeded.
func (s *Shell) conclude(c *Call) {
	g := c.game
	s.bringToFront(g)
	aids := len(g.header.Aids)
	if c.played {
		g.changed = true
		if c.Caller.Scripted() {
			g.header.Tally = g.header.With(AidScript)
		} else {
			g.header.ByScript = false
		}
	}
	wasOver := g.state.Over()
	if !wasOver {
		g.state, g.header.Tally = view.Playing, g.header.With(g.game.Aids()...)
	}
	if c.mayWin && g.game.Solved() {
		c.becomes = view.Solved
	}
	if c.becomes != "" {
		g.state, g.changed = c.becomes, g.changed || c.becomes.Over()
	}
	g.setClock(s.config.Now())
	if g.state.Over() && !wasOver {
		s.finish(c, g)
	} else if firstMove := c.mayWin && len(g.moves) == 1; !wasOver && g.touched() && (c.hinted || firstMove || len(g.header.Aids) > aids) {
		// Help goes on record once it can have been of use, so that neither a second shell nor a kill refunds it.
		s.recordResult(g)
	}
	if !c.unseen {
		s.show(c, g)
	}
}

func (s *Shell) show(c *Call, g *sitting) {
	tally := g.tally(s.config.Now())
	c.Reply.Board = g.game.Show(c, g.status(tally), tally)
}
