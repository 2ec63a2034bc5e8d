package test

import (
	"os"
	"strings"
	"testing"

	"github.com/tealeg/xlsx/v3"
)

// readWorkbook returns a line for each row, with its texts in quotes and its numbers bare.
func (h *home) readWorkbook(path string) string {
	book, err := xlsx.OpenFile(path)
	if err != nil {
		h.Fatal(err)
	}
	var text strings.Builder
	book.Sheets[0].ForEachRow(func(row *xlsx.Row) error {
		row.ForEachCell(func(cell *xlsx.Cell) error {
			if cell.Type() == xlsx.CellTypeString && cell.Value != "" {
				text.WriteString(`"` + cell.Value + `",`)
			} else {
				text.WriteString(cell.Value + ",")
			}
			return nil
		})
		text.WriteString("\n")
		return nil
	})
	return text.String()
}

func TestScoresAndCollectWriteBothSpreadsheetsAtOnce(t *testing.T) {
	const start = "new 2 easy seed=may-1"
	pupil, teacher := newHome(t), newHome(t)
	folder := t.TempDir()
	pupil.play("player 00123; " + start + "; " + strings.Join(crossMovesFor(t, start), "; ") + "; save " + folder + "/a.yaml")

	reply := teacher.play("collect " + folder + " csv=" + folder + "/m.csv XLSX=" + folder + "/m.XLSX")
	wantIn(t, reply.Message, "Wrote 1 row to "+folder+"/m.csv and "+folder+"/m.XLSX.")
	wantIn(t, teacher.readWorkbook(folder+"/m.XLSX"), `"player","title","seed",`, "\n"+`"00123","Cross Numbers 2x2, easy","may-1","solved",3,3,0,`)
	wantIn(t, teacher.read(folder+"/m.csv"), "player,title,seed,state,filled,to fill,wrong,seconds,hints,nudges,score,file,error")

	teacher.play("scores seed=may-1 xlsx=" + folder + "/m.XLSX replace csv=" + folder + "/m.csv replace")
	wantIn(t, teacher.readWorkbook(folder+"/m.XLSX"), `"score","time","moves"`, `"may-1",1,"00123",`, `"script",46391,`)
	wantIn(t, teacher.read(folder+"/m.csv"), "table,seed,place,player,score,seconds,moves,hints,rules,marked,date\r\n", "script,2027-01-04\r\n")
}

func TestARefusedSpreadsheetWritesNeitherFile(t *testing.T) {
	h := newHome(t)
	t.Chdir(t.TempDir())
	h.write("old.xlsx", "kept")
	for words, cause := range map[string]string{
		"csv=a.csv xlsx=":          "as in xlsx=marks.xlsx",
		"csv=a.csv xlsx=a.csv":     "needs the name of a .xlsx file",
		"csv=a.xlsx xlsx=a.xlsx":   "needs the name of a .csv file",
		"csv=a.csv xlsx=old.xlsx":  "exists already",
		"csv=a.csv xlsx=no/a.xlsx": "cannot write",
	} {
		wantIn(t, h.refusal("scores "+words), cause)
	}
	files, _ := os.ReadDir(".")
	want(t, "files", len(files), 1)
	want(t, "the old file", h.read("old.xlsx"), "kept")
}
