package crossgame

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"crosslide/cross"
	"crosslide/cross/options"
	"crosslide/cross/play"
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
			return 0, nil, fmt.Errorf("the %s is a number in 1..%d, not %q", what, []int{g.Puzzle.Height, g.Puzzle.Width}[i], words[i])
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
	g.explained = slices.DeleteFunc(g.explained, func(flagged int) bool { return flagged == square })
	if g.Grid()[square] == values[0] {
		return nil
	}
	return g.move(c, play.Enter, square, values...)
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
			row, column := strconv.Itoa(square/g.Puzzle.Width+1), strconv.Itoa(square%g.Puzzle.Width+1)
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
