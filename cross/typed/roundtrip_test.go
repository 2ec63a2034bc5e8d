package typed

import (
	"context"
	"reflect"
	"strconv"
	"strings"
	"testing"

	"crosslide/cross"
	"crosslide/cross/generate"
	"crosslide/cross/internal/oracle"
	"crosslide/cross/options"
)

func checkSame(t *testing.T, text string, want *cross.Puzzle) {
	t.Helper()
	got := mustRead(t, text)
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("%s\ncame back as\n%s\n got %+v\nwant %+v", text, written(got), got, want)
	}
}

func TestEveryShapeReadsBack(t *testing.T) {
	for seed := range uint64(1500) {
		p, _ := oracle.RandomShape(seed)
		if len(p.Lines) == 0 || p.Bank == nil && p.Range.Count() == 1 {
			continue // nothing deals or imports such a puzzle
		}
		o := options.OfRules(p.Rules)
		o.Base = []int{0, 0, 2, 16}[seed%4]
		p.Rules = o.Rules()
		checkSame(t, written(p), p)
	}
}

// dealt returns the puzzle that new deals for these words.
func dealt(t testing.TB, words string, seed int) *cross.Puzzle {
	t.Helper()
	o, err := options.Parse(append(strings.Fields(words), "seed="+strconv.Itoa(seed)))
	if err == nil {
		o, err = o.WithDefaults()
	}
	if err != nil {
		t.Fatal(err)
	}
	made, err := generate.Puzzle(context.Background(), o, nil)
	if err != nil {
		t.Fatal(err)
	}
	return made.Puzzle
}

func TestDealtPuzzlesReadBack(t *testing.T) {
	for _, words := range []string{
		"crossword", "crossword 3 easy", "crossword 4 easy", "crossword 12 easy", "crossword 9x4 1..999 distinct", "crossword 5 within=0..20",
		"crossword programmer hex mod=16 easy", "crossword 6 -20..20 ops=+-", "bank", "2 bank easy", "4x3", "2x5 bank -9..9 java",
	} {
		for seed := range 6 {
			p := dealt(t, words, seed)
			checkSame(t, written(p), p)
		}
	}
}
