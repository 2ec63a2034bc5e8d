package fifteen

// views is how many ways a board is looked up: as it is and in its mirror image, which is just as far from the goal.
const views = 2

// board has four bits for each place: the home of the tile there, or corner for the gap.
type board uint64

func (b board) home(place uint8) uint8 { return uint8(b>>(4*place&63)) % places }

func (b board) mirrored() (image board) {
	for place := range uint8(places) {
		image |= board(mirrored(b.home(place))) << (4 * mirrored(place))
	}
	return image
}

// step is a move of the gap, with four bits for each end.
type step uint8

func makeStep(from, to uint8) step { return step(from*places + to) }

func (s step) from() uint8 { return uint8(s / places) }
func (s step) to() uint8   { return uint8(s % places) }

// view is how tiles and steps appear in one of the views.
type view struct {
	group [places]uint8 // by home
	edge  [256]uint8    // by step
}

// geometry is what the search needs to know of each tile and step.
type geometry struct {
	views     [views]view
	ends      [256]board  // a 1 in the places of both ends of a step
	next      [256]uint32 // the steps that can follow, a byte each; none goes straight back
	nextCount [256]uint8
	counting  [256]uint8 // 0, 1, 2...
}

func (g *geometry) fill() {
	plain, mirror := &g.views[0], &g.views[1]
	for group, homes := range groups {
		for home := range homes.all {
			plain.group[home], mirror.group[mirrored(home)] = uint8(group), uint8(group)
		}
	}
	for s := range g.next {
		from, to := step(s).from(), step(s).to()
		plain.edge[s], mirror.edge[s] = edge(from, to), edge(mirrored(from), mirrored(to))
		g.ends[s], g.counting[s] = 1<<(4*from)|1<<(4*to), uint8(s)
		for onward := range (only(to).neighbours() &^ only(from)).all {
			g.next[s] |= uint32(makeStep(to, onward)) << (8 * g.nextCount[s])
			g.nextCount[s]++
		}
	}
}
