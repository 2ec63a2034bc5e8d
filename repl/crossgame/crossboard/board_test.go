package crossboard

import (
	"encoding/json"
	"strings"
	"testing"

	"crosslide/cross"
	"crosslide/repl/term/text"
	"crosslide/repl/view"
)

// crossword has every kind of ending: in a blank, in a given, and in a target inside the board and beyond it.
func crossword() *Board {
	const blank, none = cross.Empty, cross.Absent
	line := func(first, stride, length int, op *cross.Operator, target int64) cross.Line {
		l := cross.StraightLine(first, stride, length, 2)
		l.Signs[0].Op = op
		l.Target = target
		return l
	}
	p := &cross.Puzzle{
		Rules: cross.Classic{}, Width: 4, Height: 3,
		Givens: cross.Grid{blank, 2, blank, none, blank, none, blank, blank, 17, none, none, blank},
		Lines: []cross.Line{
			line(0, 1, 3, cross.Times, 0), line(6, 1, 2, cross.Plus, 21),
			line(0, 4, 3, cross.Plus, 0), line(2, 4, 2, cross.Times, 288), line(7, 4, 2, cross.Minus, 7),
		},
	}
	p.SetBank([]int{12, 24, 5, 12, 9, 2})
	return playing(p)
}

// grid returns an empty square grid in which every sign is a plus.
func grid(size int, numbers cross.Range) *Board {
	p := &cross.Puzzle{Rules: cross.Classic{}, Width: size, Height: size, Range: numbers, Givens: cross.EmptyGrid(size, size)}
	p.Lines = cross.GridLines(size, size)
	for i := range p.Lines {
		p.Lines[i].Target = int64(100 + i)
		for j := range p.Lines[i].Signs {
			p.Lines[i].Signs[j].Op = cross.Plus
		}
	}
	return playing(p)
}

func playing(p *cross.Puzzle) *Board {
	b := New(p)
	b.Summary = view.Summary{Title: "Title", Status: view.Status{State: view.Playing}}
	b.RulesText = "Rules."
	return b
}

func drawn(b *Board, p text.Pen) string {
	if p.Compact {
		b.Draw(&p)
	} else {
		new(view.Notes).DrawBoard(&p, b)
	}
	return string(p.Take())
}

func wantDrawing(t *testing.T, got, want string) {
	t.Helper()
	if strings.Trim(got, "\n") != strings.Trim(want, "\n") {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestCrosswordAsText(t *testing.T) {
	b := crossword()
	b.Put(0, Hinted, 12)
	b.Put(4, Entered, 5)
	b.Squares[0].Letter = "A"
	b.Squares[2].Letter = "B"
	b.Squares[7].Marks = []int{2, 9}
	wantDrawing(t, drawn(b, text.Pen{Columns: 80, Rows: 24}), `
Title

       1       2      3      4
  ┌─────────────────────────────
1 │ (A=12) x   2  = [ B]
  │    +              x
2 │  [ 5]           [  ] + {2,9} = 21
  │    =              =      -
3 │   17             288    [  ]
  │                          =
                             7

Bank:  2  ~5~  9  ~12~  12   24
Time 00:00:00   Moves 0   Hints 0
Rules.
Key: n given  [n] yours  (n) filled in for you  {n} pencil`)
}

func TestCrosswordAsJSON(t *testing.T) {
	b := crossword()
	b.Put(4, Entered, 5)
	object, err := json.Marshal(b.JSON())
	if err != nil {
		t.Fatal(err)
	}
	for _, field := range []string{
		`{"width":4,"height":3,`, `"bank":[2,5,9,12,12,24]`,
		`{"squares":[[1,1],[1,2]],"signs":["x"],"result":[1,3]}`, `{"squares":[[2,4],[3,4]],"signs":["-"],"target":7}`,
		`"cells":[[null,2,null,null],[5,null,null,null],[17,null,null,null]]`,
		`"given":[[false,true,false,false],[false,false,false,false],[true,false,false,false]]`,
		`"absent":[[false,false,false,true],[false,true,false,false],[false,true,true,false]]`,
	} {
		if !strings.Contains(string(object), field) {
			t.Errorf("%s is missing from %s", field, object)
		}
	}
	b.Hide()
	object, _ = json.Marshal(b.JSON())
	if !strings.Contains(string(object), `"lines":[],"given":[],"absent":[],"cells":[]`) || strings.Contains(string(object), "bank") {
		t.Errorf("a paused board shows its puzzle: %s", object)
	}
}

func TestCompactBoardShowsThePartRoundTheCursor(t *testing.T) {
	b := grid(12, cross.Range{Low: 1, High: 99})
	b.Cursor = &Cursor{Square: 6*12 + 6, Typed: "4"}
	wantDrawing(t, drawn(b, text.Pen{Columns: 30, Rows: 11, Compact: true}), `
Title
      5    6    7    8
 6 │[  ]+[  ]+[  ]+[  ] … 105
   │  +    +    +    +
 7 │[  ]+[  ]+« 4»+[  ] … 106
   │  +    +    +    +
 8 │[  ]+[  ]+[  ]+[  ] … 107
      ⋮    ⋮    ⋮    ⋮
     116  117  118  119
Rules.
Time 00:00:00   Moves 0   Hints 0`)
}

func TestMarksNeverPushTheBoardOffTheScreen(t *testing.T) {
	for _, numbers := range []cross.Range{{Low: 1, High: 9}, {Low: -99, High: 999}} {
		for _, pen := range []text.Pen{{Columns: 80, Rows: 17, Wraps: true, Compact: true}, {Columns: 80, Rows: 24, Wraps: true}} {
			b := grid(6, numbers)
			for square := range b.Squares {
				for i, n := range b.Numbers() {
					if (i+square)%4 != 0 {
						b.Squares[square].Marks = append(b.Squares[square].Marks, n)
					}
				}
				drawing := drawn(b, pen)
				if strings.Count(drawing, "\n") > pen.Rows {
					t.Fatalf("too many rows:\n%s", drawing)
				}
				for line := range strings.SplitSeq(drawing, "\n") {
					if text.Width(line) > pen.Columns {
						t.Fatalf("too wide:\n%s", drawing)
					}
				}
			}
		}
	}
}

func TestTheCursorCanReachEverySquareOfACompactBoard(t *testing.T) {
	for _, b := range []*Board{crossword(), grid(12, cross.Range{Low: -9999, High: -9000})} {
		for square := range b.Squares {
			b.Cursor = &Cursor{Square: square}
			drawing := drawn(b, text.Pen{Columns: 40, Rows: 9, Compact: true})
			if strings.Contains(drawing, "«") != (b.Squares[square].Fill != Absent) || strings.Count(drawing, "\n") > 9 {
				t.Fatalf("square %d:\n%s", square, drawing)
			}
		}
	}
}
