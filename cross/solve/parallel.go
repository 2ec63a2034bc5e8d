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

// statusEvery is the work between two messages from a worker.
const statusEvery = 1 << 20

// status is how far a task has come.
type status struct {
	task    int
	spent   int64
	covered float64
	finds   []find
	ended   bool
}

// batch is a number of tasks.
type batch struct {
	tasks      int
	each       int64 // the most work for one task
	limit      int64 // the most that the whole search may have spent by the end
	coversTree bool  // the tasks make up the whole tree, so what they cover counts as progress
}

// inParallel runs tasks on several cores, with the outcome that running them one after another would
// have. It takes their solutions in the order of the tasks, and only those that would have come
// before the limit. It reports whether every task was finished by then.
func (l *longSearch) inParallel(b batch, run func(s *searcher, task int)) bool {
	ctx, cancel := context.WithCancel(l.ctx)
	queue := make(chan int, b.tasks)
	for task := range b.tasks {
		queue <- task
	}
	close(queue)
	statuses := make(chan status)
	var workers sync.WaitGroup
	defer workers.Wait()
	defer cancel()
	for range min(runtime.GOMAXPROCS(0), maxWorkers) {
		workers.Go(func() { l.work(ctx, b.each, queue, statuses, run) })
	}

	latest := make([]status, b.tasks)
	spentByAll := l.spent // this and covered serve only to show progress
	covered := 0.0
	finished := true
	for next := 0; next < b.tasks; {
		select {
		case <-ctx.Done():
			return false
		case now := <-statuses:
			before := latest[now.task]
			latest[now.task] = now
			spentByAll += now.spent - before.spent
			if b.coversTree {
				covered += (now.covered - before.covered) / float64(b.tasks)
			}
			l.report(max(covered, float64(spentByAll)/float64(l.budget)))
		}
		// A task counts only once all those before it have ended.
		for ; next < b.tasks; next++ {
			task := latest[next]
			l.keep(task.finds, b.limit-l.spent)
			if len(l.found) >= l.limit || l.spent+task.spent > b.limit {
				l.spent = b.limit
				return false
			}
			if !task.ended {
				break
			}
			l.spent += task.spent
			finished = finished && task.spent <= b.each
		}
	}
	return finished
}

// work runs tasks from the queue. Each starts afresh, so that its work is the same on any core.
func (l *longSearch) work(ctx context.Context, allowed int64, queue <-chan int, statuses chan<- status, run func(*searcher, int)) {
	s := newSearcher(l.root.board.Puzzle, propagate.NewMeter(ctx, allowed), workerEffort, l.limit)
	for task := range queue {
		var sentAt int64
		send := func(ended bool) {
			sentAt = s.meter.Spent
			if s.meter.Err() != nil {
				return
			}
			select {
			case statuses <- status{task, sentAt, s.covered, s.finds, ended}:
			case <-ctx.Done():
			}
		}
		s.onGuess = func() {
			if s.meter.Spent-sentAt > statusEvery {
				send(false)
			}
		}
		*s.meter = *propagate.NewMeter(ctx, allowed)
		s.reset()
		if s.meter.Out() {
			return
		}
		run(s, task)
		send(true)
	}
}

// keep adds the new solutions among those that were found within so much work.
func (l *longSearch) keep(finds []find, work int64) {
	for _, f := range finds {
		known := slices.ContainsFunc(l.found, func(g cross.Grid) bool { return slices.Equal(g, f.grid) })
		if !known && f.work <= work && len(l.found) < l.limit {
			l.found = append(l.found, f.grid)
		}
	}
}
