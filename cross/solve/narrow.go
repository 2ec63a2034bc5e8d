package solve

import (
	"math"
	"math/bits"

	"crosslide/cross"
	"crosslide/cross/internal/propagate"
)

// narrow is the search's constraint propagation. It strikes out candidates until no line strikes
// more, and takes the lines with the fewest ways first.
func (s *searcher) narrow(f *frame) {
	b := f.board
	for !b.Broken && !s.meter.Out() && (b.Stale != 0 || s.placeLoneNumbers(b)) {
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

// placeLoneNumbers applies where every number must be placed: if only one square can take a number,
// it goes there. It reports whether that left a line stale.
func (s *searcher) placeLoneNumbers(b *propagate.Board) bool {
	if !b.UsesEveryNumber() {
		return false
	}
	squares := len(b.Puzzle.Givens)
	for word := range b.Set(0) {
		// Each has a bit for the numbers that are a candidate at least once, at least twice, or in a settled square.
		var once, twice, settled uint64
		for square := range squares {
			set := b.Set(square)[word]
			twice |= once & set
			once |= set
			if b.Count(square) == 1 {
				settled |= set
			}
		}
		someHasNoPlace := bits.OnesCount64(once) < min(64, s.indexes-64*word)
		b.Broken = b.Broken || someHasNoPlace
		lone := once &^ twice &^ settled
		for square := 0; lone != 0 && square < squares; square++ {
			set := b.Set(square)[word] & lone
			if set != 0 {
				b.Settle(square, 64*word+bits.TrailingZeros64(set))
			}
		}
	}
	return b.Stale != 0 && !b.Broken
}
