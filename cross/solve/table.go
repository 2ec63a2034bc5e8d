package solve

import (
	"math/bits"

	"crosslide/cross/internal/propagate"
)

// wayBits is the size of a way.
const wayBits = 128

// way is one way of finishing a line. Each square that was open when the line was listed has a
// field as wide as the range, in which one bit is set.
type way struct{ low, high uint64 }

func fieldAt(field uint64, offset int) way {
	if offset >= 64 {
		return way{high: field << (offset - 64)}
	}
	return way{field << offset, field >> (64 - offset)}
}

// field returns the bits from an offset up.
func (w way) field(offset int) uint64 {
	if offset >= 64 {
		return w.high >> (offset - 64)
	}
	return w.low>>offset | w.high<<(64-offset)
}

func (w way) or(other way) way { return way{w.low | other.low, w.high | other.high} }

// table lists the ways that a line has left. Sifting a table is far quicker than tracing the line again.
type table struct {
	ways  []way
	used  way    // the union of the ways
	slots uint16 // those that have a field; none until the line is listed
	depth int16  // of the frame that may overwrite the ways
}

// arena hands out room for ways as a stack, so that a search allocates almost nothing.
type arena struct {
	chunks [][]way
	top    arenaMark
}

type arenaMark struct{ chunk, used, total int }

// room returns space for n ways, which stays free until it is taken.
func (a *arena) room(n int) []way {
	for ; ; a.top.chunk, a.top.used = a.top.chunk+1, 0 {
		if a.top.chunk == len(a.chunks) {
			a.chunks = append(a.chunks, make([]way, max(n, 1024<<min(a.top.chunk, 8))))
		}
		if free := a.chunks[a.top.chunk][a.top.used:]; len(free) >= n {
			return free[:n]
		}
	}
}

func (a *arena) take(n int) { a.top.used, a.top.total = a.top.used+n, a.top.total+n }

// list makes a table of the count ways of the line just traced, if they fit.
func (s *searcher) list(f *frame, line int, count int64) bool {
	var slots uint16
	for slot, square := range f.board.Squares(line) {
		if f.board.Count(square) > 1 {
			slots |= 1 << slot
		}
	}
	open := bits.OnesCount16(slots)
	if open < 2 || open*s.width > wayBits || count > s.longestTable || s.arena.top.total+int(count) > maxWays {
		return false
	}
	ways := s.arena.room(int(count))[:0]
	s.propagator.EachWay(func(indexes []uint16) {
		var w way
		var numbers uint64
		for rest, offset := slots, 0; rest != 0; rest, offset = rest&(rest-1), offset+s.width {
			index := indexes[bits.TrailingZeros16(rest)]
			bit := uint64(1) << index
			if numbers&bit != 0 && f.board.Copies(int(index)) < 2 {
				return
			}
			w, numbers = w.or(fieldAt(bit, offset)), numbers|bit
		}
		ways = append(ways, w)
	})
	s.arena.take(len(ways))
	f.lines[line].table = table{ways: ways, used: way{^uint64(0), ^uint64(0)}, slots: slots, depth: f.depth}
	return true
}

// siftTable drops the ways that use a struck candidate, and strikes the candidates that no way uses.
func (s *searcher) siftTable(f *frame, line int) {
	t, b := &f.lines[line].table, f.board
	squares := b.Squares(line)
	var allowed way
	for rest, offset := t.slots, 0; rest != 0; rest, offset = rest&(rest-1), offset+s.width {
		allowed = allowed.or(fieldAt(b.Set(squares[bits.TrailingZeros16(rest)])[0], offset))
	}
	if t.used.or(allowed) == allowed && len(t.ways) > 0 {
		return
	}
	s.meter.Spent += int64(24 + len(t.ways)/5)
	if t.depth == f.depth {
		t.ways = keepAllowed(t.ways, t.ways, allowed)
	} else {
		t.ways, t.depth = keepAllowed(s.arena.room(len(t.ways)), t.ways, allowed), f.depth
		s.arena.take(len(t.ways))
	}
	var used way
	for _, w := range t.ways {
		used = used.or(w)
	}
	t.used, f.lines[line].ways = used, int64(len(t.ways))
	if b.Broken = len(t.ways) == 0; b.Broken {
		return
	}
	struck := way{allowed.low &^ used.low, allowed.high &^ used.high}
	for rest, offset := t.slots, 0; rest != 0; rest, offset = rest&(rest-1), offset+s.width {
		if struck.field(offset)<<(64-s.width) != 0 {
			b.Keep(squares[bits.TrailingZeros16(rest)], propagate.Set{used.field(offset)})
		}
	}
}

// keepAllowed copies the ways that lie within allowed. It is the solver's innermost loop, and
// compiles to no branch that could be mispredicted.
func keepAllowed(to, from []way, allowed way) []way {
	kept := uint64(0)
	for _, w := range from {
		to[kept] = w
		_, within := bits.Sub64(w.low&^allowed.low|w.high&^allowed.high, 1, 0)
		kept += within
	}
	return to[:kept]
}

// tally adds to ways[index] how many of a table's ways have that index in a slot.
func (t *table) tally(slot, width int, ways []int64) {
	offset := width * bits.OnesCount16(t.slots&(1<<slot-1))
	for _, w := range t.ways {
		ways[bits.TrailingZeros64(w.field(offset))]++
	}
}
