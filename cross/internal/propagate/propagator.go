package propagate

import (
	"math/bits"
	"slices"

	"crosslide/cross"
)

// Propagator finds the ways of finishing one line at a time. It keeps its buffers from line to line,
// and is not safe for concurrent use.
//
// A slot is a position in the current line, counted from 0.
type Propagator struct {
	Meter *Meter

	// The puzzle.
	puzzle    *cross.Puzzle
	rules     cross.Rules
	modulus   int64
	within    *cross.Bounds
	wholeOnly bool      // no operator gives fractions
	trees     []*branch // for each line, once it has been traced
	cache     map[string]outcome

	// The current line.
	board   *Board
	squares []int
	open    uint16                // a bit for each slot whose square is open
	numbers [cross.MaxSize]int64  // for each slot, the number that it is settled on or is being tried with
	picked  [cross.MaxSize]uint16 // for each open slot, the index that it is being tried with
	stages  []stage

	// The graph that Trace builds for it.
	states   stateTable
	frontier int32 // the stage at which working forward meets working back
	nodes    []node
	edges    []edge
	root     int32
	stopAt   int64 // the reading of the meter at which Trace gives up
	gaveUp   bool

	used []uint64 // what MarkUsed found: a Set for each slot
}

// New returns a propagator for a puzzle's lines.
func New(p *cross.Puzzle, meter *Meter) *Propagator {
	s := &Propagator{Meter: meter}
	s.Load(p)
	return s
}

// Load turns to another puzzle. It keeps the buffers, which can be large.
func (s *Propagator) Load(p *cross.Puzzle) {
	s.puzzle = p
	s.rules = p.Rules
	s.modulus = int64(p.Rules.Modulus())
	s.within = p.Rules.Within()
	s.trees = make([]*branch, len(p.Lines))
	s.cache = nil
	longest := max(p.Width, p.Height)
	s.stages = slices.Grow(s.stages[:0], 2*longest)
	s.used = make([]uint64, longest*min(maxWords, (p.Range.Count()+63)/64))
	s.wholeOnly = true
	for _, line := range p.Lines {
		for _, sign := range line.Signs {
			s.wholeOnly = s.wholeOnly && sign.Op.KeepsWhole && (sign.Prefix == nil || sign.Prefix.KeepsWhole)
		}
	}
}

// loadLine makes a line the current one.
func (s *Propagator) loadLine(b *Board, line int) {
	s.board = b
	s.squares = b.Puzzle.Squares(line)
	s.open = 0
	s.Meter.Spent += int64(8 + len(s.squares))
	for slot, square := range s.squares {
		if b.counts[square] > 1 {
			s.open |= 1 << slot
		} else {
			s.numbers[slot] = int64(b.Value(square))
		}
	}
}

// openSlots yields the open slots of the current line.
func (s *Propagator) openSlots(yield func(slot int) bool) {
	for open := s.open; open != 0; open &= open - 1 {
		if !yield(bits.TrailingZeros16(open)) {
			return
		}
	}
}
