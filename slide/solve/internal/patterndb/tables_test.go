package patterndb

import (
	"context"
	"errors"
	"hash/crc32"
	"math/rand/v2"
	"testing"

	"crosslide/slide/internal/grid"
)

// built saves the tests from building the same tables twice.
var built = map[Spec]*Tables{}

func build(t *testing.T, spec Spec) *Tables {
	if tables, ok := built[spec]; ok {
		return tables
	}
	tables := New(spec)
	built[spec] = tables
	for _, d := range tables.Databases {
		if err := d.Build(t.Context()); err != nil {
			t.Fatal(err)
		}
	}
	return tables
}

func TestEveryListedPartitionIsWholeAndHasItsChecksum(t *testing.T) {
	for gapHome := range fourByFour {
		spec := Spec{Width: 4, Height: 4, GapHome: gapHome, Strong: true}
		for i, d := range build(t, spec).Databases {
			picture := spec.partitions()[i].picture
			a, b, c := d.groups[0], d.groups[1], d.groups[2]
			if b.count() != c.count() || a.count() == c.count() || d.places&^(a|b|c) != setOf(gapHome) {
				t.Errorf("%s needs a small group, two large ones, and the gap at place %d", picture, gapHome)
			}
			if got := crc32.ChecksumIEEE(d.bits); got != d.checksum {
				t.Errorf("the checksum of %s should be %#08x", picture, got)
			}
		}
	}
}

func TestEveryFiveByFivePartitionHasFourGroupsOfFiveAndItsChecksum(t *testing.T) {
	for gapHome := range fiveByFiveChecksums {
		spec := Spec{Width: 5, Height: 5, GapHome: gapHome}
		tables := build(t, spec)
		delete(built, spec) // together they are large
		if len(tables.views) != maxViews {
			t.Errorf("gap at %d: %d views", gapHome, len(tables.views))
		}
		for i, d := range tables.Databases {
			picture := spec.partitions()[i].picture
			if len(d.groups) != maxGroups || d.groups[0].count() != 4 || d.groups[4].count() != 5 {
				t.Errorf("%s needs a group of four and four of five", picture)
			}
			if got := crc32.ChecksumIEEE(d.bits); got != d.checksum {
				t.Errorf("the checksum of %s should be %#08x", picture, got)
			}
		}
	}
}

func TestEstimatesFollowMovesAsALookUpWould(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	g := grid.New(5, 5)
	tables := build(t, Spec{Width: 5, Height: 5, GapHome: 12})
	p := grid.Position{Gap: 12}
	for place := range uint8(g.Places()) {
		p.Homes[place] = place
	}
	estimates := []Estimate{tables.Estimate(p.Homes[:])}
	for range 2000 {
		from := g.Neighbours[p.Gap][random.IntN(len(g.Neighbours[p.Gap]))]
		e := &estimates[0]
		e.Home, e.From, e.To = p.Homes[from], from, p.Gap
		tables.Move(estimates)
		p.Follow(from)
		var want Estimate
		for i := range tables.views {
			patterns, moves := tables.views[i].estimate(p.Homes[:])
			want.patterns[i] = patterns
			want.Change += int16(moves) // the walk began at the goal
		}
		if e.patterns != want.patterns || e.Change != want.Change {
			t.Fatalf("%v: got %v, want %v", p.Homes[:g.Places()], *e, want)
		}
	}
}

func TestABuildCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := New(Spec{Width: 4, Height: 4, GapHome: 15}).Databases[0].Build(ctx); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestPermutationsAreNumberedOneToOne(t *testing.T) {
	for number := range factorial(maxGroup) {
		tiles := permutationOf(number)
		if got := permutationNumber(tiles[:]); int(got) != number {
			t.Errorf("%d gives %v, which gives %d", number, tiles, got)
		}
	}
}

func TestDistancesMatchAPlainSearch(t *testing.T) {
	for _, spec := range []Spec{{4, 4, 15, false}, {4, 4, 10, true}, {4, 3, 6, false}, {2, 6, 7, false}, {6, 2, 11, false}, {5, 5, 12, false}} {
		databases := build(t, spec).Databases
		d := databases[len(databases)-1]
		for group := range d.groups {
			checkDistances(t, d, group)
		}
	}
}

// checkDistances moves the gap one place at a time over boards on which all tiles outside the group are
// alike and move for nothing. It covers a group of three whole, and larger ones near the goal.
func checkDistances(t *testing.T, d *Database, group int) {
	type state struct {
		homes [25]uint8
		gap   uint8
	}
	homes := d.groups[group] | setOf(d.gapHome)
	other := (^homes).first()
	goal := state{gap: d.gapHome}
	for place := range d.places.all {
		goal.homes[place] = other
		if homes.has(place) {
			goal.homes[place] = place
		}
	}
	seen := map[state]bool{}
	level := []state{goal}
	for distance := 0; len(level) > 0 && len(seen) < 45_000; distance++ {
		var next []state
		for i := 0; i < len(level); i++ {
			at := level[i]
			if seen[at] {
				continue
			}
			seen[at] = true
			if _, got := d.lookUp(at.homes[:], group); got != distance {
				t.Fatalf("group %d, board %v: distance %d, want %d", group, at.homes, got, distance)
			}
			for to := range d.neighbours(setOf(at.gap)).all {
				after := state{at.homes, to}
				after.homes[at.gap], after.homes[to] = at.homes[to], d.gapHome
				if at.homes[to] == other {
					level = append(level, after)
				} else {
					next = append(next, after)
				}
			}
		}
		level = next
	}
}

func TestTheTranspositionTableTellsBoardsAndDepthsApart(t *testing.T) {
	var table transpositionTable
	table.reset(firstSeenBits)
	const b = board(0xFEDCBA9876543210)
	for i, c := range []struct {
		board     board
		movesLeft int
		isNew     bool
	}{{b, 40, true}, {b, 40, false}, {b, 38, false}, {b, maxLength, true}, {b, 0, false}, {b ^ 1<<63, 0, true}} {
		if got := table.add(c.board, c.movesLeft); got != c.isNew {
			t.Errorf("add %d: got %t", i, got)
		}
	}
}
