package patterndb

import (
	"encoding/binary"
	"math"
	"slices"
)

// node is a position in the search.
type node struct {
	board  board
	parent uint32 // an index in the level above
	step   step   // the move that led here
}

// bound is what one view knows about a node.
type bound struct {
	patterns [searchGroups]pattern
	// slack is how many more moves may lead away from the goal before it is out of reach in this round.
	slack int32
}

// level is a list of nodes at one depth of the search.
type level struct {
	nodes  []node
	bounds [maxViews][]bound // by view, then as the nodes
}

// resize sets the number of nodes, and keeps those that were there.
func (l *level) resize(nodes, views int) {
	l.nodes = resized(l.nodes, nodes)
	for view := range views {
		l.bounds[view] = resized(l.bounds[view], nodes)
	}
}

func resized[T any](s []T, length int) []T { return slices.Grow(s, max(0, length-len(s)))[:length] }

// maxBatch is the most nodes that are expanded together. Each has up to three moves, so a move of a
// batch can be numbered in a byte.
const maxBatch = 84

// change is what a move does to a bound.
type change struct {
	pattern pattern // the new pattern of the group that moves
	slack   int16
	group   uint16
}

// expander turns nodes into their children. It takes a batch through one short loop after another.
// No loop has a branch that depends on the data, so the processor mispredicts nothing and can wait for
// many reads from memory at once. The arrays have 256 entries so that a byte needs no bounds check.
type expander struct {
	*Tables
	seen transpositionTable
	// The views before firstView are left out. Those from firstPassive on are kept up to date, but rule no move out.
	firstView, firstPassive int

	alive [256]uint8  // the numbers of the moves that are not ruled out yet
	words [256]uint32 // for each of those, an address and then what was read there

	// These are indexed by the number of the move. listMoves writes a little past the last move.
	steps   [256 + 4]byte
	parent  [256 + 4]uint8 // an index in the batch
	tiles   [256]uint8     // the home of the tile that moves
	boards  [256]board
	changes [maxViews][256]change
}

// expand takes the parents from index first up to end, and appends to children those of their children
// that are new and may still reach the goal in movesLeft.
func (e *expander) expand(children, parents *level, first, end, movesLeft int) {
	alive := e.listMoves(parents.nodes[first:end])
	for i := e.firstView; i < len(e.views); i++ {
		v := &e.views[i]
		changes := &e.changes[i]
		leastSlack := int16(0)
		if i >= e.firstPassive {
			leastSlack = math.MinInt16
		}
		e.findPatterns(alive, parents.bounds[i][first:end], v, changes)
		gather(e.words[:len(alive)], v.transitions)
		e.movePatterns(alive, v, changes)
		gather(e.words[:len(alive)], v.bits)
		alive = e.dropDistant(alive, changes, leastSlack)
	}
	alive = e.dropSeen(alive, movesLeft)
	old := len(children.nodes)
	children.resize(old+len(alive), len(e.views))
	e.makeNodes(children.nodes[old:], alive, uint32(first))
	for i := e.firstView; i < len(e.views); i++ {
		e.makeBounds(children.bounds[i][old:], alive, parents.bounds[i][first:end], &e.changes[i])
	}
}

// listMoves numbers the moves of a batch. It writes four steps for each parent with one store, and
// the next parent overwrites the ones that do not exist.
func (e *expander) listMoves(parents []node) (alive []uint8) {
	t := e.Tables
	count := uint8(0)
	for i := range parents {
		last := parents[i].step
		binary.LittleEndian.PutUint32(e.steps[count:], t.next[last])
		binary.LittleEndian.PutUint32(e.parent[count:], uint32(i)*0x01010101)
		count += t.nextCount[last]
	}
	gapHome := t.gapHome
	for move := range count {
		s := step(e.steps[move])
		before := parents[e.parent[move]].board
		tile := before.home(s.to())
		e.tiles[move] = tile
		e.boards[move] = before ^ board(tile^gapHome)*t.ends[s] // swaps the tile and the gap
	}
	return t.counting[:count]
}

// findPatterns finds the pattern that each move changes, and the address of its transition.
func (e *expander) findPatterns(alive []uint8, parents []bound, v *view, changes *[256]change) {
	for i, move := range alive {
		group := v.groupOf[e.tiles[move]%maxPlaces]
		before := &parents[e.parent[move]]
		p := before.patterns[group]
		e.words[uint8(i)] = uint32(p.layout())*2*maxPlaces + uint32(v.edgeOf[e.steps[move]])
		changes[move] = change{p, int16(before.slack), uint16(group)}
	}
}

// gather replaces each address with what a table holds there. These are the reads that miss the
// processor's cache, and the shorter their loop is, the more of them overlap.
func gather[T uint8 | transition](words []uint32, table []T) {
	for i, address := range words {
		words[i] = uint32(table[address])
	}
}

// movePatterns applies each transition, and finds the address of the new pattern's bit.
func (e *expander) movePatterns(alive []uint8, v *view, changes *[256]change) {
	reorderings := v.reorderings
	rows := rows{searchGroups - 1, v.rowBytes} // as v.rows, but the constant is quicker
	for i, move := range alive {
		p := reorderings.move(changes[move].pattern, transition(e.words[uint8(i)]))
		changes[move].pattern = p
		e.words[uint8(i)] = rows.byteAddress(int(changes[move].group), p)
	}
}

// dropDistant updates each distance and slack, and keeps the moves that have enough slack.
func (e *expander) dropDistant(alive []uint8, changes *[256]change, leastSlack int16) []uint8 {
	kept := uint8(0)
	for i, move := range alive {
		c := &changes[move]
		p, away := c.pattern.updateDistance(c.pattern.bitIn(e.words[uint8(i)]))
		slack := c.slack - away
		c.pattern = p
		c.slack = slack
		e.alive[kept] = move
		kept += uint8(oneIf(slack >= leastSlack))
	}
	return e.alive[:kept]
}

// dropSeen keeps the moves that lead to new boards.
func (e *expander) dropSeen(alive []uint8, movesLeft int) []uint8 {
	kept := uint8(0)
	for _, move := range alive {
		e.alive[kept] = move
		kept += uint8(oneIf(e.seen.add(e.boards[move], movesLeft)))
	}
	return e.alive[:kept]
}

func (e *expander) makeNodes(children []node, alive []uint8, first uint32) {
	for i, move := range alive {
		children[i] = node{e.boards[move], first + uint32(e.parent[move]), step(e.steps[move])}
	}
}

func (e *expander) makeBounds(children []bound, alive []uint8, parents []bound, changes *[256]change) {
	for i, move := range alive {
		child := &children[i]
		c := &changes[move]
		*child = parents[e.parent[move]]
		child.patterns[c.group] = c.pattern
		child.slack = int32(c.slack)
	}
}
