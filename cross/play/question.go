package play

import (
	"context"
	"fmt"

	"crosslide/cross"
	"crosslide/cross/explain"
	"crosslide/cross/solve"
)

// Question is what a hint or a flag explains. It holds the board as it was, so it can be answered again later.
type Question struct {
	Grid     cross.Grid    // the givens and the right entries
	Solution cross.Grid    // one that agrees with them
	Square   int           // empty in Grid, or explain.Anywhere
	Wrong    int           // the flagged number, or cross.Empty for a hint
	Marks    map[int][]int // the pencil marks that it may start from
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
	marks, _ := g.JudgeMarks()
	return Question{v.Trusted, v.Witness, square, cross.Empty, marks}
}

// AskWhyWrong returns the question of the flag on an entry that the verdict finds wrong.
func (g *Game) AskWhyWrong(v Verdict, square int) Question {
	return Question{v.Trusted, v.Witness, square, g.grid[square], nil}
}

// Answer works a question out. For a flag, the hint has only a Working.
// The last few answers are kept, since a nudge, its hint and why all ask the same, and so does a wrong
// entry that is made again.
func (g *Game) Answer(ctx context.Context, q Question) (explain.Hint, error) {
	const kept = 32
	key := fmt.Sprint(g.Puzzle.Rules.Base(), q) // Another base has other wording.
	if hint, known := g.answers[key]; known {
		return hint, nil
	}
	if len(g.answers) == kept {
		clear(g.answers)
	}
	hint, err := g.workOut(ctx, q)
	if err == nil {
		g.answers[key] = hint
	}
	return hint, err
}

func (g *Game) workOut(ctx context.Context, q Question) (explain.Hint, error) {
	at := explain.Position{Puzzle: g.Puzzle, Grid: q.Grid, Marks: q.Marks, Solution: q.Solution, Unique: g.Unique}
	if q.Wrong == cross.Empty {
		return explain.Explain(ctx, at, q.Square)
	}
	working, err := explain.Refute(ctx, at, q.Square, q.Wrong)
	return explain.Hint{Working: working}, err
}
