package worksheet

import (
	"context"

	"crosslide/cross/explain"
	"crosslide/cross/play"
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
	finding string   // such as "Row 3, column 4 is 8."
	working []string // a line that starts with a space is laid out in columns
}

// workOut fills the board in. If worked is set, it plays the puzzle by hints to get their working.
func workOut(ctx context.Context, dealt *Dealt, worked bool) (answered, error) {
	a := answered{Dealt: dealt, answer: dealt.Board.Clone()}
	g := play.New(dealt.Deal)
	solution := dealt.Solution
	for worked && !g.Grid().Full() {
		hint, err := g.Answer(ctx, g.Ask(ctx, explain.Anywhere, nil))
		if err != nil {
			return a, err
		}
		g.Make(play.Move{Action: play.Hint, Square: hint.Square, Values: []int{hint.Value}})
		a.steps = append(a.steps, step{crossboard.Finding(g.Puzzle, hint.Square, hint.Value) + ".", hint.Working.Texts()})
		solution = g.Grid() // of several solutions, the one that the working reaches
	}
	for square, n := range solution {
		if !g.Given(square) {
			a.answer.Put(square, crossboard.Hinted, n)
		}
	}
	return a, nil
}
