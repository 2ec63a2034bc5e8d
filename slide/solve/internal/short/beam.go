package short

import (
	"context"
	"math"
	"slices"

	"crosslide/slide/solve/internal/grid"
)

// The limits count work, not time, so that a board always gets the same answer.
const (
	usualWork = 3_000_000 // about how many positions are kept for a well-mixed board
	maxWork   = 2 * usualWork
	maxWidth  = 1 << 14
	patience  = 60 // moves without a new lowest cost
	seenBits  = 18
)

// link is a move from a position of the step before.
type link struct {
	parent    uint16
	gap, back uint8
}

type state struct {
	total term
	rank  int32
	link
}

// beam searches breadth first, but keeps only the best positions of each step.
type beam struct {
	places, width int
	workLeft      int

	states, children  []state
	boards, newBoards []uint8  // those of the states, end to end
	history           [][]link // of the states of every step
	seen              []uint32 // hashes; a mix-up only loses a position
	rankCounts        []int32
}

func newBeam(g *grid.Grid, width int) *beam {
	return &beam{
		places: g.Places(), width: width, workLeft: maxWork,
		states: make([]state, 0, width), children: make([]state, 0, 3*width),
		boards: make([]uint8, width*g.Places()), newBoards: make([]uint8, width*g.Places()),
		seen: make([]uint32, 1<<seenBits),
	}
}

// search returns a path that meets the objective or, failing that, one to the cheapest position that it met.
func (b *beam) search(ctx context.Context, m *objective, p grid.Position) grid.Path {
	best, bestLength := state{total: m.total(p, b.places), link: link{gap: p.Gap, back: p.Gap}}, 0
	b.states, b.history = append(b.states[:0], best), nil
	copy(b.boards, p.Homes[:b.places])
	clear(b.seen)
	for length := 1; !best.total.strays.empty() && length < bestLength+patience; length++ {
		if len(b.states) == 0 || b.workLeft <= 0 || ctx.Err() != nil {
			break
		}
		b.expand(m)
		for i := range b.children {
			if child := &b.children[i]; child.beats(&best) {
				best, bestLength = *child, length
			}
		}
		b.keepBest()
	}
	path, at := make(grid.Path, bestLength), best.link
	for i := range slices.Backward(path) {
		if path[i] = at.gap; i > 0 {
			at = b.history[i-1][at.parent]
		}
	}
	return path
}

func (s *state) beats(other *state) bool {
	if done := s.total.strays.empty(); done != other.total.strays.empty() {
		return done
	}
	return s.total.cost < other.total.cost
}

func (b *beam) expand(m *objective) {
	children := b.children[:0]
	for i := range b.states {
		s := &b.states[i]
		for _, to := range m.neighbours[s.gap] {
			if to != s.back {
				total := m.moved(s.total, b.boards[i*b.places+int(to)], to, s.gap)
				children = append(children, state{total, m.rank(total, to), link{uint16(i), to, s.gap}})
			}
		}
	}
	b.children = children
}

// keepBest makes states of the children that rank within the width and have not been seen.
func (b *beam) keepBest() {
	cut, roomAtCut := b.cutoff()
	states, links, n := b.states[:0], make([]link, 0, min(b.width, len(b.children))), b.places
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
		board, parent := b.newBoards[len(states)*n:], b.boards[int(child.parent)*n:][:n]
		copy(board, parent)
		board[child.back] = parent[child.gap]
		states, links = append(states, *child), append(links, child.link)
	}
	b.states, b.history = states, append(b.history, links)
	b.boards, b.newBoards = b.newBoards, b.boards
	b.workLeft -= len(states)
}

// cutoff returns the worst rank that fits within the width, and how many children of that rank fit.
func (b *beam) cutoff() (cut, room int32) {
	low, high := int32(math.MaxInt32), int32(0)
	for i := range b.children {
		low, high = min(low, b.children[i].rank), max(high, b.children[i].rank)
	}
	counts := append(b.rankCounts[:0], make([]int32, high-low+1)...)
	for i := range b.children {
		counts[b.children[i].rank-low]++
	}
	b.rankCounts = counts
	for cut, room = low, int32(b.width); cut < high && counts[cut-low] < room; cut++ {
		room -= counts[cut-low]
	}
	return cut, room
}
