package slideboard

import (
	"strings"
	"testing"

	"crosslide/repl/term/text"
	"crosslide/slide"
	"crosslide/slide/picture"
)

func drawn(b *Board, p text.Pen) string {
	b.drawPosition(&p)
	return "\n" + string(p.Take())
}

func TestDrawings(t *testing.T) {
	b := &Board{Board: slide.Goal(2, 2).WithGoal([]int{0, 1, 2, 3})}
	for want, pen := range map[string]text.Pen{`
┌────┬────┐   Goal
│  1 │  2 │   _ 1
├────┼────┤   2 3
│  3 │    │
└────┴────┘
`: {Columns: 80}, `
┌────┬────┐
│  1 │  2 │
├────┼────┤
│  3 │    │
└────┴────┘
Goal
_ 1
2 3
`: {Columns: 17}, `
┌────┬────┐   Goal
│  1 │  2 │   _ 1
│  3 │    │   2 3
└────┴────┘
`: {Columns: 80, Rows: 6, Compact: true},
	} {
		if got := drawn(b, pen); got != want {
			t.Errorf("got %s want %s", got, want)
		}
	}
}

func TestTilesAreGreenWhereTheGoalHasThem(t *testing.T) {
	pen := text.Pen{Columns: 80, Depth: text.Color256}
	got := drawn(&Board{Board: slide.Goal(2, 2).WithGoal([]int{0, 2, 1, 3})}, pen)
	if !strings.Contains(got, pen.Paint(text.Good, "2")) || strings.Contains(got, pen.Paint(text.Good, "1")) {
		t.Errorf("want only the 2 green in %q", got)
	}
}

func TestNumbersOnPieces(t *testing.T) {
	sunset, _ := picture.Builtin("sunset")
	for _, test := range []struct {
		board              Board
		inTerminal, onPage bool
	}{
		{Board{Numbers: "off"}, true, true},
		{Board{Picture: sunset}, true, false},
		{Board{Picture: sunset, Numbers: "on"}, true, true},
		{Board{Picture: sunset, Numbers: "off"}, false, false},
		{Board{Picture: sunset, Numbers: "off", AlikePieces: true}, true, true},
	} {
		b := &test.board
		b.Board = slide.NamedGoal(slide.Spiral, 3, 3)
		inTerminal := strings.ContainsAny(drawn(b, text.Pen{Columns: 80, Rows: 24}), "12345678")
		if inTerminal != test.inTerminal || b.ShowsNumbers(false) != test.onPage {
			t.Errorf("%+v: numbers in the terminal %v, on the page %v", test, inTerminal, b.ShowsNumbers(false))
		}
	}
}
