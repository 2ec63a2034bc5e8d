package options

import (
	"slices"

	"crosslide/cross"
	"crosslide/cross/programmer"
)

// Table lists every option, in the order in which Words writes them and help shows them.
var Table = []*Option{{
	Name: "shape", Spellings: []string{"crossword"}, Verbs: New,
	Usage: "crossword", Summary: "short equations that cross, with a bank",
	Field: Field{Control: Menu, Label: "Shape", Common: true, Choices: []Choice{{"", "Grid"}, {"crossword", "Crossword"}}},
	Word:  func(o Options) string { return wordIf(o.Crossword, "crossword") },
	read:  func(o *Options, _ string) error { return set(&o.Crossword, true) },
}, {
	Name: "size", matches: isSize, Verbs: New | Import,
	Usage: "N, WxH", Summary: "number squares on a side, 2 to 12; 4x3 is 4 wide",
	Field: Field{Control: Size, Label: "Size, in number squares", Common: true, Min: cross.MinSize, Max: cross.MaxSize},
	Word:  sizeWord,
	read:  readSize,
}, {
	Name: "range", matches: isRange, Verbs: New | Import,
	Usage: "LO..HI", Summary: "the numbers to use: up to 1,000 of -9999..9999",
	Field: Field{
		Control: Span, Label: "Numbers to use", Min: -cross.MaxNumber, Max: cross.MaxNumber,
		Choices: []Choice{{"", "Usual"}, {"1..5", "1 to 5"}, {"1..9", "1 to 9"}, {"0..15", "0 to 15"}, {"1..20", "1 to 20"}, {"1..99", "1 to 99"}, {"-9..9", "−9 to 9"}},
	},
	Word: rangeWord,
	read: readRange,
}, {
	Name: "grade", Spellings: cross.GradeNames, Verbs: New,
	Usage: "easy, medium, hard, expert", Summary: "the reasoning that it needs (help grades)",
	Field: Field{
		Control: Menu, Label: "Grade", Common: true,
		Choices: []Choice{{"easy", "Easy"}, {"medium", "Medium"}, {"hard", "Hard"}, {"expert", "Expert"}},
	},
	Word: gradeWord,
	read: func(o *Options, word string) error { return set(&o.Grade, cross.GradeNamed(word)) },
}, {
	Name: "distinct", Spellings: []string{"distinct", "repeats"}, Verbs: New | Import,
	Usage: "distinct", Summary: "no number twice",
	Field: Field{Control: Tick, Label: "No number twice"},
	Word:  func(o Options) string { return wordIf(o.Distinct, "distinct") },
	read:  func(o *Options, word string) error { return set(&o.Distinct, word == "distinct") },
}, {
	Name: "bank", Spellings: []string{"bank"}, Verbs: New | Import,
	Usage: "bank", Summary: "list the numbers to place",
	Field: Field{Control: Tick, Label: "List the numbers to place"},
	Word:  func(o Options) string { return wordIf(o.Bank, "bank") },
	read:  func(o *Options, _ string) error { return set(&o.Bank, true) },
}, {
	Name: "within", Spellings: []string{"within="}, Example: "within=0..20", Verbs: New | Import | Calc,
	Usage: "within=LO..HI, within=0..", Summary: "every step gives a whole number in that range",
	Field: Field{
		Control: Menu, Label: "Every step gives",
		Choices: []Choice{
			{"", "Any number"}, {"within=0..", "0 or more"}, {"within=0..10", "0 to 10"}, {"within=0..20", "0 to 20"},
			{"within=0..50", "0 to 50"}, {"within=0..100", "0 to 100"}, {"within=0..1000", "0 to 1,000"},
		},
	},
	Word: withinWord,
	read: readWithin,
}, {
	Name: "tables", Spellings: []string{"tables="}, Example: "tables=6,7,8", Verbs: New,
	Usage: "tables=6,7,8", Summary: "a crossword's x and ÷ keep to tables such as 6,7,8",
	Field: Field{Control: Text, Label: "Times tables"},
	Word:  tablesWord,
	read:  readTables,
}, {
	Name: "programmer", Spellings: []string{"programmer"}, Verbs: New | Import | Calc,
	Usage: "programmer", Summary: "the nine signs " + Symbols(programmer.All()) + " (help programmer)",
	Word: func(o Options) string { return wordIf(o.Programmer && o.Ops == nil, "programmer") },
	read: func(o *Options, _ string) error { return set(&o.Programmer, true) },
}, {
	Name: "choice of signs", Spellings: []string{"ops="}, Example: "ops=+-x", Verbs: New | Import | Calc,
	Usage: "ops=SIGNS", Summary: "a choice of those signs, or of +-x÷",
	Field: Field{Control: Signs, Label: "Signs", Choices: signChoices()},
	Word:  func(o Options) string { return wordIf(o.Ops != nil, "ops="+Symbols(o.Ops)) },
	read:  readOps,
}, {
	Name: "modulus", Spellings: []string{"mod="}, Example: "mod=16", Verbs: New | Import | Calc,
	Usage: "mod=N", Summary: "reduce every step modulo N, 2 to 65536",
	Field: Field{
		Control: Number, Label: "Modulus", Min: programmer.MinModulus, Max: programmer.MaxModulus,
		Choices: []Choice{{"", "None"}, {"mod=7", "7"}, {"mod=10", "10"}, {"mod=12", "12"}, {"mod=16", "16"}, {"mod=256", "256"}},
	},
	Word: func(o Options) string { return wordIf(o.Mod != 0, "mod="+cross.FormatNumber(o.Mod, 10)) },
	read: readModulus,
}, {
	Name: "order", Spellings: []string{"java", "precedence", "bodmas", "bidmas", "pemdas", "written"}, Verbs: New | Import | Calc,
	Usage: "precedence, bodmas, java", Summary: "x and ÷ before + and -; also bidmas, pemdas",
	Field: Field{Control: Tick, Label: "× and ÷ first, as in BODMAS and Java"},
	Word:  func(o Options) string { return wordIf(o.Java, "java") },
	read:  func(o *Options, word string) error { return set(&o.Java, word != "written") },
}, {
	Name: "base", Spellings: []string{"base=", "bin", "oct", "dec", "hex"}, Example: "base=7", Verbs: New | Import | Calc,
	matches: func(word string) bool { return namedBase(word) != 0 },
	Usage:   "base=B, bin, oct, hex", Summary: "the number system, 2 to 16",
	Field: Field{Control: Menu, Label: "Number base", Choices: baseChoices()},
	Word:  func(o Options) string { return baseWord(o.Base) },
	read:  readBase,
}, {
	Name: "check", Spellings: []string{"check"}, Verbs: New | Import,
	Usage: "check", Summary: "flag wrong entries at once",
	Field: Field{Control: Tick, Label: "Flags on wrong entries, for a quarter of the score"},
	Word:  func(o Options) string { return wordIf(o.Check, "check") },
	read:  func(o *Options, _ string) error { return set(&o.Check, true) },
}, {
	Name: "seed", Spellings: []string{"seed="}, Example: "seed=year7", Verbs: New,
	Usage: "seed=WORD", Summary: "the same words and seed give the same puzzle",
	Field: Field{Control: Text, Label: "Seed"},
	Word:  func(o Options) string { return wordIf(o.Seed != "", "seed="+o.Seed) },
	read:  func(o *Options, word string) error { return set(&o.Seed, valueOf(word)) },
}}

// set stores a value that cannot be wrong.
func set[T any](field *T, value T) error {
	*field = value
	return nil
}

func wordIf(needed bool, word string) string {
	if needed {
		return word
	}
	return ""
}

func signChoices() []Choice {
	var choices []Choice
	for _, op := range programmer.Known() {
		choices = append(choices, Choice{op.Symbol, op.Name})
	}
	return choices
}

// baseChoices lists the bases that have names first, and then the rest.
func baseChoices() []Choice {
	bases := []int{10, 2, 8, 16}
	for base := programmer.MinBase; base <= programmer.MaxBase; base++ {
		if !slices.Contains(bases, base) {
			bases = append(bases, base)
		}
	}
	var choices []Choice
	for _, base := range bases {
		choices = append(choices, Choice{baseWord(base), cross.BaseName(base)})
	}
	return choices
}
