package patterndb

import "slices"

// maxGroup is the most tiles that a group can have.
const maxGroup = 7

func factorial(n int) int { return [maxGroup + 1]int{1, 1, 2, 6, 24, 120, 720, 5040}[n] }

// reorderings tells how a move changes the permutation of a group, which is the order of its tiles
// as the board is read. A tile that moves up or down passes others in that order, and so changes its
// rank. For each pair of ranks and each permutation, the entry holds the bits of the permutation's
// number that flip.
type reorderings []uint16

// reorderingOffset returns where the entries for one pair of ranks begin, if the largest group has
// so many permutations. It is 0 if the rank stays the same.
func reorderingOffset(from, to, permutations int) int {
	if from == to {
		return 0
	}
	return (from*maxGroup + to) * permutations
}

func newReorderings(groupSize int) reorderings {
	permutations := factorial(groupSize)
	r := make(reorderings, maxGroup*maxGroup*permutations)
	for before := range permutations {
		tiles := permutationOf(before)
		for from := range groupSize {
			moved := tiles
			for to := from + 1; to < groupSize; to++ {
				moved[to-1], moved[to] = moved[to], moved[to-1]
				after := int(permutationNumber(moved[:groupSize]))
				r[reorderingOffset(from, to, permutations)+before] = uint16(before ^ after)
				r[reorderingOffset(to, from, permutations)+after] = uint16(before ^ after)
			}
		}
	}
	return r
}

// permutationNumber numbers an order of tiles, from 0 for the rising order. Higher tiles added at
// the end leave the number as it is, so groups of every size share one numbering.
func permutationNumber(tiles []uint8) uint16 {
	number := 0
	for rank, tile := range slices.Backward(tiles) {
		number *= rank + 1
		for _, earlier := range tiles[:rank] {
			number += oneIf(earlier > tile)
		}
	}
	return uint16(number)
}

// permutationOf is the inverse of permutationNumber.
func permutationOf(number int) (tiles [maxGroup]uint8) {
	for rank := range tiles {
		tiles[rank] = uint8(rank - number%(rank+1))
		number /= rank + 1
		for earlier := range rank {
			tiles[earlier] += uint8(oneIf(tiles[earlier] >= tiles[rank]))
		}
	}
	return tiles
}
