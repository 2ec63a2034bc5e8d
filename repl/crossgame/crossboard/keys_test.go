package crossboard

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"crosslide/cross"
	"crosslide/cross/options"
	"crosslide/repl/view"
)

// keyBoard returns a board with a row for each word: _ is empty, 7 is a given and . is no square.
func keyBoard(rows string, base, low, high int) *Board {
	words := strings.Fields(rows)
	b := &Board{Puzzle: cross.Puzzle{
		Width: len(words[0]), Height: len(words), Rules: options.Options{Base: base}.Rules(), Range: cross.Range{Low: low, High: high},
	}}
	b.numerals = b.Numerals()
	for _, char := range strings.Join(words, "") {
		b.Squares = append(b.Squares, Square{Fill: map[rune]Fill{'_': Blank, '7': Given, '.': Absent}[char]})
	}
	return b
}

func pressAll(controls view.Controls, keys string) string {
	var commands []string
	for key := range strings.FieldsSeq(keys) {
		command, used := controls.Press(view.Key(key))
		if !used {
			command = "unused " + key
		}
		if command != "" {
			commands = append(commands, command)
		}
	}
	return strings.Join(commands, "; ")
}

func TestKeysMakeCommands(t *testing.T) {
	bank := keyBoard("__", 10, 2, 24)
	bank.Bank = []int{2, 5, 12, 24}
	for _, c := range []struct {
		board      *Board
		keys, want string
	}{
		{keyBoard("7_ __", 10, 1, 9), "5 Down 6 h x Left Up Up Delete", "set 1 2 5; set 2 2 6; clear 2 1; clear 1 1"},
		{keyBoard("_7 7_", 10, 1, 9), "Tab 1 Tab 2 Shift-Tab Home 3 End Backspace", "set 2 2 1; set 1 1 2; set 2 1 3; clear 2 2"},
		{keyBoard("__", 10, 1, 9), "p 1 2 p - 3 0 a Esc", "mark 1 1 1; mark 1 1 2; set 1 1 3; set 1 1 0; unused a; unused Esc"},
		{keyBoard("__", 10, 1, 20), "7 Enter 1 2 Enter 2 Right 4 5 Tab 1 2 0 Enter", "set 1 1 7; set 1 1 12; set 1 1 2; set 1 2 45; set 1 1 120"},
		{keyBoard("__", 10, 1, 200), "1 2 Backspace 3 Enter 1 Esc Enter 1 p 2 Enter", "set 1 1 13; set 1 1 1; mark 1 1 2"},
		{keyBoard("__", 10, -12, 12), "- 5 Enter 1 - 2 Enter - - 3 Enter - Enter", "set 1 1 -5; set 1 1 -12; set 1 1 3"},
		{keyBoard("__", 10, -6, 6), "- 5 3", "set 1 1 -5; set 1 1 3"},
		{keyBoard("__", 16, 0, 31), "d Enter 1 f Enter g", "set 1 1 D; set 1 1 1F; unused g"},
		{keyBoard("__", 2, 0, 7), "0 1 0 Enter 1 1 Enter 1 0 1 Enter", "set 1 1 010; set 1 1 11; set 1 1 101"},
		{bank, "5 4 Enter 2 4 Enter 2 l", "set 1 1 54; set 1 1 24; set 1 1 2"},
		{keyBoard("._._ ___.", 10, 1, 9), "1 Right 2 Down 3 Home 4 Up 5", "set 1 2 1; set 1 4 2; set 2 3 3; set 2 1 4; set 1 2 5"},
	} {
		if got := pressAll(Controls(c.board), c.keys); got != c.want {
			t.Errorf("%s:\n got %s\nwant %s", c.keys, got, c.want)
		}
	}
}

func TestTheCursorFollowsOtherCommandsButNotItsOwn(t *testing.T) {
	board := keyBoard("___", 10, 1, 20)
	controls := Controls(board)
	fill := func(square int) {
		board = board.Clone()
		board.Put(square, Entered, 1)
		controls.Update(board)
	}
	pressAll(controls, "1 Right")
	fill(0)
	got := pressAll(controls, "x")
	paused := board.Clone()
	paused.Hide()
	controls.Update(paused)
	fill(2)
	got += "; " + pressAll(controls, "x")
	if want := "clear 1 2; clear 1 3"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestMarksThatANumberRubsOutDoNotDrawTheCursor(t *testing.T) {
	marked := keyBoard("____", 10, 1, 9)
	marked.Squares[0].Marks = []int{5, 7}
	placed := marked.Clone()
	placed.Squares[0].Marks = []int{5}
	placed.Put(2, Entered, 7)
	controls := Controls(marked)
	pressAll(controls, "Right Right 7")
	controls.Update(placed)
	got := pressAll(controls, "x End")
	controls.Update(placed)
	controls.Update(marked) // an undo
	got += "; " + pressAll(controls, "x")
	controls.Update(marked)
	placed.Put(3, Hinted, 1)
	placed.Squares[3].Lit = true
	controls.Update(placed) // a jump to a later step of a replay
	got += "; " + pressAll(controls, "x")
	if want := "clear 1 3; clear 1 3; clear 1 4"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestArrowsReachEverySquareInLineAndStopOnNoGap(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		board := keyBoard(rapid.StringMatching(`_[_.]{4}( [_.]{5}){4}`).Draw(t, "rows"), 10, 1, 9)
		reached := map[int]bool{0: true}
		for queue := []int{0}; len(queue) > 0; queue = queue[1:] {
			for _, arrow := range []view.Key{view.KeyUp, view.KeyDown, view.KeyLeft, view.KeyRight} {
				c := Controls(board).(*controls)
				c.cursor.Square = queue[0]
				c.Press(arrow)
				if !reached[c.cursor.Square] {
					reached[c.cursor.Square] = true
					queue = append(queue, c.cursor.Square)
				}
			}
		}
		for from := range reached {
			for i, square := range board.Squares {
				inLine := i/board.Width == from/board.Width || i%board.Width == from%board.Width
				if inLine && reached[i] != (square.Fill != Absent) {
					t.Fatalf("square %d, in line with %d: reached is %v", i, from, reached[i])
				}
			}
		}
	})
}
