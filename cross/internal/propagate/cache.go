package propagate

import "encoding/binary"

// A line with more fillings than this takes long enough to trace that its outcome is worth caching.
const cachedFillings = 2000

// maxCached bounds the cache to about 10 MB.
const maxCached = 10_000

// outcome is what analyzing a line with certain candidates came to.
type outcome struct {
	used     []uint64 // a Set for each open square; nil if the line was not traced
	finishes bool
	tooLong  int64 // the largest allowance that did not suffice
}

// Analyze is Trace followed by MarkUsed, after which Used and Narrow apply. It reports whether the
// line can be finished, and whether it could be traced within the allowance. It caches costly lines,
// because the generator meets the same ones again and again.
func (s *Propagator) Analyze(b *Board, line int, allowance int64) (finishes, traced bool) {
	_, fillings := b.Open(line)
	// With a bank the outcome also depends on how many copies of a number are left, which the key lacks.
	if fillings <= cachedFillings || s.puzzle.Bank != nil {
		traced = s.Trace(b, line, allowance)
		return traced && s.MarkUsed(), traced
	}
	s.loadLine(b, line)
	key := s.cacheKey(line)
	known := s.cache[key]
	if known.used == nil && known.tooLong < allowance {
		known.tooLong = allowance
		if s.Trace(b, line, allowance) {
			known.finishes = s.MarkUsed()
			for slot := range s.openSlots {
				known.used = append(known.used, s.Used(slot)...)
			}
		} else if s.Meter.Out() {
			return false, false
		}
		if s.cache == nil || len(s.cache) == maxCached {
			s.cache = map[string]outcome{}
		}
		s.cache[key] = known
	}
	used := known.used
	for slot := range s.openSlots {
		copied := copy(s.Used(slot), used)
		used = used[copied:]
	}
	return known.finishes, known.used != nil
}

// cacheKey returns text that stands for the current line and its candidates.
func (s *Propagator) cacheKey(line int) string {
	key := append(make([]byte, 0, 512), byte(line))
	for slot, square := range s.squares {
		if s.open>>slot&1 == 0 {
			key = binary.AppendUvarint(key, uint64(1+s.numbers[slot]-int64(s.puzzle.Range.Low)))
			continue
		}
		key = append(key, 0)
		for _, word := range s.board.Set(square) {
			key = binary.LittleEndian.AppendUint64(key, word)
		}
	}
	s.Meter.Spent += int64(len(key) / 2)
	return string(key)
}
