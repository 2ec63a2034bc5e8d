package patterndb

// Solve takes boards of up to maxPlaces places, which have searchGroups groups. A 5x5 board has maxGroups.
const maxPlaces, searchGroups, maxGroups = 16, 3, 5

// board is a position, with four bits for each place: the home of the tile there, or of the gap.
type board uint64

func (b board) home(place uint8) uint8 { return uint8(b>>(4*place&63)) % maxPlaces }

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

// A view is one way to get a lower bound for a board: look it up in a database, either as it is or as
// its mirror image. If the gap's home is on the diagonal, the two are equally far from the goal.
type view struct {
	*Database
	image   [32]uint8  // by place: the place itself, or its reflection
	groupOf [32]uint8  // by a tile's home
	edgeOf  [256]uint8 // by step
}

func newView(d *Database, isMirrored bool) view {
	v := view{Database: d}
	for place := range d.places.all {
		v.image[place] = place
		if isMirrored {
			v.image[place] = d.mirrored(place)
		}
	}
	for group, homes := range d.groups {
		for home := range homes.all {
			v.groupOf[v.image[home]] = uint8(group)
		}
	}
	for s := range v.edgeOf {
		v.edgeOf[s] = edge(v.image[step(s).from()], v.image[step(s).to()])
	}
	return v
}

// estimate returns a board's patterns in this view, and the sum of their distances.
func (v *view) estimate(homes []uint8) (patterns [maxGroups]pattern, moves int) {
	var seen [32]uint8
	for place := range v.places.all {
		seen[v.image[place]] = v.image[homes[place]]
	}
	for group := range v.groups {
		p, distance := v.lookUp(seen[:], group)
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
