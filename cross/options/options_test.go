package options

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"crosslide/cross"
	"crosslide/cross/programmer"
)

func mustParse(t *testing.T, words string) Options {
	t.Helper()
	o, err := Parse(strings.Fields(words))
	if err != nil {
		t.Fatalf("%s: %v", words, err)
	}
	return o
}

func text(o Options) string { return strings.Join(o.Words(), " ") }

var spellings = map[string]string{
	"": "", "6x6": "6", "6×6 6": "6", "0xC": "12", "6, 1..9, Hard": "6 1..9 hard", "6 , 1..9": "6 1..9",
	"1-9": "1..9", "1 - 9": "1..9", "3 1 TO 9": "3 1..9", "1.. 9": "1..9", "1 ..9": "1..9", "1...9": "1..9", "1…9": "1..9", "1–9": "1..9",
	"-5..5": "-5..5", "-5--1": "-5..-1", "-5–-1": "-5..-1", "−5 – −1": "-5..-1", "3 -5..5": "3 -5..5", "3 -5 to 5": "3 -5..5",
	"0..F hex": "0..15 hex", "hex A-F": "10..15 hex", "0..10 hex": "0..10 hex", "10..1F hex": "16..31 hex", "0..0xF": "0..15",
	"0..0b111 bin": "0..7 bin", "0..b base=12": "0..11 base=12", "9000..9999": "9000..9999", "-9999..-9000": "-9999..-9000",
	"4X3": "4x3", "5 Crossword": "crossword 5", "BANK": "bank", "BODMAS": "java", "bidmas pemdas": "java",
	"within=0..20": "within=0..20", "within=0..": "within=0..", "within=-5-5": "within=-5..5", "within=20": "within=0..20", "within=0..FF hex": "within=0..255 hex",
	"PRECEDENCE": "java", "written repeats": "", "base=16": "hex", "Binary": "bin", "base=oct": "oct", "dec": "",
	"mod=0x10": "mod=16", "mod=2": "mod=2", "mod=65536": "mod=65536", "ops=*,+,+": "ops=+x", "ops=~&": "ops=&!", "ops=:X": "ops=x÷",
	"SEED=Year7": "seed=Year7", "seed=1..9": "seed=1..9", "seed=a=b,": "seed=a=b,",
	"seed=s check hex java mod=16 programmer distinct expert 0..99 4": "4 0..99 expert distinct programmer mod=16 java hex check seed=s",
}

func TestSpellings(t *testing.T) {
	for words, want := range spellings {
		if got := text(mustParse(t, words)); got != want {
			t.Errorf("%q gives %q, want %q", words, got, want)
		}
	}
}

