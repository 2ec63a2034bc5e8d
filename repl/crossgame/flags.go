package crossgame

import (
	"fmt"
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
	_, lostMarks := g.JudgeMarks()
	allRight := word != "off" && len(g.Judge(c.Context, progress(c, "checking")).Wrong)+len(lostMarks) == 0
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
	lit := repl.Highlight[highlight](c)
	_, lost := g.JudgeMarks()
	// A wrong entry may be what rubbed the answer out of some marks, so no new flag is on those until it is mended.
	flagged := slices.Concat(verdict.Wrong, slices.DeleteFunc(lost, func(square int) bool {
		return slices.Contains(lit.pencilling, square) || verdict.Wrong != nil && !slices.Contains(g.explained, square)
	}))
	var fresh []int
	for _, square := range flagged {
		board.Squares[square].Flagged = true
		if !slices.Contains(g.explained, square) {
			fresh = append(fresh, square)
		}
	}
	g.explained, g.explainedAt = flagged, len(c.Session.Log())
	// After load or why the old flags are fresh, and they must not take the place of help that is being shown.
	if len(fresh) == 0 || lit.letters != nil || c.Nudge != "" || c.Working != nil {
		return
	}
	c.Tone = view.Warning
	g.askWhyFlagged(verdict, fresh[:min(len(fresh), mostFlagsExplained)])
	// A flag stands without its working if the player will not wait for it.
	g.sayLatestHelp(c, "Flagged: ")
	if len(fresh) > mostFlagsExplained {
		c.Say("The board flags %d more.", len(fresh)-mostFlagsExplained)
	}
}

// askWhyFlagged makes some flags the latest help. They are all on entries, or all on marks.
func (g *game) askWhyFlagged(verdict play.Verdict, squares []int) {
	g.questions, g.remark = nil, ""
	if !g.Grid().Filled(squares[0]) {
		g.remark = g.lostMarksText(squares)
		return
	}
	for _, square := range squares {
		g.questions = append(g.questions, g.AskWhyWrong(verdict, square))
	}
}

func (g *game) lostMarksText(squares []int) string {
	names := make([]string, len(squares))
	for i, square := range squares {
		names[i] = g.Puzzle.SquareName(square)
	}
	return fmt.Sprintf("Your pencil marks in %s have lost the answer.", strings.Join(names, " and in "))
}
