package solve

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"crosslide/cross"
	"crosslide/cross/internal/propagate"
)

// minBranches is how many branches the tree is cut into at least, so that the cores share it evenly.
const minBranches = 16

// maxProbes is more than any budget pays for.
const maxProbes = 1 << 12

// In a long search long tables pay for themselves, above all at the root, whose tables every worker shares.
var (
	rootEffort   = effort{allowance: 1_000_000, longestTable: 400_000}
	workerEffort = effort{allowance: 1_000_000, longestTable: 30_000}
)

// longSearch is a long search. It sweeps the whole tree, which alone can prove that no solution is left, and
// sends probes down it, which find some where there are many.
type longSearch struct {
	ctx      context.Context
	limit    int
	budget   int64
	progress Progress

	root     *frame
	found    []cross.Grid
	spent    int64
	reported float64
}

// run searches a board. Pace is the share of the tree that a glance covered for each unit of work.
func (h *longSearch) run(b *propagate.Board, pace float64) error {
	s := newSearcher(b.Puzzle, propagate.NewMeter(h.ctx, h.budget/4), rootEffort, h.limit)
	h.root = newFrame(b)
	s.sift(h.root)
	paths := s.branches(h.root)
	if h.spent += s.meter.Spent; s.meter.Out() {
		return cmp.Or(s.meter.Err(), ErrTooOpen)
	}
	// A glance is slower than a sweep and its pace is a rough guess, hence the margin.
	probing := h.budget / 200
	if hopeless := pace*float64(h.budget) < 1e-4; hopeless {
		probing = h.budget / 2
	}
	if len(paths) == 0 || h.probe(probing) || h.sweep(paths) || h.probe(h.budget-h.spent) {
		return h.ctx.Err()
	}
	return cmp.Or(h.ctx.Err(), ErrTooOpen)
}

// branches returns paths of guesses that divide the tree, in the order of a search.
func (s *searcher) branches(root *frame) [][]guess {
	paths := [][]guess{nil}
	for grown := true; grown && len(paths) < minBranches; {
		var longer [][]guess
		grown = false
		for _, path := range paths {
			mark := s.arena.top
			f := s.walk(root, path)
			if square := f.choose(); square >= 0 {
				for index := range f.board.Set(square).All() {
					longer, grown = append(longer, append(slices.Clip(path), guess{square, index})), true
				}
			} else if !f.board.Broken {
				longer = append(longer, path)
			}
			s.arena.top = mark
		}
		paths = longer
	}
	return paths
}

// walk makes a path's guesses and returns the sifted frame at its end.
func (s *searcher) walk(f *frame, path []guess) *frame {
	for _, g := range path {
		f = s.descend(f, g)
		s.sift(f)
	}
	return f
}

// sweep searches every branch, and reports whether that settled the longSearch. No one branch may take the
// whole budget, which would leave the other cores idle.
func (h *longSearch) sweep(paths [][]guess) bool {
	finished := h.share(batch{tasks: len(paths), each: h.budget / 4, limit: h.budget - h.budget/8, sweeps: true}, func(s *searcher, task int) {
		s.search(s.walk(s.own(h.root), paths[task]), 1)
	})
	return finished || len(h.found) >= h.limit
}

// probe takes turns at short searches down the likeliest branches and at annealing, each time by other
// chances and now and then for longer. It reports whether they found enough.
func (h *longSearch) probe(budget int64) bool {
	salt := uint64(h.spent)
	h.share(batch{tasks: maxProbes, each: budget / 4, limit: h.spent + budget}, func(s *searcher, task int) {
		round := 1 + task/2
		length := round & -round
		s.random = rand.New(rand.NewPCG(uint64(task), salt))
		// Annealing cannot keep to the counts of a bank.
		if task%2 == 0 && h.root.board.Puzzle.Bank == nil {
			s.anneal(h.root.board, 50_000*length, 2+(round+1)%4)
			return
		}
		s.meter.Limit = min(s.meter.Limit, 10_000_000*int64(length))
		s.patience = 100 * length
		s.search(s.own(h.root), 0)
	})
	return len(h.found) >= h.limit
}
