package propagate

import (
	"math/bits"
	"slices"

	"crosslide/cross"
)

// These bound the memory of one trace to some tens of megabytes.
const (
	maxStates = 400_000
	maxEdges  = 2_100_000
)

// The two nodes that have no edges.
const (
	dead    int32 = iota // the target cannot be reached from here
	arrived              // the target has been reached
)

// node stands for a running value from which the target can be reached. Each edge is an option of
// its stage that leads on, so the paths from the root are the ways of finishing the line.
type node struct {
	stage, firstEdge int32
	mark             int64 // for the walk in progress
}

type edge struct{ option, to, next int32 }

// Sieve traces the ways of finishing one line at a time. It is not safe for concurrent use.
type Propagator struct {
	Meter *Meter

	puzzle   *cross.Puzzle
	rules    cross.Rules
	modulus  int64
	within   *cross.Bounds
	whole    bool // no operator gives fractions
	trees    []*branch
	memories map[string]memory

	// The line at hand.
	board    *Board
	squares  []int
	open     uint16
	numbers  [cross.MaxSize]int64
	stages   []stage
	frontier int32 // the states that enter this stage were all found from the target
	states   stateTable
	nodes    []node
	edges    []edge
	root     int32
	stopAt   int64
	gaveUp   bool
	used     []uint64 // a Set for each slot
	picked   [cross.MaxSize]uint16
}

// New returns a sieve for a puzzle's lines.
func New(p *cross.Puzzle, meter *Meter) *Propagator {
	s := &Propagator{Meter: meter}
	s.Load(p)
	return s
}

// Load turns to another puzzle, keeping the buffers, which can be large.
func (s *Propagator) Load(p *cross.Puzzle) {
	s.puzzle, s.rules, s.modulus, s.within = p, p.Rules, int64(p.Rules.Modulus()), p.Rules.Within()
	s.whole, s.trees, s.memories = true, make([]*branch, len(p.Lines)), nil
	longest := max(p.Width, p.Height)
	s.stages = slices.Grow(s.stages[:0], 2*longest)
	s.used = make([]uint64, longest*min(maxWords, (p.Range.Count()+63)/64))
	for _, line := range p.Lines {
		for _, sign := range line.Signs {
			s.whole = s.whole && sign.Op.KeepsWhole && (sign.Prefix == nil || sign.Prefix.KeepsWhole)
		}
	}
}

// Trace finds every way of finishing a line from the board's candidates, repeats allowed. It reports
// false if that takes more work than the allowance, or if the meter runs out.
func (s *Propagator) Trace(b *Board, line int, allowance int64) bool {
	s.turnTo(b, line)
	s.stopAt, s.gaveUp = s.Meter.Spent+allowance, false
	s.stages, s.nodes, s.edges = s.stages[:0], append(s.nodes[:0], node{}, node{}), append(s.edges[:0], edge{})
	goal := s.planLine(line)
	if s.gaveUp {
		return false
	}
	s.states.truncate(0)
	s.workBack(goal)
	s.root = s.follow(0, cross.Value{})
	return !s.gaveUp
}

// turnTo makes a line the one at hand.
func (s *Propagator) turnTo(b *Board, line int) {
	s.board, s.squares, s.open = b, b.Squares(line), 0
	s.Meter.Spent += int64(8 + len(s.squares))
	for slot, square := range s.squares {
		if b.counts[square] > 1 {
			s.open |= 1 << slot
		} else {
			s.numbers[slot] = int64(b.Value(square))
		}
	}
}

func (s *Propagator) openSlots(yield func(slot int) bool) {
	for open := s.open; open != 0 && yield(bits.TrailingZeros16(open)); {
		open &= open - 1
	}
}

// spend counts work and reports whether the trace may go on.
func (s *Propagator) spend(work int) bool {
	s.Meter.Spent += int64(work)
	s.gaveUp = s.gaveUp || s.Meter.Spent > s.stopAt || len(s.states.list) > maxStates || len(s.edges) > maxEdges || s.Meter.Out()
	return !s.gaveUp
}

