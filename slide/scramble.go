package slide

import (
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
)

// The grades of a gentle start. A full scramble has none.
const (
	Easy   = "easy"   // only the last two rows are mixed
	Medium = "medium" // all rows but the first are mixed
)

// Grades lists them.
var Grades = []string{Easy, Medium}

// PlainGrade returns the one name of a grade's scrambles, which on a low board are another grade's too.
func (b Board) PlainGrade(grade string) string {
	switch {
	case b.Height == MinSide:
		return ""
	case b.Height == MinSide+1 && grade == Medium:
		return Easy
	}
	return grade
}

// ScrambledAt is Scrambled for a grade, or for none. Rows are mixed by moving the gap, so if its home is
// higher up, then so are they. They are always the rows that the coach leaves until last.
func (b Board) ScrambledAt(grade, seed string) Board {
	rows := map[string]int{"": b.Height, Easy: MinSide, Medium: max(MinSide, b.Height-1)}[grade]
	b = b.AtGoal()
	top := min(b.Home(Gap)/b.Width, b.Height-rows)
	mixed := b.Tiles[top*b.Width : (top+rows)*b.Width]
	copy(mixed, Board{Width: b.Width, Height: rows, Goal: mixed}.Scrambled(seed).Tiles)
	return b
}

// Scrambled makes random legal moves from b's goal. The same size, goal and seed always give the same
// board, which is never solved. Teachers print seeds, so what a seed gives must never change.
func (b Board) Scrambled(seed string) Board {
	random := rand.NewChaCha8(sha256.Sum256(fmt.Appendf(nil, "%dx%d %s", b.Width, b.Height, seed)))
	b = b.AtGoal()
	gap := b.Place(Gap)
	// A given tile moves about once in len(b.Tiles) steps, and a random walk needs about side*side moves
	// to cross the board. Thirty times that many steps mix the board fully.
	side := max(b.Width, b.Height)
	steps := 30 * len(b.Tiles) * side * side
	var bits uint64
	for step := 0; step < steps || b.Solved(); step++ {
		// A step uses two random bits, so one random number lasts for 32 steps.
		if step%32 == 0 {
			bits = random.Uint64()
		}
		// A step into the edge is skipped and not drawn again, so that every place of the gap is equally likely.
		if place, ok := b.Source(gap, Directions[bits&3]); ok {
			b.Tiles[gap], b.Tiles[place] = b.Tiles[place], Gap
			gap = place
		}
		bits >>= 2
	}
	return b
}
