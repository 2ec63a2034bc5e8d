package slide

import "slices"

// Game is a starting board and the board that the moves so far have made of it.
type Game struct {
	Start Board
	Board Board // replaced by each move, never changed in place
	Moves int   // how many lead from Start to Board
}

// NewGame starts a game.
func NewGame(start Board) *Game { return &Game{Start: start, Board: start} }

// Make makes moves, which must be legal, and returns a function that takes them back.
func (g *Game) Make(moves []Direction) (undo func()) {
	g.Board, _ = g.Board.After(moves)
	g.Moves += len(moves)
	return func() {
		g.Board = g.Board.Clone()
		for _, d := range slices.Backward(moves) {
			g.Board.Move(d.Opposite())
		}
		g.Moves -= len(moves)
	}
}

// Reset returns to the starting board, and returns a function that takes that back.
func (g *Game) Reset() (undo func()) {
	before := *g
	g.Board = g.Start
	g.Moves = 0
	return func() { *g = before }
}

// UntilSolved returns legal moves up to the one that reaches the goal, or all of them if none does.
func (g *Game) UntilSolved(moves []Direction) []Direction {
	b := g.Board.Clone()
	for i, d := range moves {
		b.Move(d)
		if b.Solved() {
			return moves[:i+1]
		}
	}
	return moves
}
