package crossgame

import (
	"context"
	"fmt"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"crosslide/cross"
	"crosslide/cross/options"
	"crosslide/repl"
	"crosslide/saves"
)

// mostRepeats is how many deals in a row may all repeat earlier puzzles, before there are taken to be no more.
const mostRepeats = 100

// dealSheet makes count different puzzles, or as many as it finds. They rise through the grades in equal shares.
//
// Puzzle i has the seed SEED-i. One that repeats an earlier puzzle is dealt again, with the next number
// after count that is still free.
func dealSheet(c *repl.Call, o options.Options, grades []cross.Grade, count int) ([]*game, error) {
	numbered := func(n int) string { return fmt.Sprintf("%s-%d", o.Seed, n) }
	if _, err := saves.ParseSeed(numbered(count)); err != nil {
		return nil, fmt.Errorf("the seed leaves no room for the puzzle's number: %w", err)
	}
	games := make([]*game, count)
	missing := make([]int, count) // the places on the sheet that have no puzzle yet
	for place := range missing {
		missing[place] = place
	}
	seen := map[string]bool{}
	dealt, repeats := 0, 0
	for len(missing) > 0 && repeats < mostRepeats {
		if _, err := saves.ParseSeed(numbered(dealt + len(missing))); err != nil {
			break
		}
		err := onEveryCore(c, "making puzzles", len(missing), func(ctx context.Context, i int) (err error) {
			own := o
			own.Seed = numbered(dealt + i + 1)
			own.Grade = grades[missing[i]*len(grades)/count]
			games[missing[i]], err = deal(ctx, own, nil)
			return err
		})
		if err != nil {
			return nil, err
		}
		dealt += len(missing)
		missing = slices.DeleteFunc(missing, func(place int) bool {
			puzzle := fingerprint(games[place].Puzzle)
			if seen[puzzle] {
				games[place] = nil
				repeats++
				return false
			}
			seen[puzzle] = true
			repeats = 0
			return true
		})
	}
	return slices.DeleteFunc(games, func(g *game) bool { return g == nil }), nil
}

// onEveryCore does count pieces of work, numbered from 0, and reports its progress. It stops at the first error.
func onEveryCore(c *repl.Call, note string, count int, work func(ctx context.Context, i int) error) error {
	workers, ctx := errgroup.WithContext(c.Context)
	workers.SetLimit(runtime.GOMAXPROCS(0))
	var reporting sync.Mutex
	done := 0
	for i := range count {
		workers.Go(func() error {
			if err := ctx.Err(); err != nil {
				return err
			}
			err := work(ctx, i)
			reporting.Lock()
			defer reporting.Unlock()
			done++
			c.Caller.Progress(note, float64(done)/float64(count))
			return err
		})
	}
	return workers.Wait()
}
