// Package coach teaches the sliding puzzle by the method that people use, on any board and for any goal.
//
// The method finishes the board a line at a time: rows until two are left, then columns until a square of four
// places is left (lines.go). A line's tiles go home one by one, but its last two go in together. The first of
// this pair is parked in the second's place, the second is put behind it, and then both slide in. Each such task
// moves one tile, by a shortest route that leaves the finished tiles alone (route.go). words.go and trick.go say it all.
//
// The coach remembers nothing: it reads the task from the board. Following it still always ends in a win. Each
// move finishes more of the board, or reaches a later task of the same pair, or shortens the route of its task.
// A shortcut is a shortest solution, so it gets shorter with each move too.
package coach

import (
	"slices"

	"crosslide/slide"
	"crosslide/slide/internal/exact"
)

// Stage is a part of the method that has a trick of its own. Saves and JSON hold these words.
type Stage string

// The stages.
const (
	OneTile   Stage = "one-tile"   // any tile of a row but its last two
	RowEnd    Stage = "row-end"    // the last two tiles of a row
	LastRows  Stage = "last-rows"  // a column of the last two rows
	LastThree Stage = "last-three" // the square that is left
	Shortcut  Stage = "shortcut"   // a few moves that finish sooner than the method would
)

// Stages lists the stages in the order in which a player meets them.
var Stages = []Stage{OneTile, RowEnd, LastRows, LastThree, Shortcut}

// task is what is being done with one tile. The tasks of a pair are in the order in which they come.
type task int

const (
	bringHome task = iota
	release        // take the second of a pair away, since parking the first could trap it
	park           // take the first to the second's home
	lineUp         // put the second behind the first
	lead           // slide the first home
	follow         // slide the second home after it
	finish         // make the last moves of the puzzle
)

// Step is a move, and what it is for.
type Step struct {
	Board slide.Board // before the move
	Stage Stage
	Tile  int               // the tile that is being worked on
	Place int               // where that tile must go for now
	Moves []slide.Direction // those that take it there, or in the last two stages finish the puzzle

	task          task
	line          line
	first, second int // the pair that ends the line, in the order in which they slide in
}

// Move returns the move to make now.
func (s Step) Move() slide.Direction { return s.Moves[0] }

// longestShortcut is the most moves for which the coach leaves the method to finish the puzzle.
const longestShortcut = 12

// Next returns the step to take on a board that can be solved, and is not solved yet.
func Next(b slide.Board) Step {
	if moves, found := exact.Within(b, longestShortcut); found && !methodWinsIn(b, len(moves)) {
		return finishWith(b, Shortcut, moves)
	}
	return ByMethod(b)
}

func methodWinsIn(b slide.Board, moves int) bool {
	for ; moves > 0 && !b.Solved(); moves-- {
		b, _ = b.After(ByMethod(b).Moves[:1])
	}
	return b.Solved()
}

// Solution returns every step from b to its goal.
func Solution(b slide.Board) (steps []Step) {
	for !b.Solved() {
		step := Next(b)
		steps = append(steps, step)
		b, _ = b.After(step.Moves[:1])
	}
	return steps
}

// ByMethod is Next, but takes no shortcut.
func ByMethod(b slide.Board) Step {
	goal := b.GoalTiles()
	l, places, open := nextPlaces(b)
	switch len(places) {
	case 1:
		return Step{Board: b, Stage: OneTile, line: l}.along(open.routeTo(places[0]), bringHome, goal[places[0]])
	case 2:
		return pairStep(b, l, open, goal[places[0]], goal[places[1]])
	}
	moves, _ := exact.Within(b, longestShortcut) // Three tiles in a square are never more than six moves from home.
	return finishWith(b, LastThree, moves)
}

// WorksOn reports whether a tile is one that the method is bringing home now. It searches for no route.
func WorksOn(b slide.Board, tile int) bool {
	_, places, _ := nextPlaces(b)
	return places == nil || slices.Contains(places, b.Home(tile))
}

// nextPlaces returns the place or the pair of places to fill next, or none if only the last square is left.
func nextPlaces(b slide.Board) (l line, places []int, open area) {
	wrong := func(place int) bool { return b.Home(b.Tiles[place]) != place }
	open = area{b, slices.Repeat([]bool{true}, len(b.Tiles))}
	for _, l := range lines(b) {
		singles, pair := l.places[:len(l.places)-2], l.places[len(l.places)-2:]
		for _, places := range append(slices.Collect(slices.Chunk(singles, 1)), pair) {
			if slices.ContainsFunc(places, wrong) {
				return l, places, open
			}
			for _, place := range places {
				open = open.without(place)
			}
		}
	}
	return l, nil, open
}

// pairStep works on the last two tiles of a line. It takes the latest task that the board is ready for.
func pairStep(b slide.Board, l line, open area, first, second int) Step {
	step := Step{Board: b, Stage: LastRows, line: l}
	if l.kind == "row" {
		step.Stage = RowEnd
	}
	gap := b.Place(slide.Gap)
	// A pair that happens to be lined up the other way round slides in just as well.
	for _, pair := range [][2]int{{second, first}, {first, second}} {
		step.first, step.second = pair[0], pair[1]
		home, corner, behind := step.pairPlaces()
		if b.Tiles[behind] == step.second && b.Tiles[home] == step.first && gap == corner {
			return step.along(open.routeTo(corner), follow, step.second)
		}
		if b.Tiles[behind] == step.second && b.Tiles[corner] == step.first {
			return step.along(open.without(behind).routeTo(home), lead, step.first)
		}
	}
	_, corner, behind := step.pairPlaces()
	liningUp := open.without(corner).routeTo(behind)
	if b.Tiles[corner] == first && liningUp.length(state{b.Place(second), gap}) < impossible {
		return step.along(liningUp, lineUp, second)
	}
	if parking := open.routeTo(corner); !parking.mayTrap(state{b.Place(first), gap}, b.Place(second), liningUp) {
		return step.along(parking, park, first)
	}
	step = step.along(open.routeTo(l.outOfTheWay()...), release, second)
	// If the gap's walk makes parking safe before the second tile has moved, then that walk is only the start of parking.
	if after, moved := b.After(step.Moves[:1]); moved[0] != second {
		if next := pairStep(after, l, open, first, second); next.task == park {
			next.Board, next.Moves = b, slices.Concat(step.Moves[:1], next.Moves)
			return next
		}
	}
	return step
}

// pairPlaces returns the first tile's home, the corner in which it is parked, and the place behind that.
func (s Step) pairPlaces() (home, corner, behind int) {
	corner = s.Board.Home(s.second)
	return s.Board.Home(s.first), corner, corner + s.line.inward
}

// along completes a step that takes a tile along a route.
func (s Step) along(r route, t task, tile int) Step {
	s.task, s.Tile = t, tile
	s.Moves = r.moves(state{s.Board.Place(tile), s.Board.Place(slide.Gap)})
	end, _ := s.Board.After(s.Moves)
	s.Place = end.Place(tile)
	return s
}

// finishWith makes a step of the moves that end the puzzle. Its tile is the first to get home and stay there.
func finishWith(b slide.Board, stage Stage, moves []slide.Direction) Step {
	_, tiles := b.After(moves)
	for slices.Contains(tiles[1:], tiles[0]) {
		tiles = tiles[1:]
	}
	return Step{Board: b, Stage: stage, Tile: tiles[0], Place: b.Home(tiles[0]), Moves: moves, task: finish}
}
