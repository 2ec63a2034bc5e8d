package view

import (
	"encoding/json"
	"io"
	"slices"
	"time"
)

type statusJSON struct {
	Name     string `json:"name"`
	Rebuild  string `json:"rebuild,omitempty"`
	Hints    int    `json:"hints"`
	Seconds  int    `json:"seconds"`
	State    State  `json:"state"`
	Practice bool   `json:"practice"`
}

type lineJSON struct {
	Signs  []string `json:"signs"`
	Target int64    `json:"target"`
}

type crossJSON struct {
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
	statusJSON
	Score *int `json:"score,omitempty"`
}

type markJSON struct {
	Row    int   `json:"row"`
	Column int   `json:"column"`
	Values []int `json:"values"`
}

type slideJSON struct {
	Width   int    `json:"width"`
	Height  int    `json:"height"`
	Tiles   []int  `json:"tiles"`
	Mode    string `json:"mode"`
	Picture string `json:"picture,omitempty"`
	Moves   int    `json:"moves"`
	statusJSON
	Solution []int `json:"solution,omitzero"`
	Shortest *bool `json:"shortest,omitempty"`
}

type replyJSON struct {
	Line    int        `json:"line"`
	Command string     `json:"command"`
	OK      bool       `json:"ok"`
	Message *string    `json:"message,omitempty"`
	Error   string     `json:"error,omitempty"`
	Cross   *crossJSON `json:"cross,omitempty"`
	Slide   *slideJSON `json:"slide,omitempty"`
	Data
}

// WriteJSON writes the reply as one object on one line. line is where the command stood in its script.
func (r *Reply) WriteJSON(w io.Writer, line int) error {
	object := replyJSON{Line: line, Command: r.Command, OK: r.Err == nil, Data: r.Data}
	if r.Err != nil {
		object.Error = r.Err.Error()
	} else {
		object.Message = &r.Message
	}
	if r.Cross != nil {
		object.Cross = r.Cross.json()
	}
	if r.Slide != nil {
		object.Slide = r.Slide.json()
	}
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(&object)
}

func (s Status) json(rebuild string) statusJSON {
	return statusJSON{s.Name, rebuild, s.Hints, int(s.Elapsed / time.Second), s.State, s.Practice}
}

func (c *Cross) json() *crossJSON {
	object := &crossJSON{
		Size: c.Size, Low: c.Low, High: c.High, Distinct: c.Distinct, Java: c.Java, Mod: c.Mod, Base: c.Base,
		Grade: c.Grade, Unique: c.Unique, Check: c.Flagging,
		Rows: linesJSON(c.Rows), Columns: linesJSON(c.Columns), statusJSON: c.Status.json(c.Rebuild),
	}
	cells, given, flagged := make([]*int, len(c.Squares)), make([]bool, len(c.Squares)), make([]bool, len(c.Squares))
	for i := range c.Squares {
		square := &c.Squares[i]
		given[i], flagged[i] = square.Fill == Given, square.Flagged
		if square.Fill != Blank {
			cells[i] = &square.Value
		}
		if len(square.Marks) > 0 {
			object.Marks = append(object.Marks, markJSON{i/c.Size + 1, i%c.Size + 1, square.Marks})
		}
	}
	object.Cells, object.Given, object.Flagged = inRows(cells, c.Size), inRows(given, c.Size), inRows(flagged, c.Size)
	if c.State == Solved {
		object.Score = &c.Score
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

func (s *Slide) json() *slideJSON {
	object := &slideJSON{
		Width: s.Width, Height: s.Height, Tiles: s.Tiles, Mode: s.Mode, Moves: s.TotalMoves,
		statusJSON: s.Status.json(s.Rebuild), Solution: s.Solution,
	}
	if s.Tiles == nil {
		object.Tiles = []int{}
	}
	if s.Picture != nil {
		object.Picture = Clean(s.Picture.Name())
	}
	if s.Solution != nil {
		object.Shortest = &s.Shortest
	}
	return object
}
