package short

import (
	"context"
	"math"
	"slices"

	"crosslide/slide/internal/grid"
	"crosslide/slide/solve/internal/patterndb"
)

// The limits count work, not time, so that a board always gets the same answer.
const (
	usualWork  = 3_000_000 // about how many positions are kept for a well-mixed board
	maxWork    = 2 * usualWork
	maxWidth   = 1 << 14
	tableWidth = 1 << 15 // for a 5x5 board with tables
	minDepth   = 250     // the widest beam has work enough for so many moves, more than any 5x5 takes
	maxStall   = 60      // a search gives up after this many moves without a new lowest cost
	seenBits   = 18      // the table of seen positions has 1<<seenBits slots
)

// link is the move that led to a position.
type link struct {
	parent    uint16 // an index among the states one move earlier
	gap, back uint8  // where the gap is, and where it came from
}

// state is a position in the beam.
type state struct {
	total term
	rank  int32
	link
}

// beam searches breadth first, but keeps only the best positions at each depth; width says how many.
type beam struct {
	places, width int
	workLeft      int

	states, children  []state
	boards, newBoards []uint8  // the states' tiles, one board after another
	history           [][]link // by depth, the links of the states, from which the path is read
	seen              []uint32 // hashes; if two positions share one, the search only misses one of them
	rankCounts        []int32

	estimates, childEstimates []patterndb.Estimate // as the states and the children, if the objective has tables
}

func newBeam(g *grid.Grid, width int) *beam {
	return &beam{
		places: g.Places(), width: width, workLeft: max(maxWork, minDepth*width),
		states: make([]state, 0, width), children: make([]state, 0, 3*width),
		boards: make([]uint8, width*g.Places()), newBoards: make([]uint8, width*g.Places()),
		seen: make([]uint32, 1<<seenBits),
	}
}

// search returns a path that meets the objective or, failing that, one to the cheapest position that it met.
func (b *beam) search(ctx context.Context, o *objective, p grid.Position) grid.Path {
	best := state{total: o.total(p, b.places), link: link{gap: p.Gap, back: p.Gap}}
	bestLength := 0
	b.states = append(b.states[:0], best)
	b.history = nil
	copy(b.boards, p.Homes[:b.places])
	clear(b.seen)
	if o.tables != nil {
		b.estimates = append(b.estimates[:0], o.estimate(p))
	}
	for length := 1; !best.total.misplaced.empty() && length < bestLength+maxStall; length++ {
		if len(b.states) == 0 || b.workLeft <= 0 || ctx.Err() != nil {
			break
		}
		b.expand(o)
		if o.tables != nil {
			b.addEstimates(o)
		}
		for i := range b.children {
			child := &b.children[i]
			if child.beats(&best) {
				best = *child
				bestLength = length
			}
		}
		b.keepBest(o)
	}
	path := make(grid.Path, bestLength)
	at := best.link
	for i := range slices.Backward(path) {
		path[i] = at.gap
		if i > 0 {
			at = b.history[i-1][at.parent]
		}
	}
	return path
}

func (s *state) beats(other *state) bool {
	done := s.total.misplaced.empty()
	if done != other.total.misplaced.empty() {
		return done
	}
	return s.total.cost < other.total.cost
}

func (b *beam) expand(o *objective) {
	children := b.children[:0]
	for i := range b.states {
		s := &b.states[i]
		for _, to := range o.neighbours[s.gap] {
			if to != s.back {
				total := o.moved(s.total, b.boards[i*b.places+int(to)], to, s.gap)
				children = append(children, state{total, o.rank(total, to), link{uint16(i), to, s.gap}})
			}
		}
	}
	b.children = children
}

// addEstimates adds to each child's cost what its move changes in the tables.
func (b *beam) addEstimates(o *objective) {
	b.childEstimates = slices.Grow(b.childEstimates[:0], cap(b.children))[:len(b.children)]
	for i := range b.children {
		child, e := &b.children[i], &b.childEstimates[i]
		*e = b.estimates[child.parent]
		e.Home = o.number[b.boards[int(child.parent)*b.places+int(child.gap)]]
		e.From, e.To = o.number[child.gap], o.number[child.back]
	}
	o.tables.Move(b.childEstimates)
	for i := range b.children {
		change := viewMoveCost * int32(b.childEstimates[i].Change-b.estimates[b.children[i].parent].Change)
		b.children[i].total.cost += change
		b.children[i].rank += change
	}
}

// keepBest replaces the states with the best children, leaving out those that were seen before.
func (b *beam) keepBest(o *objective) {
	cut, roomAtCut := b.cutoff()
	states := b.states[:0]
	links := make([]link, 0, min(b.width, len(b.children)))
	b.estimates = b.estimates[:0]
	n := b.places
	for i := range b.children {
		child := &b.children[i]
		if child.rank == cut {
			roomAtCut--
		}
		if child.rank > cut || child.rank == cut && roomAtCut < 0 {
			continue
		}
		slot := &b.seen[child.total.hash>>(32-seenBits)]
		if *slot == child.total.hash {
			continue
		}
		*slot = child.total.hash
		board := b.newBoards[len(states)*n:]
		parent := b.boards[int(child.parent)*n:][:n]
		copy(board, parent)
		board[child.back] = parent[child.gap]
		states = append(states, *child)
		links = append(links, child.link)
		if o.tables != nil {
			b.estimates = append(b.estimates, b.childEstimates[i])
		}
	}
	b.states = states
	b.history = append(b.history, links)
	b.boards, b.newBoards = b.newBoards, b.boards
	b.workLeft -= len(states)
}

// cutoff returns the worst rank that fits within the width, and how many children of that rank fit.
func (b *beam) cutoff() (cut, room int32) {
	low, high := int32(math.MaxInt32), int32(0)
	for i := range b.children {
		low = min(low, b.children[i].rank)
		high = max(high, b.children[i].rank)
	}
	counts := append(b.rankCounts[:0], make([]int32, high-low+1)...)
	for i := range b.children {
		counts[b.children[i].rank-low]++
	}
	b.rankCounts = counts
	room = int32(b.width)
	for cut = low; cut < high && counts[cut-low] < room; cut++ {
		room -= counts[cut-low]
	}
	return cut, room
}
