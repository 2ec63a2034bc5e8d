package crossgame

import (
	"fmt"
	"strings"

	"crosslide/cross"
	"crosslide/cross/options"
	"crosslide/repl"
	"crosslide/repl/crossgame/crossboard"
	"crosslide/repl/interp"
	"crosslide/repl/view"
	"crosslide/saves"
)

// highlight is what a command wants pointed out on the board.
type highlight struct {
	squares, lines []int
	flags          bool // show them this once
}

func (g *game) Show(c *repl.Call, status view.Status, tally saves.Tally) view.Board {
	lit := repl.Highlight[highlight](c)
	board := g.draw(status)
	if status.State == view.Solved {
		board.Score, _ = g.score(tally)
	}
	if status.State == view.Paused || status.State == view.Revealed {
		return board
	}
	for _, square := range lit.squares {
		board.Squares[square].Lit = true
	}
	for _, line := range lit.lines {
		lineOf(board, line).Lit = true
	}
	if status.State != view.Playing {
		return board
	}
	if g.flagging || lit.flags {
		g.showFlags(c, board)
	}
	if g.Grid().Full() {
		g.showMisses(c, board)
	}
	return board
}

func lineOf(board *crossboard.Board, line int) *crossboard.Line {
	if line < board.Size {
		return &board.Rows[line]
	}
	return &board.Columns[line-board.Size]
}

func (g *game) draw(status view.Status) *crossboard.Board {
	if g.frame == nil {
		g.frame = g.drawFrame()
	}
	board := *g.frame
	board.Status = status
	board.Flagging = g.flagging
	board.Options.Check = g.flagging
	if status.State == view.Paused {
		board.Rows, board.Columns, board.Rebuild = nil, nil, ""
		return &board
	}
	board.Rows, board.Columns = append([]crossboard.Line(nil), board.Rows...), append([]crossboard.Line(nil), board.Columns...)
	board.Squares = make([]crossboard.Square, len(g.Grid()))
	for square, n := range g.Grid() {
		fill := crossboard.Entered
		switch {
		case g.Given(square):
			fill = crossboard.Given
		case status.State == view.Revealed && n != g.Solution[square]:
			fill, n = crossboard.Hinted, g.Solution[square]
		case n == cross.Empty:
			board.Squares[square].Marks = g.Marks(square)
			continue
		case g.Hinted(square):
			fill = crossboard.Hinted
		}
		board.Squares[square] = crossboard.Square{Fill: fill, Value: n, Text: g.Format(n)}
	}
	return &board
}

func (g *game) drawFrame() *crossboard.Board {
	p := g.Puzzle
	frame := &crossboard.Board{
		Summary: view.Summary{Kind: kindName, Title: g.title(), Rebuild: view.Clean(g.rebuild())},
		Rules:   describeRules(p), Options: options.Of(p), Typed: g.seed == "",
		Size: p.Width, Low: p.Range.Low, High: p.Range.High, Distinct: p.Distinct,
		Java: cross.HasPrecedence(p.Rules), Mod: p.Rules.Modulus(), Base: p.Rules.Base(),
		Grade: g.Grade.String(), Unique: g.Unique,
	}
	frame.Options.Grade = g.asked
	lines := make([]crossboard.Line, len(p.Lines))
	for i, line := range p.Lines {
		lines[i] = crossboard.Line{Target: line.Target, Text: cross.FormatNumber(line.Target, frame.Base)}
		for _, sign := range line.Signs {
			lines[i].Signs = append(lines[i].Signs, sign.String())
		}
	}
	frame.Rows, frame.Columns = lines[:p.Width], lines[p.Width:]
	return frame
}

func (g *game) title() string {
	return fmt.Sprintf("%s %dx%d, %s", title, g.Puzzle.Width, g.Puzzle.Height, g.Grade)
}

func (g *game) rebuild() string {
	if g.seed == "" {
		return ""
	}
	o := options.Of(g.Puzzle)
	o.Grade, o.Seed = g.asked, g.seed
	return "new " + interp.CommandLine(o.Words()...)
}

func describeRules(p *cross.Puzzle) string {
	repeats := "repeats allowed"
	if p.Distinct {
		repeats = "none twice"
	}
	return fmt.Sprintf("Numbers %s, %s. %s.", describeRange(p), repeats, view.Capital(describeArithmetic(p.Rules)))
}

func describeRange(p *cross.Puzzle) string {
	return inBaseAndDecimal(p.Rules.Base(), p.Range.Format)
}

// inBaseAndDecimal gives both forms wherever they differ.
func inBaseAndDecimal(base int, format func(base int) string) string {
	if format(base) == format(10) {
		return format(10)
	}
	return fmt.Sprintf("%s (%s in decimal)", format(base), format(10))
}

func describeModulus(r cross.Rules) string {
	return inBaseAndDecimal(r.Base(), cross.Whole(int64(r.Modulus())).Format)
}

func describeArithmetic(r cross.Rules) string {
	parts := []string{"in the order written", "no modulus", cross.BaseName(r.Base())}
	if cross.HasPrecedence(r) {
		parts[0] = "Java precedence"
	}
	if r.Modulus() != 0 {
		parts[1] = "each step mod " + describeModulus(r)
	}
	return strings.Join(parts, ", ")
}

// showMisses tells what is wrong with a full board.
func (g *game) showMisses(c *repl.Call, board *crossboard.Board) {
	p, grid := g.Puzzle, g.Grid()
	c.Reply.Tone = view.Warning
	c.Say("The board is full, but not right yet.")
	for line := range p.Lines {
		if !p.Misses(line, grid) {
			continue
		}
		missed := lineOf(board, line)
		missed.Missed = true
		w, _ := p.Work(line, grid)
		if w.Err != nil {
			c.Say("%s misses: %s cannot be %s, since %v.", view.Capital(p.LineName(line)), w.Grouping(), missed.Text, w.Err)
		} else {
			c.Say("%s misses: %s = %s, not %s.", view.Capital(p.LineName(line)), w.Grouping(), w.Value.Format(board.Base), missed.Text)
		}
		sayWorking(c, w)
	}
	for square, n := range grid {
		if twin := p.Duplicate(square, grid); twin >= 0 && twin < square {
			c.Say("%s is used twice: in %s and in %s.", g.Format(n), p.SquareName(twin), p.SquareName(square))
		}
	}
}

func sayWorking(c *repl.Call, w cross.Working) {
	for _, step := range w.Lines() {
		c.SayLines("  " + step)
	}
}
