package slide

import (
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
)

// Scramble makes random legal moves from the goal. The same size and seed give the same board, which
// is never the goal.
func Scramble(width, height int, seed string) Board {
	random := rand.NewChaCha8(sha256.Sum256(fmt.Appendf(nil, "%dx%d %s", width, height, seed)))
	b := Goal(width, height)
	gap := len(b.Tiles) - 1
	// A tile moves once in as many steps as there are tiles, and must wander the long side, which takes its square.
	side := max(width, height)
	steps := 30 * len(b.Tiles) * side * side
	var bits uint64
	for step := 0; step < steps || b.Solved(); step++ {
		if bits >>= 2; step%32 == 0 {
			bits = random.Uint64()
		}
		// A step into the wall is lost and not drawn again, so that every place of the gap is equally likely.
		if place, ok := b.mover(gap, Directions[bits&3]); ok {
			b.Tiles[gap], b.Tiles[place], gap = b.Tiles[place], Gap, place
		}
	}
	return b
}
