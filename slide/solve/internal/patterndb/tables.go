// Package patterndb finds shortest solutions on boards of up to 16 places, by IDA* with additive
// pattern databases.
//
// IDA* is a depth-first search that is repeated with a longer limit each round. It leaves a branch as
// soon as a lower bound says that the goal is out of reach. Here the bound comes from a partition of
// the tiles into groups. A database tells, for each arrangement of a group (a pattern), how many moves
// that group's own tiles need to get home. No move is counted by two groups, so the sum never
// overestimates. The search takes two such sums, called views, and obeys the largest.
//
// To use the package, call New, then Read or Build each of the Databases, and then call Solve.
// partitions.go lists the groups, build.go fills a database, search.go shares a search among the
// cores, and expand.go is the inner loop. A 5x5 board is too large for Solve, so its tables only give
// estimates to another search (estimate.go).
package patterndb

import (
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"path/filepath"
	"sync"
)

// Spec says which tables are wanted.
type Spec struct {
	Width, Height int
	GapHome       uint8 // as grid.Orient leaves it
	Strong        bool  // large ones, which pay for their building only in a long search; 5x5 has no others
}

// HasStrong reports whether the board has strong tables as well as basic ones, as only 4x4 does.
func (s Spec) HasStrong() bool { return s.Width*s.Height == maxPlaces }

// Tables is all that a search looks up. Once its databases are filled it is safe for concurrent use.
type Tables struct {
	Databases []*Database

	shape
	stepTables
	gapHome     uint8
	isSymmetric bool // the goal is its own mirror image
	views       []view
	idleWorkers sync.Pool // kept for their buffers
}

// New returns tables whose databases are still empty.
func New(spec Spec) *Tables {
	t := &Tables{shape: newShape(spec.Width, spec.Height), gapHome: spec.GapHome}
	t.isSymmetric = spec.Width == spec.Height && t.mirrored(spec.GapHome) == spec.GapHome
	t.stepTables.fill(&t.shape)
	indexes := map[int]*index{} // by the size of the smallest group, which decides the others
	for _, p := range spec.partitions() {
		groups := p.groups()
		smallest := groups[0].count()
		if indexes[smallest] == nil {
			indexes[smallest] = newIndex(t.shape, groups)
		}
		d := &Database{index: indexes[smallest], groups: groups, gapHome: spec.GapHome, checksum: p.checksum}
		d.bits = make([]byte, len(d.layouts)*int(d.rowsPerLayout*d.rowBytes))
		t.Databases = append(t.Databases, d)
		t.views = append(t.views, newView(d, false))
		if t.isSymmetric {
			t.views = append(t.views, newView(d, true))
		}
	}
	return t
}

// Database holds the distances of the patterns of one partition's groups.
type Database struct {
	*index
	groups   []placeSet // the homes of each group's tiles
	gapHome  uint8
	checksum uint32
	bits     []byte
}

// path returns the database's file in a cache folder. It is "" if there is no folder, or if the database is
// built so quickly that it is not worth a file.
func (d *Database) path(dir string) string {
	if dir == "" || d.checksum == 0 {
		return ""
	}
	return filepath.Join(dir, fmt.Sprintf("sliding-%08x.table", d.checksum))
}

// Read fills the database from a cache folder. It reports false if the file is missing, damaged or from
// another version. The database must then be built.
func (d *Database) Read(dir string) bool {
	file, err := os.Open(d.path(dir))
	if err != nil {
		return false
	}
	defer file.Close()
	_, err = io.ReadFull(file, d.bits)
	return err == nil && crc32.ChecksumIEEE(d.bits) == d.checksum
}

// Write keeps the database in a cache folder. Errors are ignored, since all they cost is another build in the next run.
//
// It needs no lock and no temporary file that a killed process could leave behind. Every writer writes
// the same bytes, and a file that is unfinished fails its checksum.
func (d *Database) Write(dir string) {
	if path := d.path(dir); path != "" && os.MkdirAll(dir, 0o700) == nil {
		_ = os.WriteFile(path, d.bits, 0o600)
	}
}
