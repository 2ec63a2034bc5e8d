package crossgame

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"crosslide/cross/play"
	"crosslide/repl"
	"crosslide/repl/view"
)

// actionWords tells of a change, given its numbers and its square.
var actionWords = map[play.Action]string{
	play.Enter: "put %s in %s", play.Hint: "took a hint for %[2]s", play.Clear: "erased %[2]s", play.Mark: "changed the pencil marks in %[2]s",
}

// Mark takes an entry to be wrong if a flag would point it out.
func (g *game) Mark(ctx context.Context) repl.Marks {
	toFill := g.Puzzle.Givens.Blanks()
	return repl.Marks{Filled: toFill - g.Grid().Blanks(), ToFill: toFill, Wrong: len(g.Judge(ctx, nil).Wrong)}
}

func (g *game) Review(ctx context.Context, move string) (try repl.Try) {
	changes, _ := g.parseChanges(move) // It was made, so it parses.
	verdict := g.Judge(ctx, nil)
	var fresh []int
	var told []string
	action := changes[0].Action // Changes of another kind are only the pencil marks that the move rubs out.
	for _, change := range changes {
		if change.Action == action {
			told = append(told, fmt.Sprintf(actionWords[action], g.formatAll(change.Values), g.Puzzle.SquareName(change.Square)))
		}
		if change.Action == play.Enter && slices.Contains(verdict.Wrong, change.Square) {
			fresh = append(fresh, change.Square)
			try.Remarks = append(try.Remarks, g.cannotGo(change.Values[0], change.Square)+".")
		}
	}
	try.Words, try.Hint, try.Wrong = strings.Join(told, "; "), action == play.Hint, len(fresh)
	for _, missed := range g.OwnLines(verdict, fresh) {
		try.Remarks = append(try.Remarks, g.missText(missed)...)
		try.Slip = cmp.Or(try.Slip, missed.Slip.Name)
		// Only a line of one sign is a single fact. In a longer one, the moves do not show which step went wrong.
		if len(g.Puzzle.Lines[missed.Line].Signs) == 1 {
			try.Fact = g.Puzzle.LineText(missed.Line, verdict.Witness)
		}
	}
	return try
}

func (g *game) cannotGo(n, square int) string {
	return fmt.Sprintf("%s cannot go in %s", g.Format(n), g.Puzzle.SquareName(square))
}

// missText works a line out with the pupil's own numbers, and names their slip if it is a known one.
func (g *game) missText(missed play.Miss) []string {
	p := g.Puzzle
	goal, _ := p.Goal(missed.Line, g.Grid())
	w, _ := p.Work(missed.Line, g.Grid())
	name, wanted := view.Capital(p.LineName(missed.Line)), w.Numerals.Number(goal)
	whole := w.Grouping() + " = " + w.Numerals.Value(w.Value)
	lines := []string{fmt.Sprintf("%s misses: %s, not %s.", name, whole, wanted)}
	if w.Err != nil {
		lines[0] = fmt.Sprintf("%s misses: %s cannot be %s, since %v.", name, w.Grouping(), wanted, w.Err)
	}
	// One plain step would only repeat that sentence.
	if steps := w.Lines(); len(steps) != 1 || steps[0] != whole {
		lines = append(lines, stepsOf(w)...)
	}
	return append(lines, missed.Slip.Sentences...)
}
