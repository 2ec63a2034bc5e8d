package crossboard

import (
	"slices"

	"crosslide/repl/view"
)

type lineJSON struct {
	Signs  []string `json:"signs"`
	Target int64    `json:"target"`
}

type boardJSON struct {
	Size     int        `json:"size"`
	Low      int        `json:"low"`
	High     int        `json:"high"`
	Distinct bool       `json:"distinct"`
	Java     bool       `json:"java"`
	Mod      int        `json:"mod"`
	Base     int        `json:"base"`
	Grade    string     `json:"grade"`
	Unique   bool       `json:"unique"`
	Rows     []lineJSON `json:"rows"`
	Columns  []lineJSON `json:"columns"`
	Cells    [][]*int   `json:"cells"`
	Given    [][]bool   `json:"given"`
	Flagged  [][]bool   `json:"flagged"`
	Marks    []markJSON `json:"marks,omitempty"`
	Check    bool       `json:"check"`
	view.SummaryJSON
	Score *int `json:"score,omitempty"`
}

type markJSON struct {
	Row    int   `json:"row"`
	Column int   `json:"column"`
	Values []int `json:"values"`
}

// JSON implements view.Board.
func (b *Board) JSON() any {
	object := &boardJSON{
		Size: b.Size, Low: b.Low, High: b.High, Distinct: b.Distinct, Java: b.Java, Mod: b.Mod, Base: b.Base,
		Grade: b.Grade, Unique: b.Unique, Check: b.Flagging,
		Rows: linesJSON(b.Rows), Columns: linesJSON(b.Columns), SummaryJSON: b.SharedJSON(),
	}
	cells, given, flagged := make([]*int, len(b.Squares)), make([]bool, len(b.Squares)), make([]bool, len(b.Squares))
	for i := range b.Squares {
		square := &b.Squares[i]
		given[i], flagged[i] = square.Fill == Given, square.Flagged
		if square.Fill != Blank {
			cells[i] = &square.Value
		}
		if len(square.Marks) > 0 {
			object.Marks = append(object.Marks, markJSON{i/b.Size + 1, i%b.Size + 1, square.Marks})
		}
	}
	object.Cells, object.Given, object.Flagged = inRows(cells, b.Size), inRows(given, b.Size), inRows(flagged, b.Size)
	if b.State == view.Solved {
		object.Score = &b.Score
	}
	return object
}

func linesJSON(lines []Line) []lineJSON {
	objects := make([]lineJSON, len(lines))
	for i, line := range lines {
		objects[i] = lineJSON{line.Signs, line.Target}
	}
	return objects
}

func inRows[T any](flat []T, size int) [][]T {
	return slices.AppendSeq(make([][]T, 0, size), slices.Chunk(flat, size))
}
