package fifteen

import "slices"

const (
	maxGroup = 6
	orders   = 720 // of maxGroup tiles, as they come in reading order
)

// reorderings tells what a tile's going from one rank to another does to each order, as the bits
// that flip. Its size is a power of two, so that a mask does the work of a bounds check.
type reorderings [1 << 16]uint16

// reordering returns where one pair of ranks begins in reorderings. Staying at the same rank gives 0.
func reordering(from, to int) uint16 {
	if from == to {
		return 0
	}
	return uint16((from*maxGroup + to) * orders)
}

func (r *reorderings) fill() {
	for order := range uint16(orders) {
		tiles := tilesInOrder(int(order))
		for from := range maxGroup {
			// A move passes over at most side-1 places, and so at most that many tiles.
			moved := tiles
			for to := from + 1; to < min(maxGroup, from+side); to++ {
				moved[to-1], moved[to] = moved[to], moved[to-1]
				after := orderOf(moved[:])
				r[reordering(from, to)+order], r[reordering(to, from)+after] = order^after, order^after
			}
		}
	}
}

// orderOf numbers an order of tiles; the rising order is 0. Higher tiles added at the end leave
// the number as it is, so groups of every size share one numbering.
func orderOf(tiles []uint8) uint16 {
	order := 0
	for rank, tile := range slices.Backward(tiles) {
		order *= rank + 1
		for _, earlier := range tiles[:rank] {
			order += oneIf(earlier > tile)
		}
	}
	return uint16(order)
}

// tilesInOrder is the inverse of orderOf.
func tilesInOrder(order int) (tiles [maxGroup]uint8) {
	for rank := range tiles {
		tiles[rank] = uint8(rank - order%(rank+1))
		order /= rank + 1
		for earlier := range rank {
			tiles[earlier] += uint8(oneIf(tiles[earlier] >= tiles[rank]))
		}
	}
	return tiles
}

// oneIf compiles without a branch.
func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
