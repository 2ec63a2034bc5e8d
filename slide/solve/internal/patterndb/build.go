package patterndb

import (
	"context"
	"encoding/binary"
	"math/bits"
	"sync"
)

// Build fills the database, with a goroutine for each group. Its only error is that of ctx.
func (d *Database) Build(ctx context.Context) error {
	clear(d.bits)
	var builders sync.WaitGroup
	for group := range d.groups {
		builders.Go(func() { d.buildGroup(ctx, group) })
	}
	builders.Wait()
	return ctx.Err()
}

// permutationSet is a set of permutations of a group's tiles, with a bit for each.
type permutationSet [rowWords]uint64

// builder is a breadth-first search from one group's goal. It handles all the patterns of a layout at once.
type builder struct {
	*index
	seen, frontier []permutationSet // by layout
}

// buildGroup stores bit 1 of the distance of each of a group's patterns.
func (d *Database) buildGroup(ctx context.Context, group int) {
	homes := d.groups[group]
	b := builder{d.index, make([]permutationSet, len(d.layouts)), make([]permutationSet, len(d.layouts))}
	b.frontier[d.goalPattern(group).layout()][0] = 1
	// Every move leads from a layout of one parity to a layout of the other. So one slice can hold both
	// the frontier that is being expanded and the next one.
	var byParity [2][]int
	for number, l := range d.layouts {
		if l.taken.count() == homes.count() {
			parity := d.parity(l.taken, homes)
			byParity[parity] = append(byParity[parity], number)
		}
	}
	var yielder yielder
	growing := true
	for distance := 0; growing && ctx.Err() == nil; distance++ {
		growing = false
		for _, layout := range byParity[distance%2] {
			var fresh permutationSet
			if !b.takeFrontier(layout, &fresh) {
				continue
			}
			growing = true
			b.expand(layout, &fresh)
			yielder.tick()
			if distance&2 != 0 {
				fresh.addToRow(d.bits[makePattern(group, layout, 0).byteAddress():])
			}
		}
	}
}

// takeFrontier puts in fresh the permutations that have reached a layout for the first time, and
// reports whether there are any.
func (b *builder) takeFrontier(layout int, fresh *permutationSet) bool {
	seen := &b.seen[layout]
	frontier := &b.frontier[layout]
	var union uint64
	for i := range fresh {
		fresh[i] = frontier[i] &^ seen[i]
		seen[i] |= fresh[i]
		union |= fresh[i]
	}
	return union != 0
}

// expand makes every move of a layout, for all the given permutations, and adds the results to the frontier.
func (b *builder) expand(layout int, set *permutationSet) {
	var buffer [permutations]uint16
	list := set.list(&buffer)
	for edges := b.layouts[layout].edges; edges != 0; edges &= edges - 1 {
		t := b.transitions[layout*maxEdges+bits.TrailingZeros32(edges)]
		next := &b.frontier[layout^int(t.rowFlip()/rowsPerLayout)]
		if t.reorderingOffset() == 0 {
			next.add(set)
		} else {
			next.addReordered(list, (*[1024]uint16)(b.reorderings[t.reorderingOffset():]))
		}
	}
}

// list returns the members, in the given buffer.
func (s *permutationSet) list(buffer *[permutations]uint16) []uint16 {
	n := 0
	for i, word := range s {
		for ; word != 0; word &= word - 1 {
			buffer[n] = uint16(i*64 + bits.TrailingZeros64(word))
			n++
		}
	}
	return buffer[:n]
}

func (s *permutationSet) add(other *permutationSet) {
	for i := range s {
		s[i] |= other[i]
	}
}

// addReordered adds each listed permutation with its bits flipped. The size of flips saves a bounds check.
func (s *permutationSet) addReordered(list []uint16, flips *[1024]uint16) {
	for _, before := range list {
		after := before ^ flips[before%1024]
		s[after/64] |= 1 << (after % 64)
	}
}

// addToRow sets the members' bits in a row of a database.
func (s *permutationSet) addToRow(row []byte) {
	for i, word := range s {
		binary.LittleEndian.PutUint64(row[8*i:], binary.LittleEndian.Uint64(row[8*i:])|word)
	}
}
