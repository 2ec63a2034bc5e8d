package cross

import (
	"math"
	"strconv"
	"testing"

	"pgregory.net/rapid"
)

func TestParseNumber(t *testing.T) {
	for _, c := range []struct {
		word string
		base int
		want string
	}{
		{"007", 10, "7"}, {"−5", 10, "-5"}, {"-0x1f", 10, "-31"}, {"0O17", 2, "15"}, {"ff", 16, "255"},
		{"0b11", 10, "3"}, {"0b11", 11, "3"}, {"0b11", 12, "1597"}, {"0b11", 16, "2833"},
		{"", 10, `"" is not a number`}, {"--1", 10, `"--1" is not a number`}, {"0x", 10, `"0x" is not a number`},
		{"0x-1", 10, `"0x-1" is not a number`}, {"1_0", 10, `"1_0" is not a number`},
		{"2", 2, `"2" is not a number in binary`}, {"7", 7, `"7" is not a number in base 7`},
		{"-9223372036854775808", 10, `"-9223372036854775808" is too large a number`},
	} {
		n, err := ParseNumber(c.word, c.base)
		got := strconv.FormatInt(n, 10)
		if err != nil {
			got = err.Error()
		}
		if got != c.want {
			t.Errorf("%q in base %d gives %s, want %s", c.word, c.base, got, c.want)
		}
	}
}

func TestNumbersRoundTrip(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n, base := rapid.Int64Min(-math.MaxInt64).Draw(t, "n"), rapid.IntRange(2, 16).Draw(t, "base")
		if got, err := ParseNumber(FormatNumber(n, base), base); err != nil || got != n {
			t.Fatalf("got %d, %v", got, err)
		}
	})
}
