package solve

import (
	"context"
	"runtime"
	"slices"
	"sync"

	"crosslide/cross"
	"crosslide/cross/internal/propagate"
)

// maxWorkers bounds the memory of a longSearch, as each worker has tables of its own.
const maxWorkers = 4

// reportEvery is the work between two reports from a worker.
const reportEvery = 1 << 20

// report is how far a task has come.
type report struct {
	task    int
	spent   int64
	covered float64
	finds   []find
	ended   bool
}

// batch is a number of tasks.
type batch struct {
	tasks  int
	each   int64 // the most work for one
	limit  int64 // what the longSearch may have spent by the end
	sweeps bool  // they make up the whole tree, so what they cover is progress
}

// share runs tasks on all cores, with the outcome that running them in turn would have: only the finds
// that would have come before the longSearch had spent its limit count. It reports whether every task was finished by then.
func (h *longSearch) share(b batch, run func(s *searcher, task int)) bool {
	tasks, limit := b.tasks, b.limit
	ctx, cancel := context.WithCancel(h.ctx)
	queue, reports := make(chan int, tasks), make(chan report)
	for task := range tasks {
		queue <- task
	}
	close(queue)
	var workers sync.WaitGroup
	defer workers.Wait()
	defer cancel()
	for range min(runtime.GOMAXPROCS(0), maxWorkers) {
		workers.Go(func() { h.work(ctx, b.each, queue, reports, run) })
	}

	latest := make([]report, tasks)
	spent, covered, finished := h.spent, 0.0, true
	for turn := 0; turn < tasks; {
		select {
		case <-ctx.Done():
			return false
		case r := <-reports:
			spent += r.spent - latest[r.task].spent
			if b.sweeps {
				covered += (r.covered - latest[r.task].covered) / float64(tasks)
			}
			latest[r.task] = r
			h.tell(max(covered, float64(spent)/float64(h.budget)))
		}
		for ; turn < tasks; turn++ {
			r := latest[turn]
			h.keep(r.finds, limit-h.spent)
			if len(h.found) >= h.limit || h.spent+r.spent > limit {
				h.spent = limit
				return false
			}
			if !r.ended {
				break
			}
			h.spent, finished = h.spent+r.spent, finished && r.spent <= b.each
		}
	}
	return finished
}

// work runs tasks from the queue, each from a fresh start so that its work is the same on any core.
func (h *longSearch) work(ctx context.Context, allowed int64, queue <-chan int, reports chan<- report, run func(*searcher, int)) {
	s := newSearcher(h.root.board.Puzzle, propagate.NewMeter(ctx, allowed), workerEffort, h.limit)
	for task := range queue {
		var told int64
		send := func(ended bool) {
			if told = s.meter.Spent; s.meter.Err() == nil {
				select {
				case reports <- report{task, told, s.covered, s.finds, ended}:
				case <-ctx.Done():
				}
			}
		}
		s.tick = func() {
			if s.meter.Spent-told > reportEvery {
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

// keep adds the new solutions among those found within so much work.
func (h *longSearch) keep(finds []find, within int64) {
	for _, f := range finds {
		known := slices.ContainsFunc(h.found, func(g cross.Grid) bool { return slices.Equal(g, f.grid) })
		if !known && f.work <= within && len(h.found) < h.limit {
			h.found = append(h.found, f.grid)
		}
	}
}

// tell passes progress on, never going backwards.
func (h *longSearch) tell(fraction float64) {
	if h.reported = min(max(h.reported, fraction), 1); h.progress != nil {
		h.progress(h.reported)
	}
}
