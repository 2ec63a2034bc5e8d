// Package exact finds shortest solutions without tables: on small boards, and near the goal on any board.
// It is IDA* over the tiles' distances from home and their linear conflicts.
package exact

import (
	"context"
	"math/bits"

	"crosslide/slide/solve/internal/grid"
)

// stepsPerLook is how often the search looks at its context.
const stepsPerLook = 1 << 12

type search struct {
	*grid.Grid
	grid.Position
	ctx       context.Context
	stepsLeft int64
	path      grid.Path
}

// Solve returns a shortest path that solves p. It reports false if ctx ends first, or if the search
// needs more steps than it is given. It tells trying each length that it starts on.
func Solve(ctx context.Context, g *grid.Grid, p grid.Position, steps int64, trying func(length int)) (grid.Path, bool) {
	s := search{Grid: g, Position: p, ctx: ctx, stepsLeft: steps}
	estimate := s.estimate()
	for length := estimate; s.stepsLeft > 0; length += 2 {
		trying(length)
		if s.descend(s.Gap, estimate, length) {
			return s.path, true
		}
	}
	return nil, false
}

// descend looks for the goal within movesLeft, without taking the gap straight back.
func (s *search) descend(back uint8, estimate, movesLeft int) bool {
	if estimate == 0 {
		return true
	}
	if s.stepsLeft--; s.stepsLeft%stepsPerLook == 0 && s.ctx.Err() != nil {
		s.stepsLeft = 0
	}
	gap := s.Gap
	for _, to := range s.Neighbours[gap] {
		if to == back || s.stepsLeft <= 0 {
			continue
		}
		next := estimate + s.move(to)
		s.path = append(s.path, to)
		if next < movesLeft && s.descend(gap, next, movesLeft-1) {
			return true
		}
		s.path = s.path[:len(s.path)-1]
		s.Follow(gap)
	}
	return false
}

// move takes the gap to a neighbour and returns the change in the estimate. Conflicts change only
// when the tile enters or leaves its home row or column.
func (s *search) move(to uint8) int {
	gap, home := s.Gap, s.Homes[to]
	change := s.Distance(gap, home) - s.Distance(to, home)
	lines, first, along, length := &s.Row, int(s.Row[home])*s.Width, 1, s.Width
	if s.Row[gap] == s.Row[to] {
		lines, first, along, length = &s.Column, int(s.Column[home]), s.Width, s.Height
	}
	if lines[home] != lines[gap] && lines[home] != lines[to] {
		s.Follow(to)
		return change
	}
	change -= s.detours(lines, first, along, length)
	s.Follow(to)
	return change + s.detours(lines, first, along, length)
}

// estimate returns a lower bound on the moves needed, of the same parity.
func (s *search) estimate() int {
	sum := 0
	for place := range uint8(s.Places()) {
		if place != s.Gap {
			sum += s.Distance(place, s.Homes[place])
		}
	}
	for row := range s.Height {
		sum += s.detours(&s.Row, row*s.Width, 1, s.Width)
	}
	for column := range s.Width {
		sum += s.detours(&s.Column, column, s.Width, s.Height)
	}
	return sum
}

// detours returns the extra moves that the tiles at home in one line need to pass each other: two for
// each that is not in the longest run already in order.
func (s *search) detours(lines *[grid.MaxPlaces]int8, first, along, length int) int {
	across := &s.Row
	if lines == across {
		across = &s.Column
	}
	tiles, runEnds := 0, uint(0) // patience sorting, with a bit for the top of each pile
	for place := first; length > 0; place, length = place+along, length-1 {
		if home := s.Homes[place]; lines[home] == lines[first] && place != int(s.Gap) {
			bit := uint(1) << uint8(across[home])
			higher := runEnds &^ (bit - 1)
			runEnds = runEnds&^(higher&-higher) | bit
			tiles++
		}
	}
	return 2 * (tiles - bits.OnesCount(runEnds))
}
