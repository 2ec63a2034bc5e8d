package slidegame

import (
	"errors"
	"fmt"

	"crosslide/repl"
	"crosslide/repl/view"
	"crosslide/slide"
)

func (g *game) Hint(c *repl.Call) error {
	if len(c.Args) > 0 {
		return errors.New("in the sliding puzzle, hint takes nothing after it")
	}
	if g.Solved() {
		return errors.New("the tiles are in order already; slide new starts a puzzle")
	}
	plan, err := g.planQuickly(c.Context, g.Board)
	if err != nil {
		return err
	}
	left := len(plan.Moves) - 1
	var outlook string
	switch {
	case left == 0:
		outlook = ", and no moves remain."
	case plan.Shortest:
		outlook = fmt.Sprintf(". A shortest solution has %s left.", view.Count(left, "move"))
	default:
		outlook = fmt.Sprintf(". This solution has %s left; it may not be the shortest.", view.Count(left, "move"))
	}
	inTerminal, onPage := g.nameMove(c, plan.Moves[0])
	c.Say("%s%s", inTerminal, outlook).OnPage("%s%s", onPage, outlook)
	return g.move(c, plan.Moves[:1])
}

// nameMove words a move from the present board for each front end. It names the tile only where its number shows.
func (g *game) nameMove(c *repl.Call, d slide.Direction) (inTerminal, onPage string) {
	tile, _ := g.Board.Clone().Move(d)
	words := func(numbered bool) string {
		if numbered {
			return fmt.Sprintf("Tile %d goes %s", tile, d)
		}
		return "A piece goes " + d.String()
	}
	board := g.board(c)
	return words(board.ShowsNumbers(true)), words(board.ShowsNumbers(false))
}

func (g *game) Reveal(c *repl.Call) error {
	plan, err := g.planWell(c.Context, g.Board, func(note string) { c.Caller.Progress(note, -1) })
	if err != nil {
		return err
	}
	_, tiles := g.Board.After(plan.Moves)
	length := view.Count(len(tiles), "move")
	switch {
	case len(tiles) == 0:
		c.Say("The tiles are in order: it takes 0 moves.")
	case plan.Shortest:
		c.Say("A shortest solution from here has %s. The tiles to move:", length)
	default:
		c.Say("This solution has %s; it may not be the shortest. The tiles to move:", length)
	}
	if len(tiles) > 0 {
		c.SayLines(slide.JoinTiles(tiles, " "))
		c.Say("The tiles go: %s", slide.TileLetters(plan.Moves))
		c.Say("The gap goes: %s", slide.GapLetters(plan.Moves))
	}
	c.Say("The game is over, unscored.")
	return nil
}
