package patterndb

import (
	"slices"

	"crosslide/slide/internal/grid"
)

const (
	rootsPerTask = 4

	// A round is about six times the size of the one before, so the number of roots and the size of the
	// transposition table grow with it, up to a limit. A larger table saves nodes, but not time.
	firstRoots, maxRoots       = 16, 4096
	firstSeenBits, maxSeenBits = 8, 16
)

// worker is one core's part in a search.
type worker struct {
	expander
	*search
	levels   [maxLength + 1]level // by moves left
	roots    level                // the nodes at which the round is cut into tasks
	order    []int32              // indexes of the roots, the most promising first
	expanded int64                // nodes in the current task
}

// runRound takes tasks from one round until they run out. A task is the search below a few roots.
func (w *worker) runRound(round int) {
	w.seen.reset(min(firstSeenBits+2*round, maxSeenBits))
	length := w.length(round)
	// The basic views alone choose and order the roots, so that strong tables lead to the same solution.
	w.firstView = 0
	w.firstPassive = activeViews
	movesLeft := w.findRoots(length, min(firstRoots<<min(round, 16), maxRoots))
	w.sortRoots()
	// Below the roots the last views do the work, as they are the strongest.
	w.firstView = max(0, len(w.views)-activeViews)
	w.firstPassive = maxViews
	for {
		number := int(w.tasksTaken[round].Add(1) - 1)
		task := taskID(round, number)
		first := number * rootsPerTask
		if first >= len(w.order) || !w.needs(task) {
			return
		}
		w.copyRoots(&w.levels[movesLeft], w.order[first:min(first+rootsPerTask, len(w.order))])
		w.expanded = 0
		if w.descend(task, movesLeft) {
			w.finish(task, w.path(length))
		}
		w.nodes.Add(w.expanded)
	}
}

// findRoots searches breadth first until a level has the wanted size, and returns the moves left there.
// Every worker finds the same roots, which is quicker than waiting for one to share them.
func (w *worker) findRoots(length, wanted int) (movesLeft int) {
	top := &w.levels[length]
	top.resize(1, len(w.views))
	top.nodes[0] = w.start
	for i := range w.views {
		top.bounds[i][0] = bound{[searchGroups]pattern(w.patterns[i][:]), int32(length-w.estimates[i]) / 2}
	}
	for movesLeft = length; movesLeft > 0 && len(w.levels[movesLeft].nodes) < wanted; movesLeft-- {
		parents, children := &w.levels[movesLeft], &w.levels[movesLeft-1]
		children.nodes = children.nodes[:0]
		if movesLeft == length {
			w.skipMirroredMoves(length - 1)
		}
		for first := 0; first < len(parents.nodes); first += maxBatch {
			w.expand(children, parents, first, min(first+maxBatch, len(parents.nodes)), movesLeft-1)
		}
	}
	w.roots, w.levels[movesLeft] = w.levels[movesLeft], w.roots
	return movesLeft
}

// skipMirroredMoves halves the search if the start is its own mirror image, as the slowest positions are.
// Every solution then has a mirror image too, so the vertical first moves are marked as already seen.
func (w *worker) skipMirroredMoves(movesLeft int) {
	start := w.start.board
	if !w.isSymmetric || w.patterns[0] != w.patterns[1] { // those of the start, and of its image
		return
	}
	gap := w.start.step.to()
	for to := range w.neighbours(setOf(gap)).all {
		if to%w.width == gap%w.width {
			w.seen.add(start^board(start.home(to)^w.gapHome)*w.ends[makeStep(gap, to)], movesLeft)
		}
	}
}

// sortRoots orders the roots by slack, the most first, so that the last round finds its solution
// sooner. Each index carries its key in its upper half, since plain numbers sort quickest.
func (w *worker) sortRoots() {
	w.order = w.order[:0]
	for root := range w.roots.nodes {
		key := int32(maxLength)
		for _, bounds := range w.roots.bounds[:min(activeViews, len(w.views))] {
			key -= bounds[root].slack
		}
		w.order = append(w.order, key<<16|int32(root))
	}
	slices.Sort(w.order)
}

func (w *worker) copyRoots(to *level, roots []int32) {
	to.resize(len(roots), len(w.views))
	for i, root := range roots {
		to.nodes[i] = w.roots.nodes[uint16(root)]
		for view := range w.views {
			to.bounds[view][i] = w.roots.bounds[view][uint16(root)]
		}
	}
}

// descend searches below a level, depth first but a batch of nodes at a time. It reports whether it
// found the goal, which is then the first node of level 0.
func (w *worker) descend(task int64, movesLeft int) bool {
	parents := &w.levels[movesLeft]
	count := len(parents.nodes)
	if movesLeft == 0 {
		return count > 0
	}
	w.expanded += int64(count)
	children := &w.levels[movesLeft-1]
	size := evenBatch(count)
	for first := 0; first < count && w.needs(task); first += size {
		children.nodes = children.nodes[:0]
		w.expand(children, parents, first, min(first+size, count), movesLeft-1)
		if w.descend(task, movesLeft-1) {
			return true
		}
	}
	return false
}

// evenBatch returns the size that cuts a level into equal batches, since a small last batch would cost
// almost as much as a full one.
func evenBatch(nodes int) int {
	batches := nodes/maxBatch + 1
	return (nodes + batches - 1) / batches
}

// path follows the parents from the goal back to the start, and returns the way forwards.
func (w *worker) path(length int) grid.Path {
	path := make(grid.Path, length)
	at := uint32(0)
	for movesLeft := range length {
		n := &w.levels[movesLeft].nodes[at]
		path[length-1-movesLeft] = n.step.to()
		at = n.parent
	}
	return path
}