// apply takes a running value through a stage.
func (s *Propagator) apply(st *stage, running, option cross.Value) (cross.Value, bool) {
	if st.op == nil {
		return option, true
	}
	if st.onRight {
		running, option = option, running
	}
	result, err := st.op.Apply(running, option)
	// Most results need nothing from the rules, and this is the innermost loop.
	needsRules := s.within != nil || s.modulus != 0 && uint64(result.Num) >= uint64(s.modulus)
	if needsRules && err == nil && st.op != equals {
		result, err = s.rules.Reduce(result)
	}
	return result, err == nil
}

// link adds an edge to a node, which it makes first if from is dead.
func (s *Propagator) link(from, stage int32, option int, to int32) int32 {
	if from == dead {
		from, s.nodes = int32(len(s.nodes)), append(s.nodes, node{stage: stage})
	}
	s.edges = append(s.edges, edge{int32(option), to, s.nodes[from].firstEdge})
	s.nodes[from].firstEdge = int32(len(s.edges) - 1)
	return from
}

// follow works forward from a running value that enters a stage, and returns its node.
func (s *Propagator) follow(at int32, running cross.Value) int32 {
	for ; at < s.frontier && len(s.stages[at].slots) == 0; at++ {
		st, ok := &s.stages[at], false
		if s.Meter.Spent++; len(st.options) > 0 {
			running, ok = s.apply(st, running, st.options[0])
		}
		if !ok {
			return dead
		}
	}
	from, known := s.states.find(at, running)
	if known || at == s.frontier {
		return from
	}
	st := &s.stages[at]
	if !s.spend(2 + 2*len(st.options)) {
		return dead
	}
	for option, value := range st.options {
		if next, ok := s.apply(st, running, value); ok {
			if to := s.follow(at+1, next); to != dead {
				from = s.link(from, at, option, to)
			}
		}
	}
	s.states.add(at, running, from)
	return from
}

// workBack undoes stages from the target for as long as that is less work than reaching them from the front.
func (s *Propagator) workBack(target cross.Value) {
	s.frontier = int32(len(s.stages))
	s.states.add(s.frontier, target, arrived)
	var ahead [2 * cross.MaxSize]float64 // at most so many running values enter each stage
	ahead[0] = 1
	for at := range s.stages {
		ahead[at+1] = ahead[at] * float64(len(s.stages[at].options))
		if s.modulus != 0 && at > 0 {
			ahead[at+1] = min(ahead[at+1], float64(s.modulus))
		}
	}
	for first := 0; s.frontier > 1; s.frontier-- {
		at, end := s.frontier-1, len(s.states.list)
		if float64(end-first) >= ahead[at] || !s.undoable(at) {
			return
		}
		if !s.undo(at, first, min(ahead[at]*float64(len(s.stages[at].options)), maxStates)) {
			s.states.truncate(end)
			return
		}
		first = end
	}
}

// undoable reports whether a stage's operator can list the running values that enter it.
// Under a modulus it lists only reduced ones, and a square's own number may not be.
func (s *Propagator) undoable(at int32) bool {
	unreduced := func(v cross.Value) bool { return v.Num < 0 || v.Num >= s.modulus }
	return s.stages[at].op.Inverse != nil && (s.modulus == 0 || at > 1 || !slices.ContainsFunc(s.stages[0].options, unreduced))
}

// undo finds the states that enter a stage and lead to those listed from first on. It reports false
// if the operator cannot list them, or if there are more than room.
func (s *Propagator) undo(at int32, first int, room float64) bool {
	st := &s.stages[at]
	for _, after := range s.states.list[first:] {
		for option, value := range st.options {
			run, ok := st.op.Inverse(cross.Unknown{Result: after.value, Other: value, OnRight: st.onRight, Modulus: s.modulus})
			if room -= float64(run.Count); !ok || room < 0 || !s.spend(2+3*int(run.Count)) {
				return false
			}
			if s.whole && !run.First.IsWhole() {
				continue
			}
			for before := run.First; run.Count > 0; run.Count, before.Num = run.Count-1, before.Num+run.Step {
				if result, ok := s.apply(st, before, value); ok && result == after.value {
					s.leadsTo(at, before, option, after.node)
				}
			}
		}
	}
	return true
}

// leadsTo records that an option takes a running value to a node. A stage that fills no square needs no node of its own.
func (s *Propagator) leadsTo(at int32, running cross.Value, option int, to int32) {
	from, known := s.states.find(at, running)
	if len(s.stages[at].slots) > 0 {
		to = s.link(from, at, option, to)
	}
	if !known {
		s.states.add(at, running, to)
	}
}
