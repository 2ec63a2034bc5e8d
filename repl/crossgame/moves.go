package crossgame

import (
	"fmt"
	"slices"
	"strings"

	"crosslide/cross"
	"crosslide/cross/play"
	"crosslide/repl"
)

// joiner stands between the changes of a move that fills several squares, as in s2,1,9+s2,2,6.
const joiner = "+"

// move changes one square.
func (g *game) move(c *repl.Call, action play.Action, square int, values ...int) error {
	return g.moveAll(c, []play.Move{{Action: action, Square: square, Values: values}})
}

// moveAll makes the changes as one move, which one undo takes back. The marks that it rubs out are part of it.
func (g *game) moveAll(c *repl.Call, changes []play.Move) error {
	lit := repl.Highlight[highlight](c)
	var words []string
	for _, change := range changes {
		lit.squares = append(lit.squares, change.Square)
	}
	unflagged := slices.DeleteFunc(slices.Clone(changes), func(change play.Move) bool {
		return g.flagging && g.Unique && change.Action == play.Enter && change.Values[0] != g.Solution[change.Square]
	})
	for _, change := range append(changes, g.SpentMarks(unflagged)...) {
		words = append(words, g.MoveText(change))
	}
	return c.Move(strings.Join(words, joiner))
}

func (g *game) parseChanges(move string) (changes []play.Move, err error) {
	for word := range strings.SplitSeq(move, joiner) {
		change, err := g.ParseMove(word)
		if err != nil {
			return nil, err
		}
		changes = append(changes, change)
	}
	return changes, nil
}

func (g *game) Apply(move string) (undo func(), err error) {
	changes, err := g.parseChanges(move)
	if err != nil {
		return nil, err
	}
	undos := make([]func(), len(changes))
	for i, change := range changes {
		undos[i] = g.Make(change)
	}
	return func() {
		for _, undo := range slices.Backward(undos) {
			undo()
		}
	}, nil
}

var actionVerbs = map[play.Action]string{play.Enter: "set", play.Hint: "hint", play.Clear: "clear", play.Mark: "mark"}

// Describe returns a command that would make the move.
func (g *game) Describe(move string) string {
	changes, _ := g.parseChanges(move) // it was made, so it parses
	first := changes[0]
	changes = slices.DeleteFunc(changes, func(change play.Move) bool { return change.Action != first.Action })
	row, column := g.Puzzle.Place(first.Square)
	if len(changes) > 1 {
		if secondRow, _ := g.Puzzle.Place(changes[1].Square); secondRow == row {
			return g.describeFill(across, row, changes)
		}
		return g.describeFill(down, column, changes)
	}
	description := fmt.Sprintf("%s %d %d", actionVerbs[first.Action], row, column)
	if first.Action == play.Enter || first.Action == play.Mark {
		description += " " + g.formatAll(first.Values)
	}
	return description
}

func (g *game) describeFill(d direction, number int, changes []play.Move) string {
	squares := g.squaresOf(d, number)
	values := slices.Repeat([]int{cross.Empty}, len(squares))
	for _, change := range changes {
		if at := slices.Index(squares, change.Square); at >= 0 && len(change.Values) > 0 {
			values[at] = change.Values[0]
		}
	}
	return fmt.Sprintf("%s %d %s", d, number, g.formatAll(values))
}
