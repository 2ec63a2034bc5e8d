package fifteen

import (
	"runtime"
	"slices"

	"crosslide/slide/solve/internal/grid"
)

const (
	rootsPerTask = 4

	// A round is about six times the size of the one before, so these grow with it, up to a limit.
	firstRoots, maxRoots       = 16, 4096
	firstSeenBits, maxSeenBits = 8, 18
)

// worker is one core's part in a search.
type worker struct {
	expander
	*search
	levels [maxLength + 1][]node // by moves left
	spare  []node
	courtesy
}

// courtesy lets other goroutines run now and then. A search takes every core, and may go on behind a
// game whose moves would otherwise wait 10 ms at each step for the scheduler.
type courtesy int

func (c *courtesy) step() {
	if *c++; *c%128 == 0 {
		runtime.Gosched()
	}
}

// runRound takes tasks from one round until they run out. A task is a few of the round's roots.
func (w *worker) runRound(round, length int) {
	w.seen.reset(min(firstSeenBits+2*round, maxSeenBits))
	start := w.start
	for view := range views {
		start.views[view].slack += int32(round)
	}
	movesLeft := w.findRoots(start, length, min(firstRoots<<min(round, 16), maxRoots))
	roots := w.levels[movesLeft]
	for {
		number := int(w.taken[round].Add(1) - 1)
		first := number * rootsPerTask
		if first >= len(roots) || !w.needs(task(round, number)) {
			return
		}
		if at, ok := w.descend(task(round, number), roots[first:min(first+rootsPerTask, len(roots))], movesLeft); ok {
			w.finish(task(round, number), w.trace(at+first, movesLeft, length))
		}
	}
}

// findRoots goes breadth first to a level of the wanted size, and returns the moves left there.
// Every worker finds the same roots, which is quicker than waiting for one to share them.
func (w *worker) findRoots(start node, length, wanted int) (movesLeft int) {
	w.levels[length] = append(w.levels[length][:0], start)
	for movesLeft = length; movesLeft > 0 && len(w.levels[movesLeft]) < wanted; movesLeft-- {
		level, children := w.levels[movesLeft], w.levels[movesLeft-1][:0]
		for first := 0; first < len(level); first += batch {
			children = w.expand(children, level[first:min(first+batch, len(level))], first, movesLeft-1)
		}
		w.levels[movesLeft-1] = children
	}
	w.sortByPromise(w.levels[movesLeft])
	return movesLeft
}

// sortByPromise puts the most slack first, so that the last round ends sooner. It is a stable counting sort.
func (w *worker) sortByPromise(level []node) {
	key := func(n *node) int { return maxLength - int(n.views[0].slack+n.views[1].slack) }
	var next [maxLength + 2]int
	w.spare = append(w.spare[:0], level...)
	for i := range level {
		next[key(&level[i])+1]++
	}
	for k := 1; k < len(next); k++ {
		next[k] += next[k-1]
	}
	for i := range w.spare {
		k := key(&w.spare[i])
		level[next[k]] = w.spare[i]
		next[k]++
	}
}

// descend searches below a level, depth first by batches. If it finds the goal, it returns the index
// of the node that leads there, and the levels below hold the way.
func (w *worker) descend(task int64, level []node, movesLeft int) (at int, ok bool) {
	if movesLeft == 0 {
		return 0, len(level) > 0
	}
	for first, size := 0, evenBatch(len(level)); first < len(level) && w.needs(task); first += size {
		children := w.expand(w.levels[movesLeft-1][:0], level[first:min(first+size, len(level))], first, movesLeft-1)
		w.levels[movesLeft-1] = children
		w.courtesy.step()
		if child, ok := w.descend(task, children, movesLeft-1); ok {
			return int(children[child].parent), true
		}
	}
	return 0, false
}

// evenBatch returns the size that cuts a level into equal batches, as a small last one would cost as much as a full one.
func evenBatch(nodes int) int {
	batches := nodes/batch + 1
	return (nodes + batches - 1) / batches
}

// trace reads the path off the levels, from the goal back to the start.
func (w *worker) trace(root, rootLevel, length int) grid.Path {
	path, at := make(grid.Path, length), 0
	for movesLeft := range length {
		if movesLeft == rootLevel {
			at = root
		}
		n := &w.levels[movesLeft][at]
		path[movesLeft], at = n.step.to(), int(n.parent)
	}
	slices.Reverse(path)
	return path
}
