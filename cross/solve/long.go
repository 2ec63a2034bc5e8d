package solve

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
	"sync"

	"crosslide/cross"
	"crosslide/cross/internal/propagate"
)

// minBranches is how many branches the search tree is cut into at least, so that the cores share it evenly.
const minBranches = 16

// maxProbes is more than any budget pays for.
const maxProbes = 1 << 11

// longSearch is a search on several cores. It has two methods. Searching the whole tree alone can
// prove that no solution is left. Probing, which is many short random searches, finds solutions
// sooner where there are many.
type longSearch struct {
	ctx      context.Context
	limit    int // the solutions that are wanted
	budget   int64
	progress Progress

	root  *frame
	found []cross.Grid

	mutex    sync.Mutex // for progress, which every worker reports
	reported int64
}

// run searches a board. Pace is the share of the tree that the short search covered for each unit of work.
func (l *longSearch) run(b *propagate.Board, pace float64) error {
	s := newSearcher(b.Puzzle, propagate.NewMeter(l.ctx, l.budget/4), rootEffort, l.limit)
	l.root = newFrame(b)
	s.narrow(l.root)
	paths := s.branches(l.root)
	if s.meter.Out() {
		return cmp.Or(s.meter.Err(), ErrTooOpen)
	}
	// If the whole tree is far beyond the budget, probing is the only hope, and gets half of it. The
	// pace is a rough guess, and the long search is faster than the short one, hence the wide margin.
	probing := l.budget / 200
	if pace*float64(l.budget) < 1e-4 {
		probing = l.budget / 2
	}
	lastTry := l.budget / 8
	if len(paths) == 0 || l.probe(probing, 0) || l.searchAll(paths, l.budget-probing-lastTry) || l.probe(lastTry, 1) {
		return l.ctx.Err()
	}
	return cmp.Or(l.ctx.Err(), ErrTooOpen)
}

// branches returns paths of guesses that divide the tree between them, in depth-first order.
func (s *searcher) branches(root *frame) [][]guess {
	paths := [][]guess{nil}
	for grown := true; grown && len(paths) < minBranches; {
		var longer [][]guess
		grown = false
		for _, path := range paths {
			mark := s.arena.top
			f := s.follow(root, path)
			square := f.choose()
			if square >= 0 {
				for index := range f.board.Set(square).All() {
					longer = append(longer, append(slices.Clip(path), guess{square, index}))
				}
				grown = true
			} else if !f.board.Broken {
				longer = append(longer, path)
			}
			s.arena.top = mark
		}
		paths = longer
	}
	return paths
}

// follow makes a path's guesses and returns the narrowed frame at its end.
func (s *searcher) follow(f *frame, path []guess) *frame {
	for _, g := range path {
		f = s.descend(f, g)
		s.narrow(f)
	}
	return f
}

// searchAll searches every branch, and reports whether the search is then over.
func (l *longSearch) searchAll(paths [][]guess, budget int64) bool {
	var tasks []*task
	for _, path := range paths {
		tasks = append(tasks, newTask(func(s *searcher) { s.search(s.follow(s.childOf(l.root), path), 1) }))
	}
	return l.inParallel(tasks, budget) || len(l.found) >= l.limit
}

// probe makes short random searches down the likeliest branches, and reports whether they found enough solutions.
func (l *longSearch) probe(budget int64, seed uint64) bool {
	var tasks []*task
	for try := 1; try <= maxProbes; try++ {
		length := try & -try // 1, 2, 1, 4, 1, 2, 1, 8: most tries are short, and a few are long
		tasks = append(tasks, newTask(func(s *searcher) {
			s.random = rand.New(rand.NewPCG(uint64(try), seed))
			s.meter.Limit = min(s.meter.Limit, 10_000_000*int64(length))
			s.deadEndsLeft = 100 * length
			s.search(s.childOf(l.root), 0)
		}))
	}
	l.inParallel(tasks, budget)
	return len(l.found) >= l.limit
}

// report adds some work to the share of the budget that progress has been told of.
func (l *longSearch) report(work int64) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.reported += work
	if l.progress != nil {
		l.progress(min(1, float64(l.reported)/float64(l.budget)))
	}
}
