package verbs

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"crosslide/repl"
	"crosslide/repl/interp"
	"crosslide/repl/report"
	"crosslide/repl/view"
)

// sheetFormats are the spreadsheets that scores and collect write. Each is an option's name, and a file's ending.
var sheetFormats = []string{"csv", "xlsx"}

// sheetOption is the csv=FILE and xlsx=FILE of a command.
type sheetOption struct {
	names   []string // of the files that were asked for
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

// cutSheetOption takes the option out of the arguments, and checks before any work that its files can be written.
func cutSheetOption(c *repl.Call) (o sheetOption, err error) {
	for c.CutReplace() { // It may follow each file.
		o.replace = true
	}
	for _, format := range sheetFormats {
		name, found := cutOption(c, format)
		switch {
		case !found:
			continue
		case name == "" || isWorkbook(name) != (format == "xlsx"): // Excel refuses a file whose ending belies it.
			return o, fmt.Errorf("%s= needs the name of a .%[1]s file, as in %[1]s=marks.%[1]s", format)
		}
		if err := c.CheckWritable(name, o.replace); err != nil {
			return o, err
		}
		o.names = append(o.names, name)
	}
	return o, nil
}

func isWorkbook(name string) bool { return strings.EqualFold(filepath.Ext(name), ".xlsx") }

// write asks for the sheet only if a file is wanted.
func (o sheetOption) write(c *repl.Call, build func() report.Sheet) error {
	if o.names == nil {
		return nil
	}
	sheet := build()
	for _, name := range o.names {
		encode := sheet.CSV
		if isWorkbook(name) {
			encode = sheet.XLSX
		}
		data, err := encode()
		if err != nil {
			return err
		}
		if err := c.WriteFile(name, data, o.replace); err != nil {
			return err
		}
	}
	rows := view.Count(len(sheet)-1, "row")
	c.Say("Wrote %s to %s.", rows, view.List(o.names, "and")).OnPage("The spreadsheet has %s.", rows)
	return nil
}

func completeSheet(c *repl.Call, word string) (candidates []string, found bool) {
	for _, format := range sheetFormats {
		if path, found := interp.Option(word, format); found {
			return interp.Prefixed(format+"=", c.Paths(path, "."+format)), true
		}
	}
	return nil, false
}
