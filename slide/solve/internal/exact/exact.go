// Package exact finds shortest solutions without tables: on tiny boards, and near the goal on any board.
//
// It is IDA*, a depth-first search that is repeated with a longer limit each round. It leaves a branch
// when a lower bound on the moves still needed is over the limit. The bound is the sum of the tiles'
// Manhattan distances from home.
package exact

import (
	"context"

	"crosslide/slide/solve/internal/grid"
)

// nodesPerCheck is how often the search checks its context.
const nodesPerCheck = 1 << 12

type search struct {
	*grid.Grid
	grid.Position
	ctx       context.Context
	nodesLeft int64
	path      grid.Path
}

// Solve returns a shortest path that solves p. It reports false if ctx ends first, or if the search
// needs more than maxNodes nodes. It calls trying with the limit of each round.
func Solve(ctx context.Context, g *grid.Grid, p grid.Position, maxNodes int64, trying func(length int)) (grid.Path, bool) {
	s := search{Grid: g, Position: p, ctx: ctx, nodesLeft: maxNodes}
	estimate := 0
	for place := range uint8(g.Places()) {
		if place != p.Gap {
			estimate += g.Distance(place, p.Homes[place])
		}
	}
	for length := estimate; s.nodesLeft > 0; length += 2 {
		trying(length)
		if s.descend(s.Gap, estimate, length) {
			return s.path, true
		}
	}
	return nil, false
}

// descend looks for the goal within movesLeft, without taking the gap straight back to the place named back.
func (s *search) descend(back uint8, estimate, movesLeft int) bool {
	if estimate == 0 {
		return true
	}
	s.nodesLeft--
	if s.nodesLeft%nodesPerCheck == 0 && s.ctx.Err() != nil {
		s.nodesLeft = 0
	}
	gap := s.Gap
	for _, to := range s.Neighbours[gap] {
		if to == back || s.nodesLeft <= 0 {
			continue
		}
		home := s.Homes[to]
		next := estimate + s.Distance(gap, home) - s.Distance(to, home)
		if next >= movesLeft {
			continue
		}
		s.Follow(to)
		s.path = append(s.path, to)
		if s.descend(gap, next, movesLeft-1) {
			return true
		}
		s.path = s.path[:len(s.path)-1]
		s.Follow(gap)
	}
	return false
}
