package solve

import (
	"context"
	"maps"
	"runtime/debug"
	"slices"

	"crosslide/slide/solve/internal/patterndb"
)

// load returns some tables from memory or the cache, or else builds them. It returns nil for strong
// tables that would have to be built, unless the request allows that.
func (s *Solver) load(ctx context.Context, spec patterndb.Spec, r request) (*patterndb.Tables, error) {
	s.loading.Lock()
	defer s.loading.Unlock()
	if s.tables[spec] != nil {
		return s.tables[spec], nil
	}
	tables := patterndb.New(spec)
	missing := slices.DeleteFunc(slices.Clone(tables.Databases), func(d *patterndb.Database) bool { return d.Read(s.cacheDir) })
	if spec.Strong {
		if len(missing) > 0 && !r.mayBuildStrong {
			return nil, nil
		}
		// Strong tables are large, so only those of one goal stay in memory. A build needs twice their size
		// as scratch space, and left to its own pace the garbage collector would let the heap double that.
		maps.DeleteFunc(s.tables, func(other patterndb.Spec, _ *patterndb.Tables) bool { return other.Strong })
		debug.FreeOSMemory()
		defer debug.FreeOSMemory()
	}
	for _, d := range missing {
		if spec.Strong {
			r.progress.report("building stronger tables")
		} else {
			r.progress.report("building tables")
		}
		if err := d.Build(ctx); err != nil {
			return nil, err
		}
		d.Write(s.cacheDir)
	}
	s.tables[spec] = tables
	return tables, nil
}
