package fifteen

import (
	"context"
	"encoding/binary"
	"math/bits"
)

// orderSet has a bit for each order of a group's tiles.
type orderSet [rowWords]uint64

// builder searches breadth first from one group's goal, a whole row at a time.
type builder struct {
	*index
	seen, frontier []orderSet // by layout
}

// buildTable fills in bit 1 of the distance of each of a group's patterns.
func (t *Tables) buildTable(ctx context.Context, group int) {
	goal, homes := t.goal(group), groups[group]
	b := builder{&t.index, make([]orderSet, len(t.layouts)), make([]orderSet, len(t.layouts))}
	b.frontier[goal.layout()][0] = 1
	// The layouts take turns: while those of one parity spread, the others gather the next frontier.
	var turns [2][]int
	for number, l := range t.layouts {
		if l.taken.count() == homes.count() {
			turn := &turns[parity(l.taken, homes)]
			*turn = append(*turn, number)
		}
	}
	var polite courtesy
	for distance, growing := 0, true; growing && ctx.Err() == nil; distance++ {
		growing = false
		for _, layout := range turns[distance%2] {
			var fresh orderSet
			if !b.takeFrontier(layout, &fresh) {
				continue
			}
			growing = true
			b.spread(layout, &fresh)
			polite.step()
			if distance&2 != 0 {
				mark(t.bits[makePattern(group, layout, 0).byteAddress():], &fresh)
			}
		}
	}
}

// parity is that of the moves between two sets of places: each takes a tile to the other colour of a chessboard.
func parity(a, b placeSet) int { return ((a ^ b) & 0x5A5A).count() % 2 }

// takeFrontier finds the orders that have reached a layout for the first time, and reports whether there are any.
func (b *builder) takeFrontier(layout int, fresh *orderSet) bool {
	seen, frontier, union := &b.seen[layout], &b.frontier[layout], uint64(0)
	for i := range fresh {
		fresh[i] = frontier[i] &^ seen[i]
		seen[i] |= fresh[i]
		union |= fresh[i]
	}
	return union != 0
}

// spread makes every move of a layout, for all the given orders.
func (b *builder) spread(layout int, set *orderSet) {
	var buffer [orders]uint16
	list := set.list(&buffer)
	for open := b.layouts[layout].edges; open != 0; open &= open - 1 {
		c := b.crossings[layout*edges+bits.TrailingZeros32(open)]
		next := &b.frontier[layout^int(c.rowFlip()/2)]
		if c.reordering() == 0 {
			next.add(set)
		} else {
			next.addReordered(list, (*[1024]uint16)(b.reorderings[c.reordering():]))
		}
	}
}

func (s *orderSet) list(buffer *[orders]uint16) []uint16 {
	n := 0
	for i, word := range s {
		for ; word != 0; word &= word - 1 {
			buffer[n] = uint16(i*64 + bits.TrailingZeros64(word))
			n++
		}
	}
	return buffer[:n]
}

func (s *orderSet) add(other *orderSet) {
	for i := range s {
		s[i] |= other[i]
	}
}

func (s *orderSet) addReordered(list []uint16, flips *[1024]uint16) {
	for _, order := range list {
		after := order ^ flips[order%1024]
		s[after/64] |= 1 << (after % 64)
	}
}

func mark(row []byte, set *orderSet) {
	for i, word := range set {
		binary.LittleEndian.PutUint64(row[8*i:], binary.LittleEndian.Uint64(row[8*i:])|word)
	}
}
