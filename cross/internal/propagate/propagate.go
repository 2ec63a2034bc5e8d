package propagate

import (
	"math"
	"math/bits"

	"crosslide/cross"
)

// Easiest returns the stale line with the fewest open squares, and then the fewest fillings, among
// those with at most maxOpen. It returns -1 if there is none.
func (b *Board) Easiest(maxOpen int) int {
	best, fewest := -1, math.Inf(1)
	for stale := b.Stale; stale != 0; stale &= stale - 1 {
		line := bits.TrailingZeros64(stale)
		open, fillings := b.Open(line)
		if open <= 1 {
			return line
		}
		if open < maxOpen || open == maxOpen && fillings < fewest {
			best, maxOpen, fewest = line, open, fillings
		}
	}
	return best
}

// Fresh records that a line has been sifted. If that settled a square under distinct, the
// strikes that followed may have reached the line again, so it stays stale.
func (b *Board) MarkFresh(line, openBefore int) {
	if b.stock != nil {
		if open, _ := b.Open(line); open < openBefore {
			return
		}
	}
	b.Stale &^= 1 << line
}

// Deduce sifts lines with at most maxOpen open squares until nothing changes, the board breaks or
// enough, which may be nil, says to stop. It passes over a line that takes more than the allowance, and
// reports whether the board is as narrow as if it had not.
func (s *Propagator) Propagate(b *Board, maxOpen int, allowance int64, enough func() bool) (exact bool) {
	var passed uint64
	for !b.Broken && (enough == nil || !enough()) {
		line := b.Easiest(maxOpen)
		if line < 0 {
			b.Stale |= passed
			return passed == 0
		}
		if s.Meter.Out() {
			return false
		}
		s.Meter.Spent += int64(2 * bits.OnesCount64(b.Stale))
		b.Stale &^= 1 << line
		open, _ := b.Open(line)
		finishes, traced := s.Analyze(b, line, allowance)
		if !traced {
			passed |= 1 << line
			continue
		}
		passed &^= 1 << line
		s.Narrow(finishes)
		b.MarkFresh(line, open)
	}
	return true
}

// Grade deduces with ever more open squares, and returns the grade that finishes the board. That
// may be too high unless it is exact.
func (s *Propagator) Grade(b *Board, allowance int64) (grade cross.Grade, exact bool) {
	exact = true
	for grade = cross.Easy; grade < cross.Expert; grade++ {
		thorough := s.Propagate(b, int(grade), allowance, nil)
		if b.Finished() {
			return grade, exact && thorough
		}
		exact = thorough
	}
	return grade, exact
}
