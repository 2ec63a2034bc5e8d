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

// unknownWays stands for the number of ways of a line that is too open to trace.
const unknownWays = 1 << 50

// effort says how much a search spends on one line before it would rather guess a square.
type effort struct {
	allowance    int64 // the most work for tracing a line
	longestTable int64 // the most ways that are listed in a table
}

// Long tables pay for themselves only in a long search, above all at its root, whose tables every worker shares.
var (
	shortEffort  = effort{allowance: 20_000, longestTable: 500}
	rootEffort   = effort{allowance: 1_000_000, longestTable: 400_000}
	workerEffort = effort{allowance: 1_000_000, longestTable: 30_000}
)

// lineState is what the search knows of a line.
type lineState struct {
	table
	ways int64 // how many ways of finishing it there are, or unknownWays
	// retryBelow is set once the line has proved too open to trace. It is worth another try when it has fewer fillings.
	retryBelow float64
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

// searcher searches depth first on one core, and propagates constraints after each guess.
type searcher struct {
	effort
	propagator *propagate.Propagator
	meter      *propagate.Meter
	indexes    int // how many numbers a blank may hold
	arena      arena
	frames     []*frame // one for each depth, used again and again

	limit   int // the solutions that are wanted
	found   []cross.Grid
	covered float64 // the share of the search tree that is done with
	onGuess func()

	// These are set only for a probe: a short random search that tries the likeliest numbers first.
	random       *rand.Rand
	deadEndsLeft int
}

func newSearcher(p *cross.Puzzle, meter *propagate.Meter, e effort, limit int) *searcher {
	return &searcher{effort: e, propagator: propagate.New(p, meter), meter: meter, indexes: len(p.Numbers()), limit: limit, onGuess: func() {}}
}

func (s *searcher) stopped() bool {
	return len(s.found) >= s.limit || s.meter.Out() || s.random != nil && s.deadEndsLeft <= 0
}

// search finds the solutions beneath a frame, which stands for a share of the whole tree.
func (s *searcher) search(f *frame, share float64) {
	s.narrow(f)
	if s.stopped() {
		return
	}
	square := f.choose()
	if square < 0 {
		s.covered += share
		if f.board.Broken {
			s.deadEndsLeft--
		} else {
			s.found = append(s.found, f.board.Grid())
		}
		return
	}
	s.onGuess()
	var room [32]int
	candidates := slices.AppendSeq(room[:0], f.board.Set(square).All())
	if s.random != nil {
		s.likeliestFirst(f, square, candidates)
	}
	mark := s.arena.top
	for _, index := range candidates {
		s.search(s.descend(f, guess{square, index}), share/float64(len(candidates)))
		s.arena.top = mark
		if s.stopped() {
			return
		}
	}
}

// descend returns the frame that follows a guess.
func (s *searcher) descend(f *frame, g guess) *frame {
	child := s.childOf(f)
	child.board.Settle(g.square, g.index)
	return child
}

// childOf returns a copy of a frame, one deeper, that the searcher may change. The next call for that depth overwrites it.
func (s *searcher) childOf(f *frame) *frame {
	for len(s.frames) <= int(f.depth) {
		s.frames = append(s.frames, newFrame(f.board.Clone()))
	}
	child := s.frames[f.depth]
	child.board.CopyFrom(f.board)
	copy(child.lines, f.lines)
	child.depth = f.depth + 1
	s.meter.Spent += int64(len(f.board.Puzzle.Givens) * (2 + s.indexes/256))
	return child
}

// choose returns the square to guess: one with few candidates, in a line with few ways. It returns
// -1 if the board is finished or broken.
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

// likeliestFirst orders a square's candidates by how many ways they leave in its lines' tables, with some chance mixed in.
func (s *searcher) likeliestFirst(f *frame, square int, candidates []int) {
	likelihood := make([]float64, s.indexes)
	for _, index := range candidates {
		likelihood[index] = float64(64 + s.random.IntN(64))
	}
	ways := make([]int64, s.indexes)
	for _, line := range f.board.Puzzle.LinesThrough(square) {
		state := &f.lines[line]
		if !state.listed() {
			continue
		}
		clear(ways)
		s.meter.Spent += state.ways / 2
		state.tally(slices.Index(f.board.Puzzle.Squares(line), square), s.indexes, ways)
		for _, index := range candidates {
			likelihood[index] *= float64(1 + ways[index])
		}
	}
	slices.SortStableFunc(candidates, func(a, b int) int { return cmp.Compare(likelihood[b], likelihood[a]) })
}
