package repl

import (
	"fmt"

	"crosslide/repl/results"
	"crosslide/repl/view"
	"crosslide/repl/workspace"
	"crosslide/saves"
)

// This file is how a handler acts on a game. The handler notes its effect in the Call, and the shell
// carries that out only if the handler succeeds.

// Peek returns the open game of type G, and leaves it where it is.
func Peek[G Game](c *Call) (game G, open bool) {
	game, g := findOpen[G](c.Shell)
	return game, g != nil
}

// Front returns the open game of type G. If the command succeeds, that game comes to the front and is shown.
func Front[G Game](c *Call) (game G, open bool) {
	game, c.Session = findOpen[G](c.Shell)
	return game, c.Session != nil
}

func findOpen[G Game](s *Shell) (none G, _ *workspace.Session) {
	for _, g := range s.workspace.Open() {
		if game, is := g.Game.(G); is {
			return game, g
		}
	}
	return none, nil
}

// Game returns the command's game, as its own package made it.
func (c *Call) Game() Game { return c.Session.Game.(Game) }

// Kind returns the kind of the command's game.
func (c *Call) Kind() *Kind { return c.Shell.KindNamed(c.Session.Game.Kind()) }

// TakeFront makes the game in front the command's own, whatever its kind. It fails if no game is open.
func (c *Call) TakeFront() error {
	c.Session = c.Workspace.Front()
	if c.Session == nil {
		return c.Shell.errNoGame()
	}
	return nil
}

// ShowFrontAsItIs adds any board in front to the reply, without resuming a paused game.
func (c *Call) ShowFrontAsItIs() {
	if c.TakeFront() == nil {
		c.Effect.Becomes = c.Session.State()
	}
}

// InPlay refuses a command to a game that is over.
func (c *Call) InPlay() error {
	if !c.Session.State().Over() {
		return nil
	}
	return view.WithTip(fmt.Errorf("this game is over (%s)", c.Session.State()), "again deals another, and restart plays this one as practice")
}

// Start opens a new game in place of the one of its kind. The command must not fail after it.
func (c *Call) Start(game Game) {
	c.Session = c.Workspace.Start(game, c.GameName, c.Effect.Origin)
	spent := c.Session.Tally()
	switch {
	case c.Session.Practice():
		c.Say("You have finished this puzzle before, or seen its answer, so this is practice and earns no score.")
	case spent.Helped() || view.Clock(spent.Time) != view.Clock(0):
		c.Say("You have had this puzzle before, so its time and hints carry on.")
	}
}

// Move makes a move in the command's game. If it succeeds, the command must not fail after it.
func (c *Call) Move(move string) error {
	if _, err := c.Session.Do(move); err != nil {
		return err
	}
	c.Effect.Played = true
	c.Effect.MayWin = true
	return nil
}

// conclude carries out the effect of a command that succeeded, and adds the board to its reply.
func (c *Call) conclude() {
	reopensWin := c.Session.State() == view.Solved && c.Session != c.Workspace.Front()
	if c.Effect.ShowsAnswer && !c.Session.State().Over() && !c.Session.Practice() {
		c.Say("You now have its answer, so your own game of it goes on as practice and earns no score.")
	}
	wasOver := c.Session.State().Over()
	won, row := c.Workspace.Apply(c.Session, c.Effect)
	if s := c.Session; !wasOver && s.State().Over() && !s.Practice() && !s.Lent() && s.Set() == nil {
		c.Game().Finish(c, s.Tally())
	}
	if won {
		c.celebrate(row)
	} else if reopensWin && !c.HideBoard {
		c.Game().Celebrate(c, c.Session.Tally())
	}
	if !c.HideBoard {
		c.show()
		c.offerNext()
	}
}

// celebrate tells of a win. row is nil if the win is not recorded.
func (c *Call) celebrate(row *saves.Result) {
	c.Tone = view.Victory
	c.Game().Celebrate(c, c.Session.Tally())
	switch {
	case row != nil:
		c.sayPlace(row)
	case c.Session.Lent():
		c.Say("The demo played this, so it is not recorded.")
	case c.Session.Practice():
		c.Say("This was practice, so it is not recorded.")
	case c.Session.Result(saves.Tally{}).Puzzle != "":
		c.Say("The scores cannot be read just now. This win goes in once they can, with any earlier time and hints.")
	}
}

func (c *Call) sayPlace(won *saves.Result) {
	book := c.Book
	place, of, err := book.Place(won)
	if err != nil || of == 0 {
		return // The next save says what is wrong with the score file.
	}
	table := book.Table(won.Table)
	c.Place = place
	c.Say("Place %d of %d in %s.", place, of, table.GroupTitle(won))
	switch {
	case won.Used(results.AidScript):
		c.Say("A script made moves in it, so it ranks below games played by hand.")
	case results.Scripted(won):
		c.Say("Its moves came faster than a hand can make them, so it is marked like a script's.")
	case table.Timed && won.Helped():
		c.Say("It had hints, so it ranks below games without.")
	}
	if book.IsPersonalBest(won) {
		c.Say("It is your personal best for %s.", table.SeriesTitle(won))
	}
}

// offerNext tells how the homework goes on, under one of its games that is over.
func (c *Call) offerNext() {
	set := c.Session.Set()
	if set == nil || !c.Session.State().Over() || c.Replay != nil {
		return
	}
	if next, _ := c.Workspace.Next(c.Context, set); next != nil {
		c.Tip("next opens %s.", view.PlaceIn(next.Set)).OnPage("Press “Next” for %s.", view.PlaceIn(next.Set))
	} else {
		c.Say("You have finished %s. Hand it in with save ./NAME.yaml.", set.Title).OnPage("You have finished %s. Press “Hand in”.", set.Title)
	}
}

func (c *Call) show() {
	status := c.Session.Status()
	status.ClockHidden = c.Workspace.ClockHidden()
	c.Board = c.Game().Show(c, status, c.Session.Tally())
}

// SolvedIn returns the words with which to tell of a win, with its time unless the clock is hidden.
func (c *Call) SolvedIn(tally saves.Tally) string {
	if c.Workspace.ClockHidden() {
		return "Solved"
	}
	return "Solved in " + view.Clock(tally.Time)
}
