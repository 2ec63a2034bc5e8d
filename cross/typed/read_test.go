package typed

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"crosslide/cross"
	"crosslide/cross/exact"
	"crosslide/cross/options"
	"crosslide/test/published"
)

const classicGrid = "_ + _ x _ = 15\n+ x +\n_ - _ x _ = 21\nx + +\n_ x _ + _ = 20\n= = =\n33 10 20\n"

const classicCSV = ",+,,x,,15\n+,,x,,+,\n,-,,x,,21\nx,,+,,+,\n,x,,+,,20\n33,,10,,20,\n"

func readPuzzle(text string, words []string) (*cross.Puzzle, options.Options, error) {
	reading, err := Import(text, words)
	return reading.Puzzle, reading.Options, err
}

func mustRead(t testing.TB, text string, words ...string) *cross.Puzzle {
	t.Helper()
	p, _, err := readPuzzle(text, words)
	if err != nil {
		t.Fatalf("%v, in:\n%s", err, text)
	}
	return p
}

func written(p *cross.Puzzle) string { return strings.Join(exact.Write(p), "\n") + "\n" }

// summary gives the numbers line, the rows and the columns of a puzzle on one line.
func summary(p *cross.Puzzle) string {
	parts := []string{strings.Join(options.Of(p).Words()[1:], " ")}
	for line := range p.Lines {
		parts = append(parts, p.LineText(line, p.Givens))
	}
	return strings.Join(parts, "; ")
}

