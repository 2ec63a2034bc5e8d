package fifteen

import (
	"context"
	"errors"
	"hash/crc32"
	"testing"
)

func build(t *testing.T) *Tables {
	tables, err := Build(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return tables
}

func TestTheConstantsDescribeTheTables(t *testing.T) {
	tables := build(t)
	if got := len(tables.layouts); got != layoutCount {
		t.Errorf("layoutCount should be %d", got)
	}
	if got := crc32.ChecksumIEEE(tables.Bytes()); got != checksum {
		t.Errorf("checksum should be %#x", got)
	}
}

func TestABuildCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if tables, err := Build(ctx); tables != nil || !errors.Is(err, context.Canceled) {
		t.Errorf("got tables: %t, and %v", tables != nil, err)
	}
}

func TestOrdersAreNumberedOneToOne(t *testing.T) {
	for order := range orders {
		if tiles := tilesInOrder(order); int(orderOf(tiles[:])) != order {
			t.Errorf("%d gives %v, which gives %d", order, tiles, orderOf(tiles[:]))
		}
	}
}

// The oracle moves the gap one place at a time over boards on which all tiles outside the group are
// alike and move for nothing. It covers the small group whole and the large ones near the goal.
func TestDistancesMatchAPlainSearch(t *testing.T) {
	type state struct {
		board board
		gap   uint8
	}
	tables := build(t)
	for group, homes := range groups {
		other := (^homes).first()
		goal := state{corner << (4 * corner), corner}
		for place := range uint8(corner) {
			home := other
			if homes&only(place) != 0 {
				home = place
			}
			goal.board |= board(home) << (4 * place)
		}
		seen := map[state]bool{}
		for distance, level := 0, []state{goal}; len(level) > 0 && len(seen) < 200_000; distance++ {
			var next []state
			for i := 0; i < len(level); i++ {
				at := level[i]
				if seen[at] {
					continue
				}
				seen[at] = true
				if _, got := tables.locate(at.board, group); got != distance {
					t.Fatalf("group %d, board %016x: distance %d, want %d", group, at.board, got, distance)
				}
				for to := range only(at.gap).neighbours().all {
					swap := board(at.board.home(to) ^ corner)
					after := state{at.board ^ swap<<(4*to) ^ swap<<(4*at.gap), to}
					if at.board.home(to) == other {
						level = append(level, after)
					} else {
						next = append(next, after)
					}
				}
			}
			level = next
		}
	}
}

func TestRecentTellsBoardsAndDepthsApart(t *testing.T) {
	var r recent
	r.reset(firstSeenBits)
	const b = board(0xFEDCBA9876543210)
	for i, c := range []struct {
		board     board
		movesLeft int
		isNew     bool
	}{{b, 40, true}, {b, 40, false}, {b, 38, false}, {b, maxLength, true}, {b, 0, false}, {b ^ 1<<63, 0, true}} {
		if got := r.add(c.board, c.movesLeft); got != c.isNew {
			t.Errorf("add %d: got %t", i, got)
		}
	}
}
