package solve

import (
	"math/bits"

	"crosslide/cross/internal/propagate"
)

// wayBits is the size of a way.
const wayBits = 128

// maxWays bounds the tables of one searcher to 32 MiB.
const maxWays = 2 << 20

// way is one way of finishing a line, packed into bits. Each square that was open when the line was
// listed has a field with a bit for every index, and the bit of the number that it takes is set. So
// one AND tells whether a way still keeps to the candidates.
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

// table lists the ways that a line has left. Filtering a table is far quicker than tracing the line again.
type table struct {
	ways  []way
	used  way    // the union of the ways
	slots uint16 // a bit for each position in the line that has a field
	depth int16  // of the frame that owns the list of ways; deeper frames must copy it
}

func (t *table) listed() bool { return t.slots != 0 }

// arena hands out room for ways as a stack, so that a search allocates almost nothing.
type arena struct {
	chunks [][]way
	top    arenaMark
}

// arenaMark is a height of the stack. Setting the top back to an earlier mark frees all above it.
type arenaMark struct{ chunk, used, total int }

// room returns space for n ways, which stays free until it is taken.
func (a *arena) room(n int) []way {
	for {
		if a.top.chunk == len(a.chunks) {
			a.chunks = append(a.chunks, make([]way, max(n, 1024<<min(a.top.chunk, 8))))
		}
		free := a.chunks[a.top.chunk][a.top.used:]
		if len(free) >= n {
			return free[:n]
		}
		a.top.chunk++
		a.top.used = 0
	}
}

func (a *arena) take(n int) {
	a.top.used += n
	a.top.total += n
}

// listWays makes a table of the count ways of the line just traced. It reports false if they do not fit.
func (s *searcher) listWays(f *frame, line int, count int64) bool {
	var slots uint16
	for slot, square := range f.board.Puzzle.Squares(line) {
		if f.board.Count(square) > 1 {
			slots |= 1 << slot
		}
	}
	open := bits.OnesCount16(slots)
	if open < 2 || open*s.indexes > wayBits || count > s.longestTable || s.arena.top.total+int(count) > maxWays {
		return false
	}
	ways := s.arena.room(int(count))[:0]
	s.propagator.EachWay(func(indexes []uint16) {
		var w way
		var seen uint64
		for rest, offset := slots, 0; rest != 0; rest, offset = rest&(rest-1), offset+s.indexes {
			index := indexes[bits.TrailingZeros16(rest)]
			bit := uint64(1) << index
			if seen&bit != 0 && f.board.Copies(int(index)) < 2 {
				return
			}
			seen |= bit
			w = w.or(fieldAt(bit, offset))
		}
		ways = append(ways, w)
	})
	s.arena.take(len(ways))
	f.lines[line].table = table{ways: ways, used: way{^uint64(0), ^uint64(0)}, slots: slots, depth: f.depth}
	return true
}

// filterTable drops the ways that use a struck candidate, and strikes the candidates that no way uses.
func (s *searcher) filterTable(f *frame, line int) {
	t := &f.lines[line].table
	b := f.board
	squares := b.Puzzle.Squares(line)
	var allowed way
	for rest, offset := t.slots, 0; rest != 0; rest, offset = rest&(rest-1), offset+s.indexes {
		allowed = allowed.or(fieldAt(b.Set(squares[bits.TrailingZeros16(rest)])[0], offset))
	}
	if t.used.or(allowed) == allowed && len(t.ways) > 0 {
		return
	}
	s.meter.Spent += int64(24 + len(t.ways)/5)
	if t.depth == f.depth {
		t.ways = keepAllowed(t.ways, t.ways, allowed)
	} else {
		t.ways = keepAllowed(s.arena.room(len(t.ways)), t.ways, allowed)
		t.depth = f.depth
		s.arena.take(len(t.ways))
	}
	var used way
	for _, w := range t.ways {
		used = used.or(w)
	}
	t.used = used
	f.lines[line].ways = int64(len(t.ways))
	if len(t.ways) == 0 {
		b.Broken = true
		return
	}
	struck := way{allowed.low &^ used.low, allowed.high &^ used.high}
	for rest, offset := t.slots, 0; rest != 0; rest, offset = rest&(rest-1), offset+s.indexes {
		if struck.field(offset)<<(64-s.indexes) != 0 {
			b.Keep(squares[bits.TrailingZeros16(rest)], propagate.Set{used.field(offset)})
		}
	}
}

// keepAllowed copies the ways that lie within allowed. It is the solver's innermost loop, so it is
// written without a branch that could be mispredicted: subtracting 1 borrows just when no bit lies outside.
func keepAllowed(to, from []way, allowed way) []way {
	kept := uint64(0)
	for _, w := range from {
		to[kept] = w
		_, within := bits.Sub64(w.low&^allowed.low|w.high&^allowed.high, 1, 0)
		kept += within
	}
	return to[:kept]
}

// tally adds to ways[index] how many of a table's ways have that index in a slot. Width is that of a field.
func (t *table) tally(slot, width int, ways []int64) {
	offset := width * bits.OnesCount16(t.slots&(1<<slot-1))
	for _, w := range t.ways {
		ways[bits.TrailingZeros64(w.field(offset))]++
	}
}
