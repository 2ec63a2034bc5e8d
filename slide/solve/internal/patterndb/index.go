package patterndb

import "slices"

// A layout is the places that a group's tiles take, whichever tile is where, and the region of the other
// places that holds the gap. Where the gap is within its region does not matter, because it gets there
// by moving tiles of other groups, and a group counts only its own moves.
type layout struct {
	taken, region placeSet
	edges         uint32 // a bit for each edge that a tile can cross
}

// transition is the effect on a pattern of moving one tile across one edge. The low 16 bits are the
// bits of the row number that flip, and the high 16 are an offset into the reorderings, in units of
// offsetUnit. That divides the number of permutations of four tiles or more.
type transition uint32

const offsetUnit = 8

func (t transition) rowFlip() uint16          { return uint16(t) }
func (t transition) reorderingOffset() uint32 { return uint32(t>>16) * offsetUnit }

// index numbers the layouts of a board and lists the moves between them. It does not depend on where
// the tiles belong, so databases with groups of the same sizes share one.
type index struct {
	shape
	layouts      []layout
	transitions  []transition           // by layout, then by edge
	firstLayout  [1 << maxPlaces]uint16 // by the places taken
	reorderings  reorderings
	permutations int    // of the largest group
	rowBytes     uint32 // in a database
}

// newIndex lists the layouts of groups of the given sizes.
func newIndex(s shape, sizes []int) *index {
	largest := slices.Max(sizes)
	x := &index{shape: s, reorderings: newReorderings(largest), permutations: factorial(largest), rowBytes: uint32(8 * setWords(largest))}
	for taken := range s.places {
		if !slices.Contains(sizes, taken.count()) {
			continue
		}
		x.firstLayout[taken] = uint16(len(x.layouts))
		for free := s.places &^ taken; free != 0; {
			region := s.region(free, free.first())
			x.layouts = append(x.layouts, layout{taken: taken, region: region})
			free &^= region
		}
	}
	x.transitions = make([]transition, len(x.layouts)*maxEdges)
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
			rowFlip := rowsPerLayout * (number ^ x.layoutOf(others|setOf(to), from))
			offset := reorderingOffset(others.rank(from), others.rank(to), x.permutations) / offsetUnit
			x.transitions[number*maxEdges+int(edge(from, to))] = transition(rowFlip) | transition(offset)<<16
		}
	}
}

// layoutOf returns the number of a layout.
func (x *index) layoutOf(taken placeSet, gap uint8) int {
	number := int(x.firstLayout[taken])
	for !x.layouts[number].region.has(gap) {
		number++
	}
	return number
}
