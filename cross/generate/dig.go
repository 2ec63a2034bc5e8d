package generate

import (
	"slices"

	"crosslide/cross"
	"crosslide/cross/internal/sieve"
	"crosslide/cross/solve"
)

// digger takes givens out of a puzzle for as long as it keeps its one solution and stays within a grade.
type digger struct {
	*maker
	puzzle  *cross.Puzzle
	sieve   *sieve.Sieve
	glancer solve.Glancer
	board   *sieve.Board
}

// dig turns a full board into a puzzle. It reports false if it cannot vouch for the grade.
func (m *maker) dig(p *cross.Puzzle) (Result, bool) {
	result := Result{Puzzle: p, Solution: slices.Clone(p.Givens)}
	d := digger{m, p, sieve.New(p, m.meter), solve.NewGlancer(p, m.meter), sieve.NewBoard(p, p.Givens)}
	// The cheaper grades go first, so that most blanks are there already if the budget runs out.
	for grade := min(cross.Medium, m.grade); grade <= m.grade; grade++ {
		m.allowShare(int64(1 + m.grade - grade))
		for _, square := range m.random.Perm(len(p.Givens)) {
			if p.Givens[square] == cross.Empty || m.meter.Out() {
				continue
			}
			if p.Givens[square] = cross.Empty; !d.spares(square, grade) {
				p.Givens[square] = result.Solution[square]
			}
			m.report()
		}
	}
	m.meter.Allow(m.budget / 2)
	d.board.Reset(p.Givens)
	grade, exact := d.sieve.Grade(d.board, solve.DeductionAllowance)
	result.Grade = grade
	return result, exact && grade <= m.grade && !p.Givens.Full()
}

// spares reports whether the puzzle can do without the given just taken from a square.
func (d digger) spares(square int, grade cross.Grade) bool {
	b := d.board
	b.Reset(d.puzzle.Givens)
	// Once the square is settled again, the rest follows as it did before.
	settled := func() bool { return b.Count(square) == 1 }
	if grade < cross.Expert {
		d.sieve.Deduce(b, int(grade), d.allowance, settled)
		return settled()
	}
	if exact := d.sieve.Deduce(b, int(cross.Hard), d.allowance, nil); b.Finished() || !exact {
		return b.Finished()
	}
	limit := d.meter.Limit
	d.meter.Limit = min(limit, d.meter.Spent+d.glance)
	found, err := d.glancer.Glance(b, 2)
	d.meter.Limit = limit
	return len(found) == 1 && err == nil
}
