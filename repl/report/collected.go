package report

import (
	"fmt"
	"path/filepath"
	"strconv"
	"time"

	"crosslide/repl/collect"
	"crosslide/repl/results"
	"crosslide/repl/view"
)

// WorkObject is a collected file, as JSON has it. One that cannot be marked has only File and Error.
type WorkObject struct {
	File  string `json:"file"`
	Error string `json:"error,omitempty"`
	*MarkedObject
}

// MarkedObject is the rest of a WorkObject.
type MarkedObject struct {
	Player   string     `json:"player"`
	Title    string     `json:"title"`
	Seed     string     `json:"seed"`
	State    view.State `json:"state"`
	Practice bool       `json:"practice"`
	Clash    bool       `json:"clash,omitempty"`
	Scripted bool       `json:"scripted"`
	Filled   int        `json:"filled"`
	Wrong    int        `json:"wrong"`
	Seconds  int        `json:"seconds"`
	Hints    int        `json:"hints"`
	Score    int        `json:"score"`
}

// Collected returns a collection for JSON, and as a table.
func Collected(works []*collect.Work) ([]WorkObject, view.Table) {
	objects := make([]WorkObject, len(works))
	table := view.Table{Columns: []view.Column{
		{Name: "Pupil"}, {Name: "Puzzle"}, {Name: "State"}, {Name: "Filled", Number: true}, {Name: "Wrong", Number: true},
		{Name: "Time"}, {Name: "Hints", Number: true}, {Name: "Score", Number: true}, {Name: "Seed", Minor: true}, {Name: "File", Minor: true},
	}}
	for i, w := range works {
		objects[i].File = view.Clean(w.Name)
		if w.Err != nil {
			objects[i].Error = view.Clean(w.Err.Error())
			table.Rows = append(table.Rows, []string{filepath.Base(w.Name), "", "unreadable", "", "", "", "", "", "", w.Name})
			continue
		}
		objects[i].MarkedObject = &MarkedObject{
			Player: view.Clean(w.Player), Title: view.Clean(w.Title), Seed: view.Clean(w.Seed), State: w.State,
			Practice: w.Practice, Clash: w.Clash, Scripted: results.Scripted(&w.Result), Filled: w.Marks.Filled, Wrong: w.Marks.Wrong,
			Seconds: int(w.Time / time.Second), Hints: w.Hints, Score: w.Score,
		}
		table.Rows = append(table.Rows, []string{
			pupilOf(w), results.SeriesName(&w.Result) + tableWord(w), stateOf(w), fmt.Sprintf("%d/%d", w.Marks.Filled, w.Marks.ToFill),
			strconv.Itoa(w.Marks.Wrong), view.Clock(w.Time), view.HintCount(w.HintCost()), scoreOf(w), w.Seed, w.Name,
		})
	}
	return objects, table
}

// pupilOf adds the path where the name alone does not say whose work it is.
func pupilOf(w *collect.Work) string {
	if w.Clash {
		return w.Player + "? " + w.Name
	}
	return w.Player
}

// tableWord names the table of a game that has no grade to tell it by.
func tableWord(w *collect.Work) string {
	if w.Grade != "" {
		return ""
	}
	return " " + w.Table
}

func stateOf(w *collect.Work) string {
	switch {
	case w.Practice:
		return string(w.State) + ", practice"
	case w.Clash:
		return string(w.State) + ", name clash"
	}
	return string(w.State)
}

func scoreOf(w *collect.Work) string {
	if !w.Won() {
		return ""
	}
	return strconv.Itoa(w.Score)
}

// CollectedSheet returns a heading and a row for each file. Every number has a cell to itself, since
// a spreadsheet would take 3/9 for a date.
func CollectedSheet(works []*collect.Work) Sheet {
	sheet := newSheet("player", "title", "seed", "state", "filled", "to fill", "wrong", "seconds", "hints", "nudges", "score", "file", "error")
	for _, w := range works {
		if w.Err != nil {
			sheet = append(sheet, append(make([]Cell, len(sheet[0])-2), textCell(w.Name), textCell(w.Err.Error())))
			continue
		}
		var score Cell
		if w.Won() {
			score = numberCell(w.Score)
		}
		sheet = append(sheet, []Cell{
			textCell(w.Player), textCell(w.Title), textCell(w.Seed), textCell(stateOf(w)),
			numberCell(w.Marks.Filled), numberCell(w.Marks.ToFill), numberCell(w.Marks.Wrong),
			clockCell(w.Time), numberCell(w.Hints), numberCell(w.Nudges), score, textCell(w.Name), {},
		})
	}
	return sheet
}
