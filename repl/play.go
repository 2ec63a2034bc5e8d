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

// IsOver reports whether the open game of type G takes no more moves.
func IsOver[G Game](c *Call) bool {
	_, g := findOpen[G](c.Shell)
	return g != nil && g.State().Over()
}

// Front returns the open game of type G. If the command succeeds, that game comes to the front and is shown.
func Front[G Game](c *Call) (game G, open bool) {
	game, c.game = findOpen[G](c.Shell)
	return game, c.game != nil
}

func findOpen[G Game](s *Shell) (none G, _ *workspace.Game) {
	for _, g := range s.workspace.Open() {
		if game, is := g.Puzzle.(G); is {
			return game, g
		}
	}
	return none, nil
}

// puzzle returns the command's game, as its own package made it.
func (c *Call) puzzle() Game { return c.game.Puzzle.(Game) }

// InPlay refuses a command to a game that is over.
func (c *Call) InPlay() error {
	if !c.game.State().Over() {
		return nil
	}
	return view.WithTip(fmt.Errorf("this game is over (%s)", c.game.State()), "%s starts another, and restart plays it again as practice", c.Shell.kindOf(c.game).Begin)
}

// Start opens a new game in place of the one of its kind. The command must not fail after it.
func (c *Call) Start(game Game) {
	c.game = c.Shell.workspace.Start(game, c.gameName, c.effect.Origin)
	spent := c.game.Tally()
	switch {
	case c.game.Practice():
		c.Say("You have finished this puzzle before, or seen its answer, so this is practice and earns no score.")
	case spent.Helped() || view.Clock(spent.Time) != view.Clock(0):
		c.Say("You have had this puzzle before, so its time and hints carry on.")
	}
}

// Move makes a move in the command's game. If it succeeds, the command must not fail after it.
func (c *Call) Move(move string) error {
	if err := c.game.Make(move); err != nil {
		return err
	}
	c.effect.Played = true
	c.effect.MayWin = true
	return nil
}

// Changed notes a change to the command's game that is no move, such as a setting.
func (c *Call) Changed() { c.game.MarkChanged() }

// CountHint charges the command's game one hint.
func (c *Call) CountHint() {
	c.effect.Played = true
	c.effect.Help.Hints++
}

// CountNudge charges the command's game a third of a hint.
func (c *Call) CountNudge() {
	c.effect.Played = true
	c.effect.Help.Nudges++
}

// FollowsNudge notes that this command's hint is for the step that was nudged, and so costs only the rest.
func (c *Call) FollowsNudge() { c.effect.Help.Followed++ }

// ShowsAnswer notes that the command lets the player see the answer, so that the game goes on as practice.
func (c *Call) ShowsAnswer() {
	c.effect.ShowsAnswer = true
	if !c.game.State().Over() && !c.game.Practice() {
		c.Say("You now have its answer, so your own game of it goes on as practice and earns no score.")
	}
}

// HideBoard leaves the board out of the reply.
func (c *Call) HideBoard() { c.hideBoard = true }

// conclude carries out the effect of a command that succeeded, and adds the board to its reply.
func (c *Call) conclude() {
	reopensWin := c.game.State() == view.Solved && c.game != c.Shell.workspace.Front()
	won, row := c.Shell.workspace.Apply(c.game, c.effect)
	if won {
		c.celebrate(row)
	} else if reopensWin && !c.hideBoard {
		c.puzzle().Celebrate(c, c.game.Tally())
	}
	if !c.hideBoard {
		c.show()
	}
}

func (c *Call) show() {
	status := c.game.Status()
	status.ClockHidden = c.ClockHidden()
	if c.drawBoard != nil {
		c.Reply.Board = c.drawBoard(status)
	} else {
		c.Reply.Board = c.puzzle().Show(c, status, c.game.Tally())
	}
}

// celebrate tells of a win. row is nil if the win is not recorded.
func (c *Call) celebrate(row *saves.Result) {
	c.Reply.Tone = view.Victory
	c.puzzle().Celebrate(c, c.game.Tally())
	switch {
	case row != nil:
		c.sayPlace(row)
	case c.game.Throwaway():
		c.Say("The demo played this, so it is not recorded.")
	case c.game.Practice():
		c.Say("This was practice, so it is not recorded.")
	case c.game.Result(saves.Tally{}).Puzzle != "":
		c.Say("The scores cannot be read just now. This win goes in once they can, with any earlier time and hints.")
	}
}

func (c *Call) sayPlace(won *saves.Result) {
	book := c.Shell.book
	place, of, err := book.Place(won)
	if err != nil || of == 0 {
		return // The next save says what is wrong with the score file.
	}
	table := book.Table(won.Table)
	c.Reply.Place = place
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
