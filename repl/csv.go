package repl

import (
	"errors"
	"slices"

	"crosslide/repl/interp"
	"crosslide/repl/report"
	"crosslide/repl/view"
)

// sheetOption is the csv=FILE of scores and collect.
type sheetOption struct {
	name    string // empty if no file was asked for
	replace bool
}

// cutSheetOption takes csv=FILE out of the arguments, and checks before any work that the file can be written.
func (c *Call) cutSheetOption() (option sheetOption, err error) {
	for _, arg := range c.Args {
		name, found := interp.Option(arg, "csv")
		if !found {
			continue
		}
		if name == "" {
			return option, errors.New("csv= needs the name of a file, as in csv=marks.csv")
		}
		option = sheetOption{name, c.CutReplace()}
		c.Args = slices.DeleteFunc(c.Args, func(word string) bool { return word == arg })
		return option, c.CheckWritable(name, option.replace)
	}
	return option, nil
}

// write asks for the rows only if a file is wanted. The first row is the heading.
func (o sheetOption) write(c *Call, rows func() [][]string) error {
	if o.name == "" {
		return nil
	}
	all := rows()
	c.Say("Wrote %s to %s.", view.Count(len(all)-1, "row"), o.name).OnPage("The spreadsheet has %s.", view.Count(len(all)-1, "row"))
	return c.WriteFile(o.name, report.CSV(all), o.replace)
}

func completeCSV(c *Call, word string) (candidates []string, found bool) {
	path, found := interp.Option(word, "csv")
	if !found {
		return nil, false
	}
	return withPrefix("csv=", c.Paths(path, ".csv")), true
}
