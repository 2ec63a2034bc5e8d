package propagate

import (
	"slices"

	"crosslide/cross"
)

// state is a running value on its way into a stage, and the node that leads on from it.
type state struct {
	value       cross.Value
	stage, node int32
}

// stateTable is a hash table of states, with linear probing. Unlike a map, it keeps them in the order
// in which they were added, and is cheap to empty.
type stateTable struct {
	list  []state
	slots []int32 // 1 + a place in list, or 0
}

// truncate keeps only the first n states.
func (t *stateTable) truncate(n int) {
	t.list = t.list[:n]
	size := 128
	for size < 8*n {
		size *= 2
	}
	t.slots = slices.Grow(t.slots[:0], size)[:size]
	clear(t.slots)
	for i, st := range t.list {
		*t.slot(st.stage, st.value) = int32(i + 1)
	}
}

// slot returns the entry of slots that holds a state, or the empty one where it belongs.
func (t *stateTable) slot(stage int32, v cross.Value) *int32 {
	hash := uint64(v.Num+v.Den<<24+int64(stage)<<20) * 0x9E3779B97F4A7C15 >> 36
	for mask := uint64(len(t.slots) - 1); ; hash++ {
		slot := &t.slots[hash&mask]
		if *slot == 0 {
			return slot
		}
		st := &t.list[*slot-1]
		if st.value == v && st.stage == stage {
			return slot
		}
	}
}

func (t *stateTable) find(stage int32, v cross.Value) (node int32, found bool) {
	place := *t.slot(stage, v)
	if place != 0 {
		return t.list[place-1].node, true
	}
	return dead, false
}

func (t *stateTable) add(stage int32, v cross.Value, node int32) {
	t.list = append(t.list, state{v, stage, node})
	if 3*len(t.list) > len(t.slots) {
		t.truncate(len(t.list))
	} else {
		*t.slot(stage, v) = int32(len(t.list))
	}
}
