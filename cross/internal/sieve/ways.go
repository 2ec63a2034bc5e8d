package sieve

import (
	"math/bits"
	"slices"
)

// exactOpen is the most open squares for which Sift heeds that a line repeats no number under
// distinct. That covers the grades; past it, Sift may keep a candidate that only repeats use.
const exactOpen = 3

// manyWays is where CountWays stops counting.
const manyWays = 1 << 40

// Sift works out which candidates the traced line can use, and reports whether it can be finished at all.
func (s *Sieve) Sift() bool {
	size := len(s.squares) * s.board.words
	s.used = slices.Grow(s.used[:0], size)[:size]
	clear(s.used)
	s.clearMarks()
	switch {
	case s.root == dead:
		return false
	case s.puzzle.Distinct && bits.OnesCount16(s.open) <= exactOpen:
		return s.useDistinct(s.root, 0)
	}
	s.useAll(s.root)
	return true
}

// Used returns the candidates of an open slot that Sift found a use for.
func (s *Sieve) Used(slot int) Set { return s.used[slot*s.board.words:][:s.board.words] }

// Narrow strikes out the candidates that the traced line cannot use.
func (s *Sieve) Narrow() {
	if !s.Sift() {
		s.board.Broken = true
		return
	}
	for open := s.open; open != 0; open &= open - 1 {
		slot := bits.TrailingZeros16(open)
		s.board.Keep(s.squares[slot], s.Used(slot))
	}
}

func (s *Sieve) clearMarks() {
	s.Meter.Spent += int64(len(s.edges))
	for i := range s.nodes {
		s.nodes[i].mark = 0
	}
}

func (s *Sieve) useAll(from int32) {
	n := &s.nodes[from]
	n.mark = 1
	st := &s.stages[n.stage]
	for e := n.firstEdge; e != 0; e = s.edges[e].next {
		for i, index := range st.picksOf(s.edges[e].option) {
			s.Used(st.slots[i]).Add(int(index))
		}
		if to := s.edges[e].to; s.nodes[to].mark == 0 {
			s.useAll(to)
		}
	}
}

// useDistinct marks the paths that repeat none of the depth numbers picked so far, and reports whether
// there is one. With so few open squares each stage fills one slot. A last node is marked once
// all its options are used, and after that one path through it is enough.
func (s *Sieve) useDistinct(from int32, depth int) bool {
	if from == arrived {
		return true
	}
	n := &s.nodes[from]
	st := &s.stages[n.stage]
	used, found, spent := s.Used(st.slots[0]), false, true
	for e := n.firstEdge; e != 0 && !(found && n.mark != 0); e = s.edges[e].next {
		s.Meter.Spent++
		index, to := st.picks[s.edges[e].option], s.edges[e].to
		s.picked[depth] = index
		if !slices.Contains(s.picked[:depth], index) && s.useDistinct(to, depth+1) {
			used.Add(int(index))
			found = true
		}
		spent = spent && to == arrived && used.Has(int(index))
	}
	if spent {
		n.mark = 1
	}
	return found
}

// CountWays returns how many ways the traced line has, repeats included.
func (s *Sieve) CountWays() int64 {
	s.clearMarks()
	s.nodes[arrived].mark = 1
	return s.countFrom(s.root)
}

func (s *Sieve) countFrom(from int32) int64 {
	n := &s.nodes[from]
	if n.mark == 0 {
		for e := n.firstEdge; e != 0; e = s.edges[e].next {
			n.mark = min(n.mark+s.countFrom(s.edges[e].to), manyWays)
		}
	}
	return n.mark
}

// EachWay calls visit with each way of finishing the traced line, repeats included: the index for
// each open slot, among entries for the others that mean nothing.
func (s *Sieve) EachWay(visit func(indexes []uint16)) { s.walk(s.root, visit) }

func (s *Sieve) walk(from int32, visit func([]uint16)) {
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
