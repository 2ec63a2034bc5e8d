package solve

import (
	"cmp"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"

	"crosslide/cross"
	"crosslide/cross/internal/propagate"
)

// maxWays bounds the tables that one searcher lists, to 32 MiB.
const maxWays = 2 << 20

// unknownWays stands for the ways of a line that is too open to trace.
const unknownWays = 1 << 50

// effort says how much a search spends on one line rather than guess a square.
type effort struct{ allowance, longestTable int64 }

// lineState is what the search knows of a line.
type lineState struct {
	table
	ways       int64
	traceBelow float64 // the fillings under which a line that was too open is worth another try; 0 for any
}

// frame is the search's state after some guesses.
type frame struct {
	board *propagate.Board
	lines []lineState
	depth int16
}

// newFrame returns a frame that has yet to look at any line.
func newFrame(b *propagate.Board) *frame {
	b.Stale = 1<<len(b.Puzzle.Lines) - 1
	return &frame{board: b, lines: slices.Repeat([]lineState{{ways: unknownWays}}, len(b.Puzzle.Lines))}
}

// guess puts the number with an index in a square.
type guess struct{ square, index int }

// find is a solution, and the work spent when it came.
type find struct {
	grid cross.Grid
	work int64
}

// searcher searches depth first on one core.
type searcher struct {
	effort
	propagator *propagate.Propagator
	meter      *propagate.Meter
	width      int // numbers in the range
	arena      arena
	frames     []*frame

	limit    int
	finds    []find
	covered  float64    // the share of the tree that is done with
	random   *rand.Rand // set for a probe, which tries likely numbers first
	patience int        // the dead ends after which a probe gives up
	tick     func()     // called at each guess
}

func newSearcher(p *cross.Puzzle, meter *propagate.Meter, e effort, limit int) *searcher {
	return &searcher{effort: e, propagator: propagate.New(p, meter), meter: meter, width: len(p.Numbers()), limit: limit, tick: func() {}}
}

// reset forgets the last search.
func (s *searcher) reset() {
	s.finds = nil
	s.covered = 0
	s.arena.top = arenaMark{}
}

func (s *searcher) stopped() bool {
	return len(s.finds) >= s.limit || s.meter.Out() || s.random != nil && s.patience <= 0
}

// search finds the solutions beneath a frame, which stands for a share of the whole tree.
func (s *searcher) search(f *frame, share float64) {
	if s.sift(f); s.stopped() {
		return
	}
	square := f.choose()
	if square < 0 {
		if s.covered += share; f.board.Broken {
			s.patience--
		} else {
			s.finds = append(s.finds, find{f.board.Grid(), s.meter.Spent})
		}
		return
	}
	s.tick()
	var room [32]int
	indexes := slices.AppendSeq(room[:0], f.board.Set(square).All())
	if s.random != nil {
		s.likelyFirst(f, square, indexes)
	}
	mark := s.arena.top
	for _, index := range indexes {
		s.search(s.descend(f, guess{square, index}), share/float64(len(indexes)))
		if s.arena.top = mark; s.stopped() {
			return
		}
	}
}

// descend returns the frame that follows a guess.
func (s *searcher) descend(f *frame, g guess) *frame {
	child := s.own(f)
	child.board.Settle(g.square, g.index)
	return child
}

// own returns a copy of a frame, one deeper, that the searcher may change. It is good until the next at that depth.
func (s *searcher) own(f *frame) *frame {
	for len(s.frames) <= int(f.depth) {
		s.frames = append(s.frames, newFrame(f.board.Clone()))
	}
	child := s.frames[f.depth]
	child.board.CopyFrom(f.board)
	copy(child.lines, f.lines)
	child.depth = f.depth + 1
	s.meter.Spent += int64(len(f.board.Puzzle.Givens) * (2 + s.width/256))
	return child
}

