package slide

import "slices"

// Game is a starting board and where moves have led.
type Game struct {
	Start Board
	Board Board // replaced by each move, never changed in place
	Moves int   // those that lead from Start to Board
}

// NewGame starts a game.
func NewGame(start Board) *Game { return &Game{Start: start, Board: start} }

// Make makes legal moves, and returns what takes them back.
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

// Reset returns to the starting board, and returns what takes that back.
func (g *Game) Reset() (undo func()) {
	before := *g
	g.Board, g.Moves = g.Start, 0
	return func() { *g = before }
}

// UntilSolved cuts legal moves short where they reach the goal, which wins the game.
func (g *Game) UntilSolved(moves []Direction) []Direction {
	b := g.Board.Clone()
	for i, d := range moves {
		if b.Move(d); b.Solved() {
			return moves[:i+1]
		}
	}
	return moves
}
