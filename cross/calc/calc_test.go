package calc

import (
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"crosslide/cross"
	"crosslide/cross/options"
)

// run works a line as the verb does: option words first.
func run(command string) (Result, error) {
	optionWords, lineWords := SplitOptions(strings.Fields(command))
	o, err := options.Parse(optionWords)
	if err != nil {
		return Result{}, err
	}
	return Work(o.Rules(), strings.Join(lineWords, " "))
}

func TestJavaLines(t *testing.T) {
	data, err := os.ReadFile("testdata/java-lines.tsv")
	if err != nil {
		t.Fatal(err)
	}
	rows := slices.Collect(strings.Lines(string(data)))[1:]
	if len(rows) != 600 {
		t.Fatalf("%d lines", len(rows))
	}
	for _, row := range rows {
		fields := strings.Split(strings.TrimSpace(row), "\t")
		words, want := fields[0]+" ", fields[3]
		if fields[1] != "0" {
			words += "mod=" + fields[1] + " "
		}
		result, err := run(words + fields[2])
		got := result.Value.Format(10)
		if errors.Is(result.Err, cross.ErrDivideByZero) {
			got = "undefined"
		}
		if err != nil || got != want {
			t.Errorf("%s%s gives %s, %v; want %s", words, fields[2], got, err, want)
		}
	}
}

var readings = []struct{ command, grouping, value string }{
	{"7", "7", "7"},
	{"9 - 6 x 7", "(9 - 6) x 7", "21"},
	{"java 9 - 6 x 7", "9 - (6 x 7)", "-33"},
	{"3x4X2*1×1", "(((3 x 4) x 2) x 1) x 1", "24"},
	{"java !-7 x -7 + 0x1F", "(!(-7) x (-7)) + 31", "-11"},
	{"10x3 + 0b11x0o7", "((10 x 3) + 3) x 7", "231"},
	{"0 x3", "0 x 3", "0"},
	{"hex A &! 3", "A & !3", "8"},
	{"hex axb + 0b1", "(A x B) + B1", "287"},
	{"bin 101 + 0xF", "00101 + 01111", "20"},
	{"java (1+2)*3", "(1 + 2) x 3", "9"},
	{"1+[2*(3)]", "1 + (2 x 3)", "7"},
	{"java 2 + (3 | 4) x 5", "2 + ((3 | 4) x 5)", "37"},
	{"-(1+2) x ~(4-5)", "-(1 + 2) x !(4 - 5)", "0"},
	{"!!5 - - 2", "!!5 - (-2)", "7"},
	{"mod=7 -(1+2)", "-(1 + 2)", "4"},
	{"mod=7 -(3)", "-(3)", "4"},
	{"7 ÷ 2", "7 ÷ 2", "7/2"},
	{"7 : 2 x 4", "(7 ÷ 2) x 4", "14"},
	{"−7 / 2", "-7 / 2", "-3"},
	{"1,000 – １", "1000 - 1", "999"},
}

func TestReadings(t *testing.T) {
	for _, c := range readings {
		result, err := run(c.command)
		if err != nil || result.Err != nil {
			t.Errorf("%s: %v, %v", c.command, err, result.Err)
		} else if result.Grouping() != c.grouping || result.Value.Format(10) != c.value {
			t.Errorf("%s is read as %s = %s", c.command, result.Grouping(), result.Value.Format(10))
		}
	}
}

func TestTarget(t *testing.T) {
	for command, want := range map[string]string{"1+2": "", "1+2=": "", "1+2 = ?": "", "1+2=3": "3", "1+2 = -4": "-4", "hex 1+2=1F": "31"} {
		result, err := run(command)
		got := ""
		if result.Target != nil {
			got = cross.FormatNumber(*result.Target, 10)
		}
		if err != nil || got != want || result.Value != cross.Whole(3) {
			t.Errorf("%s gives %v with target %q, %v", command, result.Value, got, err)
		}
	}
}

func TestLinesWithNoValue(t *testing.T) {
	for command, want := range map[string]error{
		"1 ÷ 0": cross.ErrDivideByZero, "1 % (2 - 2)": cross.ErrDivideByZero, "9223372036854775807 + 1": cross.ErrTooLarge,
	} {
		if result, err := run(command); err != nil || result.Err != want {
			t.Errorf("%s gives %v, %v", command, result.Err, err)
		}
	}
}

