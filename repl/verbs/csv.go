package verbs

import (
	"errors"
	"slices"

	"crosslide/repl"
	"crosslide/repl/interp"
	"crosslide/repl/report"
	"crosslide/repl/view"
)

// sheetOption is the csv=FILE of scores and collect.
type sheetOption struct {
	name    string // empty if no file was asked for
	replace bool
}

// cutOption takes name=VALUE out of the arguments.
func cutOption(c *repl.Call, name string) (value string, found bool) {
	for i, arg := range c.Args {
		if value, found := interp.Option(arg, name); found {
			c.Args = slices.Delete(c.Args, i, i+1)
			return value, true
		}
	}
	return "", false
}

// cutSheetOption takes csv=FILE out of the arguments, and checks before any work that the file can be written.
func cutSheetOption(c *repl.Call) (sheetOption, error) {
	replace := c.CutReplace()
	name, found := cutOption(c, "csv")
	switch {
	case !found:
		return sheetOption{}, nil
	case name == "":
		return sheetOption{}, errors.New("csv= needs the name of a file, as in csv=marks.csv")
	}
	return sheetOption{name, replace}, c.CheckWritable(name, replace)
}

// write asks for the rows only if a file is wanted. The first row is the heading.
func (o sheetOption) write(c *repl.Call, rows func() report.Sheet) error {
	if o.name == "" {
		return nil
	}
	all := rows()
	c.Say("Wrote %s to %s.", view.Count(len(all)-1, "row"), o.name).OnPage("The spreadsheet has %s.", view.Count(len(all)-1, "row"))
	return c.WriteFile(o.name, all.CSV(), o.replace)
}

func completeCSV(c *repl.Call, word string) (candidates []string, found bool) {
	path, found := interp.Option(word, "csv")
	if !found {
		return nil, false
	}
	return withPrefix("csv=", c.Paths(path, ".csv")), true
}
