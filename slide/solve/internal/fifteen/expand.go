package fifteen

import (
	"encoding/binary"
	"slices"
)

// node is a position in the search.
type node struct {
	views  [views]standing
	board  board
	step   step   // that led here
	parent uint32 // an index in the level above
}

// standing is how a position looks in one view.
type standing struct {
	patterns [len(groups)]pattern
	slack    int32 // how many more moves may lead away from the goal
}

// batch is the most nodes that are expanded together. Their moves can be numbered in a byte.
const batch = 84

// look is a move as one view sees it.
type look struct {
	pattern pattern // of the group that moves
	slack   int16
	group   uint16
}

// expander turns nodes into their children. It takes a batch through one short loop after another,
// none with a branch that depends on the data, so the processor has many look-ups under way at once
// and nothing to guess wrong.
type expander struct {
	*Tables
	seen recent

	alive [256]uint8  // the numbers of the moves still in question
	words [256]uint32 // for each of those, an address and then what was found there

	// By the number of the move:
	steps  [256 + side]byte
	parent [256 + side]uint8 // an index in the batch
	looks  [views][256]look
	boards [256]board
}

// expand appends the children of a batch that are new and within their slack.
// The batch begins at index first of its level.
func (e *expander) expand(children, parents []node, first, movesLeft int) []node {
	alive := e.listMoves(parents)
	for view := range views {
		e.pickTiles(alive, parents, view, &e.views[view], &e.looks[view])
		gather(e.words[:len(alive)], e.crossings[:])
		e.moveTiles(alive, &e.looks[view])
		gather(e.words[:len(alive)], e.bits[:])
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

// pickTiles finds the pattern that each move changes, and the address of its crossing.
func (e *expander) pickTiles(alive []uint8, parents []node, view int, v *view, looks *[256]look) {
	for i, move := range alive {
		s, parent := step(e.steps[move]), &parents[e.parent[move]]
		group, before := v.group[parent.board.home(s.to())], &parent.views[view&1]
		p := before.patterns[group]
		e.words[uint8(i)] = uint32(p.layout())*edges + uint32(v.edge[s])
		looks[move] = look{p, int16(before.slack), uint16(group)}
	}
}

// gather does the reads that miss the cache. The shorter its loop, the more of them overlap.
func gather[T uint8 | crossing](words []uint32, table []T) {
	for i, address := range words {
		words[i] = uint32(table[address])
	}
}

// moveTiles makes each crossing, and finds the address of the new pattern's bit.
func (e *expander) moveTiles(alive []uint8, looks *[256]look) {
	t := e.Tables
	for i, move := range alive {
		p := t.cross(looks[move].pattern, crossing(e.words[uint8(i)]))
		looks[move].pattern, e.words[uint8(i)] = p, p.byteAddress()
	}
}

func (e *expander) dropDistant(alive []uint8, looks *[256]look) []uint8 {
	kept := uint8(0)
	for i, move := range alive {
		l := &looks[move]
		p, away := l.pattern.measure(l.pattern.bitIn(e.words[uint8(i)]))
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
		e.boards[move] = b ^ board(b.home(s.to())^corner)*t.ends[s]
	}
	for _, move := range alive {
		e.alive[kept] = move
		kept += uint8(oneIf(e.seen.add(e.boards[move], movesLeft)))
	}
	return e.alive[:kept]
}

func (e *expander) makeChildren(children []node, alive []uint8, parents []node, first uint32) {
	for i, move := range alive {
		child := &children[i]
		child.board, child.step, child.parent = e.boards[move], step(e.steps[move]), first+uint32(e.parent[move])
		child.views = parents[e.parent[move]].views
		child.views[0].take(&e.looks[0][move])
		child.views[1].take(&e.looks[1][move])
	}
}

func (s *standing) take(l *look) { s.patterns[l.group], s.slack = l.pattern, int32(l.slack) }
