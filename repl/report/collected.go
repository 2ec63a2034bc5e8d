package report

import (
	"fmt"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"crosslide/repl/collect"
	"crosslide/repl/results"
	"crosslide/repl/view"
	"crosslide/saves"
)

// WorkObject is a collected file, as JSON has it. One that cannot be marked has only File and Error.
type WorkObject struct {
	File  string `json:"file"`
	Error string `json:"error,omitempty"`
	*MarkedObject
}

// MarkedObject is the rest of a WorkObject.
type MarkedObject struct {
	Player     string     `json:"player"`
	Title      string     `json:"title"`
	Seed       string     `json:"seed"`
	State      view.State `json:"state"`
	Practice   bool       `json:"practice"`
	Clash      bool       `json:"clash,omitempty"`
	Scripted   bool       `json:"scripted"`
	Filled     int        `json:"filled"`
	Wrong      int        `json:"wrong"`
	Seconds    int        `json:"seconds"`
	Hints      int        `json:"hints"`
	Score      int        `json:"score"`
	Moves      int        `json:"moves"`
	WrongTries int        `json:"wrong_tries"`
	Flagging   bool       `json:"flagging"`
	Slips      []string   `json:"slips"`
	Set        string     `json:"set,omitempty"`
	Number     int        `json:"number,omitempty"`
}

// Collected returns a collection for JSON, and a table of the works that belong to no set.
func Collected(book *results.Book, works []*collect.Work) ([]WorkObject, view.Table) {
	objects := make([]WorkObject, len(works))
	table := view.Table{Columns: []view.Column{
		{Name: "Pupil"}, {Name: "Puzzle"}, {Name: "State"}, {Name: "Filled", Number: true}, {Name: "Wrong", Number: true},
		{Name: "Tries", Number: true, Minor: true}, {Name: "Time"}, {Name: "Hints", Number: true}, {Name: "Score", Number: true}, {Name: "Seed", Minor: true}, {Name: "File", Minor: true},
	}}
	for i, w := range works {
		objects[i].File = view.Clean(w.Name)
		if w.Err != nil {
			objects[i].Error = view.Clean(w.Err.Error())
			table.Rows = append(table.Rows, []string{filepath.Base(w.Name), "", "unreadable", "", "", "", "", "", "", "", w.Name})
			continue
		}
		objects[i].MarkedObject = &MarkedObject{
			Player: view.Clean(w.Player), Title: view.Clean(w.Title), Seed: view.Clean(w.Seed), State: w.State,
			Practice: w.Practice, Clash: w.Clash, Scripted: results.Scripted(&w.Result), Filled: w.Marks.Filled, Wrong: w.Marks.Wrong,
			Seconds: int(w.Time / time.Second), Hints: w.Hints, Score: w.Score, Moves: w.Moves,
			WrongTries: w.WrongTries(), Flagging: w.Used(saves.Flagging), Slips: w.Slips(),
		}
		if w.Set != nil {
			objects[i].Set, objects[i].Number = view.Clean(w.Set.Title), w.Set.Number
			continue
		}
		table.Rows = append(table.Rows, []string{
			pupilOf(w), results.SeriesName(&w.Result) + tableWord(w), stateOf(w), fmt.Sprintf("%d/%d", w.Marks.Filled, w.Marks.ToFill),
			strconv.Itoa(w.Marks.Wrong), strconv.Itoa(w.WrongTries()), view.Clock(w.Time), view.HintCount(w.HintCost()), scoreOf(book, w), w.Seed, w.Name,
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

// hasScore reports whether a work is a win in a game that gives points. A race against the clock gives none.
func hasScore(book *results.Book, w *collect.Work) bool {
	table := book.Table(w.Table)
	return w.Won() && table != nil && !table.Timed
}

func scoreOf(book *results.Book, w *collect.Work) string {
	switch {
	case hasScore(book, w):
		return strconv.Itoa(w.Score)
	case w.State == view.Solved && w.Grade == "":
		return view.Count(w.Moves, "move")
	}
	return ""
}

// CollectedSheet returns a heading, a row for each game and one for each missing pupil. Every number has a
// cell to itself, since a spreadsheet would take 3/9 for a date.
func CollectedSheet(book *results.Book, works []*collect.Work, missing []string) Sheet {
	heading := []string{
		"player", "title", "seed", "state", "filled", "to fill", "wrong", "seconds", "hints", "nudges", "score", "file", "error",
		"moves", "wrong tries", "flags", "slips", "set", "number",
	}
	sheet := newSheet(heading...)
	addRow := func(cells map[string]Cell) {
		row := make([]Cell, len(heading))
		for i, name := range heading {
			row[i] = cells[name]
		}
		sheet = append(sheet, row)
	}
	for _, w := range works {
		if w.Err != nil {
			addRow(map[string]Cell{"file": textCell(w.Name), "error": textCell(w.Err.Error())})
			continue
		}
		cells := map[string]Cell{
			"player": textCell(w.Player), "title": textCell(w.Title), "seed": textCell(w.Seed), "state": textCell(stateOf(w)),
			"filled": numberCell(w.Marks.Filled), "to fill": numberCell(w.Marks.ToFill), "wrong": numberCell(w.Marks.Wrong),
			"seconds": clockCell(w.Time), "hints": numberCell(w.Hints), "nudges": numberCell(w.Nudges), "file": textCell(w.Name),
			"moves": numberCell(w.Moves), "wrong tries": numberCell(w.WrongTries()), "flags": textCell(view.OnOff(w.Used(saves.Flagging))),
			"slips": textCell(strings.Join(w.Slips(), ", ")),
		}
		if hasScore(book, w) {
			cells["score"] = numberCell(w.Score)
		}
		if w.Set != nil {
			cells["set"], cells["number"] = textCell(w.Set.Title), numberCell(w.Set.Number)
		}
		addRow(cells)
	}
	for _, name := range missing {
		addRow(map[string]Cell{"player": textCell(name), "state": textCell("not handed in")})
	}
	return sheet
}
