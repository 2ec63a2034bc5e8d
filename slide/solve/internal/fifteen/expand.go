package fifteen

import (
	"encoding/binary"
	"slices"
)

// node is a position in the search.
type node struct {
	board    board
	patterns [views][len(groups)]pattern
	slack    [views]int8 // how many more moves may lead away from the goal
	step     step        // that led here
	parent   uint32      // an index in the level above
}

// batch is the most nodes that are expanded together. Their moves can be numbered in a byte.
const batch = 64

// look is a move as one view sees it.
type look struct {
	pattern pattern // of the group that moves
	slack   int8
	group   uint8
}

// expander turns nodes into their children. It takes a batch through one short loop after another,
// none with a branch that depends on the data, so the processor has many look-ups under way at once
// and nothing to guess wrong. The arrays go by the number of the move.
type expander struct {
	*Tables
	seen   recent
	steps  [256 + side]byte
	parent [256 + side]uint8 // an index in the batch
	looks  [views][256]look
	boards [256]board
	alive  [256]uint8 // the moves still in question
}

// expand appends the children of a batch that are new and within their slack.
// The batch begins at index first of its level.
func (e *expander) expand(children, parents []node, first, movesLeft int) []node {
	alive := e.listMoves(parents)
	for view := range views {
		e.moveTiles(alive, parents, view)
		alive = e.dropDistant(alive, &e.looks[view])
	}
	alive = e.dropSeen(alive, parents, movesLeft)
	old := len(children)
	children = slices.Grow(children, len(alive))[:old+len(alive)]
	e.makeChildren(children[old:], alive, parents, uint32(first))
	return children
}

// listMoves writes all of a parent's moves with one store; the next parent overwrites those it lacks.
func (e *expander) listMoves(parents []node) (alive []uint8) {
	t, count := e.Tables, uint8(0)
	for i := range parents {
		last := parents[i].step
		binary.LittleEndian.PutUint32(e.steps[count:], t.next[last])
		binary.LittleEndian.PutUint32(e.parent[count:], uint32(i)*0x01010101)
		count += t.nextCount[last]
	}
	return t.counting[:count]
}

func (e *expander) moveTiles(alive []uint8, parents []node, view int) {
	t, view := e.Tables, view&1
	v, looks := &t.views[view], &e.looks[view]
	for _, move := range alive {
		s, parent := step(e.steps[move]), &parents[e.parent[move]]
		group := v.group[parent.board.home(s.to())]
		looks[move] = look{t.cross(parent.patterns[view][group], v.edge[s]), parent.slack[view], group}
	}
}

func (e *expander) dropDistant(alive []uint8, looks *[256]look) []uint8 {
	t, kept := e.Tables, uint8(0)
	for _, move := range alive {
		l := &looks[move]
		p, away := l.pattern.measure(t.bit(l.pattern))
		slack := l.slack - away
		l.pattern, l.slack = p, slack
		e.alive[kept] = move
		kept += uint8(oneIf(slack >= 0))
	}
	return e.alive[:kept]
}

func (e *expander) dropSeen(alive []uint8, parents []node, movesLeft int) []uint8 {
	t, kept := e.Tables, uint8(0)
	for _, move := range alive {
		s, b := step(e.steps[move]), parents[e.parent[move]].board
		b ^= board(b.home(s.to())^corner) * t.ends[s]
		e.boards[move], e.alive[kept] = b, move
		kept += uint8(oneIf(e.seen.add(b, movesLeft)))
	}
	return e.alive[:kept]
}

func (e *expander) makeChildren(children []node, alive []uint8, parents []node, first uint32) {
	for i, move := range alive {
		child, plain, mirror := &children[i], &e.looks[0][move], &e.looks[1][move]
		child.board, child.step, child.parent = e.boards[move], step(e.steps[move]), first+uint32(e.parent[move])
		child.patterns = parents[e.parent[move]].patterns
		child.patterns[0][plain.group], child.slack[0] = plain.pattern, plain.slack
		child.patterns[1][mirror.group], child.slack[1] = mirror.pattern, mirror.slack
	}
}
