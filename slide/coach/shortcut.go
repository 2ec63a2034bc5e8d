package coach

import (
	"crosslide/slide"
)

// longestShortcut is the most moves for which the coach leaves the method to finish the puzzle.
const longestShortcut = 12

// shortSolution returns a shortest solution, if one has at most longestShortcut moves. Package solve
// has no such limit to give up at, and on some boards needs its tables first.
func shortSolution(b slide.Board) (moves []slide.Direction, found bool) {
	b = b.Clone()
	var solvesIn func(left int) bool
	solvesIn = func(left int) bool {
		if away := stepsFromHome(b); away == 0 || away > left {
			return away == 0
		}
		for _, d := range slide.Directions {
			if len(moves) > 0 && d == moves[len(moves)-1].Opposite() {
				continue
			}
			if _, ok := b.Move(d); ok {
				moves = append(moves, d)
				if solvesIn(left - 1) {
					return true
				}
				moves = moves[:len(moves)-1]
				b.Move(d.Opposite())
			}
		}
		return false
	}
	for length := range longestShortcut + 1 {
		if solvesIn(length) {
			return moves, true
		}
	}
	return nil, false
}

// stepsFromHome adds up how far each tile is from its home. No solution has fewer moves.
func stepsFromHome(b slide.Board) (steps int) {
	for place, tile := range b.Tiles {
		if tile != slide.Gap {
			home := b.Home(tile)
			down, across := home/b.Width-place/b.Width, home%b.Width-place%b.Width
			steps += max(down, -down) + max(across, -across)
		}
	}
	return steps
}

func methodWinsIn(b slide.Board, moves int) bool {
	for ; moves > 0 && !b.Solved(); moves-- {
		b, _ = b.After(ByMethod(b).Moves[:1])
	}
	return b.Solved()
}
