package solve

import (
	"math"
	"math/bits"

	"crosslide/cross"
)

// narrow is the search's constraint propagation. It strikes out candidates until no line strikes
// more, and takes the lines with the fewest ways first.
func (s *searcher) narrow(f *frame) {
	b := f.board
	for !b.Broken && !s.meter.Out() && b.Stale != 0 {
		line := bits.TrailingZeros64(b.Stale)
		for stale := b.Stale; stale != 0; stale &= stale - 1 {
			other := bits.TrailingZeros64(stale)
			if f.lines[other].ways < f.lines[line].ways {
				line = other
			}
		}
		if !f.lines[line].listed() {
			if f.lines[line].ways == unknownWays {
				line = b.Easiest(cross.MaxSize)
			}
			s.trace(f, line)
		}
		if f.lines[line].listed() {
			b.Stale &^= 1 << line
			s.filterTable(f, line)
		}
	}
}

// trace gives a line its table. If it has too many ways for one, it narrows the line's squares directly.
func (s *searcher) trace(f *frame, line int) {
	b := f.board
	state := &f.lines[line]
	b.Stale &^= 1 << line
	open, fillings := b.Open(line)
	allowance := s.allowance
	if open <= 2 {
		allowance = math.MaxInt32 // every line must be checked in the end, or a false one could pass
	} else if state.retryBelow != 0 && fillings >= state.retryBelow {
		return
	}
	if !s.propagator.Trace(b, line, allowance) {
		state.retryBelow = fillings / 4
		return
	}
	state.ways = s.propagator.CountWays()
	if !s.listWays(f, line, state.ways) {
		s.propagator.Narrow(s.propagator.MarkUsed())
		b.MarkFresh(line, open)
	}
}
