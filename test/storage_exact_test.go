package test

import (
	"fmt"
	"reflect"
	"testing"

	"crosslide/repl/interp"
)

// Version 2.0 wrote these saves and could not open them: it took | for the bars of a table, and DEC for an option.
func TestSavesThatVersion2CouldNotOpen(t *testing.T) {
	for name, words := range map[string]string{
		"bars-as-table.yaml":  "crossword ops=&|^ seed=s49",
		"number-as-word.yaml": "2 bank 3563..3565 hex seed=8",
	} {
		h := newHome(t)
		loaded := h.play("load " + interp.Quote(h.file(name, h.read("testdata/stuck/"+name))))
		want(t, name+" has its hint", loaded.Cross.Hints, 1)
		want(t, name, h.play("load; export").Message, newHome(t).play("new "+words+"; export").Message)
	}
}

func TestDealtPuzzlesComeBackThroughTheProgram(t *testing.T) {
	for _, words := range []string{
		"crossword programmer", "crossword 5 ops=+|", "crossword 4 ops=&|^ bin", "2 bank 3563..3565 hex", "3 -9..-1", "4x2 mod=7 java base=12",
		"crossword 5 within=0..20 distinct", "3 ops=+-x÷ bank", "crossword 9x4 -20..20 ops=+-",
	} {
		h := newHome(t)
		for seed := 615; seed < 619; seed++ {
			command := fmt.Sprintf("new %s easy seed=%d", words, seed)
			answers := h.try(command + "; export; hint")
			dealt, export := answers[0].Cross, answers[1].Message
			want(t, command+", loaded", h.play("load; export").Message, export)
			imported := h.try("import " + interp.Quote(h.file("export.txt", export+"\n")) + "; export")
			want(t, command+", imported", imported[1].Message, export)
			want(t, command+" has its squares", reflect.DeepEqual(imported[0].Cross.Cells, dealt.Cells), true)
		}
	}
}