func TestErrors(t *testing.T) {
	for command, want := range map[string]string{
		"java":                "there is no line to work out; try calc 9 - 6 x 7",
		"1 +":                 `expected a number after "+", found the end of the line`,
		"x 2":                 `expected a number, found "x"`,
		"1 2":                 `expected a sign after "1", found "2"`,
		"5!":                  `expected a sign after "5", found "!"`,
		"1 << 2":              `expected a sign after "1", found "<"; the signs are +-x÷/%&|^!`,
		"1 && 2":              `expected a number after "&", found "&"; the signs are +-x÷/%&|^!`,
		"six + 1":             `expected a number, found "six"`,
		"A + 1":               `expected a number, found "A", which is not a number in decimal`,
		"bin 1 + 2":           `expected a number after "+", found "2", which is not a number in binary`,
		"1.5 x 2":             `expected a number, found "1.5"; Cross Numbers plays only whole numbers, not tenths or other decimal fractions`,
		"9223372036854775808": `expected a number, found "9223372036854775808", which is too large a number`,
		"(1 + 2":              `expected a sign or ) after "2", found the end of the line`,
		"[1 + 2)":             `expected a sign or ] after "2", found ")"`,
		"1 + 2)":              `expected a sign after "2", found ")"`,
		"()":                  `expected a number after "(", found ")"`,
		"1 = 1 + 0":           `expected the end of the line after "1", found "+"`,
		"1 = -":               `expected a number after "-", found the end of the line`,
		"7 ÷ 2 & 1":           "÷ can give fractions, so it does not mix with &; / is integer division",
		"!7 ÷ 2":              "÷ can give fractions, so it does not mix with !; / is integer division",
		"mod=5 7 ÷ 2":         "÷ can give fractions, so it does not mix with a modulus; / is integer division",
	} {
		if _, err := run(command); err == nil || err.Error() != want {
			t.Errorf("%s:\n got %v\nwant %s", command, err, want)
		}
	}
}

type longLine struct {
	line  string
	value int64
}

// longLines fill the 64 KiB of a command line.
func longLines() map[string]longLine {
	const n = 16000
	return map[string]longLine{
		"flat":     {strings.Repeat("1+", 2*n) + "1", 2*n + 1},
		"one word": {strings.Repeat("1x", 2*n) + "1", 1},
		"brackets": {strings.Repeat("(", 2*n) + "1" + strings.Repeat(")", 2*n), 1},
		"nested":   {strings.Repeat("1+(", n) + "1" + strings.Repeat(")", n), n + 1},
		"nots":     {strings.Repeat("!", 4*n) + "1", 1},
	}
}

func TestLongLines(t *testing.T) {
	for name, c := range longLines() {
		if result, err := run("java " + c.line); err != nil || result.Value != cross.Whole(c.value) {
			t.Errorf("%s gives %v, %v", name, result.Value, err)
		}
	}
}

func BenchmarkLongLines(b *testing.B) {
	for name, c := range longLines() {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				result, _ := run("java " + c.line)
				_, _ = result.Grouping(), result.Lines()
			}
		})
	}
}

func TestSplitOptions(t *testing.T) {
	for _, want := range []string{
		"/", "/1 + 2", "java/", "JAVA mod=16 hex/A + 3", "programmer written base=7 ops=+-/6", "binary/10", "/16 x 2", "/distinct 1",
		"hex/bad + 1", "hex/dec + 1", "/dec - 1", "/dec x 2", "/dec = 1", "/dec", "/dec=1", "dec/10 + 1", "dec/-1 + 2", "dec/!3", "dec/(1)", "dec java/1",
	} {
		optionWords, lineWords := SplitOptions(strings.Fields(strings.Replace(want, "/", " ", 1)))
		if got := strings.Join(optionWords, " ") + "/" + strings.Join(lineWords, " "); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func FuzzWork(f *testing.F) {
	for _, c := range readings {
		f.Add(c.command)
	}
	f.Add("mod=16 java hex -(F / 0) = -1")
	f.Fuzz(func(t *testing.T, command string) {
		result, err := run(command)
		if err != nil {
			return
		}
		if len(result.Lines()) != len(result.Steps) {
			t.Fatal("a step has no line")
		}
		// The grouping shown must mean what was worked out.
		optionWords, _ := SplitOptions(strings.Fields(command))
		o, _ := options.Parse(optionWords)
		again, err := Work(o.Rules(), result.Grouping())
		if err != nil || again.Value != result.Value || again.Err != result.Err {
			t.Fatalf("%q gives %v, but its grouping %q gives %v, %v", command, result.Value, result.Grouping(), again.Value, err)
		}
	})
}
