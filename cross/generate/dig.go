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
	board    *propagate.Board
}

// newDigger starts on a copy of a full board.
func (g *generator) newDigger(full *cross.Puzzle) *digger {
	p := new(*full)
	p.Givens = slices.Clone(full.Givens)
	g.propagator.Load(p)
	return &digger{g, p, full.Givens, propagate.NewBoard(p, p.Givens)}
}

// dig takes out all the givens it can. It reports false if none could go, or if it is not sure of the grade.
func (d *digger) dig() (Result, bool) {
	p := d.puzzle
	// The cheaper grades go first, so that most blanks are there already if the budget runs out.
	for grade := min(cross.Medium, d.grade); grade <= d.grade; grade++ {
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
	return Result{Puzzle: p, Solution: d.solution, Grade: grade}, exact && grade <= d.grade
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
	if grade == cross.Expert {
		return d.finishesAsExpert()
	}
	// Once the square is settled again, the rest follows as it did before.
	settled := func() bool { return d.board.Count(square) == 1 }
	d.propagator.Propagate(d.board, int(grade), d.lineWork, settled)
	return settled()
}

// finishesAsExpert reports whether hard's reasoning finishes the board, if short what-ifs may settle one square for it.
func (d *digger) finishesAsExpert() bool {
	exact := d.propagator.Propagate(d.board, int(cross.Hard), d.lineWork, nil)
	if exact && d.propagator.SettleByWhatIfs(d.board, d.whatIfLines(), d.lineWork) {
		d.propagator.Propagate(d.board, int(cross.Hard), d.lineWork, nil)
	}
	return d.board.Finished()
}

// whatIfLines is how many lines an expert puzzle's what-ifs may look at in all. Six keep a person's working to
// about a page. Where such puzzles prove rare, as over a wide range or under a modulus, it allows more.
func (d *digger) whatIfLines() int {
	if d.meter.Spent < d.budget/8 {
		return 6
	}
	return max(32, d.blank.Range.Count()/2)
}
