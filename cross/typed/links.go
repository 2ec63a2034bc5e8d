package typed

import (
	"slices"

	"crosslide/cross/lex"
)

// This file finds which square above and which square below each link joins. It is a depth-first search.
// The text's spacing narrows the choices, and the rest follows from two facts: every equation down reads
// "square sign square = square", and all the equations must fit on one board.

const (
	maxNodes = maxSide * maxSide
	none     = -1
	// maxSearchSteps ends the search of a board whose spacing says nothing, and which has too many readings to try.
	maxSearchSteps = 20_000
)

// arrangement is what the links that are settled so far say about each node. It is a value, so that the
// search can go back by dropping its copy.
type arrangement struct {
	linkAbove, linkBelow [maxNodes]int16 // an index of links, or none
	// Nodes that equations connect are in one group, and their columns count from the same place.
	group, column [maxNodes]int16
}

// arrange settles every link. It trusts a text that lines up. Unless onlyAligned, it then takes the one
// arrangement that is possible at all, or else the one that the spacing comes near to.
func (s *shape) arrange(onlyAligned bool) (*arrangement, error) {
	var alignedFault error
	rulers := s.exactRulers()
	for _, r := range rulers {
		search := s.search(r.touching)
		if len(search.found) == 1 {
			return s.placeGroups(&search.found[0], r), nil
		}
		if alignedFault == nil {
			alignedFault = search.fault
		}
	}
	if onlyAligned {
		return nil, alignedFault
	}
	free := s.search(nil)
	if len(free.found) == 0 && free.steps < maxSearchSteps {
		return nil, alignedFault
	}
	if len(free.found) == 1 && free.steps < maxSearchSteps {
		return s.placeGroups(&free.found[0], rulers[0]), nil
	}
	var near []arrangement
	for _, r := range s.roughRulers() {
		near = append(near, s.search(r.nearest).found...)
	}
	if len(slices.Compact(near)) == 1 {
		return s.placeGroups(&near[0], rulers[0]), nil
	}
	return nil, alignedFault
}

// chooser returns which of a row's squares a sign stands over or under, or none.
type chooser func(signRow itemRow, sign item, squareRow itemRow, squares []node) int

// linkSearch is one search for arrangements.
type linkSearch struct {
	*shape
	choose chooser       // nil allows any square
	found  []arrangement // at most two
	steps  int
	fault  error // what stopped the search where it got furthest
	depth  int   // the link at which that was
}

func (s *shape) search(choose chooser) *linkSearch {
	var a arrangement
	for n := range a.group {
		a.linkAbove[n] = none
		a.linkBelow[n] = none
		a.group[n] = int16(n)
	}
	for _, e := range s.across {
		for position, n := range e.nodes {
			a.group[n] = int16(e.nodes[0])
			a.column[n] = int16(position)
		}
	}
	search := &linkSearch{shape: s, choose: choose}
	search.settle(a, 0, 0, 0)
	return search
}

// settle tries each way to join link l and those after it. Links never cross, so the nodes before
// firstAbove and firstBelow are out of their reach.
func (s *linkSearch) settle(a arrangement, l, firstAbove, firstBelow int) {
	if l == len(s.links) {
		if s.canPass(&a, l, firstAbove, len(s.nodes)) {
			s.found = append(s.found, a)
		}
		return
	}
	row := s.links[l].row
	for _, above := range s.candidates(l, row, firstAbove) {
		if !s.canPass(&a, l, firstAbove, above) || !s.canHang(&a, l, above) {
			continue
		}
		for _, below := range s.candidates(l, row+1, firstBelow) {
			s.steps++
			if len(s.found) > 1 || s.steps > maxSearchSteps {
				return
			}
			next := a
			next.linkBelow[above] = int16(l)
			next.linkAbove[below] = int16(l)
			if s.merge(&next, above, below) {
				s.settle(next, l+1, above+1, below+1)
			} else {
				s.failOnSpacing(l)
			}
		}
	}
}

// candidates lists the nodes of a row, from first on, that link l may join.
func (s *linkSearch) candidates(l, row, first int) []int {
	start, end := s.rowStart[row], s.rowStart[row+1]
	if s.choose != nil {
		chosen := s.choose(s.block[2*s.links[l].row+1], s.links[l].item, s.block[2*row], s.nodes[start:end])
		if chosen == none || start+chosen < first {
			s.failOnSpacing(l)
			return nil
		}
		return []int{start + chosen}
	}
	var all []int
	for n := max(start, first); n < end; n++ {
		all = append(all, n)
	}
	return all
}

