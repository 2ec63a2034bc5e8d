package patterndb

import "math/bits"

// A database is made of rows. A row belongs to one group and one layout, and has a bit for each
// permutation of the group's tiles. Groups 1 and 2 may have the same size, and so the same layouts,
// which is why a layout has two rows. Group 0 always differs in size from group 2, and shares its rows.
const rowsPerLayout = 2

// pattern is where one group's tiles are. From the lowest bit up, it holds their row (16 bits), their
// permutation (14 bits) and their distance from the goal modulo 4 (2 bits).
type pattern uint32

const distanceShift = 30

func makePattern(group, layout int, permutation uint16) pattern {
	return pattern(rowsPerLayout*layout+group%rowsPerLayout) | pattern(permutation)<<16
}

func (p pattern) row() uint32         { return uint32(uint16(p)) }
func (p pattern) layout() int         { return int(p.row() / rowsPerLayout) }
func (p pattern) permutation() uint32 { return uint32(p >> 16 % (1 << 14)) }

// byteAddress returns which byte of a database holds the pattern's bit.
func (p pattern) byteAddress(rowBytes uint32) uint32 { return p.row()*rowBytes + p.permutation()/8 }

// bitIn picks the pattern's bit from that byte.
func (p pattern) bitIn(b uint32) pattern { return pattern(b) >> (p.permutation() % 8) & 1 }

// move returns the pattern after a transition. Its distance is still the old one, until updateDistance is called.
func (r reorderings) move(p pattern, t transition) pattern {
	return p ^ pattern(t.rowFlip()) ^ pattern(r[t.reorderingOffset()+p.permutation()])<<16
}

// updateDistance finishes a move, given the new pattern's bit from the database. It returns 1 in away
// if the move led away from the goal, and 0 if towards it. A move turns a distance d into d-1 or d+1.
// Those two always differ in bit 1, so that one bit of each distance is all that a database stores.
func (p pattern) updateDistance(bit pattern) (after pattern, away int16) {
	nearer := p - 1<<distanceShift
	differs := nearer>>(distanceShift+1) ^ bit
	return nearer ^ differs<<(distanceShift+1), int16(differs)
}

// bit returns bit 1 of a pattern's distance.
func (d *Database) bit(p pattern) pattern { return p.bitIn(uint32(d.bits[p.byteAddress(d.rowBytes)])) }

func (d *Database) goalPattern(group int) pattern {
	return makePattern(group, d.layoutOf(d.groups[group], d.gapHome), 0)
}

// lookUp finds one group's pattern on a board, and its whole distance from the goal. The database only
// tells whether a move leads nearer, so lookUp counts such moves until it reaches the goal.
func (d *Database) lookUp(b board, group int) (p pattern, distance int) {
	var taken placeSet
	var gap uint8
	tiles := make([]uint8, 0, maxGroup)
	for place := range d.places.all {
		home := b.home(place)
		if home == d.gapHome {
			gap = place
		} else if d.groups[group].has(home) {
			taken |= setOf(place)
			tiles = append(tiles, home)
		}
	}
	p = makePattern(group, d.layoutOf(taken, gap), permutationNumber(tiles))
	p |= (2*d.bit(p) + pattern(d.parity(taken, d.groups[group]))) << distanceShift
	goal := d.goalPattern(group)
	for at := p; at != goal; at = d.nearer(at) {
		distance++
	}
	return p, distance
}

// nearer returns a pattern that is one move closer to the goal.
func (d *Database) nearer(p pattern) pattern {
	for edges := d.layouts[p.layout()].edges; ; edges &= edges - 1 {
		moved := d.reorderings.move(p, d.transitions[p.layout()*maxEdges+bits.TrailingZeros32(edges)])
		next, away := moved.updateDistance(d.bit(moved))
		if away == 0 {
			return next
		}
	}
}
