package short

import (
	"math"
	"slices"

	"crosslide/slide/internal/grid"
	"crosslide/slide/solve/internal/patterndb"
)

const (
	// An area with fewer tiles than this is solved in one search, not line by line.
	minTilesForLines = 25

	stepCost    = 8  // the cost of a tile that is one step from home
	lineWeight  = 2  // how many times the line's own tiles count
	gapStepCost = 24 // the cost of each step from the gap to the nearest misplaced target

	tableSide    = 5  // an area of this width and height can be guided by pattern tables
	viewMoveCost = 20 // the cost of each move that one of their four views counts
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

	tables *patterndb.Tables     // if not nil, their estimates are added to the terms' cost
	places []uint8               // of the area, in reading order
	number [grid.MaxPlaces]uint8 // by place: its index in that list, which is its place in the tables
}

// term is what one tile in one place adds to a position. The terms of all tiles make its total.
type term struct {
	misplaced placeSet // the places of the targets that are not at home
	cost      int32
	hash      uint32 // a Zobrist hash, to notice positions seen before
}

func newObjective(a area, tables *patterndb.Tables) *objective {
	tiles := a.tiles()
	targets, _ := a.split()
	weight := lineWeight
	if len(tiles) < minTilesForLines {
		targets = tiles
		weight = 1
	}
	o := &objective{places: a.places()}
	cost := distanceCost
	if width, height := a.size(); tables != nil && width == tableSide && height == tableSide {
		o.tables, cost = tables, costBesideTables
	}
	for i, place := range o.places {
		o.number[place] = uint8(i)
		o.neighbours[place] = slices.DeleteFunc(slices.Clone(a.Neighbours[place]), func(to uint8) bool { return !a.holds(to) })
		o.rings[place] = make([]placeSet, a.Width+a.Height)
		for _, other := range o.places {
			ring := &o.rings[place][a.Distance(place, other)]
			*ring = ring.toggle(setOf(other))
		}
	}
	for _, home := range tiles {
		isTarget := slices.Contains(targets, home)
		for _, place := range o.places {
			t := term{cost: cost(a.Apart(home, place)), hash: hash(home, place)}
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

// costBesideTables takes back 60% of what the tables count for a tile's plain steps, which leaves more
// weight on tiles that are in each other's way. The squares make far tiles move first.
func costBesideTables(rows, columns int) int32 {
	return int32(8*(rows*rows+columns*columns) - 48*(rows+columns))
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

// estimate looks a position up in the tables.
func (o *objective) estimate(p grid.Position) patterndb.Estimate {
	var homes []uint8
	for _, place := range o.places {
		homes = append(homes, o.number[p.Homes[place]])
	}
	return o.tables.Estimate(homes)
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
