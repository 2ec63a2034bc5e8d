package report

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/tealeg/xlsx/v3"
)

func TestEachKindOfCellInBothFormats(t *testing.T) {
	lateInHawaii := time.Date(2027, 1, 4, 23, 30, 0, 0, time.FixedZone("HST", -10*60*60))
	cases := []struct {
		cell          Cell
		csv, workbook string
	}{
		{textCell("00123"), "00123", "text 00123 as @"},
		{textCell("may-1"), "may-1", "text may-1 as @"},
		{textCell("=1+1"), "'=1+1", "text =1+1 as @"},
		{textCell("李 <&>\x1b"), `李 <&>\x1b`, `text 李 <&>\x1b as @`},
		{textCell("a\uffff"), "a\uffff", "text a\ufffd as @"},
		{textCell("_x0041_x0042_"), "_x0041_x0042_", "text _x005F_x0041_x005F_x0042_ as @"},
		{numberCell(2700), "2700", "number 2700 as 0"},
		{clockCell(30*time.Hour + 999*time.Millisecond), "108000", "number 1.25 as [h]:mm:ss"},
		{stopwatchCell(86409 * time.Millisecond), "86.40", "number 0.001 as [h]:mm:ss.00"},
		{dateCell(lateInHawaii), "2027-01-04", "number 46391 as yyyy-mm-dd"},
	}
	sheet := newSheet("seconds")
	for _, c := range cases {
		sheet = append(sheet, []Cell{c.cell})
	}
	csv, _ := sheet.CSV()
	lines := strings.Split(string(csv), "\r\n")
	file, err := sheet.XLSX()
	if err != nil {
		t.Fatal(err)
	}
	book, err := xlsx.OpenBinary(file)
	if err != nil {
		t.Fatal(err)
	}
	inWorkbook := func(row int) string {
		cell, _ := book.Sheets[0].Cell(row, 0)
		kind := map[xlsx.CellType]string{xlsx.CellTypeString: "text", xlsx.CellTypeNumeric: "number"}[cell.Type()]
		return fmt.Sprintf("%s %s%s as %s", kind, cell.Formula(), cell.Value, cell.NumFmt)
	}
	if lines[0] != "\ufeffseconds" || inWorkbook(0) != "text time as @" {
		t.Errorf("the headings are %q and %q", lines[0], inWorkbook(0))
	}
	for i, c := range cases {
		if lines[i+1] != c.csv || inWorkbook(i+1) != c.workbook {
			t.Errorf("got %q and %q, want %q and %q", lines[i+1], inWorkbook(i+1), c.csv, c.workbook)
		}
	}
}
