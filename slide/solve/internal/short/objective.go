package short

import (
	"math"
	"slices"

	"crosslide/slide/solve/internal/grid"
)

const (
	// An area with fewer tiles than this is solved in one search, not line by line.
	minTilesForLines = 25

	stepCost    = 8  // the cost of a tile that is one step from home
	lineWeight  = 2  // how many times the line's own tiles count
	gapStepCost = 24 // the cost of each step from the gap to the nearest misplaced target
)

// placeSet is a set of places, with a bit for each.
type placeSet struct{ low, high uint64 }

func setOf(place uint8) placeSet {
	return placeSet{1 << place, 1 << (place - 64)} // a shift out of range gives 0
}

func (s placeSet) toggle(t placeSet) placeSet { return placeSet{s.low ^ t.low, s.high ^ t.high} }
func (s placeSet) intersects(t placeSet) bool { return s.low&t.low|s.high&t.high != 0 }
func (s placeSet) empty() bool                { return s == placeSet{} }

// objective guides one beam search. The search is done when the target tiles are home, and on the
// way it prefers positions whose other tiles are near their homes too.
type objective struct {
	neighbours [grid.MaxPlaces][]uint8              // within the area
	rings      [grid.MaxPlaces][]placeSet           // by place, then by distance: the places that far from it
	terms      [grid.MaxPlaces][grid.MaxPlaces]term // by home, then by place
}

// term is what one tile in one place adds to a position. The terms of all tiles make its total.
type term struct {
	misplaced placeSet // the places of the targets that are not at home
	cost      int32
	hash      uint32 // a Zobrist hash, to notice positions seen before
}

func newObjective(a area) *objective {
	tiles := a.tiles()
	targets, _ := a.split()
	weight := lineWeight
	if len(tiles) < minTilesForLines {
		targets = tiles
		weight = 1
	}
	o := new(objective)
	all := append(a.tiles(), uint8(a.Places()-1))
	for _, place := range all {
		o.neighbours[place] = slices.DeleteFunc(slices.Clone(a.Neighbours[place]), func(to uint8) bool { return !a.holds(to) })
		o.rings[place] = make([]placeSet, a.Width+a.Height)
		for _, other := range all {
			ring := &o.rings[place][a.Distance(place, other)]
			*ring = ring.toggle(setOf(other))
		}
	}
	for _, home := range tiles {
		isTarget := slices.Contains(targets, home)
		for _, place := range all {
			t := term{cost: distanceCost(a.Apart(home, place)), hash: hash(home, place)}
			if isTarget && place != home {
				t.cost *= int32(weight)
				t.misplaced = setOf(place)
			}
			o.terms[home][place] = t
		}
	}
	return o
}

// distanceCost grows faster than the distance, so that far tiles move first. It uses the straight-line
// distance, because a tile needs fewer moves a step to go diagonally than straight. math.Sqrt, unlike
// math.Pow, gives the same result on every machine.
func distanceCost(rows, columns int) int32 {
	distance := math.Sqrt(float64(rows*rows + columns*columns))
	return int32(stepCost * distance * math.Sqrt(distance))
}

func hash(home, place uint8) uint32 {
	x := (uint64(home)<<8 + uint64(place) + 1) * 0x9E3779B97F4A7C15
	return uint32((x ^ x>>32) * 0xBF58476D1CE4E5B9 >> 32)
}

func (o *objective) total(p grid.Position, places int) (sum term) {
	for place, home := range p.Homes[:places] {
		t := o.terms[home][place]
		sum = term{sum.misplaced.toggle(t.misplaced), sum.cost + t.cost, sum.hash ^ t.hash}
	}
	return sum
}

// moved returns a total after one tile's move.
func (o *objective) moved(sum term, home, from, to uint8) term {
	before, after := &o.terms[home][from], &o.terms[home][to]
	return term{sum.misplaced.toggle(before.misplaced).toggle(after.misplaced), sum.cost - before.cost + after.cost, sum.hash ^ before.hash ^ after.hash}
}

// rank orders positions, best first. The cost of the gap's distance keeps the search working on the
// misplaced targets, and not on other tiles that are easier to improve.
func (o *objective) rank(sum term, gap uint8) int32 {
	for distance, ring := range o.rings[gap] {
		if ring.intersects(sum.misplaced) {
			return sum.cost + int32(distance)*gapStepCost
		}
	}
	return sum.cost
}
