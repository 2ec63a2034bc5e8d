// Package report lays results out for people and programs: the score tables, a player's statistics,
// and CSV for a spreadsheet. It only reads the results.Book.
package report

import (
	"bytes"
	"encoding/csv"
	"strings"

	"crosslide/repl/view"
)

// CSV writes rows so that a spreadsheet shows each cell as it is. Excel needs the byte order mark to
// read them as UTF-8.
func CSV(rows [][]string) []byte {
	file := bytes.NewBufferString("\ufeff")
	table := csv.NewWriter(file) // Writing to memory cannot fail.
	table.UseCRLF = true
	for _, row := range rows {
		cells := make([]string, len(row))
		for i, text := range row {
			cells[i] = asText(view.Clean(text))
		}
		table.Write(cells)
	}
	table.Flush()
	return file.Bytes()
}

// formulaStarts are the characters with which a spreadsheet's formula can begin. The wide forms
// count too where the keyboard is Japanese or Chinese.
const formulaStarts = "=+-@＝＋－＠"

// asText puts an apostrophe before anything that a spreadsheet would work out. Where lists are
// separated by semicolons, each semicolon in a text starts a cell too.
func asText(text string) string {
	parts := strings.Split(text, ";")
	for i, part := range parts {
		start := strings.TrimLeft(part, ` "`)
		if start != "" && strings.IndexAny(start, formulaStarts) == 0 {
			parts[i] = "'" + part
		}
	}
	return strings.Join(parts, ";")
}
