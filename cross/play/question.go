package play

import (
	"context"

	"crosslide/cross"
	"crosslide/cross/explain"
	"crosslide/cross/solve"
)

// Question is what a hint or a flag explains. It holds the board as it was, so it can be answered again later.
type Question struct {
	Grid     cross.Grid // the givens and the right entries
	Solution cross.Grid // one that agrees with them
	Square   int        // empty in Grid, or explain.Anywhere
	Wrong    int        // the flagged number, or cross.Empty for a hint
}

// Ask returns the question of a hint for a square. For explain.Anywhere that is the earliest wrong
// entry, or else whichever square is easiest.
func (g *Game) Ask(ctx context.Context, square int, progress solve.Progress) Question {
	v := g.Judge(ctx, progress)
	if square == explain.Anywhere && len(v.Wrong) > 0 {
		square = v.Wrong[0]
	}
	if square != explain.Anywhere {
		v.Trusted[square] = cross.Empty
	}
	return Question{v.Trusted, v.Witness, square, cross.Empty}
}

// AskWhyWrong returns the question of the flag on an entry that the verdict finds wrong.
func (g *Game) AskWhyWrong(v Verdict, square int) Question {
	return Question{v.Trusted, v.Witness, square, g.grid[square]}
}

// Answer works a question out. For a flag, the hint has only a Working.
func (g *Game) Answer(ctx context.Context, q Question) (explain.Hint, error) {
	if q.Wrong == cross.Empty {
		return explain.Explain(ctx, g.Puzzle, q.Grid, q.Solution, g.Unique, q.Square)
	}
	working, err := explain.Refute(ctx, g.Puzzle, q.Grid, q.Solution, q.Square, q.Wrong)
	return explain.Hint{Working: working}, err
}
