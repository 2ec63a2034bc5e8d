package patterndb

import "math/bits"

// placeSet is a set of places, with a bit for each. Places are numbered from 0 in reading order.
type placeSet uint32

func setOf(place uint8) placeSet { return 1 << (place % 32) }

func (s placeSet) has(place uint8) bool { return s&setOf(place) != 0 }

func (s placeSet) count() int { return bits.OnesCount32(uint32(s)) }

func (s placeSet) first() uint8 { return uint8(bits.TrailingZeros32(uint32(s))) }

// rank counts the members that come before a place in reading order.
func (s placeSet) rank(place uint8) int { return (s & (setOf(place) - 1)).count() }

// all yields the members in reading order.
func (s placeSet) all(yield func(place uint8) bool) {
	for s != 0 && yield(s.first()) {
		s &= s - 1
	}
}

// shape is the geometry of one size of board.
type shape struct {
	width                   uint8
	places                  placeSet // the whole board
	firstColumn, lastColumn placeSet
	dark                    placeSet // the dark squares, if the board is coloured like a chessboard
}

func newShape(width, height int) shape {
	s := shape{width: uint8(width), places: 1<<(width*height) - 1}
	for place := range s.places.all {
		row, column := place/s.width, place%s.width
		if column == 0 {
			s.firstColumn |= setOf(place)
		}
		if (row+column)%2 == 1 {
			s.dark |= setOf(place)
		}
	}
	s.lastColumn = s.firstColumn << (width - 1)
	return s
}

// neighbours returns the places next to any member of a set.
func (s *shape) neighbours(set placeSet) placeSet {
	return ((set&^s.lastColumn)<<1 | (set&^s.firstColumn)>>1 | set<<s.width | set>>s.width) & s.places
}

// region returns the members of a set that can be reached from one of them without leaving the set.
func (s *shape) region(set placeSet, from uint8) (reached placeSet) {
	for more := setOf(from); more != reached; more |= s.neighbours(more) & set {
		reached = more
	}
	return reached
}

// parity returns 0 if tiles need an even number of moves to go from one set of places to another, and
// 1 if an odd number. Every move takes one tile from a dark square to a light one, or the other way.
func (s *shape) parity(a, b placeSet) int { return ((a ^ b) & s.dark).count() % 2 }

// mirrored returns a place's reflection in the diagonal from the top left corner of a square board.
func (s *shape) mirrored(place uint8) uint8 { return place%s.width*s.width + place/s.width }

// edge numbers the border between two neighbouring places. A board has two numbers for each place.
func edge(a, b uint8) uint8 {
	vertical := max(a, b)-min(a, b) > 1
	return 2*min(a, b) + uint8(oneIf(vertical))
}

// oneIf compiles without a branch.
func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
