// Package exact finds shortest solutions without tables: on tiny boards, and near the goal on any board.
//
// It is IDA*, a depth-first search that is repeated with a longer limit each round. It leaves a branch
// when a lower bound on the moves still needed is over the limit. The bound is the sum of the tiles'
// Manhattan distances from home, plus their linear conflicts: tiles that are in their home row or column
// but in the wrong order must step out of it to pass each other.
package exact

import (
	"context"
	"math"
	"math/bits"

	"crosslide/slide"
	"crosslide/slide/internal/grid"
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

// Within returns a shortest solution if it has at most limit moves. For a dozen moves that takes no time.
func Within(b slide.Board, limit int) (moves []slide.Direction, found bool) {
	puzzle := grid.Orient(b)
	path, found := Solve(context.Background(), puzzle.Grid, puzzle.Start, limit, math.MaxInt64)
	return puzzle.Directions(path), found
}

// Solve returns a shortest path that solves p. It reports false if ctx ends first, or if it takes more than
// maxMoves moves or maxNodes nodes.
func Solve(ctx context.Context, g *grid.Grid, p grid.Position, maxMoves int, maxNodes int64) (grid.Path, bool) {
	s := search{Grid: g, Position: p, ctx: ctx, nodesLeft: maxNodes}
	estimate := 0
	for place := range uint8(g.Places()) {
		if place != p.Gap {
			estimate += g.Distance(place, p.Homes[place])
		}
	}
	for row := range g.Height {
		estimate += s.conflicts(&g.Row, row*g.Width, 1, g.Width)
	}
	for column := range g.Width {
		estimate += s.conflicts(&g.Column, column, g.Width, g.Height)
	}
	for length := estimate; length <= maxMoves && s.nodesLeft > 0; length += 2 {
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

// move takes the gap to a neighbour, and returns the change in the estimate.
func (s *search) move(to uint8) int {
	gap, home := s.Gap, s.Homes[to]
	change := s.Distance(gap, home) - s.Distance(to, home)
	// Conflicts change only if the tile enters or leaves its home row or, going sideways, its home column.
	lineOf, first, stride, length := &s.Row, int(s.Row[home])*s.Width, 1, s.Width
	if s.Row[gap] == s.Row[to] {
		lineOf, first, stride, length = &s.Column, int(s.Column[home]), s.Width, s.Height
	}
	if lineOf[home] != lineOf[gap] && lineOf[home] != lineOf[to] {
		s.Follow(to)
		return change
	}
	change -= s.conflicts(lineOf, first, stride, length)
	s.Follow(to)
	return change + s.conflicts(lineOf, first, stride, length)
}

// conflicts returns two moves for each tile that belongs in a row or column, but not to the longest series
// that is in order there. It finds that series' length by patience sorting, with a bit for the top of each pile.
func (s *search) conflicts(lineOf *[grid.MaxPlaces]int8, first, stride, length int) int {
	var tiles, pileTops uint
	for place := first; place < first+length*stride; place += stride {
		if home := s.Homes[place]; lineOf[home] == lineOf[first] && place != int(s.Gap) {
			bit := uint(1) << uint8(s.Row[home]+s.Column[home])
			higher := pileTops &^ (bit - 1)
			pileTops = pileTops&^(higher&-higher) | bit
			tiles++
		}
	}
	return 2 * (int(tiles) - bits.OnesCount(pileTops))
}
