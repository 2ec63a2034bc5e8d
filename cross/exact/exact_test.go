package exact

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"crosslide/cross"
	"crosslide/cross/internal/oracle"
	"crosslide/cross/options"
)

func read(text string) (*cross.Puzzle, error) { return Read(strings.Split(text, "\n")) }

// forms holds one of each kind of text that Write gives, with the board's size and its equations.
var forms = map[string]string{
	"numbers 1..20 crossword\n12 = _ x 3\n=\n_\n+\n5":                                                      "3x3: _ x 3 = 12; _ + 5 = 12",
	"numbers 1..999 distinct\n_   ÷ _ = 2\nx     +\n_   - _ = -1\n=     =\n12345 67890":                    "2x2: _ ÷ _ = 2; _ - _ = -1; _ x _ = 12345; _ + _ = 67890",
	"numbers -20..20 programmer mod=16 java hex\n-14 &! _ = F\n|!     /\n_   %  A = 0\n=      =\n-1F    3": "2x2: -14 &! _ = F; _ % A = 0; -14 |! _ = -1F; _ / A = 3",
	"numbers hex DEB DEC crossword\n_ + 1 = _":                                                             "3x1: _ + 1 = _",
	"numbers 5 bank targets\n_ + 2 = 7   1 x 2 = [2]":                                                      "6x1: _ + 2 = 7; 1 x 2 = 2",
	"numbers 1..9 crossword\n_ + _ = _\n·\n_ - _ = _":                                                      "3x2: _ + _ = _; _ - _ = _",
	"numbers 1..9 targets\n_\n+\n2\n=\n7\n·\n_\nx\n2\n=\n8":                                                "1x5: _ + 2 = 7; _ x 2 = 8",
	"numbers 1..9 targets 4x3\n·           ·\n·\n    _ + 2 = 3":                                            "4x3: _ + 2 = 3",
	"numbers 1..9 crossword 3x2\n_ + 2 = _\n·\n    _":                                                      "3x2: _ + 2 = _",
}

func TestFormsThatWereWrittenAreRead(t *testing.T) {
	for text, want := range forms {
		p, err := read(text)
		if err != nil {
			t.Errorf("%v, in:\n%s", err, text)
			continue
		}
		var equations []string
		for line := range p.Lines {
			equations = append(equations, p.LineText(line, p.Givens))
		}
		got := fmt.Sprintf("%dx%d: %s", p.Width, p.Height, strings.Join(equations, "; "))
		if got != want || strings.Join(Write(p), "\n") != text {
			t.Errorf("%s\ngives %s, and is written again as %q", text, got, Write(p))
		}
	}
}

func TestEveryShapeComesBack(t *testing.T) {
	for seed := range uint64(3000) {
		p, _ := oracle.RandomShape(seed)
		if len(p.Lines) == 0 || p.Bank == nil && p.Range.Count() == 1 {
			continue // nothing deals or imports such a puzzle
		}
		o := options.OfRules(p.Rules)
		o.Base = []int{0, 0, 2, 16}[seed%4]
		p.Rules = o.Rules()
		got, err := Read(Write(p))
		if err != nil || !reflect.DeepEqual(got, p) {
			t.Fatalf("%s\n got %+v, %v\nwant %+v", strings.Join(Write(p), "\n"), got, err, p)
		}
	}
}

func TestNothingElseIsRead(t *testing.T) {
	for _, text := range []string{
		"numbers 1..9",
		"numbers 1..9 targets\n_+2=7",
		"numbers 1..9 targets\n_ * 2 = 8",
		"numbers 1..9 targets\n_ + 2 = 7\n+",
		"numbers 1..9 targets\n_ + 20000 = 7",
		"numbers 1..9 targets\n_ & 2 = 2",
		"numbers 1..9 mod=7 targets\n_ ÷ 2 = 2",
		"numbers targets\n_ + 2 = 7",
		"numbers 1..9 4 5 targets\n_ + 2 = 7",
		"numbers 1..9 once targets\n_ + 2 = 7",
		"A title\nnumbers 1..9 targets\n_ + 2 = 7",
		"numbers 1..9 targets\n" + strings.Repeat("_ + ", 12) + "_ = 7",
	} {
		if _, err := read(text); err != errForm {
			t.Errorf("%q gives %v", text, err)
		}
	}
}

func FuzzRead(f *testing.F) {
	for text := range forms {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		p, err := read(text)
		if err != nil {
			return
		}
		p.SolvedBy(p.Givens) // it must be sound enough to work on
		again, err := Read(Write(p))
		if err != nil || !reflect.DeepEqual(Write(again), Write(p)) {
			t.Fatalf("%q is written as %q, which gives %v", text, Write(p), err)
		}
	})
}
