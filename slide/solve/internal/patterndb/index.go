package patterndb

import "slices"

// A layout is the places that a group's tiles take, whichever tile is where, and the region of the other
// places that holds the gap. Where the gap is within its region does not matter, because it gets there
// by moving tiles of other groups, and a group counts only its own moves.
type layout struct {
	taken, region placeSet
	edges         uint64 // a bit for each edge that a tile can cross
}

// transition is the effect on a pattern of moving one tile across one edge. The low bits are the
// bits of the layout's number that flip, and the rest are an offset into the reorderings, in units of
// offsetUnit. That divides the number of permutations of four tiles or more.
type transition uint32

const offsetUnit = 8

func (t transition) layoutFlip() uint32       { return uint32(t) % (1 << layoutBits) }
func (t transition) reorderingOffset() uint32 { return uint32(t>>layoutBits) * offsetUnit }

// index numbers the layouts of a board and lists the moves between them. It does not depend on where
// the tiles belong, so databases with groups of the same sizes share one.
type index struct {
	shape
	rows
	layouts      []layout
	transitions  []transition       // by layout, then by edge
	firstLayout  map[placeSet]int32 // by the places taken
	reorderings  reorderings
	permutations int    // of the largest group
	edgeCount    uint32 // of a layout in transitions
}

// newIndex lists the layouts of groups as large as the given ones.
func newIndex(s shape, groups []placeSet) *index {
	largest := groups[len(groups)-1].count()
	x := &index{
		shape: s, firstLayout: map[placeSet]int32{}, reorderings: newReorderings(largest), permutations: factorial(largest),
		edgeCount: uint32(2 * max(s.places.count(), maxPlaces)), rows: rows{uint32(len(groups) - 1), uint32(8 * setWords(largest))},
	}
	for taken := placeSet(0); taken < s.places; taken++ {
		if taken.count() > largest {
			taken |= taken - 1 // skips the sets that only add lower places
		}
		if !slices.ContainsFunc(groups, func(g placeSet) bool { return g.count() == taken.count() }) {
			continue
		}
		x.firstLayout[taken] = int32(len(x.layouts))
		for free := s.places &^ taken; free != 0; {
			region := s.region(free, free.first())
			x.layouts = append(x.layouts, layout{taken: taken, region: region})
			free &^= region
		}
	}
	x.transitions = make([]transition, len(x.layouts)*int(x.edgeCount))
	for number := range x.layouts {
		x.listTransitions(number)
	}
	return x
}

func (x *index) listTransitions(number int) {
	l := &x.layouts[number]
	for from := range (l.taken & x.neighbours(l.region)).all {
		others := l.taken ^ setOf(from)
		for to := range (x.neighbours(setOf(from)) & l.region).all {
			l.edges |= 1 << edge(from, to)
			flip := number ^ x.layoutOf(others|setOf(to), from)
			offset := reorderingOffset(others.rank(from), others.rank(to), x.permutations) / offsetUnit
			x.transitions[x.transitionAddress(number, edge(from, to))] = transition(flip | offset<<layoutBits)
		}
	}
}

func (x *index) transitionAddress(layout int, edge uint8) uint32 {
	return uint32(layout)*x.edgeCount + uint32(edge)
}

// layoutOf returns the number of a layout.
func (x *index) layoutOf(taken placeSet, gap uint8) int {
	number := int(x.firstLayout[taken])
	for !x.layouts[number].region.has(gap) {
		number++
	}
	return number
}
