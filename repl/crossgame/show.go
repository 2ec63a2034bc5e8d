package crossgame

import (
	"fmt"
	"slices"

	"crosslide/cross"
	"crosslide/repl"
	"crosslide/repl/crossgame/crossboard"
	"crosslide/repl/interp"
	"crosslide/repl/view"
	"crosslide/saves"
)

// highlight is what a command wants pointed out on the board.
type highlight struct {
	squares, lines []int
	letters        map[int]string // what the working calls some squares
	flags          bool           // show them this once
	pencilling     []int          // a square whose marks may not be finished
}

func (g *game) Show(c *repl.Call, status view.Status, tally saves.Tally) view.Board {
	lit := repl.Highlight[highlight](c)
	g.tryLine(c)
	board := g.draw(status, c.Replay)
	if g.level != 0 {
		board.Options = starsOf(c.Workspace).Level().Options() // so that New game starts from the level reached
		if status.State.Over() && status.Set == nil && c.Replay == nil {
			c.Tip("again deals the next puzzle.")
		}
	}
	board.FlagsCharged = tally.Used(aidFlagging)
	board.DecimalCosts = decimalCosts(status, tally)
	if status.State == view.Solved {
		board.Score, _ = g.score(tally)
	}
	if status.State == view.Paused {
		return board
	}
	if status.State == view.Playing && (g.flagging || lit.flags) {
		g.showFlags(c, board)
	}
	// A nudge points one way, so the other lines that miss must wait.
	if status.State == view.Playing && g.Grid().Full() && c.Nudge == "" {
		g.showMisses(c, board)
	}
	if status.State == view.Replayed {
		for _, square := range g.Judge(c.Context, nil).Wrong {
			board.Squares[square].Flagged = true
		}
	}
	lit.drawOn(board)
	return board
}

func (h *highlight) drawOn(board *crossboard.Board) {
	for _, square := range h.squares {
		board.Squares[square].Lit = true
	}
	for _, line := range h.lines {
		board.Lit[line] = true
	}
	for square, letter := range h.letters {
		board.Squares[square].Letter = letter
	}
}

// draw returns the board as it stands, or at a step of its replay, with nothing pointed out.
func (g *game) draw(status view.Status, replay *view.Replay) *crossboard.Board {
	if g.frame == nil {
		g.frame = g.startingBoard()
	}
	board := g.frame.Clone()
	board.Status = status
	board.Flagging = g.flagging
	board.Options.Check = g.flagging
	if status.State == view.Paused {
		board.Hide()
		return board
	}
	if replay != nil {
		for _, hint := range g.worked.hints[:replay.Step] {
			board.Put(hint.Square, crossboard.Hinted, hint.Value)
		}
		return board
	}
	for square, n := range g.Grid() {
		switch {
		case g.Given(square):
		case status.State == view.Revealed && n != g.Solution[square]:
			board.Put(square, crossboard.Hinted, g.Solution[square])
		case n == cross.Empty:
			board.Squares[square].Marks = g.Marks(square)
		case g.Hinted(square):
			board.Put(square, crossboard.Hinted, n)
		default:
			board.Put(square, crossboard.Entered, n)
		}
	}
	return board
}

func (g *game) startingBoard() *crossboard.Board {
	board := crossboard.New(g.Puzzle)
	board.Kind, board.Title, board.Rebuild = kindName, g.title(), view.Clean(g.rebuild())
	board.Options = g.options()
	board.Grade = g.Grade.String()
	board.Level = g.level
	board.Unique = g.Unique
	return board
}

func (g *game) title() string {
	p := g.Puzzle
	rank := g.Grade.String()
	if g.level != 0 {
		rank = fmt.Sprint("level ", g.level)
	}
	if g.asked.Crossword || p.SquareCount() < len(p.Givens) {
		return fmt.Sprintf("%s %dx%d crossword, %s", title, p.Width, p.Height, rank)
	}
	return fmt.Sprintf("%s %dx%d, %s", title, p.Width, p.Height, rank)
}

// showMisses tells what is wrong with a full board.
func (g *game) showMisses(c *repl.Call, board *crossboard.Board) {
	p := g.Puzzle
	grid := g.Grid()
	c.Tone = view.Warning
	c.Say("The board is full, but not right yet.")
	hasSlip := false
	for _, missed := range g.Misses() {
		// One slip spoils the lines that cross it, which may then fit another by chance.
		if hasSlip {
			missed.Slip.Sentences = nil
		}
		hasSlip = hasSlip || missed.Slip.Name != ""
		board.Missed[missed.Line] = true
		// After why, the flag's own line has been told already.
		if text := g.missText(missed); !slices.Contains(c.Working, text[0]) {
			c.SayLines(text...)
		}
	}
	for square, n := range grid {
		if twin := p.Duplicate(square, grid); twin >= 0 && twin < square {
			c.Say("%s is used twice: in %s and in %s.", g.Format(n), p.SquareName(twin), p.SquareName(square))
		}
	}
	g.sayOverused(c)
}

// sayOverused names each number that the board holds more often than the bank does.
func (g *game) sayOverused(c *repl.Call) {
	var named []int
	for square, n := range g.Grid() {
		if g.Puzzle.Overused(square, g.Grid()) && !slices.Contains(named, n) {
			named = append(named, n)
			c.Say("%s is used more often than the bank has it.", g.Format(n))
		}
	}
}

// stepsOf lists the steps of a working, set in from the sentence that they follow.
func stepsOf(w cross.Evaluation) []string { return interp.Prefixed("  ", w.Lines()) }
