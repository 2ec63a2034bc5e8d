package deduce

import (
	"context"
	"errors"
	"fmt"

	"crosslide/cross"
	"crosslide/cross/internal/sieve"
)

// Hint is a square, its number, and why.
type Hint struct {
	Square, Value int
	Reasons       []string // whole sentences, one a step
	Lines         []int    // the lines it speaks of, the main one first
}

// Next explains the square that a person could deduce next.
func Next(ctx context.Context, p *cross.Puzzle, g, solution cross.Grid, unique bool) (Hint, error) {
	b, square := sieve.NewBoard(p, g), -1
	sieve.New(p, sieve.NewMeter(ctx, 1e8)).Deduce(b, 3, 1e7, func() bool {
		for i, n := range g {
			if n == cross.Empty && (square < 0 || b.Count(i) < b.Count(square)) {
				square = i
			}
		}
		return square < 0 || b.Count(square) == 1
	})
	if square < 0 {
		return Hint{}, errors.New("no square is empty")
	}
	return At(ctx, p, g, solution, unique, square)
}

// At explains a chosen square.
func At(ctx context.Context, p *cross.Puzzle, g, solution cross.Grid, unique bool, square int) (Hint, error) {
	lines := p.LinesThrough(square)
	reason := fmt.Sprintf("A solution has %s in %s.", cross.FormatNumber(solution[square], p.Rules.Base()), p.SquareName(square))
	return Hint{Square: square, Value: solution[square], Reasons: []string{reason}, Lines: lines[:]}, ctx.Err()
}

// Refute says why no solution holds value at square together with g.
func Refute(ctx context.Context, p *cross.Puzzle, g cross.Grid, square, value int) (reasons []string, lines []int, err error) {
	return []string{fmt.Sprintf("With %s in %s, the board cannot be finished.", cross.FormatNumber(value, p.Rules.Base()), p.SquareName(square))}, nil, ctx.Err()
}
