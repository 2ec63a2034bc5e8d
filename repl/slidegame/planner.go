package slidegame

import (
	"context"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"crosslide/slide"
	"crosslide/slide/solve"
)

const (
	// instantTiles is the largest board whose shortest solution is found too fast for a player to notice.
	instantTiles = 9
	// backgroundLimit ends the background search on the rare position that would keep a core busy for long.
	backgroundLimit = 20 * time.Second
)

// planner holds what is known about solving one game: the plan that hints follow, and the length of
// a shortest solution from the start.
type planner struct {
	solver *solve.Solver
	start  slide.Board

	planStart slide.Board // the board that plan leads from; it has no tiles until there is a plan
	plan      solve.Solution

	shortest       atomic.Pointer[int] // nil until it is known; the background search stores it
	stopBackground func()              // nil unless a background search has been started
}

// planFrom returns the rest of the plan, if following the plan leads through b. Hints keep to one plan,
// because a fresh solution that is not the shortest could lead them round in a circle.
func (p *planner) planFrom(b slide.Board) (plan solve.Solution, known bool) {
	if p.planStart.Tiles == nil {
		return plan, false
	}
	reached := p.planStart.Clone()
	for made := 0; ; made++ {
		if slices.Equal(reached.Tiles, b.Tiles) {
			p.planStart = b
			p.plan.Moves = p.plan.Moves[made:]
			return p.plan, true
		}
		if made == len(p.plan.Moves) {
			return plan, false
		}
		reached.Move(p.plan.Moves[made])
	}
}

func (p *planner) setPlan(from slide.Board, plan solve.Solution) {
	p.planStart = from
	p.plan = plan
	if plan.Shortest && slices.Equal(from.Tiles, p.start.Tiles) {
		p.shortest.Store(new(len(plan.Moves)))
	}
}

// planQuickly returns a solution from b within a second.
func (p *planner) planQuickly(ctx context.Context, b slide.Board) (solve.Solution, error) {
	if plan, known := p.planFrom(b); known {
		return plan, nil
	}
	p.stopBackgroundSearch() // to free every core
	plan, err := p.solver.Quick(ctx, b)
	if err == nil {
		p.setPlan(b, plan)
	}
	return plan, err
}

// planWell makes the plan the best solution from b that the solver can give, however long that takes. Until
// the game is won or revealed a plan is a hint's, made in a hurry, and is kept only if the solver does no better.
func (p *planner) planWell(ctx context.Context, b slide.Board, isFinal bool, progress solve.Progress) error {
	plan, known := p.planFrom(b)
	if known && (plan.Shortest || isFinal && !solve.Provable(b)) {
		return nil
	}
	p.stopBackgroundSearch()
	fresh, err := p.solver.Solve(ctx, b, progress)
	if err == nil && (!known || len(fresh.Moves) <= len(plan.Moves)) {
		p.setPlan(b, fresh)
	}
	return err
}

// startBackgroundSearch looks for the shortest length while the player plays, so that a win need not wait for it.
func (p *planner) startBackgroundSearch() {
	if p.stopBackground != nil || p.shortest.Load() != nil || !solve.Provable(p.start) {
		return
	}
	ctx, cancel := context.WithTimeout(context.Background(), backgroundLimit)
	done := make(chan struct{})
	addSchedulerSlots(spareSlots)
	go func() {
		defer close(done)
		defer addSchedulerSlots(-spareSlots)
		p.findShortest(ctx)
	}()
	p.stopBackground = func() {
		cancel()
		<-done
	}
}

// spareSlots is how many more goroutines may run at once during a background search. Go runs only as many
// as there are cores, and one that is blocked reading the keyboard keeps its slot for up to 20 ms. On two
// cores the search would hold the only other slot, and every key would wait that long for its turn.
// Three is enough for the goroutines that build the basic tables.
const spareSlots = 3

var slotsMutex sync.Mutex

func addSchedulerSlots(count int) {
	slotsMutex.Lock()
	defer slotsMutex.Unlock()
	runtime.GOMAXPROCS(runtime.GOMAXPROCS(0) + count)
}

func (p *planner) findShortest(ctx context.Context) {
	plan, err := p.solver.Background(ctx, p.start)
	if err == nil && plan.Shortest {
		p.shortest.Store(new(len(plan.Moves)))
	}
}

// stopBackgroundSearch returns once any background search has ended.
func (p *planner) stopBackgroundSearch() {
	if p.stopBackground != nil {
		p.stopBackground()
		p.stopBackground = nil
	}
}

// shortestNow returns the shortest length from the start, if that takes no waiting.
func (p *planner) shortestNow(ctx context.Context) (length int, known bool) {
	p.stopBackgroundSearch()
	if p.shortest.Load() == nil && len(p.start.Tiles) <= instantTiles {
		p.findShortest(ctx)
	}
	shortest := p.shortest.Load()
	if shortest != nil {
		return *shortest, true
	}
	return 0, false
}
