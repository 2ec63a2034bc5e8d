package crossgame

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"crosslide/cross"
	"crosslide/cross/options"
	"crosslide/cross/play"
	"crosslide/cross/programmer"
	"crosslide/repl"
	"crosslide/repl/view"
)

var errNoPuzzle = errors.New("no " + title + " puzzle is open; new starts one, and load reopens your last game")

// onPuzzle makes a handler for the open puzzle, which it brings to the front.
func onPuzzle(run func(*game, *repl.Call) error) func(*repl.Call) error {
	return func(c *repl.Call) error {
		g, open := repl.Front[*game](c)
		if !open {
			return errNoPuzzle
		}
		return run(g, c)
	}
}

// inPlay is onPuzzle for a game that must not be over.
func inPlay(run func(*game, *repl.Call) error) func(*repl.Call) error {
	return onPuzzle(func(g *game, c *repl.Call) error {
		if err := c.InPlay(); err != nil {
			return err
		}
		return run(g, c)
	})
}

// readSquare reads the row and column with which the words begin, and the values after them.
func (g *game) readSquare(words []string) (square int, values []int, err error) {
	var place [2]int64
	for i, what := range []string{"row", "column"} {
		if place[i], err = cross.ParseNumber(words[i], 10); err != nil {
			return 0, nil, fmt.Errorf("the %s is a number in 1..%d, not %q", what, g.Puzzle.Size, words[i])
		}
	}
	if square, err = g.Square(place[0], place[1]); err != nil {
		return 0, nil, err
	}
	for _, word := range words[2:] {
		n, err := cross.ParseNumber(word, g.Puzzle.Rules.Base())
		if err != nil {
			return 0, nil, fmt.Errorf("%w; this puzzle takes %s", err, describeRange(g.Puzzle))
		}
		if !g.Puzzle.Range.Holds(n) {
			return 0, nil, fmt.Errorf("%s is out of range; this puzzle takes %s", word, describeRange(g.Puzzle))
		}
		values = append(values, int(n))
	}
	return square, values, nil
}

func (g *game) set(c *repl.Call) error {
	square, values, err := g.readSquare(c.Args)
	if err != nil {
		return err
	}
	if g.Grid()[square] != values[0] {
		if err := g.move(c, play.Enter, square, values...); err != nil {
			return err
		}
	}
	if g.flagging {
		if verdict := g.Judge(c.Context, progress(c, "checking")); slices.Contains(verdict.Wrong, square) {
			g.sayFlag(c, verdict, square)
		}
	}
	return nil
}

func (g *game) sayFlag(c *repl.Call, verdict play.Verdict, square int) {
	c.Reply.Tone = view.Warning
	c.Say("Flagged: %s cannot go in %s.", g.Format(g.Grid()[square]), g.Puzzle.SquareName(square))
	// The flag stands without its reason if the player will not wait for one.
	if reasons, lines, err := g.WhyWrong(c.Context, verdict, square); err == nil {
		c.SayLines(reasons...)
		g.spot.lines = append(g.spot.lines, lines...)
	}
}

func (g *game) clear(c *repl.Call) error {
	square, _, err := g.readSquare(c.Args)
	if err != nil {
		return err
	}
	if g.Grid()[square] == cross.Empty && len(g.Marks(square)) == 0 {
		c.Say("%s is empty already.", view.Capital(g.Puzzle.SquareName(square)))
		return nil
	}
	return g.move(c, play.Clear, square)
}

func (g *game) mark(c *repl.Call) error {
	square, values, err := g.readSquare(c.Args)
	if err != nil {
		return err
	}
	if n := g.Grid()[square]; n != cross.Empty {
		return fmt.Errorf("%s holds %s; clear it before you mark it", g.Puzzle.SquareName(square), g.Format(n))
	}
	slices.Sort(values)
	return g.move(c, play.Mark, square, slices.Compact(values)...)
}

