package propagate

import (
	"iter"
	"math/bits"
)

// Set holds some of a puzzle's Numbers as a bit for each index.
type Set []uint64

// Has reports whether the set holds an index.
func (s Set) Has(index int) bool { return s[index>>6]>>(index&63)&1 != 0 }

// Add puts an index in the set.
func (s Set) Add(index int) { s[index>>6] |= 1 << (index & 63) }

// Remove takes an index out of the set.
func (s Set) Remove(index int) { s[index>>6] &^= 1 << (index & 63) }

// First returns the least index, or -1.
func (s Set) First() int {
	for w, word := range s {
		if word != 0 {
			return w<<6 + bits.TrailingZeros64(word)
		}
	}
	return -1
}

// All yields the indexes from the least up.
func (s Set) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for w, word := range s {
			for ; word != 0; word &= word - 1 {
				if !yield(w<<6 + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}
