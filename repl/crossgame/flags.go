package crossgame

import (
	"slices"
	"strings"

	"crosslide/repl"
	"crosslide/repl/crossgame/crossboard"
	"crosslide/repl/interp"
	"crosslide/repl/view"
)

func (g *game) check(c *repl.Call) error {
	word := strings.ToLower(strings.Join(c.Args, ""))
	if word != "" && word != "on" && word != "off" {
		return interp.ErrUsage
	}
	allRight := word != "off" && len(g.Judge(c.Context, progress(c, "checking")).Wrong) == 0
	if err := c.Context.Err(); err != nil {
		return err
	}
	switch g.explained = nil; word {
	case "":
		repl.Highlight[highlight](c).flags = true
		c.CountHint()
		c.Say("This check counts as a hint.")
	case "on":
		g.flagging = true
		c.Say("Flagging is on: a wrong entry is flagged at once. It lowers the score by a quarter.")
	case "off":
		g.flagging = false
		c.Say("Flagging is off: nothing is judged until the board is full.")
	}
	if allRight && !slices.Equal(g.Grid(), g.Puzzle.Givens) {
		c.Say("No entry is wrong so far.")
	}
	c.Changed()
	return nil
}

// showFlags flags the wrong entries, and gives the reason for those that the player has not been told of.
// With several solutions, even erasing one entry can make another wrong.
func (g *game) showFlags(c *repl.Call, board *crossboard.Board) {
	const mostReasons = 3
	verdict, fresh := g.Judge(c.Context, progress(c, "checking")), 0
	for _, square := range verdict.Wrong {
		board.Squares[square].Flagged = true
		if slices.Contains(g.explained, square) {
			continue
		}
		if fresh++; fresh > mostReasons {
			continue
		}
		c.Reply.Tone = view.Warning
		c.Say("Flagged: %s cannot go in %s.", g.Format(g.Grid()[square]), g.Puzzle.SquareName(square))
		// The flag stands without its reason if the player will not wait for one.
		reasons, lines, _ := g.WhyWrong(c.Context, verdict, square)
		c.SayLines(reasons...)
		for _, line := range lines {
			board.LightLine(line)
		}
	}
	if fresh > mostReasons {
		c.Say("The board flags %d more.", fresh-mostReasons)
	}
	g.explained = verdict.Wrong
}
