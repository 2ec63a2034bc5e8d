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
	"crosslide/repl"
	"crosslide/repl/crossgame/crossboard"
	"crosslide/repl/view"
	"crosslide/saves"
)

var errNoPuzzle = view.WithTip(errors.New("no "+title+" puzzle is open"), "new starts one, and load reopens your last game")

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

// readSquare reads the row and column with which the words begin.
func (g *game) readSquare(words []string) (square int, err error) {
	var place [2]int64
	for i, d := range [...]direction{across, down} {
		place[i], err = cross.ParseNumber(words[i], 10)
		if err != nil {
			return 0, fmt.Errorf("the %s is a number in 1..%d, not %q", d, g.count(d), words[i])
		}
	}
	return g.Square(place[0], place[1])
}

// readValue reads a number that an empty square may hold.
func (g *game) readValue(word string) (int, error) {
	n, err := g.readNumber(word)
	switch {
	case err != nil:
		return 0, err
	case g.Puzzle.Allows(n):
		return int(n), nil
	case g.Puzzle.Bank != nil:
		return 0, fmt.Errorf("%s is not in the bank, which has %s", word, g.formatAll(g.Puzzle.Bank))
	}
	return 0, g.withRange(fmt.Errorf("%s is out of range", word))
}

// withRange adds to an error about a number those that the puzzle takes.
func (g *game) withRange(err error) error {
	return view.OnPage(fmt.Errorf("%w; this puzzle takes %s", err, crossboard.DescribeRange(g.Puzzle)),
		"%v; this puzzle takes %s", err, crossboard.InBaseAndDecimal(g.Puzzle.Rules.Base(), g.Puzzle.Range.Describe))
}

func (g *game) readNumber(word string) (int64, error) {
	n, err := cross.ParseNumber(word, g.Puzzle.Rules.Base())
	if err != nil {
		return 0, g.withRange(err)
	}
	return n, nil
}

// readMarks reads a number, or a range such as 1..4, which stands for those of the puzzle's numbers that it holds.
func (g *game) readMarks(word string) ([]int, error) {
	first, last, isRange := strings.Cut(word, "..")
	if !isRange {
		n, err := g.readValue(word)
		return []int{n}, err
	}
	if first == "" || last == "" {
		return nil, fmt.Errorf("%q is not a range; give both ends, as in 1..4", word)
	}
	from, err := g.readNumber(first)
	if err != nil {
		return nil, err
	}
	to, err := g.readNumber(last)
	if err != nil {
		return nil, err
	}
	marks := slices.DeleteFunc(g.Puzzle.Numbers(), func(n int) bool { return int64(n) < min(from, to) || int64(n) > max(from, to) })
	if len(marks) == 0 {
		return nil, fmt.Errorf("%s holds none of this puzzle's numbers", word)
	}
	return marks, nil
}

func (g *game) set(c *repl.Call) error {
	square, err := g.readSquare(c.Args)
	if err != nil {
		return err
	}
	n, err := g.readValue(c.Args[2])
	if err != nil {
		return err
	}
	return g.enter(c, []play.Move{{Action: play.Enter, Square: square, Values: []int{n}}})
}

// enter makes entries as one move. Those that the board holds already are no part of it, but the reason
// for a flag on one is given again.
func (g *game) enter(c *repl.Call, entries []play.Move) error {
	var changes []play.Move
	for _, entry := range entries {
		g.explained = slices.DeleteFunc(g.explained, func(flagged int) bool { return flagged == entry.Square })
		if g.Grid()[entry.Square] != entry.Values[0] {
			changes = append(changes, entry)
		}
	}
	if len(changes) == 0 {
		return nil
	}
	if err := g.moveAll(c, changes); err != nil {
		return err
	}
	// A full board and a flag each give this reason themselves.
	if !g.flagging && !g.Grid().Full() {
		g.sayOverused(c)
	}
	return nil
}

func (g *game) clear(c *repl.Call) error {
	square, err := g.readSquare(c.Args)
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
	square, err := g.readSquare(c.Args)
	if err != nil {
		return err
	}
	if n := g.Grid()[square]; n != cross.Empty {
		return fmt.Errorf("%s holds %s; clear it before you mark it", g.Puzzle.SquareName(square), g.Format(n))
	}
	var values []int
	for _, word := range c.Args[2:] {
		marks, err := g.readMarks(word)
		if err != nil {
			return err
		}
		values = append(values, marks...)
		slices.Sort(values)
		values = slices.Compact(values)
	}
	// A person pencils numbers in one at a time, so a flag waits until they have gone on to something else.
	if len(values) == 1 && !slices.Contains(g.Marks(square), values[0]) && !c.Scripted() {
		repl.Highlight[highlight](c).pencilling = []int{square}
	}
	g.explained = slices.DeleteFunc(g.explained, func(flagged int) bool { return flagged == square })
	return g.move(c, play.Mark, square, values...)
}

func (g *game) base(c *repl.Call) error {
	base, err := options.ParseBase(c.Args[0])
	if err != nil {
		return err
	}
	g.Puzzle = inBase(g.Puzzle, base)
	g.frame = nil
	c.Session.MarkChanged()
	c.Say("Numbers are now shown and typed in %s. Rows and columns stay decimal.", cross.BaseName(base))
	if base == 10 && !c.Session.Lent() && decimalCosts(c.Session.Status(), c.Session.Tally()) {
		c.Say("The score loses its bonus for another base, even if you switch back.")
	}
	return nil
}

// decimalCosts reports whether showing the board in decimal would lower the score.
func decimalCosts(status view.Status, tally saves.Tally) bool {
	return !status.State.Over() && !status.Practice && !tally.Used(aidDecimal)
}

func inBase(p *cross.Puzzle, base int) *cross.Puzzle {
	puzzle := *p
	rules := options.OfRules(p.Rules)
	rules.Base = base
	puzzle.Rules = rules.Rules()
	return &puzzle
}

func isEmpty(g *game, square int) bool { return g.Grid()[square] == cross.Empty }

func isFlagged(g *game, square int) bool { return slices.Contains(g.explained, square) }

// completeSquare offers the rows, and then the columns, of the squares that are wanted.
func completeSquare(wanted func(g *game, square int) bool) func(*repl.Call, string) []string {
	return completePlace(wanted, false, across, down)
}

// completePlace offers a row, a column, or a row and then a column, that has a square which is wanted. After
// that, takesNumbers has it offer the numbers of a bank that are still to be placed.
func completePlace(wanted func(g *game, square int) bool, takesNumbers bool, directions ...direction) func(*repl.Call, string) []string {
	return func(c *repl.Call, _ string) (words []string) {
		g, open := repl.Peek[*game](c)
		typed := len(c.Args)
		switch {
		case !open || typed >= len(directions) && !takesNumbers:
			return nil
		case typed >= len(directions):
			return strings.Fields(g.formatAll(g.Puzzle.Unplaced(g.Grid())))
		}
		fits := func(square int) bool {
			row, _ := g.Puzzle.Place(square)
			return wanted(g, square) && (typed == 0 || c.Args[0] == strconv.Itoa(row))
		}
		for number := 1; number <= g.count(directions[typed]); number++ {
			if slices.ContainsFunc(g.squaresOf(directions[typed], number), fits) {
				words = append(words, strconv.Itoa(number))
			}
		}
		return words
	}
}
