package patterndb

import (
	"math/rand/v2"
	"slices"
	"testing"

	"crosslide/slide/internal/exact"
	"crosslide/slide/internal/grid"
)

// solved returns the 4x4 goal that has its gap at one place.
func solved(gapHome uint8) grid.Position {
	p := grid.Position{Gap: gapHome}
	for place := range uint8(maxPlaces) {
		p.Homes[place] = place
	}
	return p
}

func TestStrongTablesGoOnToTheSameSolution(t *testing.T) {
	g := grid.New(4, 4)
	random := rand.New(rand.NewPCG(1, 2))
	for _, gapHome := range []uint8{15, 14, 10} {
		basic := build(t, Spec{4, 4, gapHome, false})
		strong := build(t, Spec{4, 4, gapHome, true})
		handedOver := 0
		for range 15 {
			p := solved(gapHome)
			for range 500 {
				p.Follow(g.Neighbours[p.Gap][random.IntN(len(g.Neighbours[p.Gap]))])
			}
			want := basic.Solve(t.Context(), p, Options{})
			handedOver += oneIf(basic.Solve(t.Context(), p, Options{NodeLimit: 100, OneCore: true}) == nil)
			if got := strong.Solve(t.Context(), p, Options{}); !slices.Equal(got, want) {
				t.Errorf("%v: got %v, want %v", p.Homes[:maxPlaces], got, want)
			}
		}
		if handedOver == 0 {
			t.Errorf("no search to place %d reached its node limit", gapHome)
		}
	}
}

// Exchanging two tiles that are each other's mirror image gives a board that is its own. It takes two
// exchanges to keep it solvable.
func TestABoardThatIsItsOwnMirrorImageLosesNoSolution(t *testing.T) {
	g := grid.New(4, 4)
	for _, gapHome := range []uint8{15, 10} {
		tables := build(t, Spec{4, 4, gapHome, false})
		for _, places := range [][]uint8{{1, 6}, {6, 11}, {1, 11}, {7, 11}} {
			p := solved(gapHome)
			for _, place := range places {
				p.Homes[place] = tables.mirrored(place)
				p.Homes[tables.mirrored(place)] = place
			}
			want, _ := exact.Solve(t.Context(), g, p, 100, 1<<40)
			got := tables.Solve(t.Context(), p, Options{})
			p.Follow(got...)
			if len(got) != len(want) || p != solved(gapHome) {
				t.Errorf("exchanges at %v: got %v, want %d moves", places, got, len(want))
			}
		}
	}
}
