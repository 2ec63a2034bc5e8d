package report

import (
	"bytes"
	"regexp"
	"unicode/utf8"

	"github.com/tealeg/xlsx/v3"
)

// XLSX writes the sheet as a workbook, whose cells keep their types in any locale.
func (s Sheet) XLSX() ([]byte, error) {
	book := xlsx.NewFile()
	page, _ := book.AddSheet("crosslide") // It refuses only a name that is unfit or taken.
	// A spreadsheet reads _x0041_ in a text as the letter A, unless its first underscore is itself written that way.
	letterCode := regexp.MustCompile(`_(x[[:xdigit:]]{4})`)
	widths := map[int]int{}
	for _, cells := range s {
		row := page.AddRow()
		for column, cell := range cells {
			written := row.AddCell()
			if cell.value == nil {
				continue
			}
			if text, isText := cell.value.(string); isText {
				cell.value = letterCode.ReplaceAllString(text, "_x005F_$1")
			}
			written.SetValue(cell.value)
			written.SetFormat(cell.format)
			// A time or a date shows as ### in a column that is too narrow, and it is as long as its format.
			widths[column] = max(widths[column], utf8.RuneCountInString(cell.text), len(cell.format))
		}
	}
	for column := range s[0] {
		page.SetColWidth(column+1, column+1, float64(min(widths[column], 60)+2))
	}
	// The heading stays in view while the rows scroll.
	page.SheetViews = []xlsx.SheetView{{Pane: &xlsx.Pane{YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft", State: "frozen"}}}
	var file bytes.Buffer
	err := book.Write(&file)
	return file.Bytes(), err
}
