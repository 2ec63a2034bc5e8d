package patterndb

import "slices"

const (
	maxGroup     = 6   // tiles in the largest group
	permutations = 720 // ways to order that many tiles
)

// reorderings tells how a move changes the permutation of a group, which is the order of its tiles
// as the board is read. A tile that moves up or down passes others in that order, and so changes its
// rank. For each pair of ranks and each permutation, the entry holds the bits of the permutation's
// number that flip. Any uint16 is a valid index, so the compiler needs no bounds check.
type reorderings [1 << 16]uint16

// reorderingOffset returns where the entries for one pair of ranks begin. It is 0 if the rank stays the same.
func reorderingOffset(from, to int) uint16 {
	if from == to {
		return 0
	}
	return uint16((from*maxGroup + to) * permutations)
}

func (r *reorderings) fill() {
	for before := range uint16(permutations) {
		tiles := permutationOf(int(before))
		for from := range maxGroup {
			moved := tiles
			for to := from + 1; to < maxGroup; to++ {
				moved[to-1], moved[to] = moved[to], moved[to-1]
				after := permutationNumber(moved[:])
				r[reorderingOffset(from, to)+before] = before ^ after
				r[reorderingOffset(to, from)+after] = before ^ after
			}
		}
	}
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
