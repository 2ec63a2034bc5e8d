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
type permutationSet []uint64

// setWords returns the length of a permutationSet for a group of so many tiles.
func setWords(tiles int) int { return (factorial(tiles) + 63) / 64 }

// builder is a breadth-first search from one group's goal. It handles all the patterns of a layout at once.
type builder struct {
	*index
	seen, frontier []uint64       // a permutationSet for each layout, end to end
	fresh          permutationSet // the part of one layout's frontier that has not been seen
	list           []uint16       // the members of fresh
}

func (b *builder) setAt(sets []uint64, layout int) permutationSet {
	return sets[layout*len(b.fresh):][:len(b.fresh)]
}

// buildGroup stores bit 1 of the distance of each of a group's patterns.
func (d *Database) buildGroup(ctx context.Context, group int) {
	homes := d.groups[group]
	words := setWords(homes.count())
	b := builder{
		index:    d.index,
		seen:     make([]uint64, len(d.layouts)*words),
		frontier: make([]uint64, len(d.layouts)*words),
		fresh:    make(permutationSet, words),
		list:     make([]uint16, 64*words),
	}
	b.setAt(b.frontier, d.goalPattern(group).layout())[0] = 1
	// Every move leads from a layout of one parity to a layout of the other. So one slice can hold both
	// the frontier that is being expanded and the next one.
	var byParity [2][]int
	for number, l := range d.layouts {
		if l.taken.count() == homes.count() {
			parity := d.parity(l.taken, homes)
			byParity[parity] = append(byParity[parity], number)
		}
	}
	growing := true
	for distance := 0; growing && ctx.Err() == nil; distance++ {
		growing = false
		for _, layout := range byParity[distance%2] {
			if !b.takeFrontier(layout) {
				continue
			}
			growing = true
			b.expand(layout)
			if distance&2 != 0 {
				b.fresh.addToRow(d.bits[d.byteAddress(group, pattern(layout)):])
			}
		}
	}
}

// takeFrontier puts in fresh the permutations that have reached a layout for the first time, and
// reports whether there are any.
func (b *builder) takeFrontier(layout int) bool {
	fresh := b.fresh
	seen := b.setAt(b.seen, layout)
	frontier := b.setAt(b.frontier, layout)
	var union uint64
	for i := range fresh {
		fresh[i] = frontier[i] &^ seen[i]
		seen[i] |= fresh[i]
		union |= fresh[i]
	}
	return union != 0
}

// expand makes every move of a layout, for all the fresh permutations, and adds the results to the frontier.
func (b *builder) expand(layout int) {
	list := b.fresh.list(b.list)
	for edges := b.layouts[layout].edges; edges != 0; edges &= edges - 1 {
		t := b.transitions[b.transitionAddress(layout, uint8(bits.TrailingZeros64(edges)))]
		next := b.setAt(b.frontier, layout^int(t.layoutFlip()))
		if t.reorderingOffset() == 0 {
			next.add(b.fresh)
		} else {
			next.addReordered(list, b.reorderings[t.reorderingOffset():])
		}
	}
}

// list returns the members, in the given buffer.
func (s permutationSet) list(buffer []uint16) []uint16 {
	n := 0
	for i, word := range s {
		for ; word != 0; word &= word - 1 {
			buffer[n] = uint16(i*64 + bits.TrailingZeros64(word))
			n++
		}
	}
	return buffer[:n]
}

func (s permutationSet) add(other permutationSet) {
	for i := range s {
		s[i] |= other[i]
	}
}

// addReordered adds each listed permutation with its bits flipped.
func (s permutationSet) addReordered(list []uint16, flips []uint16) {
	for _, before := range list {
		after := before ^ flips[before]
		s[after/64] |= 1 << (after % 64)
	}
}

// addToRow sets the members' bits in a row of a database.
func (s permutationSet) addToRow(row []byte) {
	for i, word := range s {
		binary.LittleEndian.PutUint64(row[8*i:], binary.LittleEndian.Uint64(row[8*i:])|word)
	}
}
