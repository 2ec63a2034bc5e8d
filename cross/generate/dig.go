package generate

import (
	"slices"

	"crosslide/cross"
	"crosslide/cross/internal/propagate"
	"crosslide/cross/solve"
)

// digger takes givens out of a puzzle for as long as it keeps its one solution and stays within a grade.
type digger struct {
	*maker
	puzzle   *cross.Puzzle
	solution cross.Grid
	short    solve.ShortSearch
	board    *propagate.Board
}

// newDigger starts on a full board.
func (m *maker) newDigger(p *cross.Puzzle) digger {
	m.propagator.Load(p)
	return digger{m, p, slices.Clone(p.Givens), solve.NewShortSearch(p, m.meter), propagate.NewBoard(p, p.Givens)}
}

// dig takes out all the givens it can. It reports false if it cannot vouch for the grade.
func (d digger) dig() (Result, bool) {
	p := d.puzzle
	// The cheaper grades go first, so that most blanks are there already if the budget runs out.
	for grade := min(cross.Medium, d.grade); grade <= d.grade; grade++ {
		d.allowShare(int64(1 + d.grade - grade))
		for _, square := range d.random.Perm(len(p.Givens)) {
			if p.Givens[square] == cross.Empty || d.meter.Out() {
				continue
			}
			if p.Givens[square] = cross.Empty; !d.spares(square, grade) {
				p.Givens[square] = d.solution[square]
			}
			d.report()
		}
	}
	d.meter.Allow(d.budget / 2)
	d.board.Reset(p.Givens)
	grade, exact := d.propagator.Grade(d.board, solve.DeductionAllowance)
	return Result{p, d.solution, grade}, exact && grade <= d.grade && !p.Givens.Full()
}

// spares reports whether the puzzle can do without the given just taken from a square.
func (d digger) spares(square int, grade cross.Grade) bool {
	b := d.board
	b.Reset(d.puzzle.Givens)
	// Once the square is settled again, the rest follows as it did before.
	settled := func() bool { return b.Count(square) == 1 }
	exact := d.propagator.Propagate(b, int(min(grade, cross.Hard)), d.allowance, settled)
	return settled() || grade == cross.Expert && exact && d.proves()
}

// proves reports whether a short search shows the board to have one solution.
func (d digger) proves() bool {
	limit := d.meter.Limit
	d.meter.Limit = min(limit, d.meter.Spent+d.glance)
	found, err := d.short.Solutions(d.board, 2)
	d.meter.Limit = limit
	return len(found) == 1 && err == nil
}
