package cross_test

import (
	"strings"
	"testing"

	"crosslide/cross/calc"
	"crosslide/cross/options"
)

func TestWorkingLines(t *testing.T) {
	for _, c := range []struct{ words, line, want string }{
		{"", "9 - 6 x 7", "9 - 6 = 3; 3 x 7 = 21"},
		{"java", "9 - 6 x -7", "6 x (-7) = -42; 9 - (-42) = 51"},
		{"", "7 ÷ 2 ÷ (1 ÷ 4)", "7 ÷ 2 = 7/2; 1 ÷ 4 = 1/4; (7/2) ÷ (1/4) = 14"},
		{"", "-(1 + 2)", "1 + 2 = 3; -(3) = -3"},
		{"", "1 + 2 / 0 + 4", "1 + 2 = 3"},
		{"mod=7", "2 - 5 + 1", "2 - 5 = -3, and -3 mod 7 = 4; 4 + 1 = 5"},
		{"hex mod=16", "F + C", "F + C = 1B, which wraps round to B (in decimal, 27 mod 16 = 11)"},
		{"hex mod=7", "F + C", "F + C = 1B, and 1B mod 7 = 6"},
		{"", "12 ^ 17", "12 ^ 17 = 29 (bits: 00001100 ^ 00010001 = 00011101)"},
		{"hex", "A &! 3", "!3 = -4 (two's complement bits: !0011 = 1100); A & (-4) = 8 (two's complement bits: 00001010 & 11111100 = 00001000)"},
		{"mod=16", "!3", "!3 = -4 (two's complement bits: !0011 = 1100), and -4 mod 16 = 12"},
		{"bin", "101 | 11", "101 | 011 = 111"},
		{"bin", "1 - 11 x 11", "001 - 011 = -010; -010 x 011 = -110"},
		{"bin", "!101", "!101 = -110 (two's complement bits: !0101 = 1010)"},
	} {
		o, err := options.Parse(strings.Fields(c.words))
		if err != nil {
			t.Fatal(err)
		}
		result, err := calc.Work(o.Rules(), c.line)
		if err != nil {
			t.Fatal(err)
		}
		if got := strings.Join(result.Lines(), "; "); got != c.want {
			t.Errorf("%s %s:\n got %s\nwant %s", c.words, c.line, got, c.want)
		}
	}
}
