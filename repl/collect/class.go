package collect

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"crosslide/saves"
)

// headings are what stands above the names in a spreadsheet's column.
var headings = []string{"name", "names", "full name", "pupil", "pupils", "pupil name", "student", "students", "student name", "player"}

// ReadClass reads a list of names: one on each line, or a column that a spreadsheet has saved. In a list of plain
// lines, a comma is part of a name.
func ReadClass(r io.Reader, isCSV bool) ([]string, error) {
	text, err := saves.ReadText(r, 1)
	if err != nil {
		return nil, err
	}
	if !utf8.Valid(text) {
		return nil, errors.New(`it is not text in UTF-8; in a spreadsheet, save it as "CSV UTF-8"`)
	}
	table := csv.NewReader(bytes.NewReader(bytes.ReplaceAll(text, []byte("\r"), []byte("\n"))))
	table.Comma, table.LazyQuotes, table.FieldsPerRecord = '\t', true, -1
	at := bytes.IndexAny(text, "\t;")
	linesAbove := text[:1+bytes.LastIndexAny(text[:max(0, at)], "\r\n")]
	if at >= 0 && !(isCSV && bytes.ContainsRune(linesAbove, ',')) { // Once commas have parted a row, a semicolon is only text.
		table.Comma = rune(text[at])
	} else if isCSV {
		table.Comma = ','
	}
	rows, _ := table.ReadAll() // With these settings any text can be read.
	var names []string
	column := -1 // until a heading says which has the names
	for _, row := range rows {
		for i := range row {
			row[i] = strings.Join(strings.Fields(row[i]), " ")
		}
		heading := slices.IndexFunc(row, func(cell string) bool { return slices.Contains(headings, saves.Fold(cell)) })
		filled := slices.DeleteFunc(slices.Clone(row), func(cell string) bool { return cell == "" })
		switch {
		case column < 0 && heading >= 0 && len(names) <= 1:
			column, names = heading, nil // One line above a heading is a title.
		case column >= 0 && column < len(row) && row[column] != "":
			names = append(names, row[column])
		case column < 0 && len(filled) > 1:
			return nil, fmt.Errorf("it has several columns (%s); keep only that of the names, or head it Name", strings.Join(filled, ", "))
		case column < 0:
			names = append(names, filled...)
		}
	}
	if len(names) == 0 {
		return nil, errors.New("it has no names")
	}
	return names, nil
}

// onList is the form in which names are matched. A word processor curls the apostrophe of O'Neil.
func onList(name string) string { return strings.ReplaceAll(saves.Fold(name), "’", "'") }

// Absent returns the names of a class that no work has, and the names on works that the class lacks.
func Absent(class []string, works []*Work) (missing, unlisted []string) {
	listed, present := map[string]bool{}, map[string]bool{}
	for _, name := range class {
		listed[onList(name)] = true
	}
	for _, w := range works {
		name := onList(w.Player)
		if w.Err == nil && !present[name] && !listed[name] {
			unlisted = append(unlisted, w.Player)
		}
		present[name] = true
	}
	missing = []string{}
	for _, name := range class {
		if !present[onList(name)] {
			missing = append(missing, name)
		}
	}
	return missing, unlisted
}
