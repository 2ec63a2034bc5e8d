package crossgame

import (
	"fmt"
	"slices"
	"strconv"

	"crosslide/cross"
	"crosslide/cross/play"
	"crosslide/repl"
	"crosslide/repl/interp"
	"crosslide/repl/view"
)

// direction is the way that the verbs row and column run. It is also the name of the verb.
type direction string

const (
	across direction = "row"
	down   direction = "column"
)

// skip stands for a square that row or column is to leave as it is.
const skip = "_"

func fillVerb(d direction, aliases ...string) *repl.Verb {
	return &repl.Verb{
		Name: string(d), Aliases: aliases, Group: group, Usage: []string{string(d) + " N V..."}, MinArgs: 2, MaxArgs: interp.Many, Commas: true,
		Summary:  "Fill " + string(d) + " N in one move",
		Help:     "Give a number for each of its squares, or for each that is not a given. " + skip + " leaves a square as it is. One undo takes it all back.",
		Examples: []string{string(d) + " 2 9 6 7", string(d) + " 2 9 _ 7"},
		Complete: completePlace(isEmpty, true, d),
		Run:      inPlay(func(g *game, c *repl.Call) error { return g.fill(c, d) }),
	}
}

// count returns how many rows the puzzle has, or how many columns.
func (g *game) count(d direction) int {
	if d == across {
		return g.Puzzle.Height
	}
	return g.Puzzle.Width
}

// squaresOf lists the squares of a row or column, which counts from 1.
func (g *game) squaresOf(d direction, number int) (squares []int) {
	for square, n := range g.Grid() {
		row, column := g.Puzzle.Place(square)
		if n != cross.Absent && (d == across && row == number || d == down && column == number) {
			squares = append(squares, square)
		}
	}
	return squares
}

func (g *game) fill(c *repl.Call, d direction) error {
	number, err := strconv.Atoi(c.Args[0])
	if err != nil || number < 1 || number > g.count(d) {
		return fmt.Errorf("there is no %s %q; %ss are 1..%d", d, c.Args[0], d, g.count(d))
	}
	words := c.Args[1:]
	squares, err := g.squaresToFill(d, number, len(words))
	if err != nil {
		return err
	}
	var changes []play.Move
	for i, square := range squares {
		if words[i] == skip {
			continue
		}
		if g.Given(square) {
			if n, err := cross.ParseNumber(words[i], g.Puzzle.Rules.Base()); err != nil || n != int64(g.Grid()[square]) {
				return fmt.Errorf("%s is given as %s, not %s", g.Puzzle.SquareName(square), g.Format(g.Grid()[square]), words[i])
			}
			continue
		}
		n, err := g.readValue(words[i])
		if err != nil {
			return err
		}
		changes = append(changes, play.Move{Action: play.Enter, Square: square, Values: []int{n}})
	}
	return g.enter(c, changes)
}

// squaresToFill returns the squares that so many values are meant for: all of the line, or all but its givens.
func (g *game) squaresToFill(d direction, number, values int) ([]int, error) {
	all := g.squaresOf(d, number)
	open := slices.DeleteFunc(slices.Clone(all), g.Given)
	switch {
	case len(open) == 0:
		return nil, fmt.Errorf("%s %d has no square to fill", d, number)
	case values == len(all):
		return all, nil
	case values == len(open):
		return open, nil
	case len(open) == len(all):
		return nil, fmt.Errorf("%s %d takes %s, not %d; %s skips a square", d, number, view.Count(len(all), "number"), values, skip)
	}
	return nil, fmt.Errorf("%s %d takes %s, or %d with its givens, not %d; %s skips a square",
		d, number, view.Count(len(open), "number"), len(all), values, skip)
}
