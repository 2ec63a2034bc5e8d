package patterndb

// board is a position, with four bits for each place: the home of the tile there, or of the gap.
type board uint64

func (b board) home(place uint8) uint8 { return uint8(b>>(4*place&63)) % maxPlaces }

// mirrorImage reflects a square board, and the homes of its tiles, in the diagonal. If the gap's home
// is on that diagonal, the image is exactly as far from the goal as the board.
func (s *shape) mirrorImage(b board) (image board) {
	for place := range s.places.all {
		image |= board(s.mirrored(b.home(place))) << (4 * s.mirrored(place))
	}
	return image
}

// step is a move of the gap, with four bits for the place at each end.
type step uint8

func makeStep(from, to uint8) step { return step(from*maxPlaces + to) }

func (s step) from() uint8 { return uint8(s / maxPlaces) }
func (s step) to() uint8   { return uint8(s % maxPlaces) }

const (
	// activeViews is how many views prune a search at one time. More would save nodes, but not time.
	activeViews = 2
	// maxViews allows for the strong tables, whose views follow the basic ones.
	maxViews = 2 * activeViews
)

// A view is one way to get a lower bound for a board: look it up in a database, either as it is or
// as its mirror image.
type view struct {
	*Database
	isMirrored bool
	groupOf    [maxPlaces]uint8 // by a tile's home
	edgeOf     [256]uint8       // by step
}

func newView(d *Database, isMirrored bool) view {
	v := view{Database: d, isMirrored: isMirrored}
	image := func(place uint8) uint8 { return place }
	if isMirrored {
		image = d.mirrored
	}
	for group, homes := range d.groups {
		for home := range homes.all {
			v.groupOf[image(home)] = uint8(group)
		}
	}
	for s := range v.edgeOf {
		v.edgeOf[s] = edge(image(step(s).from()), image(step(s).to()))
	}
	return v
}

// estimate returns a board's patterns in this view, and the sum of their distances.
func (v *view) estimate(b board) (patterns [groupCount]pattern, moves int) {
	if v.isMirrored {
		b = v.mirrorImage(b)
	}
	for group := range patterns {
		p, distance := v.lookUp(b, group)
		patterns[group] = p
		moves += distance
	}
	return patterns, moves
}

// stepTables holds what the search needs to know about each step.
type stepTables struct {
	ends      [256]board  // a 1 in the places at both ends of the step
	next      [256]uint32 // the steps that can follow, a byte each; none goes straight back
	nextCount [256]uint8
	counting  [256]uint8 // 0, 1, 2...
}

func (t *stepTables) fill(s *shape) {
	for i := range t.next {
		from, to := step(i).from(), step(i).to()
		t.ends[i] = 1<<(4*from) | 1<<(4*to)
		t.counting[i] = uint8(i)
		for onward := range (s.neighbours(setOf(to)) &^ setOf(from)).all {
			t.next[i] |= uint32(makeStep(to, onward)) << (8 * t.nextCount[i])
			t.nextCount[i]++
		}
	}
}
