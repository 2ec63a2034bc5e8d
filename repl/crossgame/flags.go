package crossgame

import (
	"slices"
	"strings"

	"crosslide/cross/play"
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
	g.explained = nil
	switch word {
	case "":
		repl.Highlight[highlight](c).flags = true
		c.Effect.Help.Hints++
		c.Say("This check counts as a hint.")
	case "on":
		g.flagging = true
		c.Say("Flags are on: a wrong entry is flagged at once. They lower the score by a quarter.")
	case "off":
		g.flagging = false
		c.Say("Flags are off: nothing is judged until the board is full.")
	}
	if allRight && !slices.Equal(g.Grid(), g.Puzzle.Givens) {
		c.Say("No entry is wrong so far.")
	}
	c.Session.MarkChanged()
	return nil
}

// mostFlagsExplained is how many new flags come with their working in one reply.
const mostFlagsExplained = 3

// showFlags flags the wrong entries, and gives the working for those that the player has not been told of.
// With several solutions, even erasing one entry can make another wrong.
func (g *game) showFlags(c *repl.Call, board *crossboard.Board) {
	verdict := g.Judge(c.Context, progress(c, "checking"))
	if c.Context.Err() != nil {
		// Without this, an entry that was never judged would pass for a right one.
		c.Say("The check was cancelled, so a wrong entry may have no flag yet.")
	}
	var fresh []play.Question
	for _, square := range verdict.Wrong {
		board.Squares[square].Flagged = true
		if !slices.Contains(g.explained, square) {
			fresh = append(fresh, g.AskWhyWrong(verdict, square))
		}
	}
	g.explained = verdict.Wrong
	lit := repl.Highlight[highlight](c)
	// After load or why the old flags are fresh, and they must not take the place of a working that is being shown.
	if len(fresh) == 0 || lit.letters != nil {
		return
	}
	c.Tone = view.Warning
	g.questions = fresh[:min(len(fresh), mostFlagsExplained)]
	for _, question := range g.questions {
		c.Say("Flagged: %s cannot go in %s.", g.Format(question.Wrong), g.Puzzle.SquareName(question.Square))
		// The flag stands without its working if the player will not wait for it.
		answer, _ := g.Answer(c.Context, question)
		c.SayLines(answer.Working.Texts()...)
		lit.add(answer.Working)
	}
	if len(fresh) > mostFlagsExplained {
		c.Say("The board flags %d more.", len(fresh)-mostFlagsExplained)
	}
}
