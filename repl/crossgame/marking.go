package crossgame

import (
	"context"

	"crosslide/cross/play"
	"crosslide/repl/collect"
)

// Mark implements collect.Markable. An entry is wrong if flagging would flag it.
func (g *game) Mark(ctx context.Context, moves []string) collect.Marks {
	toFill := g.Puzzle.Givens.Blanks()
	marks := collect.Marks{Filled: toFill - g.Grid().Blanks(), ToFill: toFill, Wrong: len(g.Judge(ctx, nil).Wrong)}
	for _, move := range moves {
		// The one move that does not parse is restart.
		if changes, err := g.parseChanges(move); err == nil && changes[0].Action == play.Hint {
			marks.Hints++
		}
	}
	return marks
}
