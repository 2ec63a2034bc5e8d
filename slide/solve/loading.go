package solve

import (
	"context"
	"maps"
	"runtime/debug"
	"slices"

	"crosslide/slide/solve/internal/patterndb"
)

// loader holds one set of tables. It builds what the cache lacks on a goroutine of its own, so that the
// work is not lost when a caller stops waiting.
type loader struct {
	tables *patterndb.Tables
	cancel context.CancelFunc
	done   chan struct{} // closed once the tables are whole, or err is set
	err    error
}

// load returns the loader of some tables, and starts it if need be. It returns nil if they would
// have to be built and mayBuild is false.
func (s *Solver) load(spec patterndb.Spec, mayBuild bool) *loader {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if l, ok := s.loaders[spec]; ok {
		if !mayBuild && !l.isDone() {
			return nil
		}
		return l
	}
	tables := patterndb.New(spec)
	missing := slices.DeleteFunc(slices.Clone(tables.Databases), s.cache.read)
	if len(missing) > 0 && !mayBuild {
		return nil
	}
	ctx, cancel := context.WithCancel(context.Background())
	l := &loader{tables: tables, cancel: cancel, done: make(chan struct{})}
	if spec.Strong {
		// Strong tables are large, so only those of one goal stay in memory.
		maps.DeleteFunc(s.loaders, func(other patterndb.Spec, l *loader) bool { return other.Strong && l.isDone() })
	}
	s.loaders[spec] = l
	if len(missing) == 0 {
		close(l.done)
	} else {
		go l.build(ctx, missing, s.cache, spec.Strong)
	}
	return l
}

func (l *loader) build(ctx context.Context, databases []*patterndb.Database, c cache, isLarge bool) {
	defer close(l.done)
	if isLarge {
		// A build needs twice the size of its database as scratch space. Left to its own pace, the garbage
		// collector would let the heap grow to double that peak.
		debug.FreeOSMemory()
		defer debug.FreeOSMemory()
	}
	for _, d := range databases {
		l.err = d.Build(ctx)
		if l.err != nil {
			return
		}
		c.write(d)
	}
}

func (l *loader) isDone() bool {
	select {
	case <-l.done:
		return true
	default:
		return false
	}
}

// wait returns the tables once they are whole. If that takes a build, it reports the note first.
func (l *loader) wait(ctx context.Context, progress Progress, note string) (*patterndb.Tables, error) {
	if !l.isDone() {
		progress.report(note)
	}
	select {
	case <-ctx.Done():
		return nil, ctx.Err()
	case <-l.done:
		return l.tables, l.err
	}
}

// stop cancels an unfinished build, and waits for it to end.
func (l *loader) stop() {
	l.cancel()
	<-l.done
}
