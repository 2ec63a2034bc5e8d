package crossboard

import (
	"slices"

	"crosslide/cross"
	"crosslide/repl/view"
)

// PuzzleJSON is the fields that tell what the puzzle is. No move changes them.
type PuzzleJSON struct {
	Size     int        `json:"size,omitempty"`
	Width    int        `json:"width"`
	Height   int        `json:"height"`
	Low      int        `json:"low"`
	High     int        `json:"high"`
	Bank     []int      `json:"bank,omitempty"`
	Distinct bool       `json:"distinct"`
	Java     bool       `json:"java"`
	Mod      int        `json:"mod"`
	Base     int        `json:"base"`
	Within   string     `json:"within,omitempty"`
	Grade    string     `json:"grade"`
	Level    int        `json:"level,omitempty"`
	Unique   bool       `json:"unique"`
	Rows     []lineJSON `json:"rows,omitzero"`
	Columns  []lineJSON `json:"columns,omitzero"`
	Lines    []lineJSON `json:"lines"`
	Given    [][]bool   `json:"given"`
	Absent   [][]bool   `json:"absent"`
}

// boardJSON adds how the game stands.
type boardJSON struct {
	PuzzleJSON
	Cells   [][]*int   `json:"cells"`
	Flagged [][]bool   `json:"flagged"`
	Marks   []markJSON `json:"marks,omitempty"`
	Check   bool       `json:"check"`
	Moves   int        `json:"moves"`
	view.SummaryJSON
	Score *int `json:"score,omitempty"`
}

// lineJSON has a Target or a Result. In the lists of a grid's rows and columns it has no Squares.
type lineJSON struct {
	Squares [][2]int `json:"squares,omitempty"`
	Signs   []string `json:"signs"`
	Target  *int64   `json:"target,omitempty"`
	Result  *[2]int  `json:"result,omitempty"`
}

type markJSON struct {
	Row    int   `json:"row"`
	Column int   `json:"column"`
	Values []int `json:"values"`
}

// JSON implements view.Board.
func (b *Board) JSON() any {
	object := &boardJSON{
		PuzzleJSON: b.PuzzleJSON(), Cells: b.Cells(), Flagged: inRows(b, func(s *Square) bool { return s.Flagged }),
		Check: b.Flagging, Moves: b.Moves, SummaryJSON: b.SharedJSON(),
	}
	for i, square := range b.Squares {
		if len(square.Marks) > 0 {
			row, column := b.Place(i)
			object.Marks = append(object.Marks, markJSON{row, column, square.Marks})
		}
	}
	if b.State == view.Solved {
		object.Score = &b.Score
	}
	return object
}

// PuzzleJSON returns the part of the board's object that a worksheet lists too.
func (b *Board) PuzzleJSON() PuzzleJSON {
	object := PuzzleJSON{
		Width: b.Width, Height: b.Height, Low: b.Range.Low, High: b.Range.High, Bank: b.Bank, Distinct: b.Distinct,
		Java: cross.HasPrecedence(b.Rules), Mod: b.Rules.Modulus(), Base: b.Rules.Base(), Grade: b.Grade, Level: b.Level, Unique: b.Unique,
		Lines:  b.linesJSON(),
		Given:  inRows(b, func(s *Square) bool { return s.Fill == Given }),
		Absent: inRows(b, func(s *Square) bool { return s.Fill == Absent }),
	}
	if b.Grid {
		// A grid's lines are its rows and then its columns, so their squares go without saying.
		bare := slices.Clone(object.Lines)
		for i := range bare {
			bare[i].Squares = nil
		}
		rows := min(b.Height, len(bare)) // A paused board has no lines.
		object.Rows, object.Columns = bare[:rows], bare[rows:]
	}
	if b.Grid && b.Width == b.Height {
		object.Size = b.Width
	}
	if within := b.Rules.Within(); within != nil {
		object.Within = within.Format(10)
	}
	return object
}

// Cells returns the numbers on the board as a list of rows, with nil where there is none.
func (b *Board) Cells() [][]*int {
	return inRows(b, func(s *Square) *int {
		if !s.Filled() {
			return nil
		}
		return &s.Value
	})
}

// inRows returns a fact about each square, as a list of rows.
func inRows[T any](b *Board, fact func(*Square) T) [][]T {
	facts := make([]T, len(b.Squares))
	for i := range b.Squares {
		facts[i] = fact(&b.Squares[i])
	}
	return slices.AppendSeq(make([][]T, 0, b.Height), slices.Chunk(facts, b.Width))
}

func (b *Board) linesJSON() []lineJSON {
	place := func(square int) [2]int {
		row, column := b.Place(square)
		return [2]int{row, column}
	}
	objects := make([]lineJSON, len(b.Lines))
	for i, line := range b.Lines {
		object := lineJSON{Squares: make([][2]int, len(line.Operands())), Signs: make([]string, len(line.Signs))}
		for j, square := range line.Operands() {
			object.Squares[j] = place(square)
		}
		for j, sign := range line.Signs {
			object.Signs[j] = sign.String()
		}
		if result, endsInSquare := line.Result(); endsInSquare {
			object.Result = new(place(result))
		} else {
			object.Target = &b.Lines[i].Target
		}
		objects[i] = object
	}
	return objects
}
