package propagate

import "math/bits"

// exactOpen is the most open squares for which MarkUsed leaves out the ways that repeat a number
// against distinct or the bank. That is all that the grades need. With more open squares it may keep a
// candidate that only such ways use, which is safe, since the board breaks if they are ever filled in.
const exactOpen = 3

// manyWays is where CountWays stops counting.
const manyWays = 1 << 40

// MarkUsed works out which candidates the traced line can use, and reports whether it can be finished at all.
func (s *Propagator) MarkUsed() bool {
	clear(s.used)
	s.clearMarks()
	switch {
	case s.root == dead:
		return false
	case s.board.stock != nil && bits.OnesCount16(s.open) <= exactOpen:
		return s.useInStock(s.root, 0)
	}
	s.useAll(s.root)
	return true
}

// Used returns the candidates of an open slot that MarkUsed found a use for.
func (s *Propagator) Used(slot int) Set { return s.used[slot*s.board.words:][:s.board.words] }

// Narrow strikes out the candidates that MarkUsed found no use for, which breaks the board if the line cannot be finished.
func (s *Propagator) Narrow(finishes bool) {
	if !finishes {
		s.board.Broken = true
		return
	}
	for slot := range s.openSlots {
		s.board.Keep(s.squares[slot], s.Used(slot))
	}
}

func (s *Propagator) clearMarks() {
	s.Meter.Spent += int64(len(s.edges))
	for i := range s.nodes {
		s.nodes[i].mark = 0
	}
}

// useAll marks the candidates on every path from a node.
func (s *Propagator) useAll(from int32) {
	n := &s.nodes[from]
	n.mark = 1
	st := &s.stages[n.stage]
	for e := n.firstEdge; e != 0; e = s.edges[e].next {
		for i, index := range st.picksOf(s.edges[e].option) {
			s.Used(st.slots[i]).Add(int(index))
		}
		to := s.edges[e].to
		if s.nodes[to].mark == 0 {
			s.useAll(to)
		}
	}
}

// useInStock marks the candidates on each path from a node that the stock of numbers allows, given the
// depth indexes picked on the way there. It reports whether there is such a path. With so few open
// squares, each stage fills one slot.
func (s *Propagator) useInStock(from int32, depth int) bool {
	if from == arrived {
		return true
	}
	n := &s.nodes[from]
	st := &s.stages[n.stage]
	used := s.Used(st.slots[0])
	found := false
	exhausted := true
	// A node of the last stage is marked once all its candidates are. A later visit has nothing to
	// add, and may stop at the first path.
	for e := n.firstEdge; e != 0 && !(found && n.mark != 0); e = s.edges[e].next {
		s.Meter.Spent++
		index := st.picks[s.edges[e].option]
		to := s.edges[e].to
		s.picked[depth] = index
		if s.inStock(index, s.picked[:depth]) && s.useInStock(to, depth+1) {
			used.Add(int(index))
			found = true
		}
		exhausted = exhausted && to == arrived && used.Has(int(index))
	}
	if exhausted {
		n.mark = 1
	}
	return found
}

// inStock reports whether a line can hold an index as well as those that it has picked.
func (s *Propagator) inStock(index uint16, picked []uint16) bool {
	repeats := 0
	for _, other := range picked {
		if other == index {
			repeats++
		}
	}
	return repeats == 0 || repeats < s.board.Copies(int(index))
}

// CountWays returns how many ways the traced line has, repeats included.
func (s *Propagator) CountWays() int64 {
	s.clearMarks()
	s.nodes[arrived].mark = 1
	return s.countFrom(s.root)
}

func (s *Propagator) countFrom(from int32) int64 {
	n := &s.nodes[from]
	if n.mark == 0 {
		for e := n.firstEdge; e != 0; e = s.edges[e].next {
			n.mark = min(n.mark+s.countFrom(s.edges[e].to), manyWays)
		}
	}
	return n.mark
}

// EachWay calls visit with each way of finishing the traced line, repeats included. Visit gets
// an index for each slot; those of settled slots mean nothing.
func (s *Propagator) EachWay(visit func(indexes []uint16)) { s.walk(s.root, visit) }

func (s *Propagator) walk(from int32, visit func([]uint16)) {
	if from == arrived {
		visit(s.picked[:len(s.squares)])
		return
	}
	st := &s.stages[s.nodes[from].stage]
	for e := s.nodes[from].firstEdge; e != 0; e = s.edges[e].next {
		s.Meter.Spent++
		for i, index := range st.picksOf(s.edges[e].option) {
			s.picked[st.slots[i]] = index
		}
		s.walk(s.edges[e].to, visit)
	}
}
