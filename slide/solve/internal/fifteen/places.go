package fifteen

import "math/bits"

const (
	side   = 4
	places = side * side
	corner = places - 1 // the gap's home
)

// placeSet has a bit for each place.
type placeSet uint16

func only(place uint8) placeSet { return 1 << (place % places) }

func (s placeSet) count() int { return bits.OnesCount32(uint32(s)) }

func (s placeSet) first() uint8 { return uint8(bits.TrailingZeros16(uint16(s))) }

// rank counts the members that come before a place in reading order.
func (s placeSet) rank(place uint8) int { return (s & (only(place) - 1)).count() }

func (s placeSet) all(yield func(place uint8) bool) {
	for s != 0 && yield(s.first()) {
		s &= s - 1
	}
}

// neighbours returns the places next to a member.
func (s placeSet) neighbours() placeSet {
	return s<<1&0xEEEE | s>>1&0x7777 | s<<side | s>>side
}

// region returns the members that can be reached from one of them without leaving the set.
func (s placeSet) region(from uint8) placeSet {
	for reached := only(from); ; {
		more := reached | reached.neighbours()&s
		if more == reached {
			return reached
		}
		reached = more
	}
}

// mirrored returns a place's image in the diagonal through the gap's home.
func mirrored(place uint8) uint8 { return place%side*side + place/side }

// edges is how many numbers edge uses.
const edges = 2 * places

// edge numbers the border between two neighbouring places.
func edge(a, b uint8) uint8 { return min(a, b) + places*uint8(oneIf(a/side != b/side)) }
