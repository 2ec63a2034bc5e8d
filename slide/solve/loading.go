package solve

import (
	"context"

	"crosslide/slide/solve/internal/fifteen"
)

// loading gets the 4x4 tables in the background, so that the work outlives a caller who gives up.
type loading struct {
	cancel   context.CancelFunc
	building chan struct{} // closed if the cache was of no use
	ready    chan struct{} // closed once tables and err are set
	done     chan struct{} // closed once the cache is written too
	tables   *fifteen.Tables
	err      error
}

func startLoading(cacheDir string) *loading {
	ctx, cancel := context.WithCancel(context.Background())
	l := &loading{cancel: cancel, building: make(chan struct{}), ready: make(chan struct{}), done: make(chan struct{})}
	go l.run(ctx, cacheDir)
	return l
}

func (l *loading) run(ctx context.Context, cacheDir string) {
	defer close(l.done)
	if l.tables, l.err = readCache(cacheDir); l.err == nil {
		close(l.ready)
		return
	}
	close(l.building)
	l.tables, l.err = fifteen.Build(ctx)
	close(l.ready)
	if l.err == nil {
		_ = writeCache(cacheDir, l.tables) // a failure costs the next run a build, and nothing more
	}
}

func (l *loading) wait(ctx context.Context, progress Progress) (*fifteen.Tables, error) {
	for building := l.building; ; building = nil {
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-l.ready:
			return l.tables, l.err
		case <-building:
			if !isClosed(l.ready) {
				progress.tell("building tables")
			}
		}
	}
}

func isClosed(c chan struct{}) bool {
	select {
	case <-c:
		return true
	default:
		return false
	}
}

// stop gives up an unfinished build, but lets a write finish.
func (l *loading) stop() {
	l.cancel()
	<-l.done
}
