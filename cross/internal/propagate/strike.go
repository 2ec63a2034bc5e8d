package propagate

import (
	"math"
	"math/bits"
)

// Keep strikes out a square's candidates that are not in a set.
func (b *Board) Keep(square int, keep Set) {
	set := b.Set(square)
	count := 0
	for w := range set {
		set[w] &= keep[w]
		count += bits.OnesCount64(set[w])
	}
	if count != b.Count(square) {
		b.narrowed(square, count)
	}
}

// Settle strikes out all of a square's candidates but one.
func (b *Board) Settle(square, index int) {
	var keep [maxWords]uint64
	Set(keep[:]).Add(index)
	b.Keep(square, keep[:])
}

// Strike strikes out one candidate.
func (b *Board) Strike(square, index int) {
	set := b.Set(square)
	if set.Has(index) {
		set.Remove(index)
		b.narrowed(square, b.Count(square)-1)
	}
}

// Copies returns in how many open squares at once a candidate could still go.
func (b *Board) Copies(index int) int {
	switch {
	case b.stock == nil:
		return math.MaxInt
	case b.stock[index] == 1:
		return 1 // it would be no candidate if it were placed
	}
	left := int(b.stock[index])
	for square, count := range b.counts {
		if count == 1 && b.has(square, index) {
			left--
		}
	}
	return left
}

// has is Set(square).Has(index) for the loops over the whole board, where it must be quick.
func (b *Board) has(square, index int) bool {
	return b.bits[square*b.words+index>>6]>>(index&63)&1 != 0
}

// narrowed records that a square is down to count candidates, and draws what follows for the stock of numbers.
func (b *Board) narrowed(square, count int) {
	b.counts[square] = int16(count)
	b.Stale |= b.lines[square]
	b.Broken = b.Broken || count == 0
	if count != 1 || b.stock == nil || b.Broken {
		return
	}
	index := b.Set(square).First()
	if b.stock[index] > 1 {
		b.useOneCopy(index)
		return
	}
	for other := range b.counts {
		if b.has(other, index) && other != square {
			b.Strike(other, index)
		}
	}
}

// useOneCopy follows the placing of a number that the bank holds several times.
func (b *Board) useOneCopy(index int) {
	left := b.Copies(index)
	b.Broken = left < 0
	for square := range b.counts {
		if b.counts[square] <= 1 || !b.has(square, index) {
			continue
		}
		// Even if a copy is left, a way of finishing a line that needed two may be gone.
		b.Stale |= b.lines[square]
		if left == 0 {
			b.Strike(square, index)
		}
	}
}
