package short

import (
	"math"
	"slices"

	"crosslide/slide/solve/internal/grid"
)

const (
	wholeBelow = 25 // an area with fewer tiles is solved in one search, not by lines

	stepCost   = 8  // of a tile next to its home
	lineWeight = 2  // how much more the tiles of the line count
	reachCost  = 24 // of each step between the gap and the nearest stray target
)

// placeSet has a bit for each place.
type placeSet struct{ low, high uint64 }

func only(place uint8) placeSet {
	return placeSet{1 << place, 1 << (place - 64)} // a shift out of range gives 0
}

func (s placeSet) toggle(t placeSet) placeSet { return placeSet{s.low ^ t.low, s.high ^ t.high} }
func (s placeSet) meets(t placeSet) bool      { return s.low&t.low|s.high&t.high != 0 }
func (s placeSet) empty() bool                { return s == placeSet{} }

// objective is what one beam search is after: some target tiles at home, and the others near theirs.
type objective struct {
	neighbours [grid.MaxPlaces][]uint8              // within the area
	rings      [grid.MaxPlaces][]placeSet           // the places at each distance from a place
	terms      [grid.MaxPlaces][grid.MaxPlaces]term // by home, then by place
}

// term is what one tile in one place adds to a position. The terms of all tiles make its total.
type term struct {
	strays placeSet // the places of the targets that are not at home
	cost   int32
	hash   uint32
}

func newObjective(a area) *objective {
	tiles := a.tiles()
	targets, _ := a.split()
	weight := lineWeight
	if len(tiles) < wholeBelow {
		targets, weight = tiles, 1
	}
	m, all := new(objective), append(a.tiles(), uint8(a.Places()-1))
	for _, place := range all {
		m.neighbours[place] = slices.DeleteFunc(slices.Clone(a.Neighbours[place]), func(to uint8) bool { return !a.holds(to) })
		m.rings[place] = make([]placeSet, a.Width+a.Height)
		for _, other := range all {
			ring := &m.rings[place][a.Distance(place, other)]
			*ring = ring.toggle(only(other))
		}
	}
	for _, home := range tiles {
		isTarget := slices.Contains(targets, home)
		for _, place := range all {
			t := term{cost: distanceCost(a.Apart(home, place)), hash: hash(home, place)}
			if isTarget && place != home {
				t.cost, t.strays = t.cost*int32(weight), only(place)
			}
			m.terms[home][place] = t
		}
	}
	return m
}

// distanceCost grows faster than the distance, so that far tiles move first, and measures as the crow
// flies, since a tile zigzags more cheaply than it goes straight. Roots round alike on every machine.
func distanceCost(rows, columns int) int32 {
	distance := math.Sqrt(float64(rows*rows + columns*columns))
	return int32(stepCost * distance * math.Sqrt(distance))
}

func hash(home, place uint8) uint32 {
	x := (uint64(home)<<8 + uint64(place) + 1) * 0x9E3779B97F4A7C15
	return uint32((x ^ x>>32) * 0xBF58476D1CE4E5B9 >> 32)
}

func (m *objective) total(p grid.Position, places int) (sum term) {
	for place, home := range p.Homes[:places] {
		t := m.terms[home][place]
		sum = term{sum.strays.toggle(t.strays), sum.cost + t.cost, sum.hash ^ t.hash}
	}
	return sum
}

// moved returns a total after one tile's move.
func (m *objective) moved(sum term, home, from, to uint8) term {
	before, after := &m.terms[home][from], &m.terms[home][to]
	return term{sum.strays.toggle(before.strays).toggle(after.strays), sum.cost - before.cost + after.cost, sum.hash ^ before.hash ^ after.hash}
}

// rank orders positions, best first. Drawing the gap to the strays keeps it from wandering off to easier work.
func (m *objective) rank(sum term, gap uint8) int32 {
	for reach, ring := range m.rings[gap] {
		if ring.meets(sum.strays) {
			return sum.cost + int32(reach)*reachCost
		}
	}
	return sum.cost
}
