package propagate

import (
	"slices"

	"crosslide/cross"
)

// Trying every filling of a line would take too long, so Trace works on running values. It takes the
// line as a row of stages (plan.go), such as "start with A", "x 5", "- B". It works back from the
// target through the last stages, by the inverse of each operator, and forward through the first
// ones until the two meet. Fillings that reach the same running value at the same stage share all
// the work from there on. What results is a graph whose paths are the ways of finishing the line.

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

// node stands for a running value, on its way into a stage, from which the target can be reached.
type node struct {
	stage, firstEdge int32
	mark             int64 // for the use of whichever walk of the graph is in progress
}

// edge is an option of a node's stage that leads to another node. Next is the same node's next edge, or 0.
type edge struct{ option, to, next int32 }

// Trace finds every way of finishing a line from the board's candidates, repeats allowed. It reports
// false if that takes more work than the allowance, or if the meter runs out.
func (s *Propagator) Trace(b *Board, line int, allowance int64) bool {
	s.loadLine(b, line)
	s.stopAt = s.Meter.Spent + allowance
	s.gaveUp = false
	s.stages = s.stages[:0]
	s.nodes = append(s.nodes[:0], node{}, node{}) // dead and arrived
	s.edges = append(s.edges[:0], edge{})         // so that 0 can stand for no edge
	goal := s.planLine(line)
	if s.gaveUp {
		return false
	}
	s.states.truncate(0)
	s.workBack(goal)
	s.root = s.workForward(0, cross.Value{})
	return !s.gaveUp
}

// spend counts work and reports whether the trace may go on.
func (s *Propagator) spend(work int) bool {
	s.Meter.Spent += int64(work)
	s.gaveUp = s.gaveUp || s.Meter.Spent > s.stopAt || len(s.states.list) > maxStates || len(s.edges) > maxEdges || s.Meter.Out()
	return !s.gaveUp
}

// apply takes a running value through a stage with one of its options. It reports false if that step has no value.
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

// link adds an edge to a node and returns that node. If from is dead, it makes a new node first.
func (s *Propagator) link(from, stage int32, option int, to int32) int32 {
	if from == dead {
		from = int32(len(s.nodes))
		s.nodes = append(s.nodes, node{stage: stage})
	}
	s.edges = append(s.edges, edge{int32(option), to, s.nodes[from].firstEdge})
	s.nodes[from].firstEdge = int32(len(s.edges) - 1)
	return from
}

// workForward returns the node of a running value that enters a stage, after following it as far as the frontier.
func (s *Propagator) workForward(at int32, running cross.Value) int32 {
	// A stage that fills no square has one option at most, and needs no node.
	for ; at < s.frontier && len(s.stages[at].slots) == 0; at++ {
		st := &s.stages[at]
		s.Meter.Spent++
		if len(st.options) == 0 {
			return dead
		}
		next, ok := s.apply(st, running, st.options[0])
		if !ok {
			return dead
		}
		running = next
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
		next, ok := s.apply(st, running, value)
		if !ok {
			continue
		}
		to := s.workForward(at+1, next)
		if to != dead {
			from = s.link(from, at, option, to)
		}
	}
	s.states.add(at, running, from)
	return from
}

// workBack inverts stages from the target for as long as that is less work than reaching them from
// the front, and leaves the frontier where it stops.
func (s *Propagator) workBack(target cross.Value) {
	s.frontier = int32(len(s.stages))
	s.states.add(s.frontier, target, arrived)
	var fromFront [2 * cross.MaxSize]float64 // at most so many running values would enter each stage
	fromFront[0] = 1
	for at := range s.stages {
		fromFront[at+1] = fromFront[at] * float64(len(s.stages[at].options))
		if s.modulus != 0 && at > 0 {
			fromFront[at+1] = min(fromFront[at+1], float64(s.modulus))
		}
	}
	first := 0 // the states from here to the end of the list are those at the frontier
	for ; s.frontier > 1; s.frontier-- {
		at := s.frontier - 1
		end := len(s.states.list)
		if float64(end-first) >= fromFront[at] || !s.invertible(at) {
			return
		}
		room := min(fromFront[at]*float64(len(s.stages[at].options)), maxStates)
		if !s.invert(at, first, room) {
			s.states.truncate(end)
			return
		}
		first = end
	}
}

// invertible reports whether a stage's operator can list the running values that enter it. Under a
// modulus it lists only reduced values, and the number of a line's first square may not be reduced.
func (s *Propagator) invertible(at int32) bool {
	unreduced := func(v cross.Value) bool { return v.Num < 0 || v.Num >= s.modulus }
	return s.stages[at].op.Inverse != nil && (s.modulus == 0 || at > 1 || !slices.ContainsFunc(s.stages[0].options, unreduced))
}

// invert finds the states that enter a stage and lead to those listed from first on. It reports false
// if the operator cannot list them, or if there are more than room.
func (s *Propagator) invert(at int32, first int, room float64) bool {
	st := &s.stages[at]
	for _, after := range s.states.list[first:] {
		for option, value := range st.options {
			operands, ok := st.op.Inverse(cross.Unknown{Result: after.value, Other: value, OnRight: st.onRight, Modulus: s.modulus})
			room -= float64(operands.Count)
			if !ok || room < 0 || !s.spend(2+3*int(operands.Count)) {
				return false
			}
			if s.wholeOnly && !operands.First.IsWhole() {
				continue
			}
			before := operands.First
			for range operands.Count {
				// An inverse may list too much, so each value is checked.
				result, ok := s.apply(st, before, value)
				if ok && result == after.value {
					s.leadsTo(at, before, option, after.node)
				}
				before.Num += operands.Step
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
