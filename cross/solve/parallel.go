package solve

import (
	"context"
	"runtime"
	"slices"
	"sync"

	"crosslide/cross"
	"crosslide/cross/internal/propagate"
)

// maxWorkers bounds the memory of a long search, as each worker has tables of its own.
const maxWorkers = 4

// reportEvery is the work between two reports of progress from a worker.
const reportEvery = 1 << 20

// task is a part of the search that one core does alone.
type task struct {
	run   func(*searcher)
	done  chan struct{} // closed once the two fields below are set
	spent int64
	found []cross.Grid
}

func newTask(run func(*searcher)) *task { return &task{run: run, done: make(chan struct{})} }

// inParallel runs tasks on several cores, with the outcome that running them one after another would
// have: it takes their solutions in order, until there are enough or the budget is spent. It reports
// whether every task came to its end.
func (l *longSearch) inParallel(tasks []*task, budget int64) bool {
	each := l.budget / 4 // one task that took it all would leave the other cores idle
	queue := make(chan *task, len(tasks))
	for _, t := range tasks {
		queue <- t
	}
	close(queue)
	ctx, cancel := context.WithCancel(l.ctx)
	var workers sync.WaitGroup
	defer workers.Wait()
	defer cancel()
	for range min(runtime.GOMAXPROCS(0), maxWorkers) {
		workers.Go(func() { l.work(ctx, queue, each) })
	}

	finished := true
	for _, t := range tasks {
		if len(l.found) >= l.limit || budget <= 0 || ctx.Err() != nil {
			return false
		}
		<-t.done
		l.keep(t.found)
		budget -= t.spent
		finished = finished && t.spent <= each
	}
	return finished
}

// work runs tasks from the queue. Each starts afresh, so that its work is the same on any core.
func (l *longSearch) work(ctx context.Context, queue <-chan *task, allowed int64) {
	s := newSearcher(l.root.board.Puzzle, propagate.NewMeter(ctx, allowed), workerEffort, l.limit)
	for t := range queue {
		var reported int64
		s.onGuess = func() {
			if s.meter.Spent-reported > reportEvery {
				l.report(s.meter.Spent - reported)
				reported = s.meter.Spent
			}
		}
		*s.meter = *propagate.NewMeter(ctx, allowed)
		s.found, s.arena.top = nil, arenaMark{}
		if !s.meter.Out() {
			t.run(s)
		}
		l.report(s.meter.Spent - reported)
		t.spent, t.found = s.meter.Spent, s.found
		close(t.done)
	}
}

// keep adds those of some solutions that are new, up to the limit.
func (l *longSearch) keep(solutions []cross.Grid) {
	for _, solution := range solutions {
		known := slices.ContainsFunc(l.found, func(g cross.Grid) bool { return slices.Equal(g, solution) })
		if !known && len(l.found) < l.limit {
			l.found = append(l.found, solution)
		}
	}
}