func fileText(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err == nil {
		data, _, err = transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	}
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func swap(text string, pairs ...string) string { return strings.NewReplacer(pairs...).Replace(text) }

func eachLine(text, before, after string) string {
	return before + strings.ReplaceAll(strings.TrimSuffix(text, "\n"), "\n", after+"\n"+before) + after + "\n"
}

func TestClassic(t *testing.T) {
	p := mustRead(t, Classic)
	want := "1..9; _ + _ x _ = 15; _ - _ x _ = 21; _ x _ + _ = 20; _ + _ x _ = 33; _ x _ + _ = 10; _ + _ + _ = 20"
	got := summary(p)
	if got != want {
		t.Errorf("got %s", got)
	}
	if !p.SolvedBy(cross.Grid{2, 1, 5, 9, 6, 7, 3, 4, 8}) {
		t.Error("its answer does not solve it")
	}
}

func TestSavedFilesGiveClassic(t *testing.T) {
	for _, name := range []string{"newspaper.txt", "no-equals.txt", "notepad-utf16.txt", "spreadsheet.csv", "tight.txt"} {
		got := written(mustRead(t, fileText(t, filepath.Join("testdata", name))))
		if got != Classic {
			t.Errorf("%s gives:\n%s", name, got)
		}
	}
}

func TestPublishedPuzzlesFitTheirAnswers(t *testing.T) {
	folder := published.Path(t, "cross/puzzles")
	rows := strings.Split(strings.TrimSpace(fileText(t, filepath.Join(folder, "answers.tsv"))), "\n")[1:]
	if len(rows) < 14 {
		t.Fatalf("only %d answers", len(rows))
	}
	for _, row := range rows {
		fields := strings.Split(row, "\t")
		p := mustRead(t, fileText(t, filepath.Join(folder, fields[0])))
		var answer cross.Grid
		for word := range strings.FieldsSeq(fields[1]) {
			n, err := strconv.Atoi(word)
			if err == nil {
				answer = append(answer, n)
			}
		}
		if fields[1] != "none" && (len(answer) != len(p.Givens) || !p.SolvedBy(answer)) {
			t.Errorf("%s is not solved by its answer", fields[0])
		}
	}
}

// typings are all the classic puzzle.
func typings() map[string]string {
	const numbers = "numbers 1..9\n"
	table := eachLine(swap(classicCSV, ",", " | "), "| ", " |")
	return map[string]string{
		"CRLF":                swap(Classic, "\n", "\r\n"),
		"CR":                  swap(Classic, "\n", "\r"),
		"no last newline":     strings.TrimSpace(Classic),
		"Ctrl-Z":              strings.TrimSpace(Classic) + "\x1a",
		"upper case":          strings.ToUpper(Classic),
		"tabs":                swap(Classic, " ", "\t"),
		"indented by a tab":   eachLine(Classic, "\t", "\t"),
		"no-break spaces":     swap(Classic, " ", "\u00a0"),
		"invisible marks":     "\ufeff" + swap(Classic, "15", "1\u200b5"),
		"full width":          swap(Classic, "+", "＋", "=", "＝", "1", "１", " ", "\u3000", "_", "＿"),
		"empty lines":         swap(Classic, "\n", "\n\n \n"),
		"long blanks":         swap(Classic, "_", "___"),
		"boxes":               swap(Classic, "_", "[ ]"),
		"boxed blanks":        swap(Classic, "_", "(?)"),
		"dots":                numbers + swap(classicGrid, "_", ".", " ", "", "33 10 20", "33 10 20"),
		"hashes":              swap(Classic, "_", "#"),
		"ballot boxes":        swap(Classic, "_", "☐", "-", "−", "x", "×"),
		"filler":              numbers + swap(classicGrid, "+ x +", "+ . x . +", "x + +", "x ■ + ■ + ■", "= = =", "= # = # =", "33 10", "33 # 10 #"),
		"ruled targets":       swap(Classic, "=   =   =", "----------"),
		"targets with equals": numbers + swap(classicGrid, "= = =\n33 10 20", "=33 =10 = 20"),
		"titles":              "Puzzle 12 - 2 January 2027\n2027-01-02\n---\n* * *\n" + Classic + "\n12 - 2 2027\nTime: 3:20 = good?\n1 + 2 x 3 = 9\n",
		"date over a rule":    "2027-01-02\n---\n" + classicGrid + numbers,
		"titles on numbers":   "Numbers in a square\nNumbers\nCross Numbers 2-3\nNumbers #4\n" + Classic,
		"comments":            "# numbers 1..4\n" + swap(Classic, "= 21", "= 21 # 9 - 6, then x", "x   +   +", "x + + # tricky\n# _ + _ x _ = 3\n#\n# - a note\n# 2027"),
		"answer below":        Classic + "\nAnswer\n2+1x5=15\n+x+\n9-6x7=21\nx++\n3x4+8=20\n33 10 20",
		"answer above":        "2+1x5=15\n+x+\n9-6x7=21\nx++\n3x4+8=20\n33 10 20\n" + Classic,
		"numbers inside":      swap(classicGrid, "x + +\n", "x + +\n"+numbers),
		"numbers twice":       Classic + "Numbers 1-9",
		"a sum in letters":    "a + b = c\n" + numbers + classicCSV,
		"commas":              numbers + classicCSV,
		"semicolons":          numbers + swap(classicCSV, ",", ";"),
		"TSV":                 numbers + swap(classicCSV, ",", "\t"),
		"spaced cells":        numbers + swap(classicCSV, ",", " , "),
		"quoted cells":        `"numbers 1..9","",""` + "\n" + eachLine(swap(classicCSV, ",", `","`), `"`, `"`),
		"quoted lines":        eachLine(Classic, `"`, `"`),
		"lines in one column": eachLine(Classic, `"`, `",,`),
		"empty margins":       ",,,\n" + eachLine("numbers,1..9\n"+classicCSV, ",,", ",,,,") + ",,,\n",
		"split numbers line":  "Numbers:;1;to;9\n" + swap(classicCSV, ",", ";"),
		"equals cells":        numbers + swap(classicCSV, ",,15", ",,=,15", ",,21", ",,=,21", "+,,20", "+,,=,20", "33,", "=,,=,,=\n33,"),
		"guarded cells":       numbers + swap(classicCSV, "+", "'+", "-", `="-"`),
		"blanks in cells":     numbers + swap(classicGrid, " ", ","),
		"decimal places":      numbers + swap(classicCSV, ",", ";", "15", "15,00", "33", "33.0"),
		"sep line":            "sep=;\n" + numbers + swap(classicCSV, ",", ";"),
		"sep bar":             "sep=|\nnumbers|1..9||\n" + swap(classicCSV, ",", "|"),
		"CSV titles":          "\"Puzzle 12, 2 January\",,,\n\"two\nlines\",,\nA,B,C,D,E,F\n" + numbers + classicCSV + "Total,63,,\n",
		"Markdown":            "| numbers 1..9 | | | | | |\n|---|---|---|---|---|:-:|\n" + table,
		"drawn table":         numbers + swap(table, "\n", "\n+---+---+---+\n"),
		"box drawing":         numbers + "┌───┬───┐\n" + swap(table, "|", "│", "\n", "\n├───┼───┤\n"),
	}
}

func TestTypingsGiveClassic(t *testing.T) {
	for name, text := range typings() {
		t.Run(name, func(t *testing.T) {
			got := written(mustRead(t, text))
			if got != Classic {
				t.Errorf("got:\n%s", got)
			}
			if !Complete(text, nil) {
				t.Error("not complete")
			}
		})
	}
}

func TestNumbersLine(t *testing.T) {
	for line, want := range map[string]string{
		"Numbers: 1 to 9":                            "1..9",
		"numbers 1 – 9, distinct":                    "1..9 distinct",
		"NUMBERS=1…9":                                "1..9",
		"Numbers 1-9, each number used exactly once": "1..9 distinct",
		"Numbers - 1 to 9":                           "1..9",
		"numbers1-9":                                 "1..9",
		"(Numbers from 1 through 9, each once)":      "1..9 distinct",
		"Numbers 1 to 9 - no repeats":                "1..9 distinct",
		"Numbers 1 to 9 - distinct.":                 "1..9 distinct",
		"Numbers 1 to 9 (repeats allowed).":          "1..9",
		"numbers distinct 3x3 -4 .. 4":               "-4..4 distinct",
		"numbers 0..9 mod 50 base = 7 # mod=3":       "0..9 mod=50 base=7",
		"numbers 1..9 dec":                           "1..9",
		"numbers 0..F hex precedence":                "0..15 java hex",
		"numbers,1..9,\"ops=+,-,x,/\",java":          "1..9 ops=+-x/ java",
		"numbers 1..9\nnumbers distinct":             "1..9 distinct",
	} {
		got, _, _ := strings.Cut(summary(mustRead(t, line+"\n"+classicGrid)), ";")
		if got != want {
			t.Errorf("%q gives %q, want %q", line, got, want)
		}
	}
}

func TestReadings(t *testing.T) {
	for _, c := range []struct{ name, text, words, want string }{
		{"tight negatives", "-1--2=1\n-x\n_+-3=-5\n1-6", "-5..5", "-5..5; -1 - (-2) = 1; _ + (-3) = -5; -1 - _ = 1; -2 x (-3) = -6"},
		{"tight without equals", "_-_-1\n--\n3--2 5\n-1 -2", "-5..5", "-5..5; _ - _ = -1; 3 - (-2) = 5; _ - 3 = -1; _ - (-2) = -2"},
		{"boxed givens", "[3] + (-2) = 1\n+ +\n[ ] + [−1] = 0\n4 -3", "-5..5", "-5..5; 3 + (-2) = 1; _ + (-1) = 0; 3 + _ = 4; -2 + (-1) = -3"},
		{"minus cells", ",-,2,-1\n-,,-\n-3,-,,-5\n4,,0", "-5..5", "-5..5; _ - 2 = -1; -3 - _ = -5; _ - (-3) = 4; 2 - _ = 0"},
		{"thousands", "_ x _ = 1,200\nx x\n_ x _ = 2,000\n1,500 1,600", "1..50", "1..50; _ x _ = 1200; _ x _ = 2000; _ x _ = 1500; _ x _ = 1600"},
		{"hundreds in cells", "_,x,_,120\nx,x\n_,x,_,\"2,000\"\n150,160", "1..50", "1..50; _ x _ = 120; _ x _ = 2000; _ x _ = 150; _ x _ = 160"},
		{"zero times", "0x3=0\n+ +\n_x_=2\n1 5", "0..9", "0..9; 0 x 3 = 0; _ x _ = 2; 0 + _ = 1; 3 + _ = 5"},
		{"not", "_ &! _ = 1\n& ! |~\n_^!3=2\n1 -5", "0..9", "0..9 programmer; _ &! _ = 1; _ ^! 3 = 2; _ &! _ = 1; _ |! 3 = -5"},
		{"bars as signs", "_ | _ = 3\n|   |\n_ | _ = 3\n3 3", "0..3", "0..3 programmer; _ | _ = 3; _ | _ = 3; _ | _ = 3; _ | _ = 3"},
		{"hex", "numbers 0..F\naXb=6e\nx+\n0xCx_=0b\n78 0x1F", "hex", "0..15 hex; A x B = 6E; C x _ = B; A x C = 78; B + _ = 1F"},
		{"binary", "01 + 0x2 = 0b11\n+ +\n_ + _ = 100\n10 101", "0..3 bin", "0..3 bin; 01 + 10 = 11; _ + _ = 100; 01 + _ = 10; 10 + _ = 101"},
		{"words override", "numbers 1..4 distinct java\n_+_=3\n++\n_+_=3\n3 3", "1..2 repeats written", "1..2; _ + _ = 3; _ + _ = 3; _ + _ = 3; _ + _ = 3"},
	} {
		got := summary(mustRead(t, c.text, strings.Fields(c.words)...))
		if got != c.want {
			t.Errorf("%s:\n got %s\nwant %s", c.name, got, c.want)
		}
	}
}

func TestSignsSettleTheRules(t *testing.T) {
	for _, c := range []struct{ words, first, second, want string }{
		{"", "/", "+", "1..9 ops=+-x÷; _ ÷ _"},
		{"", "/", ":", "1..9 ops=+-x÷; _ ÷ _"},
		{"java bin", "/", "+", "1..9 ops=+-x÷ java bin; _ ÷ _"},
		{"ops=+÷", "/", "+", "1..9 ops=+÷; _ ÷ _"},
		{"ops=+", "/", "x", "1..9 ops=+x÷; _ ÷ _"},
		{"", "/", "%", "1..9 programmer; _ / _"},
		{"", "/", "+!", "1..9 programmer; _ / _"},
		{"programmer", "/", "+", "1..9 programmer; _ / _"},
		{"programmer mod=7", "/", "+", "1..9 programmer mod=7; _ / _"},
		{"ops=+-/", "/", "+", "1..9 ops=+-/; _ / _"},
		{"ops=+&", "/", "+", "1..9 ops=+/&; _ / _"},
		{"ops=+-x&|", "+", "+", "1..9 ops=+-x&|; _ + _"},
	} {
		text := "numbers 1..9 " + c.words + "\n_ " + c.first + " _ = 1\n+ +\n_ " + c.second + " _ = 1\n1 1"
		got, _, _ := strings.Cut(summary(mustRead(t, text)), " = ")
		if got != c.want {
			t.Errorf("%q with %s and %s gives %q, want %q", c.words, c.first, c.second, got, c.want)
		}
	}
}

func TestOptionsComeBack(t *testing.T) {
	_, o, err := readPuzzle("numbers 1..9 check\n"+classicGrid, []string{"java"})
	got := strings.Join(o.Words(), " ")
	if err != nil || got != "1..9 java check" {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestMissingRangeIsAskedForLast(t *testing.T) {
	_, _, err := readPuzzle(classicGrid, nil)
	if !errors.Is(err, ErrNoRange) {
		t.Errorf("a sound grid gives %v", err)
	}
	_, _, err = readPuzzle(swap(classicGrid, "= 21", ""), nil)
	if err == nil || errors.Is(err, ErrNoRange) {
		t.Errorf("a faulty grid gives %v", err)
	}
}

func TestFaultInWordsNamesNoLine(t *testing.T) {
	_, _, err := readPuzzle(Classic, []string{"distnct"})
	if err != (options.UnknownWordError{Word: "distnct"}) {
		t.Errorf("got %v", err)
	}
}

func TestErrors(t *testing.T) {
	const numbers = "numbers 1..9\n"
	change := func(pairs ...string) string { return numbers + swap(classicGrid, pairs...) }
	for _, c := range []struct{ text, want string }{
		{"", "found no puzzle; expected rows such as _ + _ x _ = 15 with rows of signs between them, and the column targets below"},
		{change("_ + _ x _ = 15", "_ + _ x _"), `line 2: expected the row's target at the end of "_ + _ x _"`},
		{change("_ + _ x _ = 15", "_ + _ x _ ="), `line 2: expected the row's target at the end of "_ + _ x _ ="`},
		{change("_ + _ x _ = 15", "o + o x o = 15"), "line 2: the letter o stands in two squares, and Cross Numbers has no rule that makes two squares equal; if they may differ, write _ for both"},
		{change("_ + _ x _ = 15", "_ + _ _ = 15"), `line 2: expected a sign, or = and the row's target, after "_", found "_"`},
		{change("_ + _ x _ = 15", "!_ + _ x _ = 15"), `line 2: expected a number, a blank or a sign, found "!"`},
		{change("15", "1.5"), `line 2: expected a number, a blank or a sign after "=", found "1.5"; Cross Numbers plays only whole numbers, not tenths or other decimal fractions`},
		{change("15", "1.500"), `line 2: expected a number, a blank or a sign after "=", found "1.500"; write a whole number, with no point or comma`},
		{change("15", "(15)"), "line 2: (15) may mean 15 or -15; write it without the brackets"},
		{change("15", "1F"), `line 2: expected a number, a blank or a sign after "=", found "1F", which is not a number in decimal`},
		{change("15", "99999999999999999999"), `line 2: expected a number, a blank or a sign after "=", found "99999999999999999999", which is too large a number`},
		{change("21", "21 22"), "line 4: a result seems to take two squares; Cross Numbers has one whole number in each square, so write the result as one number"},
		{change("_ - _ x _", "_ - _"), "line 4: expected 3 squares and a target, as on line 2, found 2"},
		{change("_ - _ x _ = 21", "_ x _ - 2"), "line 4: expected 3 squares and a target, as on line 2, found 2"},
		{change("_ - _ x _", "_ - _ \xd7 _"), `line 4: the file's encoding is not UTF-8, and may be Windows-1252 as in Excel's plain CSV; choose "CSV UTF-8" or UTF-8 when you save it`},
		{change("_ - _ x _", "_ - _ \x1b _"), `line 4: expected a number, a blank or a sign after "_", found "\x1b"`},
		{change("_ - _ x _ = 21\n", ""), `line 4: expected a row of squares, found "x + +"`},
		{change("+ x +\n", ""), `line 3: expected the signs between two rows, found "_ - _ x _ = 21"`},
		{change("+ x +", "+ x"), "line 3: expected 3 signs, one under each square of line 2, found 2"},
		{change("+ x +", "+ y +"), "line 3: a ? or a blank stands where a sign belongs; Cross Numbers hides only numbers, so write the sign in"},
		{change("33 10 20\n", ""), "line 7: expected more rows or the column targets after this line"},
		{change("33 10 20", "33 10"), "line 8: expected 3 column targets, found 2"},
		{change("33 10 20", "33 1O 20"), `line 8: expected a number, a blank or a sign after "33", found "1O"`},
		{Classic + classicGrid, "line 9: a second puzzle begins here; keep one puzzle to a file"},
		{Classic + "_ + _ = 3", "line 9: a second puzzle begins here; keep one puzzle to a file"},
		{numbers + swap(classicCSV, "15", ""), `line 2: expected the row's target at the end of "+,,x"`},
		{numbers + swap(classicCSV, "15", "none"), `line 2: expected a number, a blank or a sign after "x", found "none"`},
		{numbers + swap(classicCSV, "15", "1 500"), "line 2: a result seems to take two squares; Cross Numbers has one whole number in each square, so write the result as one number"},
		{numbers + "_ = 1\n=\n1", "line 2: an equation in this row has no sign beside its ="},
		{numbers + strings.Repeat("_ + ", 12) + "_ = 1", "line 2: the board is too large; a puzzle has at most 12 squares a side"},
		{numbers + strings.Repeat("_ + ", 500) + "_ = 1", "line 2: the board is too large; a puzzle has at most 12 squares a side"},
		{"numbers 0..F hex\n" + swap(classicGrid, "_ - _ x _", "_-0x3"), "line 4: this row is too short; 0x begins a number in hex here, so write 0 times 3 as 0 x 3"},
		{"numbers 1..9 distinct\n" + swap(classicGrid, "_ - _", "7 - 7"), "line 4: 7 is given twice, in row 2, column 1 and in row 2, column 2, but the numbers are distinct; add repeats to allow it"},
		{"numbers 1..8 distinct\n" + classicGrid, "it needs 9 different numbers to fill 3x3, and 1 to 8 has only 8"},
		{"numbers 6 1..9\n" + classicGrid, "line 2: the size is given as 6x6, but this board has 3x3 number squares; leave the size out"},
		{"numbers 1..9 distnct\n" + classicGrid, `line 1: expected a range, a list of numbers or an option such as distinct or java, found "distnct"; put # before a remark`},
		{"numbers 1..2000\n" + classicGrid, "line 1: a range holds at most 1,000 numbers, and 1..2000 has 2000"},
		{Classic + "numbers 0..9", "line 9: 1..9 and 0..9 disagree; give one of them"},
		{"numbers 7 2 - x\n" + classicGrid, "line 1: the list has signs in it; Cross Numbers hides only numbers, so write the signs on the board and list only the numbers"},
		{"numbers " + strings.Repeat("java ", 900) + "\n" + classicGrid, "line 1: this numbers line is too long; expected one such as: numbers 1..9 distinct"},
		{change("+ x +", "+ ÷ +", "x + +", "x & +"), "line 3: ÷ can give fractions, so it does not mix with &; / is integer division"},
		{"numbers 1..9 programmer\n" + swap(classicGrid, "-", "÷"), "line 4: ÷ can give fractions, so it does not mix with /; / is integer division"},
		{"numbers 1..9 mod=7\n" + swap(classicGrid, "-", "÷"), "line 4: ÷ can give fractions, so it does not mix with a modulus; / is integer division"},
		{"numbers 1..9 mod=7\n" + swap(classicGrid, "-", "/"), "line 4: / is ordinary division here, which does not mix with a modulus; add programmer to make it integer division"},
	} {
		_, _, err := readPuzzle(c.text, nil)
		fault, is := errors.AsType[*Error](err)
		if !is || fault.Error() != c.want {
			t.Errorf("%.200s\n got %v\nwant %s", c.text, err, c.want)
		}
	}
}

// A lost line must never leave something that reads as another puzzle.
func TestEveryLineOfAGridIsNeeded(t *testing.T) {
	for _, text := range []string{swap(classicGrid, "= = =\n", ""), classicCSV} {
		lines := strings.Split(strings.TrimSpace(text), "\n")
		for i := range lines {
			short := strings.Join(slices.Delete(slices.Clone(lines), i, i+1), "\n")
			_, _, err := readPuzzle(short, []string{"1..9"})
			if err == nil {
				t.Errorf("read without line %d:\n%s", i+1, short)
			}
		}
	}
}

func TestComplete(t *testing.T) {
	for text, want := range map[string]bool{
		"":                                      false,
		"Puzzle\n12 2027\n":                     false,
		"9-2-3 4\n+++\n9-2-3 4\n":               false,
		"9-2-3 4\n+++\n9-2-3 4\n+++\n9-2-3 4\n": false,
		swap(classicGrid, "33 10 20", ""):       false,
		classicGrid:                             true,
		swap(classicGrid, "+ x +", "+ x"):       true, // for Read to name the fault
		"numbers oops 1..9\n" + classicGrid:     true,
	} {
		got := Complete(text, nil)
		if got != want {
			t.Errorf("%q gives %v", text, got)
		}
	}
	hex := "_+_=A\n++\n_+_=B\nA B"
	if !Complete(hex, []string{"hex"}) || Complete(hex, nil) {
		t.Error("the base in the words is not heeded")
	}
}

func FuzzRead(f *testing.F) {
	for _, text := range typings() {
		f.Add(text, "")
	}
	for _, text := range crosswordTypings() {
		f.Add(text, "")
	}
	f.Add("-1&!-2=1\n/%\n_^A=-5\n1-6", "-5..15 hex java mod=16")
	f.Fuzz(func(t *testing.T, text, words string) {
		p, _, err := readPuzzle(text, strings.Fields(words))
		complete := Complete(text, strings.Fields(words))
		if err != nil {
			message := err.Error()
			if strings.ContainsFunc(message, func(char rune) bool { return char < ' ' }) {
				t.Fatalf("a raw control character in %q", message)
			}
			return
		}
		if !complete && p.IsGrid() && !strings.Contains(text, "│") && !strings.Contains(strings.ToLower(text), exact.TargetsWord) {
			t.Fatal("read, but not complete")
		}
		again := mustRead(t, written(p))
		if summary(again) != summary(p) || written(again) != written(p) {
			t.Fatalf("%s came back as %s", written(p), written(again))
		}
	})
}

func BenchmarkRead(b *testing.B) {
	for b.Loop() {
		mustRead(b, Classic)
	}
}

func BenchmarkReadJunk(b *testing.B) {
	for name, piece := range map[string]string{
		"one word": "1x", "one line": "_+", "cells": ",1", "short lines": "1\n", "signs": "+\n", "CSV lines": "1,+\n",
		"rows": "_+_=1\n", "endless grid": "_+_+_=1\n+++\n", "comments": "#\n", "numbers lines": "numbers a\n", "ranges": "numbers 1 to ",
		"prose": "Use each number once.\n", "answers": "1+1=2\n", "frame": "1 │ [ ] + [ ]\n", "lists": "Use\n1 2\n",
	} {
		for _, size := range []int{1 << 17, 1 << 20} {
			text := strings.Repeat(piece, size/len(piece))
			b.Run(name+"/"+strconv.Itoa(size>>10)+"KiB", func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					_, _, err := readPuzzle(text, nil)
					if err == nil {
						b.Fatal("junk was read")
					}
				}
			})
		}
	}
}
