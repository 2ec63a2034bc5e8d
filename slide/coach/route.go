package coach

import (
	"iter"
	"math"
	"slices"

	"crosslide/slide"
)

// area is the part of a board in which tiles may still move.
type area struct {
	board slide.Board
	open  []bool // by place
}

func (a area) without(place int) area {
	a.open = slices.Clone(a.open)
	a.open[place] = false
	return a
}

// state is the places of one tile and of the gap. To a route, all the other tiles are alike.
type state struct{ tile, gap int }

// movesFrom yields each move that stays in the area, with the state that it leads to.
func (a area) movesFrom(s state) iter.Seq2[slide.Direction, state] {
	return func(yield func(slide.Direction, state) bool) {
		for _, d := range slide.Directions {
			from, ok := a.board.Source(s.gap, d)
			if ok && a.open[from] && !yield(d, s.gapTo(from)) {
				return
			}
		}
	}
}

// gapTo returns the state once the gap has moved to a neighbouring place.
func (s state) gapTo(place int) state {
	if place == s.tile {
		return state{s.gap, place}
	}
	return state{s.tile, place}
}

// impossible is the length of a route that does not exist.
const impossible = math.MaxInt16

// route knows the fewest moves that take a tile to its destination, from every state.
type route struct {
	area
	lengths [][]int16 // by the places of the tile and of the gap
}

// routeTo searches outwards from the states in which the tile is at any of the places. Every move can be
// taken back, so the way out is as long as the way there.
func (a area) routeTo(places ...int) route {
	count := len(a.open)
	r := route{a, slices.Collect(slices.Chunk(slices.Repeat([]int16{impossible}, count*count), count))}
	queue := make([]state, 0, count*count)
	for _, place := range places {
		for gap, open := range a.open {
			if open && gap != place {
				r.lengths[place][gap] = 0
				queue = append(queue, state{place, gap})
			}
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, next := range a.movesFrom(queue[0]) {
			if r.length(next) == impossible {
				r.lengths[next.tile][next.gap] = r.length(queue[0]) + 1
				queue = append(queue, next)
			}
		}
	}
	return r
}

func (r route) length(s state) int16 { return r.lengths[s.tile][s.gap] }

// moves returns a shortest way from s, which must have one.
func (r route) moves(s state) (moves []slide.Direction) {
	for r.length(s) > 0 {
		for d, next := range r.movesFrom(s) {
			if r.length(next) < r.length(s) {
				moves = append(moves, d)
				s = next
				break
			}
		}
	}
	return moves
}

// mayTrap reports whether any shortest way from s leaves another tile with no route afterwards. One is
// enough, since a player might take that one.
func (r route) mayTrap(s state, other int, afterwards route) bool {
	tried := map[[2]state]bool{}
	var traps func(s, other state) bool
	traps = func(s, other state) bool {
		if tried[[2]state{s, other}] {
			return false
		}
		tried[[2]state{s, other}] = true
		for _, next := range r.movesFrom(s) {
			if r.length(next) < r.length(s) && traps(next, other.gapTo(next.gap)) {
				return true
			}
		}
		return r.length(s) == 0 && afterwards.length(other) == impossible
	}
	return traps(s, state{other, s.gap})
}
