// Package fifteen finds shortest solutions of the 4x4 puzzle, by IDA* over additive pattern tables.
package fifteen

import (
	"context"
	"errors"
	"hash/crc32"
	"io"
	"sync"
)

// groups shares out the tiles, by their homes. A group's table tells, for each pattern of its tiles
// and the gap, how many moves those tiles need, so the sum over the groups never overestimates.
// This split is a strong one because C walls in the gap's home:
//
//	A A A C
//	B B C C
//	B B C C
//	B B C .
var groups = [...]placeSet{0x0007, 0x3330, 0x4CC8}

// checksum is the CRC-32 of the tables' bytes. It changes with their contents or their form, so it
// tells a stale copy as well as a damaged one.
const checksum = 0x9c23a645

// tableBytes is the size of all the tables together.
const tableBytes = 2 * layoutCount * rowBits / 8

// Tables is all that a search looks up. It never changes once made. Fixed sizes let the inner
// loops reach all of it through one pointer.
type Tables struct {
	idle sync.Pool // workers, whose buffers are worth keeping
	index
	geometry
	bits [tableBytes]byte
}

// newTables makes everything but the bits.
func newTables() *Tables {
	t := new(Tables)
	t.index.fill()
	t.geometry.fill()
	return t
}

// Build works the tables out, each on its own core. Its only error is that of ctx.
func Build(ctx context.Context) (*Tables, error) {
	t := newTables()
	var builders sync.WaitGroup
	for group := range groups {
		builders.Go(func() { t.buildTable(ctx, group) })
	}
	builders.Wait()
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return t, nil
}

// Bytes returns what Read reads. The caller must not change it.
func (t *Tables) Bytes() []byte { return t.bits[:] }

// Read takes the tables from a copy of their bytes.
func Read(r io.Reader) (*Tables, error) {
	t := newTables()
	if _, err := io.ReadFull(r, t.Bytes()); err != nil {
		return nil, err
	}
	if crc32.ChecksumIEEE(t.Bytes()) != checksum {
		return nil, errors.New("the tables are damaged or from another version")
	}
	return t, nil
}