func TestErrors(t *testing.T) {
	for words, want := range map[string]string{
		"distnct":              `"distnct" is not an option`,
		"easy - hard":          `"-" is not an option`,
		"1":                    "the size is 2 to 12, not 1",
		"13x13":                "the size is 2 to 12, not 13",
		"-3":                   "the size is 2 to 12, not -3",
		"3\x1b":                `the size is 2 to 12, not "3\x1b"`,
		"3x14":                 "the size is 2 to 12, not 14",
		"crossword 2":          "a crossword is 3 to 12 squares a side, not 2",
		"crossword 3x6":        "equations of three squares cannot fill a 3x6 crossword; make the long side odd, or the short side 4",
		"within":               "within needs a value joined to it, as in within=0..20",
		"within=..9":           `within takes a range such as 0..20, or 0.. for no top, not "..9"`,
		"within=9..0":          "within=9..0 runs backwards; try within=0..9",
		"within=7.. mod=7":     "under a modulus of 7 every step gives a number from 0 to 6, and none from 7 up",
		"1..9 within=9..20":    "a puzzle needs 2 numbers, and 1..9 has too few that within=9..20 allows; widen one of them",
		"within=10000..":       "a puzzle needs 2 numbers, and 9991..9999 has too few that within=10000.. allows; widen one of them",
		"5 distinct within=20": "distinct needs 25 numbers, and 1..25 has too few that within=0..20 allows; widen one of them",
		"3 4":                  "3 and 4 disagree; give one of them",
		"easy hard":            "easy and hard disagree; give one of them",
		"hex bin":              "hex and bin disagree; give one of them",
		"1..9 1..8":            "1..9 and 1..8 disagree; give one of them",
		"ops=+ ops=-":          "ops=+ and ops=- disagree; give one of them",
		"distinct repeats":     "distinct and repeats disagree; give one of them",
		"written java":         "written and java disagree; give one of them",
		"9..1":                 "the range 9..1 runs backwards; try 1..9",
		"5..5":                 "a range needs at least two numbers, and 5..5 has one",
		"0..1000":              "a range holds at most 1,000 numbers, and 0..1000 has 1001",
		"9999..10000":          "numbers lie within -9,999..9,999, and 9999..10000 does not",
		"1..":                  `a range has two ends, as in 1..9, and "1.." has not`,
		"1..z":                 `in the range "1..z", "z" is not a number`,
		"0..F":                 `in the range "0..f", "f" is not a number; add hex, or write it in decimal`,
		"mod 7":                "mod needs a value joined to it, as in mod=16",
		"mod=1":                "the modulus is 2 to 65536, not 1",
		"mod=65537":            "the modulus is 2 to 65536, not 65537",
		"base=17":              `the base is 2 to 16, bin, oct, dec or hex, not "17"`,
		"ops=+<":               `"<" is not a sign; ops= takes a choice of +-x/%&|^!, or of +-x÷`,
		"ops=!":                "ops= needs a sign that goes between two numbers, such as + or &",
		"4 1..9 distinct":      "distinct needs 16 numbers to fill 4x4, and 1..9 has only 9",
		"ops=+÷ mod=7":         "÷ can give fractions, so it does not mix with a modulus; / is integer division",
		"ops=÷&":               "÷ can give fractions, so it does not mix with &; / is integer division",
		"programmer ops=÷":     "÷ can give fractions, so it does not mix with programmer; / is integer division",
	} {
		o, err := Parse(strings.Fields(words))
		if err == nil {
			_, err = o.WithDefaults()
		}
		if err == nil || err.Error() != want {
			t.Errorf("%q:\n got %v\nwant %s", words, err, want)
		}
	}
}

func TestOverride(t *testing.T) {
	const before = "1..9 distinct programmer mod=7 java hex"
	for words, want := range map[string]string{
		"":                before,
		"0..F mod=16":     "0..15 distinct programmer mod=16 java hex",
		"repeats written": "1..9 programmer mod=7 hex",
		"ops=+- dec":      "1..9 distinct ops=+- mod=7 java",
	} {
		if o, err := mustParse(t, before).Override(strings.Fields(words)); err != nil || text(o) != want {
			t.Errorf("%q gives %q, %v; want %q", words, text(o), err, want)
		}
	}
}

func TestDefaults(t *testing.T) {
	for words, want := range map[string]string{
		"": "3 1..9 medium", "4 distinct": "4 1..16 medium distinct", "2 distinct": "2 1..9 medium distinct", "6 0..5 easy": "6 0..5 easy",
		"crossword": "crossword 7 1..30 medium", "crossword bank ops=+-x÷ within=0..20": "crossword 7 1..20 medium within=0..20",
		"crossword 5 distinct within=20": "crossword 5 1..20 medium distinct within=0..20", "-9..99 within=20": "3 0..20 medium within=0..20",
		"within=0..1": "3 0..1 medium within=0..1", "within=10..99": "3 10..18 medium within=10..99", "within=-20..-1": "3 -9..-1 medium within=-20..-1",
		"crossword ops=+-x": "crossword 7 1..30 medium ops=+-x", "4x3 distinct ops=+-x": "4x3 1..12 medium distinct", "ops=+-x/%&|^!": "3 1..9 medium programmer",
	} {
		if o, err := mustParse(t, words).WithDefaults(); err != nil || text(o) != want {
			t.Errorf("%q gives %q, %v; want %q", words, text(o), err, want)
		}
	}
}

func TestRulesStayClassicUntilAnOptionNeedsMore(t *testing.T) {
	for words, want := range map[string]bool{
		"": true, "dec distinct": true, "ops=+÷": true, "java": false, "mod=2": false, "hex": false, "ops=+/": false, "programmer": false,
	} {
		if _, classic := mustParse(t, words).Rules().(cross.Classic); classic != want {
			t.Errorf("%q: classic is %v", words, classic)
		}
	}
}

