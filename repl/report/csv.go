package report

import (
	"bytes"
	"encoding/csv"
	"strings"
)

// CSV writes the sheet so that no cell is taken for a formula. Excel needs the byte order mark to read it as UTF-8.
func (s Sheet) CSV() ([]byte, error) {
	file := bytes.NewBufferString("\ufeff")
	table := csv.NewWriter(file)
	table.UseCRLF = true
	for _, row := range s {
		cells := make([]string, len(row))
		for i, cell := range row {
			cells[i] = asText(cell.text)
		}
		table.Write(cells)
	}
	table.Flush()
	return file.Bytes(), table.Error()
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