// canPass reports whether the nodes from first up to end can do without a link below them.
func (s *linkSearch) canPass(a *arrangement, l, first, end int) bool {
	for n := first; n < end; n++ {
		above := a.linkAbove[n]
		switch {
		case above != none && !s.links[above].isEquals():
			return s.fail(l, s.nodeLine(n), "the equation that runs down to %s in this row %s", s.nodes[n].quoted(), noResult)
		case above == none && !s.nodes[n].inEquation && !s.exact:
			return s.fail(l, s.nodeLine(n), "%s in this row is on no equation; a sign is missing beside it, above it or below it", s.nodes[n].quoted())
		}
	}
	return true
}

// canHang reports whether link l can go on from a node.
func (s *linkSearch) canHang(a *arrangement, l, n int) bool {
	above := a.linkAbove[n]
	switch {
	case above != none && s.links[above].isEquals():
		return s.fail(l, s.linkLine(l), "an equation down %s", afterResult)
	case above == none && s.links[l].isEquals():
		return s.fail(l, s.linkLine(l), "an equation down %s", noOperator)
	}
	return true
}

func (s *linkSearch) failOnSpacing(l int) {
	s.fail(l, s.linkLine(l), "cannot tell which squares %s joins; line it up with one square above and one below", s.links[l].quoted())
}

// fail notes a fault, unless the search has been further. It returns false.
func (s *linkSearch) fail(l, lineNumber int, format string, args ...any) bool {
	if s.choose != nil && (s.fault == nil || l > s.depth) {
		s.fault = errorAt(lineNumber, format, args...)
		s.depth = l
	}
	return false
}

func (it item) quoted() string {
	if it.text == "" {
		return "an empty cell"
	}
	return lex.Quote(it.text)
}

// merge puts two nodes in one column. It reports whether the squares of each row are then still in order.
func (s *shape) merge(a *arrangement, above, below int) bool {
	kept, merged := a.group[above], a.group[below]
	shift := a.column[above] - a.column[below]
	if kept == merged {
		return shift == 0
	}
	for n := range s.nodes {
		if a.group[n] == merged {
			a.group[n] = kept
			a.column[n] += shift
		}
	}
	previous := none
	for n := range s.nodes {
		if a.group[n] != kept {
			continue
		}
		// Each node between the two needs a column of its own.
		if previous != none && s.nodes[previous].row == s.nodes[n].row && int(a.column[n]-a.column[previous]) < n-previous {
			return false
		}
		previous = n
	}
	return true
}

// placeGroups makes all the columns count from the board's left edge. No equation joins one group to
// another, so only the spacing says where each lies.
func (s *shape) placeGroups(a *arrangement, r ruler) *arrangement {
	textColumns := s.textColumns(r)
	var placed []int
	for _, first := range s.leftToRight(textColumns) {
		if slices.Contains(placed, first) {
			continue
		}
		var members []int
		least := a.column[first]
		for n := range s.nodes {
			if a.group[n] == a.group[first] {
				members = append(members, n)
				least = min(least, a.column[n])
			}
		}
		for shift := int16(textColumns[first]) - least; ; shift = 1 {
			for _, n := range members {
				a.column[n] += shift
			}
			if !s.collide(a, members, placed) {
				break
			}
		}
		placed = append(placed, members...)
	}
	return a
}

// leftToRight lists the nodes in the order of their columns in the text.
func (s *shape) leftToRight(textColumns []int) []int {
	order := make([]int, len(s.nodes))
	for n := range order {
		order[n] = n
	}
	slices.SortStableFunc(order, func(m, n int) int { return textColumns[m] - textColumns[n] })
	return order
}

// collide reports whether a node of one list is in the place of a node of the other.
func (s *shape) collide(a *arrangement, some, others []int) bool {
	return slices.ContainsFunc(some, func(m int) bool {
		return slices.ContainsFunc(others, func(n int) bool { return s.nodes[m].row == s.nodes[n].row && a.column[m] == a.column[n] })
	})
}
