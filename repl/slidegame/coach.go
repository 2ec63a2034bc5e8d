package slidegame

import (
	"context"
	"slices"
	"sync/atomic"
	"time"

	"crosslide/slide"
	"crosslide/slide/solve"
)

const (
	instantTiles = 9                // a shortest solution comes at once up to this
	studyTime    = 20 * time.Second // for the rare slow position, which is not worth a hot machine
)

// coach knows solutions: the plan that hints follow, and the shortest length from the start.
type coach struct {
	solver *solve.Solver
	start  slide.Board

	planStart slide.Board
	plan      solve.Solution

	shortest atomic.Pointer[int]
	endStudy func() // set once a study has begun; it waits for that to stop
}

// planFrom returns the rest of the plan, if the board lies on it. Keeping to one plan is what makes hints end.
func (c *coach) planFrom(b slide.Board) (plan solve.Solution, known bool) {
	if c.planStart.Tiles == nil {
		return plan, false
	}
	on := c.planStart.Clone()
	for made := 0; ; made++ {
		if slices.Equal(on.Tiles, b.Tiles) {
			c.planStart, c.plan.Moves = b, c.plan.Moves[made:]
			return c.plan, true
		}
		if made == len(c.plan.Moves) {
			return plan, false
		}
		on.Move(c.plan.Moves[made])
	}
}

func (c *coach) adopt(b slide.Board, plan solve.Solution) {
	c.planStart, c.plan = b, plan
	if plan.Shortest && slices.Equal(b.Tiles, c.start.Tiles) {
		c.shortest.Store(new(len(plan.Moves)))
	}
}

func (c *coach) search(b slide.Board, find func() (solve.Solution, error)) (solve.Solution, error) {
	c.stopStudy()
	plan, err := find()
	if err == nil {
		c.adopt(b, plan)
	}
	return plan, err
}

func (c *coach) planQuickly(ctx context.Context, b slide.Board) (solve.Solution, error) {
	if plan, known := c.planFrom(b); known {
		return plan, nil
	}
	return c.search(b, func() (solve.Solution, error) { return c.solver.Quick(ctx, b) })
}

func (c *coach) planWell(ctx context.Context, b slide.Board, progress solve.Progress) (solve.Solution, error) {
	if plan, known := c.planFrom(b); known && (plan.Shortest || !solve.Provable(b)) {
		return plan, nil
	}
	return c.search(b, func() (solve.Solution, error) { return c.solver.Solve(ctx, b, progress) })
}

// study looks for the shortest length while the player plays, so that the win need not wait for it.
func (c *coach) study() {
	if c.endStudy != nil || c.shortest.Load() != nil || !solve.Provable(c.start) {
		return
	}
	ctx, cancel := context.WithTimeout(context.Background(), studyTime)
	done := make(chan struct{})
	go func() {
		defer close(done)
		c.learnShortest(ctx)
	}()
	c.endStudy = func() { cancel(); <-done }
}

func (c *coach) learnShortest(ctx context.Context) {
	if plan, err := c.solver.Solve(ctx, c.start, nil); err == nil && plan.Shortest {
		c.shortest.Store(new(len(plan.Moves)))
	}
}

func (c *coach) stopStudy() {
	if c.endStudy != nil {
		c.endStudy()
		c.endStudy = nil
	}
}

// shortestNow returns the shortest length from the start, if that takes no waiting.
func (c *coach) shortestNow(ctx context.Context) (length int, known bool) {
	c.stopStudy()
	if c.shortest.Load() == nil && len(c.start.Tiles) <= instantTiles {
		c.learnShortest(ctx)
	}
	if shortest := c.shortest.Load(); shortest != nil {
		return *shortest, true
	}
	return 0, false
}
