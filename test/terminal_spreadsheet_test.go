//go:build unix

package test

import (
	"path/filepath"
	"testing"
)

func TestTabCompletesASpreadsheetByItsEnding(t *testing.T) {
	h := newHome(t)
	program := h.process()
	program.Dir = filepath.Dir(h.file("marks.csv", ""))
	h.write(filepath.Join(program.Dir, "marks.xlsx"), "")
	s := h.screen(80, program)
	s.awaitLine("crosslide>")
	s.press("scores xl\tm\t", "crosslide> scores xlsx=marks.xlsx")
	s.press(ctrlU+"collect . csv=m\t", "crosslide> collect . csv=marks.csv")
}
