// Package exact finds shortest solutions without tables: on tiny boards, and near the goal on any board.
//
// It is IDA*, a depth-first search that is repeated with a longer limit each round. It leaves a branch
// when a lower bound on the moves still needed is over the limit. The bound is the sum of the tiles'
// Manhattan distances from home, plus their linear conflicts: tiles that are in their home row or column
// but in the wrong order must step out of it to pass each other.
package exact

import (
	"context"
	"math/bits"

	"crosslide/slide/solve/internal/grid"
)

// nodesPerCheck is how often the search checks its context.
const nodesPerCheck = 1 << 12

type search struct {
	*grid.Grid
	grid.Position
	ctx           context.Context
	nodesLeft     int64
	path          grid.Path
	rows, columns []line
}

// Solve returns a shortest path that solves p. It reports false if ctx ends first, or if the search
// needs more than maxNodes nodes. It calls trying with the limit of each round.
func Solve(ctx context.Context, g *grid.Grid, p grid.Position, maxNodes int64, trying func(length int)) (grid.Path, bool) {
	s := search{Grid: g, Position: p, ctx: ctx, nodesLeft: maxNodes}
	for row := range g.Height {
		s.rows = append(s.rows, line{row * g.Width, 1, g.Width, &g.Row, &g.Column})
	}
	for column := range g.Width {
		s.columns = append(s.columns, line{column, g.Width, g.Height, &g.Column, &g.Row})
	}
	estimate := s.estimate()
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
	gap := s.Gap
	home := s.Homes[to]
	change := s.Distance(gap, home) - s.Distance(to, home)
	// A tile that moves up or down changes its row, and one that moves sideways changes its column.
	line := &s.rows[s.Row[home]]
	if s.Row[gap] == s.Row[to] {
		line = &s.columns[s.Column[home]]
	}
	if !line.holds(gap) && !line.holds(to) {
		s.Follow(to)
		return change
	}
	change -= s.conflicts(line)
	s.Follow(to)
	return change + s.conflicts(line)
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
		sum += s.conflicts(&s.rows[row])
	}
	for column := range s.Width {
		sum += s.conflicts(&s.columns[column])
	}
	return sum
}

// line is a row or a column.
type line struct {
	first, stride, length int                   // of its places
	lineOf, indexOf       *[grid.MaxPlaces]int8 // by place: which line of this kind it is in, and how far along
}

func (l *line) holds(place uint8) bool { return l.lineOf[place] == l.lineOf[l.first] }

// conflicts returns the extra moves that the tiles which belong in a line need to pass each other: two
// for each tile that is not in the longest increasing subsequence. It finds that subsequence's length by
// patience sorting, with a bit for the top card of each pile.
func (s *search) conflicts(l *line) int {
	tiles := 0
	var pileTops uint
	number := l.lineOf[l.first]
	end := l.first + l.length*l.stride
	for place := l.first; place < end; place += l.stride {
		home := s.Homes[place]
		if l.lineOf[home] == number && place != int(s.Gap) {
			bit := uint(1) << uint8(l.indexOf[home])
			higher := pileTops &^ (bit - 1)
			lowestHigher := higher & -higher
			pileTops = pileTops&^lowestHigher | bit
			tiles++
		}
	}
	return 2 * (tiles - bits.OnesCount(pileTops))
}
