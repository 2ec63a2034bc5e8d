package fifteen

import (
	"context"
	"math"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"crosslide/slide/solve/internal/grid"
)

const (
	maxLength  = 80 // no position needs more moves
	maxWorkers = 8  // each has its own memory of boards
)

// A search goes in rounds, each allowing two more moves than the last. A round is cut into tasks,
// which the workers take in order, without waiting for each other between rounds. The answer is
// the first solution of the first task that has one, so it does not depend on who ran what.
type search struct {
	start       node // as in the first round
	leastLength int
	taken       [maxLength/2 + 1]atomic.Int64 // how many tasks of each round

	stopAt atomic.Int64 // this task and all after it are not needed
	mutex  sync.Mutex
	path   grid.Path // found by task stopAt
}

// task orders the tasks of all rounds.
func task(round, number int) int64 { return int64(round)<<32 | int64(number) }

// Solve returns a shortest path that solves p, always the same one. It tells trying each length
// that it starts on. Its only error is that of ctx.
func (t *Tables) Solve(ctx context.Context, p grid.Position, trying func(length int)) (grid.Path, error) {
	s := t.newSearch(p)
	defer context.AfterFunc(ctx, func() { s.finish(-1, nil) })()
	var helpers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), maxWorkers) - 1 {
		helpers.Go(func() { t.work(s, func(int) {}) })
	}
	t.work(s, trying)
	helpers.Wait()
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return s.path, nil
}

func (t *Tables) newSearch(p grid.Position) *search {
	s := &search{start: node{step: makeStep(p.Gap, p.Gap)}}
	s.stopAt.Store(math.MaxInt64)
	for place, home := range p.Homes[:places] {
		s.start.board |= board(home) << (4 * place)
	}
	var estimates [views]int
	for view, b := range [views]board{s.start.board, s.start.board.mirrored()} {
		for group := range groups {
			pattern, distance := t.locate(b, group)
			s.start.views[view].patterns[group] = pattern
			estimates[view] += distance
		}
	}
	s.leastLength = slices.Max(estimates[:])
	for view, estimate := range estimates {
		s.start.views[view].slack = int32(s.leastLength-estimate) / 2
	}
	return s
}

func (s *search) needs(task int64) bool { return task < s.stopAt.Load() }

func (s *search) finish(task int64, path grid.Path) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.needs(task) {
		s.stopAt.Store(task)
		s.path = path
	}
}

// work takes tasks until none is needed.
func (t *Tables) work(s *search, trying func(length int)) {
	w, ok := t.idle.Get().(*worker)
	if !ok {
		w = &worker{expander: expander{Tables: t}}
	}
	defer t.idle.Put(w)
	w.search = s
	length := s.leastLength
	for round := 0; length <= maxLength && s.needs(task(round, 0)); round, length = round+1, length+2 {
		trying(length)
		w.runRound(round, length)
	}
}
