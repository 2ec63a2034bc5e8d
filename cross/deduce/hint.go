package deduce

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"crosslide/cross"
	"crosslide/cross/internal/propagate"
	"crosslide/cross/solve"
)

// The most sentences in a chain, and in a whole hint.
const (
	chainRoom = 6
	hintRoom  = 8
)

// Hint is a square, its number, and why.
type Hint struct {
	Square, Value int
	Reasons       []string // whole sentences, one a step
	Lines         []int    // the lines it speaks of; the first is the main one, and goes through Square
	Steps         []Step   // what the reasons claim
}

// Next explains the square that a person could deduce next. The grid g holds givens and right
// entries only, and solution agrees with it. Unique says whether there is no other solution.
func Next(ctx context.Context, p *cross.Puzzle, g, solution cross.Grid, unique bool) (Hint, error) {
	var empty []int
	for square, n := range g {
		if n == cross.Empty {
			empty = append(empty, square)
		}
	}
	if empty == nil {
		return Hint{}, errors.New("no square is empty")
	}
	return hint(ctx, p, g, solution, unique, empty)
}

// At is Next for a chosen square, which must be empty in g.
func At(ctx context.Context, p *cross.Puzzle, g, solution cross.Grid, unique bool, square int) (Hint, error) {
	if g[square] != cross.Empty {
		return Hint{}, fmt.Errorf("%s is not empty", p.SquareName(square))
	}
	return hint(ctx, p, g, solution, unique, []int{square})
}

// hinter looks for the simplest reason for any of some squares.
type hinter struct {
	reasoner
	puzzle         *cross.Puzzle
	grid, solution cross.Grid
	start          *propagate.Board
	squares        []int
	unique         bool
}

func hint(ctx context.Context, p *cross.Puzzle, g, solution cross.Grid, unique bool, squares []int) (Hint, error) {
	h := hinter{puzzle: p, grid: g, solution: solution, start: propagate.NewBoard(p, g), squares: squares, unique: unique}
	h.sieve = propagate.New(p, propagate.NewMeter(ctx, 0))
	steps := h.reason()
	if steps == nil {
		steps = []Step{h.lastResort()}
	}
	if err := ctx.Err(); err != nil {
		return Hint{}, err
	}
	square := steps[len(steps)-1].Square
	through := p.LinesThrough(square)
	_, lines := tell(steps)
	main := through[0]
	if i := slices.IndexFunc(lines, func(line int) bool { return slices.Contains(through, line) }); i >= 0 {
		main = lines[i]
	}
	result := Hint{Square: square, Value: solution[square], Steps: steps}
	result.Reasons, result.Lines = tell(steps, main)
	return result, nil
}

// reason returns the steps of the plainest kind of reasoning that settles a square, or nil. The last names it.
func (h *hinter) reason() []Step {
	// The deductions that grades speak of get the work they need; what lies beyond them gets a moment.
	numbers := int64(h.puzzle.Range.Count())
	h.allowance = solve.LineAllowance
	h.sieve.Meter.Allow(40_000_000 + 200_000*numbers)
	var long *chain
	var stuck *propagate.Board
	for maxOpen := 1; maxOpen <= int(cross.Hard); maxOpen++ {
		c := h.oneLine(h.start, maxOpen, h.settles)
		if c == nil {
			c, stuck = h.rounds(h.start, maxOpen, h.settles)
		}
		if c != nil && len(c.links) <= chainRoom {
			return h.settling(c)
		}
		if c != nil && (long == nil || len(c.links) < len(long.links)) {
			long = c
			h.allowance = moment(h.puzzle) / 8
			h.sieve.Meter.Allow(moment(h.puzzle))
		}
	}
	if long != nil {
		return h.settling(long)
	}
	return h.pastTheGrades(impasse{stuck, int(cross.Hard)})
}

// moment is the work for a reason that is nice to have: about 2 ms on small boards and ranges.
func moment(p *cross.Puzzle) int64 {
	return 1000 * int64(max(6, max(p.Width, p.Height))*max(50, 5*p.Range.Count()))
}

// pastTheGrades reasons on from where lines of three open squares get stuck: by wider lines, by
// what-ifs, and at last by what the solver found.
func (h *hinter) pastTheGrades(narrow impasse) []Step {
	p, meter := h.puzzle, h.sieve.Meter
	h.allowance = moment(p) / 16
	meter.Allow(moment(p) / 2)
	c, wide := h.oneLine(h.start, max(p.Width, p.Height), h.settles), impasse{maxOpen: max(p.Width, p.Height)}
	if c == nil {
		c, wide.Board = h.rounds(h.start, max(p.Width, p.Height), h.settles)
	}
	if c != nil && len(c.links) <= chainRoom {
		return h.settling(c)
	}
	meter.Allow(moment(p) / 2)
	if steps := h.shortestTrial(narrow); steps != nil {
		return steps
	}
	if c != nil {
		return h.settling(c)
	}
	meter.Allow(moment(p))
	if steps := h.shortestTrial(wide); steps != nil || !h.unique {
		return steps
	}
	steps, _ := h.narrowing(wide, h.squares[0])
	return append(steps, h.lastResort())
}

// lastResort states what the solver found, for the square with the fewest candidates.
func (h *hinter) lastResort() Step {
	p, square := h.puzzle, h.squares[0]
	name, number := p.SquareName(square), []int{h.solution[square]}
	if h.unique {
		return Step{BySearch, nil, square, number, sentence("if %s were anything but %s, a search of the whole board would find only dead ends", name, numbersText(p, number...))}
	}
	return Step{Choosing, nil, square, number, sentence("this puzzle has several solutions, and one that agrees with the board has %s in %s", numbersText(p, number...), name)}
}

// settled returns the first of the squares that a board settles, or -1.
func (h *hinter) settled(b *propagate.Board) int {
	for _, square := range h.squares {
		if b.Count(square) == 1 {
			return square
		}
	}
	return -1
}

func (h *hinter) settles(b *propagate.Board) bool { return h.settled(b) >= 0 }

// settling explains a chain that settles a square. For no chain it returns nil.
func (h *hinter) settling(c *chain) []Step {
	if c == nil {
		return nil
	}
	a := h.explain(c, h.grid, chainRoom)
	square := h.settled(a.board)
	if len(c.links) > 0 {
		if last := c.links[len(c.links)-1].square; slices.Contains(h.squares, last) && a.board.Count(last) == 1 {
			square = last
		}
	}
	if square < 0 {
		return nil
	}
	if steps := a.leaving(square); len(steps) <= hintRoom {
		return steps
	}
	return []Step{summary(a.board, c.links, square)}
}
