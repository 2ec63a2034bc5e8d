package slidegame

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"crosslide/repl"
	"crosslide/repl/view"
	"crosslide/slide"
	"crosslide/slide/solve"
)

func (g *game) Hint(c *repl.Call) error {
	if len(c.Args) > 0 {
		return errors.New("in the sliding puzzle, hint takes nothing after it")
	}
	plan, err := g.planForHelp(c)
	if err != nil {
		return err
	}
	if g.nudged == g.position() {
		g.nudged = ""
		c.Effect.Help.Followed++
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
	inTerminal, onPage := g.nameMove(c, g.Board, plan.Moves[0])
	c.Say("%s%s", inTerminal, outlook).OnPage("%s%s", onPage, outlook)
	return g.move(c, plan.Moves[:1])
}

// nameMove words a move for each front end. It names the tile only where its number shows.
func (g *game) nameMove(c *repl.Call, from slide.Board, d slide.Direction) (inTerminal, onPage string) {
	tile, _ := from.Clone().Move(d)
	words := func(numbered bool) string {
		if numbered {
			return fmt.Sprintf("Tile %d goes %s", tile, d)
		}
		return "A piece goes " + d.String()
	}
	board := g.board(c)
	return words(board.ShowsNumbers(true)), words(board.ShowsNumbers(false))
}

// Nudge names the tile to work on, and the line in which to begin.
func (g *game) Nudge(c *repl.Call) error {
	plan, err := g.planForHelp(c)
	if err != nil {
		return err
	}
	line := "column"
	if plan.Moves[0] == slide.Left || plan.Moves[0] == slide.Right {
		line = "row"
	}
	home := g.Board.Home(firstToStayHome(g.Board, plan.Moves))
	c.Say("Aim to settle row %d, column %d next. Begin with a move along the gap's %s.", home/g.Board.Width+1, home%g.Board.Width+1, line)
	if g.nudged != g.position() {
		g.nudged = g.position()
		c.Effect.Help.Nudges++
	}
	return nil
}

func (g *game) position() string { return strings.Join(g.Board.Rows(), "/") }

// firstToStayHome returns the tile whose last move comes first in a solution.
func firstToStayHome(b slide.Board, moves []slide.Direction) int {
	_, tiles := b.After(moves)
	for i, tile := range tiles[:len(tiles)-1] {
		if !slices.Contains(tiles[i+1:], tile) {
			return tile
		}
	}
	return tiles[len(tiles)-1]
}

func (g *game) planForHelp(c *repl.Call) (solve.Solution, error) {
	if g.Solved() {
		return solve.Solution{}, view.WithTip(errors.New("the tiles are in order already"), "slide new starts a puzzle")
	}
	return g.planQuickly(c.Context, g.Board)
}
