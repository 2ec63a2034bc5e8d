// Package report lays results out for people and programs: the score tables, a player's statistics,
// and sheets for a spreadsheet. It only reads the results.Book.
package report

import (
	"fmt"
	"strconv"
	"time"

	"crosslide/repl/view"
)

// Sheet is a table for a spreadsheet, in any format. Its first row is the heading.
type Sheet [][]Cell

// Cell is a text, a number, a duration or a date. The zero Cell is empty.
type Cell struct {
	text   string // as CSV has it
	value  any    // as a workbook has it
	format string // how a workbook shows the value, in the codes that spreadsheets share
}

// textCell stays text in a workbook even when it is edited there.
func textCell(text string) Cell {
	if text == "" {
		return Cell{}
	}
	text = view.Clean(text)
	return Cell{text, text, "@"}
}

func numberCell(n int) Cell { return Cell{strconv.Itoa(n), n, "0"} }

// A workbook counts time in days.
const day = 24 * time.Hour

// clockCell is a duration in whole seconds.
func clockCell(t time.Duration) Cell {
	t = t.Truncate(time.Second)
	return Cell{fmt.Sprintf("%.0f", t.Seconds()), t.Seconds() / day.Seconds(), "[h]:mm:ss"}
}

// stopwatchCell is a duration to a hundredth of a second.
func stopwatchCell(t time.Duration) Cell {
	t = t.Truncate(10 * time.Millisecond)
	return Cell{fmt.Sprintf("%.2f", t.Seconds()), t.Seconds() / day.Seconds(), "[h]:mm:ss.00"}
}

// dateCell is the day of t in its own time zone.
func dateCell(t time.Time) Cell {
	return Cell{t.Format(time.DateOnly), time.Date(t.Year(), t.Month(), t.Day(), 0, 0, 0, 0, time.UTC), "yyyy-mm-dd"}
}

// newSheet returns a sheet that has only its heading. A column of durations is named "seconds", which is
// what CSV holds. A workbook shows them as times, and so heads them "time".
func newSheet(columns ...string) Sheet {
	heading := make([]Cell, len(columns))
	for i, name := range columns {
		heading[i] = textCell(name)
		if name == "seconds" {
			heading[i].value = "time"
		}
	}
	return Sheet{heading}
}
