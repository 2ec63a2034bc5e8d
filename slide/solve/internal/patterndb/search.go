package patterndb

import (
	"context"
	"math"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"crosslide/slide/internal/grid"
)

const (
	// maxLength is more than any position needs. The usual goals of 4x4 and 6x2 need up to 80 moves, and
	// another goal adds at most the gap's way from the corner to its home.
	maxLength  = 90
	maxWorkers = 8 // each has its own transposition table
)

// Options adjusts a search. None of them changes which solution is found.
type Options struct {
	OneCore   bool
	NodeLimit int64            // if not 0, no round is begun after this many nodes
	Trying    func(length int) // is told of each round, on the caller's goroutine
}

// A search goes in rounds, each allowing two more moves than the last. A round is cut into numbered
// tasks, which the workers take in order, without waiting for each other between rounds. The answer is
// the first solution of the first task that has one, so it does not depend on which worker ran what.
type search struct {
	Options
	start       node
	patterns    [maxViews][maxGroups]pattern // of the start
	estimates   [maxViews]int
	firstLength int // of round 0

	tasksTaken [maxLength/2 + 1]atomic.Int64 // by round
	nodes      atomic.Int64                  // expanded by the finished tasks

	stopAt atomic.Int64 // this task and all after it are not needed
	mutex  sync.Mutex
	result grid.Path // from task stopAt
}

// taskID puts the tasks of all rounds in one order.
func taskID(round, number int) int64 { return int64(round)<<32 | int64(number) }

// Solve looks for a shortest path that solves p, and always finds the same one, with basic tables or
// strong ones. It returns nil at the node limit, or if ctx ends first.
func (t *Tables) Solve(ctx context.Context, p grid.Position, options Options) grid.Path {
	s := t.newSearch(p, options)
	defer context.AfterFunc(ctx, func() { s.finish(-1, nil) })()
	var others sync.WaitGroup
	if !options.OneCore {
		for range min(runtime.GOMAXPROCS(0), maxWorkers) - 1 {
			others.Go(func() { t.work(s, nil) })
		}
	}
	t.work(s, options.Trying)
	others.Wait()
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.result
}

func (t *Tables) newSearch(p grid.Position, options Options) *search {
	s := &search{Options: options, start: node{step: makeStep(p.Gap, p.Gap)}}
	s.stopAt.Store(math.MaxInt64)
	for place := range t.places.all {
		s.start.board |= board(p.Homes[place]) << (4 * place)
	}
	for i := range t.views {
		s.patterns[i], s.estimates[i] = t.views[i].estimate(p.Homes[:])
	}
	s.firstLength = slices.Max(s.estimates[:activeViews])
	return s
}

// length returns the number of moves that a round allows.
func (s *search) length(round int) int { return s.firstLength + 2*round }

func (s *search) needs(task int64) bool { return task < s.stopAt.Load() }

// finish ends the search with a task's result, unless an earlier task has one too.
func (s *search) finish(task int64, result grid.Path) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.needs(task) {
		s.stopAt.Store(task)
		s.result = result
	}
}

// work takes tasks until none is needed.
func (t *Tables) work(s *search, trying func(length int)) {
	w, ok := t.idleWorkers.Get().(*worker)
	if !ok {
		w = &worker{expander: expander{Tables: t}}
	}
	defer t.idleWorkers.Put(w)
	w.search = s
	for round := 0; s.length(round) <= maxLength && s.needs(taskID(round, 0)); round++ {
		if s.NodeLimit > 0 && s.nodes.Load() > s.NodeLimit {
			s.finish(taskID(round, 0), nil)
			return
		}
		if trying != nil {
			trying(s.length(round))
		}
		w.runRound(round)
	}
}