// choose returns the square to guess: one with few candidates, in a line with few ways. It returns -1 if there is none.
func (f *frame) choose() int {
	b := f.board
	if b.Broken {
		return -1
	}
	best := -1
	least := int64(math.MaxInt64)
	for square := range b.Puzzle.Givens {
		count := int64(b.Count(square))
		if count == 1 {
			continue
		}
		ways := int64(unknownWays)
		for lines := b.LinesThrough(square); lines != 0; lines &= lines - 1 {
			ways = min(ways, f.lines[bits.TrailingZeros64(lines)].ways)
		}
		if count*ways < least {
			best = square
			least = count * ways
		}
	}
	return best
}

// sift strikes out candidates until no line strikes more, the lines with fewest ways first.
func (s *searcher) sift(f *frame) {
	b := f.board
	for !b.Broken && !s.meter.Out() && (b.Stale != 0 || s.placeLoneNumbers(b)) {
		line := bits.TrailingZeros64(b.Stale)
		for stale := b.Stale; stale != 0; stale &= stale - 1 {
			if other := bits.TrailingZeros64(stale); f.lines[other].ways < f.lines[line].ways {
				line = other
			}
		}
		if f.lines[line].slots == 0 {
			if f.lines[line].ways == unknownWays {
				line = b.Easiest(cross.MaxSize)
			}
			s.trace(f, line)
		}
		if f.lines[line].slots != 0 {
			b.Stale &^= 1 << line
			s.siftTable(f, line)
		}
	}
}

// trace lists a line that has no table, or failing that sifts it.
func (s *searcher) trace(f *frame, line int) {
	b, state := f.board, &f.lines[line]
	b.Stale &^= 1 << line
	open, fillings := b.Open(line)
	allowance := s.allowance
	if open <= 2 {
		allowance = math.MaxInt32 // the search relies on every line being sifted in the end
	} else if state.traceBelow != 0 && fillings >= state.traceBelow {
		return
	}
	if !s.propagator.Trace(b, line, allowance) {
		state.traceBelow = fillings / 4
		return
	}
	if state.ways = s.propagator.CountWays(); !s.list(f, line, state.ways) {
		s.propagator.Narrow(s.propagator.MarkUsed())
		b.MarkFresh(line, open)
	}
}

// placeLoneNumbers settles each number that only one square can take, where distinct needs every
// number of the range. It reports whether that left a line to sift.
func (s *searcher) placeLoneNumbers(b *propagate.Board) bool {
	squares := len(b.Puzzle.Givens)
	if !b.UsesEveryNumber() {
		return false
	}
	for word := range b.Set(0) {
		var once, twice, settled uint64
		for square := range squares {
			set := b.Set(square)[word]
			once, twice = once|set, twice|once&set
			if b.Count(square) == 1 {
				settled |= set
			}
		}
		b.Broken = b.Broken || bits.OnesCount64(once) < min(64, s.width-64*word)
		for square, lone := 0, once&^twice&^settled; lone != 0 && square < squares; square++ {
			if set := b.Set(square)[word] & lone; set != 0 {
				b.Settle(square, 64*word+bits.TrailingZeros64(set))
			}
		}
	}
	return b.Stale != 0 && !b.Broken
}

// likelyFirst orders a square's candidates by how many ways they leave its row and column, with some chance mixed in.
func (s *searcher) likelyFirst(f *frame, square int, indexes []int) {
	promise, ways := make([]float64, s.width), make([]int64, s.width)
	for _, index := range indexes {
		promise[index] = float64(64 + s.random.IntN(64))
	}
	for _, line := range f.board.Puzzle.LinesThrough(square) {
		state, slot := &f.lines[line], slices.Index(f.board.Squares(line), square)
		clear(ways)
		if state.slots != 0 {
			s.meter.Spent += state.ways / 2
			state.tally(slot, s.width, ways)
		} else if state.ways != unknownWays && s.propagator.Trace(f.board, line, s.allowance) {
			s.propagator.Tally(slot, ways)
		}
		for _, index := range indexes {
			promise[index] *= float64(1 + ways[index])
		}
	}
	slices.SortStableFunc(indexes, func(a, b int) int { return cmp.Compare(promise[b], promise[a]) })
}
