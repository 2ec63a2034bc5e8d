package patterndb

// transpositionTable remembers boards that a search has reached, so that it does not search below them
// twice. Each board has one slot, and replaces whatever was there.
type transpositionTable struct {
	slots []uint64
	shift uint8 // takes a hash to its slot
}

// reset forgets everything and makes 1<<bits slots. bits must be at least 8.
func (t *transpositionTable) reset(bits int) {
	t.slots = resized(t.slots[:0], 1<<bits)
	t.shift = uint8(64 - bits)
	clear(t.slots)
}

// add reports whether b is new, or has more moves left than before. It never mistakes one board for
// another: multiplying by an odd number gives each board its own hash, and the 8 bits of the hash that
// are dropped to make room for movesLeft are known from the slot.
func (t *transpositionTable) add(b board, movesLeft int) bool {
	hash := uint64(b) * 0x9E3779B97F4A7C15
	slot := &t.slots[hash>>(t.shift&63)]
	old := *slot
	*slot = hash<<8 | uint64(movesLeft)
	// The difference is small only for the same board with as many moves left, or more.
	return old-*slot >= 1<<7
}