func TestEveryRowReadsItsOwnWords(t *testing.T) {
	for _, option := range Table {
		for _, word := range option.Spellings {
			if word == option.Prefix() {
				word = option.Example
			}
			if _, err := Parse([]string{word}); err != nil || optionFor(word) != option {
				t.Errorf("%s: error %v, or another row claims it", word, err)
			}
		}
		for _, choice := range option.Field.Choices {
			if option.Field.Control != Signs && option.Word(mustParse(t, choice.Word)) != choice.Word {
				t.Errorf("the choice %q of %s does not come back as itself", choice.Word, option.Name)
			}
		}
		if !strings.Contains(New.Help(), option.Summary) || option.Field.Control != "" && option.Field.Label == "" {
			t.Errorf("%s lacks its help or its label", option.Name)
		}
	}
}

func TestAVerbRefusesOptionsThatItDoesNotTake(t *testing.T) {
	err := Import.Check(strings.Fields("1 to 9 distinct easy"))
	if want := `import does not take "easy", which is an option of new`; err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
	if err := Import.Check(strings.Fields("3 1 to 9 distinct within=0.. bodmas check")); err != nil {
		t.Error(err)
	}
	if words := Calc.Vocabulary(); slices.Contains(words, "seed=") || !slices.Contains(words, "within=") {
		t.Errorf("calc offers %q", words)
	}
}

// maybe draws a value, or leaves the option off.
func maybe[T any](t *rapid.T, values *rapid.Generator[T]) (value T) {
	if rapid.Bool().Draw(t, "given") {
		value = values.Draw(t, "value")
	}
	return value
}

func TestWordsRoundTripInAnyOrder(t *testing.T) {
	ranges := rapid.Custom(func(t *rapid.T) *cross.Range {
		low := rapid.IntRange(-cross.MaxNumber, cross.MaxNumber-1).Draw(t, "low")
		return &cross.Range{Low: low, High: rapid.IntRange(low+1, min(cross.MaxNumber, low+cross.MaxNumbers-1)).Draw(t, "high")}
	})
	signs := rapid.Custom(func(t *rapid.T) []*cross.Operator {
		return slices.DeleteFunc(programmer.Known(), func(*cross.Operator) bool { return rapid.Bool().Draw(t, "left out") })
	}).Filter(func(ops []*cross.Operator) bool { return len(ops) > 0 && !ops[0].Unary })
	rapid.Check(t, func(t *rapid.T) {
		want := Options{
			Width:    maybe(t, rapid.IntRange(cross.MinSize, cross.MaxSize)),
			Range:    maybe(t, ranges),
			Grade:    cross.Grade(rapid.IntRange(0, int(cross.Expert)).Draw(t, "grade")),
			Distinct: rapid.Bool().Draw(t, "distinct"),
			Check:    rapid.Bool().Draw(t, "check"),
			Java:     rapid.Bool().Draw(t, "java"),
			Seed:     maybe(t, rapid.StringMatching(`[a-z0-9é.,=-]{1,64}`)),
			Ops:      maybe(t, signs),
			Mod:      maybe(t, rapid.IntRange(programmer.MinModulus, programmer.MaxModulus)),
			Base:     maybe(t, rapid.IntRange(programmer.MinBase, programmer.MaxBase).Filter(func(base int) bool { return base != 10 })),
		}
		if want.Width != 0 {
			want.Height = rapid.IntRange(cross.MinSize, cross.MaxSize).Draw(t, "height")
		}
		want.Crossword = rapid.Bool().Draw(t, "crossword")
		want.Bank = rapid.Bool().Draw(t, "bank")
		want.Within = rapid.SampledFrom([]*cross.Bounds{nil, {Low: -3, High: 20}, {Low: 0, High: cross.NoTop}}).Draw(t, "within")
		want.Programmer = want.Ops == nil && rapid.Bool().Draw(t, "programmer")
		words := rapid.Permutation(want.Words()).Draw(t, "words")
		if got, err := Parse(words); err != nil || !reflect.DeepEqual(got, want) {
			t.Fatalf("%q gives %+v, %v", words, got, err)
		}
		r := want.Rules()
		again := OfRules(r).Rules()
		if !slices.Equal(again.Operators(), r.Operators()) || again.Base() != r.Base() || again.Modulus() != want.Mod || cross.HasPrecedence(again) != want.Java {
			t.Fatalf("the rules %+v came back as %+v", r, again)
		}
	})
}

func FuzzParse(f *testing.F) {
	for words := range spellings {
		f.Add(words)
	}
	f.Fuzz(func(t *testing.T, words string) {
		o, err := Parse(strings.Split(words, " "))
		if err != nil {
			return
		}
		if again, err := Parse(o.Words()); err != nil || text(again) != text(o) {
			t.Fatalf("%q came back as %q, %v", text(o), text(again), err)
		}
	})
}
