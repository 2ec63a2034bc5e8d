package play

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"crosslide/cross"
)

// Action is what a move does to its square.
type Action byte

// The actions, as the letters that stand for them in a save.
const (
	Enter Action = 's'
	Hint  Action = 'h'
	Clear Action = 'c'
	Mark  Action = 'm'
)

// Move is one change to a square.
type Move struct {
	Action Action
	Square int
	Values []int // one to enter, none to clear, any number of marks to toggle
}

// MoveText writes a move as one word: its letter, then row, column and values in decimal, as s2,3,7.
func (g *Game) MoveText(m Move) string {
	text := append(make([]byte, 0, 16), byte(m.Action))
	row, column := g.Puzzle.Place(m.Square)
	for _, n := range append([]int{row, column}, m.Values...) {
		text = append(strconv.AppendInt(text, int64(n), 10), ',')
	}
	return string(text[:len(text)-1])
}

// ParseMove reads what MoveText wrote, and refuses a move that the puzzle does not allow.
func (g *Game) ParseMove(text string) (Move, error) {
	notAMove := func() (Move, error) { return Move{}, fmt.Errorf("%q is not a move", text) }
	var numbers []int
	for word := range strings.SplitSeq(text[min(1, len(text)):], ",") {
		n, err := strconv.Atoi(word)
		if err != nil || len(numbers) >= 2 && !g.Puzzle.Allows(int64(n)) {
			return notAMove()
		}
		numbers = append(numbers, n)
	}
	action := Action(text[0])
	values := len(numbers) - 2
	if !((action == Enter || action == Hint) && values == 1 || action == Clear && values == 0 || action == Mark && values > 0) {
		return notAMove()
	}
	square, err := g.Square(int64(numbers[0]), int64(numbers[1]))
	return Move{action, square, numbers[2:]}, err
}

// SpentMarks returns the moves that rub a number out of the other squares' pencil marks, where some entries
// would leave no more of it to use.
func (g *Game) SpentMarks(entries []Move) (rubs []Move) {
	p := g.Puzzle
	after := slices.Clone(g.grid)
	var spent []int
	for _, entry := range entries {
		if entry.Action == Enter || entry.Action == Hint {
			after[entry.Square] = entry.Values[0]
			spent = append(spent, entry.Values[0])
		}
	}
	left := p.Unplaced(after)
	spent = slices.DeleteFunc(spent, func(n int) bool { return !p.Distinct && (p.Bank == nil || slices.Contains(left, n)) })
	for square, n := range after {
		marks := slices.DeleteFunc(slices.Clone(g.Marks(square)), func(mark int) bool { return !slices.Contains(spent, mark) })
		if n == cross.Empty && len(marks) > 0 {
			rubs = append(rubs, Move{Mark, square, marks})
		}
	}
	return rubs
}
