package typed

import (
	"slices"

	"crosslide/cross"
)

// shape is a board of any form while it is being read. The text shows its equations across. Which squares
// the signs between two rows join is found in links.go, and that gives the equations down.
type shape struct {
	block    block
	nodes    []node // the squares and targets, in reading order
	rowStart []int  // the index of each row's first node, and then the number of nodes
	across   []equation
	links    []link
	// exact says that the numbers line gives the board's kind and size, as Write does for a board with an
	// empty row or column, or with a square on no line. Elsewhere such a square is a slip.
	exact bool
}

// node is a square or a target.
type node struct {
	item
	row        int
	inEquation bool // across
}

// link is a sign or an = between two rows.
type link struct {
	item
	row int // of the squares above it
}

// equation is a line of the board: its operands and then its result, as indexes of nodes.
type equation struct {
	nodes     []int
	signs     []cross.Sign
	signLines []int // the line of text that each sign is on
}

func (e equation) result() int { return e.nodes[len(e.nodes)-1] }

// newShape reads the rows of a block.
func newShape(b block, exact bool) (*shape, error) {
	s := &shape{block: b.trimmed(exact), exact: exact}
	if err := s.block.check(); err != nil {
		return nil, err
	}
	for i, r := range s.block {
		if i%2 == 1 {
			for _, it := range r.items {
				s.links = append(s.links, link{it, i / 2})
			}
			continue
		}
		s.rowStart = append(s.rowStart, len(s.nodes))
		if err := s.readRow(r, i/2); err != nil {
			return nil, err
		}
	}
	s.rowStart = append(s.rowStart, len(s.nodes))
	return s, nil
}

// The faults that an equation can have, whether it runs across or down.
const (
	noResult    = "has no = and result"
	noOperator  = "has no sign before its ="
	afterResult = "goes on after its result; Cross Numbers plays only equations that end in = and one number"
)

// readRow reads a row's equations, and the squares that stand alone because they are only on a line down.
func (s *shape) readRow(r itemRow, row int) error {
	for items := r.items; len(items) > 0; {
		// A run is squares with a sign or an = between each two.
		length := 1
		for length < len(items) && items[length].isSquare() != items[length-1].isSquare() {
			length++
		}
		run := items[:length]
		items = items[length:]
		equals := slices.IndexFunc(run, item.isEquals)
		switch {
		case !run[0].isSquare() || !run[length-1].isSquare():
			return errorAt(r.number, "expected a square on each side of every sign, found %s", r.quoted())
		case length == 1:
		case equals < 0:
			return errorAt(r.number, "an equation in this row %s", noResult)
		case equals < length-2:
			return errorAt(r.number, "an equation in this row %s", afterResult)
		case length == 3:
			return errorAt(r.number, "an equation in this row %s", noOperator)
		}
		s.addRun(run, row, r.number)
	}
	if len(s.nodes)-s.rowStart[row] > maxSide {
		return errTooLarge(r.number)
	}
	return nil
}

func (s *shape) addRun(run []item, row, lineNumber int) {
	var e equation
	for _, it := range run {
		switch it.kind {
		case squareItem:
			e.nodes = append(e.nodes, len(s.nodes))
			s.nodes = append(s.nodes, node{it, row, len(run) > 1})
		case signItem:
			e.signs = append(e.signs, it.sign)
			e.signLines = append(e.signLines, lineNumber)
		}
	}
	if len(run) > 1 {
		s.across = append(s.across, e)
	}
}

func (s *shape) nodeLine(n int) int { return s.block[2*s.nodes[n].row].number }
func (s *shape) linkLine(l int) int { return s.block[2*s.links[l].row+1].number }

// down follows the links to give the equations down, column by column.
func (s *shape) down(a *arrangement) []equation {
	var down []equation
	for first := range s.nodes {
		if a.linkAbove[first] != none || a.linkBelow[first] == none {
			continue
		}
		e := equation{nodes: []int{first}}
		for l := a.linkBelow[first]; l != none; l = a.linkBelow[e.result()] {
			e.nodes = append(e.nodes, slices.Index(a.linkAbove[:], l))
			if !s.links[l].isEquals() {
				e.signs = append(e.signs, s.links[l].sign)
				e.signLines = append(e.signLines, s.linkLine(int(l)))
			}
		}
		down = append(down, e)
	}
	slices.SortStableFunc(down, func(e, f equation) int { return int(a.column[e.nodes[0]] - a.column[f.nodes[0]]) })
	return down
}

// boards returns the ways to read the arranged shape, the likeliest first. They differ in whether a number
// after = that is on no other line is a square, as in a crossword, or a target, as in a grid.
func (s *shape) boards(a *arrangement, set settings) []*board {
	equations := append(slices.Clone(s.across), s.down(a)...)
	lineCount := make([]int, len(s.nodes))
	for _, e := range equations {
		for _, n := range e.nodes {
			lineCount[n]++
		}
	}
	isTarget := make([]bool, len(s.nodes))
	allTargets := true
	for _, e := range equations {
		result := s.nodes[e.result()].square
		markedAsSquare := set.results == targetsWord && result.bracket == '['
		isTarget[e.result()] = result.given && lineCount[e.result()] == 1 && !markedAsSquare
		allTargets = allTargets && isTarget[e.result()]
	}
	withSquares := s.board(a, equations, make([]bool, len(s.nodes)), set)
	withTargets := s.board(a, equations, isTarget, set)
	switch {
	case set.results == crosswordWord:
		return []*board{withSquares}
	case set.results == targetsWord:
		return []*board{withTargets}
	case allTargets:
		return []*board{withTargets, withSquares}
	}
	return []*board{withSquares, withTargets}
}

// board lays the equations out, with these nodes as targets and the others as squares.
func (s *shape) board(a *arrangement, equations []equation, isTarget []bool, set settings) *board {
	b := &board{firstLine: s.block[0].number, lastLine: s.block[len(s.block)-1].number}
	if s.exact {
		b.width, b.height = set.Width, set.Height
	}
	for n, node := range s.nodes {
		if !isTarget[n] {
			b.width = max(b.width, int(a.column[n])+1)
			b.height = max(b.height, node.row+1)
		}
	}
	indexOf := func(n int) int { return s.nodes[n].row*b.width + int(a.column[n]) }
	for n, node := range s.nodes {
		switch {
		case !isTarget[n]:
			b.squares = append(b.squares, placedSquare{node.square, indexOf(n), s.nodeLine(n)})
		case node.square.mayBeNegative():
			b.fault = errBrackets(s.nodeLine(n), node.square, set.base())
		}
	}
	for i, e := range equations {
		l := cross.Line{Signs: make([]cross.Sign, len(e.signs))}
		for _, n := range e.nodes {
			if isTarget[n] {
				l.Target = s.nodes[n].square.value
			} else {
				l.Squares = append(l.Squares, indexOf(n))
			}
		}
		b.lines = append(b.lines, l)
		for position, sign := range e.signs {
			b.setSign(i, position, sign, e.signLines[position])
		}
	}
	return b
}
