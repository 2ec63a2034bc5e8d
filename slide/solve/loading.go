package solve

import (
	"context"
	"maps"
	"runtime/debug"
	"slices"

	"crosslide/slide/solve/internal/patterndb"
)

// load returns some tables from memory or the cache, or else builds them. It returns nil if ctx ends first,
// and for strong tables that would have to be built, unless the request allows that.
func (s *Solver) load(ctx context.Context, spec patterndb.Spec, r request) *patterndb.Tables {
	s.loading.Lock()
	defer s.loading.Unlock()
	if s.tables[spec] != nil {
		return s.tables[spec]
	}
	tables := patterndb.New(spec)
	missing := slices.DeleteFunc(slices.Clone(tables.Databases), func(d *patterndb.Database) bool { return d.Read(s.cacheDir) })
	note := "building tables"
	if spec.Strong {
		note = "building stronger tables"
		if len(missing) > 0 && !r.mayBuildStrong {
			return nil
		}
		// Strong tables are large, so only those of one goal stay in memory. A build needs twice their size
		// as scratch space, and left to its own pace the garbage collector would let the heap double that.
		maps.DeleteFunc(s.tables, func(other patterndb.Spec, _ *patterndb.Tables) bool { return other.Strong })
		debug.FreeOSMemory()
		defer debug.FreeOSMemory()
	}
	for _, d := range missing {
		r.progress.report(note)
		if d.Build(ctx) != nil {
			return nil
		}
		d.Write(s.cacheDir)
	}
	s.tables[spec] = tables
	return tables
}
