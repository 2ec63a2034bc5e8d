package fifteen

// A layout is the places that a group's tiles take, with the region of the other places that holds
// the gap. The gap roams its region for nothing, as only this group's moves are counted.
type layout struct {
	taken, region placeSet
	edges         uint32 // a bit for each edge that a tile can cross
}

// layoutCount is how many layouts there are of three tiles or of six.
const layoutCount = 17044

// crossing is what a tile's crossing an edge does to a pattern: the bits of the row that flip
// (16 bits), and the reordering.
type crossing uint32

func (c crossing) rowFlip() uint16    { return uint16(c) }
func (c crossing) reordering() uint16 { return uint16(c >> 16) }

// index numbers the layouts and lists the moves between them.
type index struct {
	layouts     []layout
	firstLayout [1 << places]uint16           // by the places taken
	crossings   [layoutCount * edges]crossing // by layout, then by edge
	reorderings reorderings
}

func (x *index) fill() {
	x.reorderings.fill()
	x.layouts = make([]layout, 0, layoutCount)
	for taken := range placeSet(1<<places - 1) {
		if size := taken.count(); size != groups[0].count() && size != maxGroup {
			continue
		}
		x.firstLayout[taken] = uint16(len(x.layouts))
		for open := ^taken; open != 0; {
			region := open.region(open.first())
			x.layouts = append(x.layouts, layout{taken: taken, region: region})
			open &^= region
		}
	}
	for number := range x.layouts {
		x.listCrossings(number)
	}
}

func (x *index) listCrossings(number int) {
	l := &x.layouts[number]
	for from := range (l.taken & l.region.neighbours()).all {
		others := l.taken ^ only(from)
		for to := range (only(from).neighbours() & l.region).all {
			l.edges |= 1 << edge(from, to)
			rowFlip := 2 * (number ^ x.layoutOf(others|only(to), from))
			x.crossings[number*edges+int(edge(from, to))] = crossing(rowFlip) | crossing(reordering(others.rank(from), others.rank(to)))<<16
		}
	}
}

func (x *index) layoutOf(taken placeSet, gap uint8) int {
	number := int(x.firstLayout[taken])
	for x.layouts[number].region&only(gap) == 0 {
		number++
	}
	return number
}
