package propagate

import (
	"math"
	"math/bits"

	"crosslide/cross"
)

// Easiest returns the stale line with the fewest open squares, and then the fewest fillings, among
// those with at most maxOpen. It returns -1 if there is none.
func (b *Board) Easiest(maxOpen int) int {
	best := -1
	fewest := math.Inf(1)
	for stale := b.Stale; stale != 0; stale &= stale - 1 {
		line := bits.TrailingZeros64(stale)
		open := b.countOpen(line)
		if open <= 1 {
			return line
		}
		if open > maxOpen {
			continue
		}
		_, fillings := b.Open(line)
		if open < maxOpen || fillings < fewest {
			best = line
			maxOpen = open
			fewest = fillings
		}
	}
	return best
}

// MarkFresh records that a line has been analyzed and narrowed; openBefore is how many open squares it
// had. Under distinct or with a bank, settling one of its squares may have struck candidates from its
// others. It then stays stale, to be analyzed again.
func (b *Board) MarkFresh(line, openBefore int) {
	if b.stock != nil && b.countOpen(line) < openBefore {
		return
	}
	b.Stale &^= 1 << line
}

// Propagate narrows the board by lines with at most maxOpen open squares, until nothing changes, the
// board breaks, or enough (which may be nil) returns true. It skips a line that would take more work
// than the allowance, and reports whether the board is as narrow as if it had skipped none.
func (s *Propagator) Propagate(b *Board, maxOpen int, allowance int64, enough func() bool) (exact bool) {
	var skipped uint64
	for !b.Broken && (enough == nil || !enough()) {
		line := b.Easiest(maxOpen)
		if line < 0 {
			b.Stale |= skipped
			return skipped == 0
		}
		if s.Meter.Out() {
			return false
		}
		s.Meter.Spent += int64(2 * bits.OnesCount64(b.Stale))
		b.Stale &^= 1 << line
		open := b.countOpen(line)
		finishes, traced := s.Analyze(b, line, allowance)
		if !traced {
			skipped |= 1 << line
			continue
		}
		skipped &^= 1 << line
		s.Narrow(finishes)
		b.MarkFresh(line, open)
	}
	return true
}

// Grade propagates with one open square to a line, then two, then three, and returns the first grade
// that finishes the board. If it had to skip a costly line the grade may be too high, and exact is false.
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
