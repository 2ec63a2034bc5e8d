package slip

import (
	"strconv"
	"strings"
	"testing"

	"crosslide/cross"
	"crosslide/cross/options"
)

func TestEachSlipIsNamedOnlyWhereItFits(t *testing.T) {
	// The pupil's own number has a star.
	for _, c := range []struct{ rules, line, name, words string }{
		{"", "5 + 8 x *2 = 21", MultipliedFirst, "you multiplied first: 5 + (8 x 2) = 21."},
		{"", "5 + *8 ÷ 2 = 9", MultipliedFirst, "you divided first"},
		{"bodmas", "5 + 2 x *3 = 21", FromTheLeft, "from the left: (5 + 2) x 3 = 21."},
		{"", "*13 + 3 = 10", SameSign, "To undo +, use -."},
		{"", "3 + *13 = 10", SameSign, "To undo +, use -."},
		{"", "*2 - 3 = 5", SameSign, "To undo -, use +."},
		{"", "*16 x 2 = 8", SameSign, "To undo x, use ÷."},
		{"", "*4 ÷ 2 = 8", SameSign, "To undo ÷, use x."},
		{"within=0..20", "*7 x 2 + 4 = 10", SameSign, "To undo +"},
		{"within=0..20", "10 - *13 = 3", WrongWayRound, "wrong way round"},
		{"", "3 - 8 = *5", WrongWayRound, "wrong way round"},
		{"", "6 - 3 + *8 = 5", SameSign, "To undo +, use -."},
		{"", "7 x 8 = *49", OneRowOut, "the 7 times table"},
		{"", "7 x 8 = *64", OneRowOut, "the 8 times table"},
		{"", "7 x *9 = 56", OneRowOut, "the 7 times table"},
		{"", "56 ÷ 7 = *9", OneRowOut, "the 7 times table"},
		{"", "*49 ÷ 7 = 8", OneRowOut, "the 7 times table"},
		{"", "56 ÷ *6 = 8", OneRowOut, "the 8 times table"},
		{"", "7 x 8 = *54", "", ""},
		{"", "3 + 4 = *1", "", ""},
		{"", "20 x *4 = 100", "", ""},
		{"", "9 ÷ *0 = 3", "", ""},
		{"within=0..20", "3 - *5 + 9 = 7", "", ""},
	} {
		o, err := options.Parse(strings.Fields(c.rules))
		if err != nil {
			t.Fatal(err)
		}
		p := &cross.Puzzle{Rules: o.Rules(), Lines: make([]cross.Line, 1)}
		line, square := &p.Lines[0], 0
		var grid cross.Grid
		for _, word := range strings.Fields(c.line) {
			if strings.HasPrefix(word, "*") {
				square = len(grid)
			}
			if n, err := strconv.Atoi(strings.TrimPrefix(word, "*")); err == nil {
				line.Squares = append(line.Squares, len(grid))
				grid = append(grid, n)
			}
			for op := range opposites {
				if op.Symbol == word {
					line.Signs = append(line.Signs, cross.Sign{Op: op})
				}
			}
		}
		if found := Find(p, 0, grid, square); found.Name != c.name || !strings.Contains(strings.Join(found.Sentences, " "), c.words) {
			t.Errorf("%s %s: got %q, want %q with %q", c.rules, c.line, found, c.name, c.words)
		}
	}
}
