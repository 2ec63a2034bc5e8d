package propagate

import "encoding/binary"

// A line with more fillings than this is worth remembering.
const memorableFillings = 2000

// maxMemories bounds the memory to about 10 MB.
const maxMemories = 10_000

// memory is what sifting a line with certain candidates came to.
type memory struct {
	used     []uint64 // a Set for each open square; nil if the line was not traced
	finishes bool
	tooLong  int64 // the allowance that did not suffice
}

// Analyze traces and sifts a line, after which Used and Narrow apply. It remembers costly lines,
// which digging and explaining meet again and again.
func (s *Propagator) Analyze(b *Board, line int, allowance int64) (finishes, traced bool) {
	if _, fillings := b.Open(line); fillings <= memorableFillings || s.puzzle.Bank != nil {
		traced = s.Trace(b, line, allowance)
		return traced && s.MarkUsed(), traced
	}
	s.turnTo(b, line)
	key := s.key(line)
	m := s.memories[key]
	if m.used == nil && m.tooLong < allowance {
		if m.tooLong = allowance; s.Trace(b, line, allowance) {
			m.finishes = s.MarkUsed()
			for slot := range s.openSlots {
				m.used = append(m.used, s.Used(slot)...)
			}
		} else if s.Meter.Out() {
			return false, false
		}
		if s.memories == nil || len(s.memories) == maxMemories {
			s.memories = map[string]memory{}
		}
		s.memories[key] = m
	}
	used := m.used
	for slot := range s.openSlots {
		used = used[copy(s.Used(slot), used):]
	}
	return m.finishes, m.used != nil
}

// key returns text that stands for the line at hand and its candidates.
func (s *Propagator) key(line int) string {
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
