package fifteen

import "slices"

// recent remembers boards that a search has reached, one to a slot, so that it does not search below them twice.
type recent struct {
	slots []uint64
	shift uint8
}

// reset forgets everything and makes 1<<bits slots; bits is at least 8.
func (r *recent) reset(bits int) {
	r.slots, r.shift = slices.Grow(r.slots[:0], 1<<bits)[:1<<bits], uint8(64-bits)
	clear(r.slots)
}

// add reports whether b is new, or has more moves left than before. It never mistakes one board for
// another: multiplying by an odd number loses nothing, and the bits that make room for movesLeft chose the slot.
func (r *recent) add(b board, movesLeft int) bool {
	key := uint64(b) * 0x9E3779B97F4A7C15
	slot, entry := &r.slots[key>>(r.shift&63)], key<<8|uint64(movesLeft)
	old := *slot
	*slot = entry
	return old-entry >= 1<<7
}