func (g *game) check(c *repl.Call) error {
	if len(c.Args) == 0 {
		g.spot.flags = true
		if err := g.sayFlags(c); err != nil {
			return err
		}
		c.Say("The check counts as a hint.")
		c.CountHint()
		return nil
	}
	switch strings.ToLower(c.Args[0]) {
	case "on":
		c.Say("Flagging is on: a wrong entry is flagged at once. It lowers the score by a quarter.")
		if !slices.Equal(g.Grid(), g.Puzzle.Givens) {
			if err := g.sayFlags(c); err != nil {
				return err
			}
		}
		g.flagging = true
	case "off":
		c.Say("Flagging is off: nothing is judged until the board is full.")
		g.flagging = false
	default:
		return repl.ErrUsage
	}
	c.Changed()
	return nil
}

func (g *game) sayFlags(c *repl.Call) error {
	const explained = 3
	verdict := g.Judge(c.Context, progress(c, "checking"))
	if err := c.Context.Err(); err != nil {
		g.spot = spotlight{}
		return err
	}
	if len(verdict.Wrong) == 0 {
		c.Say("No entry is wrong so far.")
	}
	for _, square := range verdict.Wrong[:min(explained, len(verdict.Wrong))] {
		g.sayFlag(c, verdict, square)
	}
	if more := len(verdict.Wrong) - explained; more > 0 {
		c.Say("The board flags %d more.", more)
	}
	return nil
}

func (g *game) Hint(c *repl.Call) error {
	square := play.Anywhere
	if len(c.Args) == 1 {
		return repl.ErrUsage
	} else if len(c.Args) == 2 {
		var err error
		if square, _, err = g.readSquare(c.Args); err != nil {
			return err
		}
	}
	hint, err := g.Advise(c.Context, square, progress(c, "thinking"))
	if err != nil {
		return err
	}
	p, before := g.Puzzle, g.Grid()[hint.Square]
	if err := g.move(c, play.Hint, hint.Square, hint.Value); err != nil {
		return err
	}
	switch name, value := view.Capital(p.SquareName(hint.Square)), g.Format(hint.Value); before {
	case cross.Empty:
		c.Say("%s is %s.", name, value)
	case hint.Value:
		c.Say("%s is %s, as you had it.", name, value)
	default:
		c.Say("%s is %s, not %s.", name, value, g.Format(before))
	}
	c.SayLines(hint.Reasons...)
	if g.spot.lines = hint.Lines; len(hint.Lines) > 0 && !plainArithmetic(p.Rules) {
		if w, full := p.Work(hint.Lines[0], g.Grid()); full && !p.Misses(hint.Lines[0], g.Grid()) {
			sayWorking(c, w)
		}
	}
	return nil
}

// plainArithmetic reports whether anyone can follow a line without its working.
func plainArithmetic(r cross.Rules) bool {
	return r.Modulus() == 0 && !cross.HasPrecedence(r) && !slices.ContainsFunc(r.Operators(), programmer.Adds)
}

func (g *game) base(c *repl.Call) error {
	base, err := options.ParseBase(c.Args[0])
	if err != nil {
		return err
	}
	g.Puzzle, g.frame = inBase(g.Puzzle, base), nil
	c.Changed()
	c.Say("Numbers are now shown and typed in %s. Rows and columns stay decimal.", cross.BaseName(base))
	return nil
}

func inBase(p *cross.Puzzle, base int) *cross.Puzzle {
	puzzle, rules := *p, options.OfRules(p.Rules)
	rules.Base = base
	puzzle.Rules = rules.Rules()
	return &puzzle
}

func isEmpty(g *game, square int) bool { return g.Grid()[square] == cross.Empty }

func isErasable(g *game, square int) bool {
	return !g.Given(square) && (!isEmpty(g, square) || len(g.Marks(square)) > 0)
}

// completeSquare offers the rows, and then the columns, of the squares that are wanted.
func completeSquare(wanted func(g *game, square int) bool) func(*repl.Call, string) []string {
	return func(c *repl.Call, _ string) (words []string) {
		g, open := repl.Peek[*game](c)
		if !open {
			return nil
		}
		for square := range g.Grid() {
			row, column := strconv.Itoa(square/g.Puzzle.Size+1), strconv.Itoa(square%g.Puzzle.Size+1)
			switch {
			case !wanted(g, square):
			case len(c.Args) == 0:
				words = append(words, row)
			case len(c.Args) == 1 && c.Args[0] == row:
				words = append(words, column)
			}
		}
		return words
	}
}
