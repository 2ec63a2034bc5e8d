package fifteen

import "math/bits"

// A table has a row for each layout, with a bit for each order of the tiles.
const (
	rowWords = (orders + 63) / 64
	rowBits  = 64 * rowWords
)

// pattern is where one group's tiles are: their row (16 bits), their order (14 bits) and the last two
// bits of their distance from the goal. The rows of the two large groups alternate; the small group
// has layouts of its own.
type pattern uint32

const distanceShift = 30

func makePattern(group, layout int, order uint16) pattern {
	return pattern(2*layout+group%2) | pattern(order)<<16
}

func (p pattern) row() uint32   { return uint32(uint16(p)) }
func (p pattern) layout() int   { return int(p.row() / 2) }
func (p pattern) order() uint16 { return uint16(p >> 16 % 1024) }

// byteAddress returns where in the tables the pattern's bit is.
func (p pattern) byteAddress() uint32 { return p.row()*(rowBits/8) + uint32(p.order()/8) }

// bitIn picks the pattern's bit from that byte.
func (p pattern) bitIn(b uint32) pattern { return pattern(b) >> (p.order() % 8) & 1 }

// bit returns bit 1 of a pattern's distance.
func (t *Tables) bit(p pattern) pattern { return p.bitIn(uint32(t.bits[p.byteAddress()])) }

// cross moves a tile over an edge. It leaves the distance for measure to put right.
func (x *index) cross(p pattern, c crossing) pattern {
	return p ^ pattern(c.rowFlip()) ^ pattern(x.reorderings[c.reordering()+p.order()])<<16
}

// measure finishes a move, given the new pattern's bit, and returns 1 if it led away from the goal.
// A move adds 1 or -1 to the distance, and the two results differ in bit 1, so that bit is all that a table holds.
func (p pattern) measure(bit pattern) (after pattern, away int16) {
	nearer := p - 1<<distanceShift
	differs := nearer>>(distanceShift+1) ^ bit
	return nearer ^ differs<<(distanceShift+1), int16(differs)
}

func (x *index) goal(group int) pattern {
	return makePattern(group, x.layoutOf(groups[group], corner), 0)
}

// locate finds one group's pattern on a board. As a table tells only nearer from farther, the
// distance is found by walking down to the goal.
func (t *Tables) locate(b board, group int) (p pattern, distance int) {
	var taken placeSet
	var tiles []uint8
	var gap uint8
	for place := range uint8(places) {
		if home := b.home(place); home == corner {
			gap = place
		} else if groups[group]&only(home) != 0 {
			taken, tiles = taken|only(place), append(tiles, home)
		}
	}
	p = makePattern(group, t.layoutOf(taken, gap), orderOf(tiles))
	p |= (2*t.bit(p) + pattern(parity(taken, groups[group]))) << distanceShift
	for at, goal := p, t.goal(group); at != goal; at = t.nearer(at) {
		distance++
	}
	return p, distance
}

// nearer returns a pattern that is one move closer to the goal.
func (t *Tables) nearer(p pattern) pattern {
	for open := t.layouts[p.layout()].edges; ; open &= open - 1 {
		next := t.cross(p, t.crossings[p.layout()*edges+bits.TrailingZeros32(open)])
		if next, away := next.measure(t.bit(next)); away == 0 {
			return next
		}
	}
}
