package worksheet

import (
	"context"

	"crosslide/cross/explain"
	"crosslide/repl/crossgame/crossboard"
)

// answered is a puzzle with its board filled in, and perhaps the steps that lead there.
type answered struct {
	*Dealt
	answer *crossboard.Board
	steps  []step
}

// step is how one square is found.
type step struct {
	finding string            // such as "Row 3, column 4 is 8."
	working []string          // a line that starts with a space is laid out in columns
	letters map[int]string    // what the working calls each square; every step names them afresh
	board   *crossboard.Board // as it stands before the step
}

// workOut fills the board in. If worked is set, it does so by hints, and keeps their working.
func workOut(ctx context.Context, dealt *Dealt, worked bool) (a answered, err error) {
	a = answered{Dealt: dealt, answer: dealt.Board.Clone()}
	var hints []explain.Hint
	if worked {
		hints, err = explain.Answer(ctx, dealt.Puzzle, dealt.Solution, dealt.Unique)
	}
	for _, hint := range hints {
		finding := crossboard.Finding(dealt.Puzzle, hint.Square, hint.Value) + "."
		a.steps = append(a.steps, step{finding, hint.Working.Texts(), hint.Working.Letters(), a.answer.Clone()})
		a.answer.Put(hint.Square, crossboard.Hinted, hint.Value)
	}
	for square, n := range dealt.Solution {
		if a.answer.Squares[square].Fill == crossboard.Blank {
			a.answer.Put(square, crossboard.Hinted, n)
		}
	}
	return a, err
}
