package patterndb

import "math/bits"

// pattern is where one group's tiles are. From the lowest bit up, it holds their layout (17 bits), their
// permutation (13 bits) and their distance from the goal modulo 4 (2 bits).
type pattern uint32

const layoutBits, distanceShift = 17, 30

func (p pattern) layout() int         { return int(p % (1 << layoutBits)) }
func (p pattern) permutation() uint32 { return uint32(p % (1 << distanceShift) >> layoutBits) }

// rows is the form of a database. A row belongs to one group and one layout, and has a bit for each
// permutation of the group's tiles. Groups of one size have the same layouts, so a layout has two or four
// rows: one for each group but the last, which is larger than the first and so can share its rows.
type rows struct{ rowsPerLayout, rowBytes uint32 }

// byteAddress returns which byte of a database holds the bit of a group's pattern.
func (r rows) byteAddress(group int, p pattern) uint32 {
	return (uint32(p.layout())*r.rowsPerLayout+uint32(group)&(r.rowsPerLayout-1))*r.rowBytes + p.permutation()/8
}

// bitIn picks the pattern's bit from that byte.
func (p pattern) bitIn(b uint32) pattern { return pattern(b) >> (p.permutation() % 8) & 1 }

// move returns the pattern after a transition. Its distance is still the old one, until updateDistance is called.
func (r reorderings) move(p pattern, t transition) pattern {
	return p ^ pattern(t.layoutFlip()) ^ pattern(r[t.reorderingOffset()+p.permutation()])<<layoutBits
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
func (d *Database) bit(group int, p pattern) pattern {
	return p.bitIn(uint32(d.bits[d.byteAddress(group, p)]))
}

func (d *Database) goalPattern(group int) pattern {
	return pattern(d.layoutOf(d.groups[group], d.gapHome))
}

// lookUp finds one group's pattern on a board, and its whole distance from the goal. The database only
// tells whether a move leads nearer, so lookUp counts such moves until it reaches the goal.
func (d *Database) lookUp(homes []uint8, group int) (p pattern, distance int) {
	var taken placeSet
	var gap uint8
	tiles := make([]uint8, 0, maxGroup)
	for place := range d.places.all {
		home := homes[place]
		if home == d.gapHome {
			gap = place
		} else if d.groups[group].has(home) {
			taken |= setOf(place)
			tiles = append(tiles, home)
		}
	}
	p = pattern(d.layoutOf(taken, gap)) | pattern(permutationNumber(tiles))<<layoutBits
	p |= (2*d.bit(group, p) + pattern(d.parity(taken, d.groups[group]))) << distanceShift
	goal := d.goalPattern(group)
	for at := p; at != goal; at = d.nearer(group, at) {
		distance++
	}
	return p, distance
}

// nearer returns a pattern that is one move closer to the goal.
func (d *Database) nearer(group int, p pattern) pattern {
	for edges := d.layouts[p.layout()].edges; ; edges &= edges - 1 {
		moved := d.reorderings.move(p, d.transitions[d.transitionAddress(p.layout(), uint8(bits.TrailingZeros64(edges)))])
		next, away := moved.updateDistance(d.bit(group, moved))
		if away == 0 {
			return next
		}
	}
}
