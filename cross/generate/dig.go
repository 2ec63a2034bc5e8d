package generate

import (
	"slices"

	"crosslide/cross"
	"crosslide/cross/internal/propagate"
	"crosslide/cross/solve"
)

// digger takes givens out of a puzzle for as long as it keeps its one solution and stays within a grade.
type digger struct {
	*generator
	puzzle   *cross.Puzzle
	solution cross.Grid
	search   *solve.ShortSearch
	board    *propagate.Board
	// isExpert says that a given has gone which propagation cannot find again. Only one may, since each
	// would make the working of the first hint longer.
	isExpert bool
}

// newDigger starts on a full board.
func (g *generator) newDigger(p *cross.Puzzle) *digger {
	g.propagator.Load(p)
	return &digger{g, p, slices.Clone(p.Givens), solve.NewShortSearch(p, g.meter), propagate.NewBoard(p, p.Givens), false}
}

// dig takes out all the givens it can. It reports false if none could go, or if it is not sure of the grade.
func (d *digger) dig() (Result, bool) {
	p := d.puzzle
	// The cheaper grades go first, so that most blanks are there already if the budget runs out.
	for grade := min(cross.Medium, d.grade); grade <= d.grade; grade++ {
		// An expert's step is easiest to follow while many givens remain, so it is looked for before the hard ones.
		if grade == cross.Hard && d.grade == cross.Expert {
			continue
		}
		d.allowShare(int64(1 + d.grade - grade))
		for _, square := range d.random.Perm(len(p.Givens)) {
			if !p.Givens.Filled(square) || d.meter.Out() {
				continue
			}
			p.Givens[square] = cross.Empty
			if !d.canStayBlank(square, grade) {
				p.Givens[square] = d.solution[square]
			}
			d.report()
		}
	}
	if p.Givens.Full() {
		return Result{}, false
	}
	d.meter.Allow(d.budget / 2)
	d.resetBoard()
	grade, exact := d.propagator.Grade(d.board, solve.LineAllowance)
	sound := exact && grade <= d.grade && (grade < cross.Expert || d.hintsFinish())
	return Result{p, d.solution, grade}, sound
}

// resetBoard makes the board show the givens as they now stand. A bank holds just the numbers of the
// blanks, so it changes with them, and then the board must be made anew.
func (d *digger) resetBoard() {
	p := d.puzzle
	if !d.hasBank() {
		d.board.Reset(p.Givens)
		return
	}
	var bank []int
	for square, n := range p.Givens {
		if n == cross.Empty {
			bank = append(bank, d.solution[square])
		}
	}
	p.SetBank(bank)
	d.board = propagate.NewBoard(p, p.Givens)
	d.meter.Spent += int64(10 * len(p.Givens))
}

// canStayBlank reports whether the puzzle keeps to a grade without the given just taken from a square.
func (d *digger) canStayBlank(square int, grade cross.Grade) bool {
	d.resetBoard()
	// Once the square is settled again, the rest follows as it did before.
	settled := func() bool { return d.board.Count(square) == 1 }
	exact := d.propagator.Propagate(d.board, int(min(grade, cross.Hard)), d.lineWork, settled)
	if settled() || grade < cross.Expert || !exact {
		return settled()
	}
	stuck := d.board.Clone() // the search for a second solution changes the board
	if d.isExpert || !d.hasOneSolution() || !d.hintsSettle(square, stuck) {
		return false
	}
	d.isExpert = true
	return true
}

// hasOneSolution reports whether a short search proves that the board has exactly one solution.
func (d *digger) hasOneSolution() bool {
	limit := d.meter.Limit
	d.meter.Limit = min(limit, d.meter.Spent+d.proofWork)
	found, err := d.search.Solutions(d.board, 2)
	d.meter.Limit = limit
	return len(found) == 1 && err == nil
}
