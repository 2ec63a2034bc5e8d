package typed

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"crosslide/cross/exact"
)

// dividing is a grid for which every rule makes a difference.
var dividing = swap(classicGrid, "_ - _", "_ ÷ _")

func mustImport(t *testing.T, text string, words ...string) Reading {
	t.Helper()
	reading, err := Import(text, words)
	if err != nil {
		t.Fatalf("%v, in:\n%s", err, text)
	}
	return reading
}

// rulesOf returns the numbers line that a text gives, and then each rule that it leaves in doubt with a ?.
func rulesOf(t *testing.T, text string, words ...string) string {
	t.Helper()
	reading := mustImport(t, text, words...)
	rules := strings.TrimPrefix(exact.Write(reading.Puzzle)[0], "numbers ")
	for _, doubt := range reading.Doubts() {
		if !doubt.Faint {
			rules += " " + doubt.Yes + "?"
		}
	}
	return rules
}

// A sentence is read rightly, asked about or harmless. A title is always harmless.
func TestNoSentenceIsMisread(t *testing.T) {
	outcomes := map[string]int{}
	for _, path := range []string{"testdata/cases/more-sentences.tsv", "testdata/cases/sentences.tsv"} {
		for _, row := range strings.Split(strings.TrimSpace(fileText(t, path)), "\n")[1:] {
			sentence, meaning, _ := strings.Cut(row, "\t")
			for i, text := range []string{sentence + "\nnumbers 1..9\n" + dividing, "numbers 1..9\n" + dividing + "\n" + sentence, "numbers 1..9\n" + sentence + "\n" + dividing} {
				words := strings.Fields(strings.ReplaceAll(rulesOf(t, text), "java", "precedence"))[1:]
				set := slices.DeleteFunc(slices.Clone(words), func(word string) bool { return strings.HasSuffix(word, "?") })
				outcome := "misread"
				switch {
				case len(words) == 0 && (meaning == "title" || meaning == "no rule"):
					outcome = "harmless"
				case slices.Equal(words, []string{meaning}):
					outcome = "read"
				case len(set) == 0 && (meaning == "no rule" || slices.Contains(words, meaning+"?")):
					outcome = "asked about"
				default:
					t.Errorf("%q means %s, but gives %q", sentence, meaning, words)
				}
				if i == 0 {
					outcomes[path+": "+outcome]++
				}
			}
			if _, err := Import(sentence+"\n"+dividing, nil); meaning == "title" && !errors.Is(err, ErrNoRange) {
				t.Errorf("the title %q gives the numbers, or %v", sentence, err)
			}
		}
	}
	t.Log(outcomes)
}

func TestSentencesOfKnownForm(t *testing.T) {
	for want, sentences := range map[string][]string{
		"distinct": {
			"Use each number once.", "No digit may appear twice.", "Each digit is used exactly once", "NO REPEATS!", "Numbers cannot be repeated.",
			"Don't repeat any number.", "You can only use each number one time.", "Repeats are not allowed", "Every number appears once and only once.",
			"Numbers may not be reused.", "- Use each number\n  only once.", "1. Each number may be used at most once.", "# each number once",
			"**Use each number once**", "Use each number once, and work from left to right.", "\x1b[32mNo digit may appear twice.\x1b[0m",
			"Digits do not repeat.", "Use all of the numbers once each.", "Fill the boxes, using each number once, so that every row and column is right.",
			"Puzzle 7\nNo calculators\nUse each number once", "Complete the grid without repeating a number.", "Rules:\n- Use each number once",
			"Don't forget that no number may repeat.", "Unique Number Puzzles\nUse each number once.",
		},
		"": {
			"Numbers may be repeated.", "You can use a number more than once.", "Repeats allowed", "Work from left to right.",
			"Ignore the order of operations.", "BODMAS does not apply.", "Do not use PEMDAS.",
		},
		"java": {
			"Multiply and divide first.", "BODMAS applies", "Multiply and divide before you add and subtract.", "Use BODMAS.", "Remember the order of operations!",
			"Standard operator precedence applies.", "Multiplication and division are performed before addition and subtraction.", "Do multiplication first.", "Don't forget PEMDAS",
		},
		"within=0..": {
			"No step may give a fraction or a negative number", "No step may give a fraction or a number under zero.", "Every step must be whole and not negative.",
		},
		"within=1..":        {"Every step must give a positive whole number."},
		"within=0..50":      {"Every result is a whole number from 0 to 50."},
		"within=-1000000..": {"Every division is exact", "All divisions are exact.", "No remainders.", "Every step must give a whole number."},
		"distinct java":     {"Rules: no repeats; BIDMAS applies."},
	} {
		for _, sentence := range sentences {
			for _, text := range []string{sentence + "\nnumbers 1..9\n" + dividing, "numbers 1..9\n" + dividing + "\n" + sentence} {
				if got := strings.TrimSpace(strings.TrimPrefix(rulesOf(t, text), "1..9")); got != want {
					t.Errorf("%q gives %q, want %q", sentence, got, want)
					break
				}
			}
		}
	}
}

func TestWordsAroundASentenceKeepItFromSettingARule(t *testing.T) {
	for text, want := range map[string]string{
		"You do not have to\nuse each number once.":                    "distinct?",
		"USE EACH NUMBER ONCE\nIN EACH ROW":                            "distinct?",
		"DO NOT\nUSE BODMAS TODAY":                                     "precedence?",
		"You must not:\n- use a calculator\n- Multiply before you add": "precedence?",
		"No repeats.\nDigits may repeat.":                              "distinct?",
		"Use BODMAS. Work from left to right.":                         "precedence?",
		"Work from left to right. Multiplying goes first, though.":     "precedence?",
		"Every division is exact. No negatives.":                       "within=-1000000.. within=0..?",
		"Every step must be whole and not negative. No fractions!":     "within=0..",
		"Put 1, 2, 3, 4, 5, 6, 7, 8 and 8 in the circles.":             "bank?",
		"Use each number once. One number is used twice.":              "distinct repeats?",
		"Use BODMAS. Not today, though.":                               "java written?",
		"Use BODMAS. Here, just take the signs as written.":            "java written?",
		"Use each number once. Do not use a calculator.":               "distinct",
		"Answer: 2 1 5 9 6 7 3 4 8":                                    "",
	} {
		if got := strings.TrimSpace(strings.TrimPrefix(rulesOf(t, text+"\nnumbers 1..9\n"+dividing), "1..9")); got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}

// Each word that a doubt offers must end it: Yes with the doubt's puzzle, and No with the puzzle as it was.
func TestEitherWordSettlesADoubt(t *testing.T) {
	for _, text := range []string{
		"Nothing twice.\nnumbers 1..9\n", "Mind BODMAS.\nnumbers 1..9\n", "No negatives.\nnumbers 1..9\n", "Every division is exact. No negatives.\nnumbers 1..9\n",
		"Put 1, 2, 3, 4, 5, 6, 7, 8 and 8 in.\nnumbers 1..9\n", "Some come twice.\nnumbers 1 2 3 4 5 6 7 8 10\n",
	} {
		reading := mustImport(t, text+dividing)
		doubts := reading.Doubts()
		if len(doubts) != 1 {
			t.Fatalf("%q raises %v", text, doubts)
		}
		for word, want := range map[string]string{doubts[0].Yes: written(doubts[0].Puzzle), doubts[0].No: written(reading.Puzzle)} {
			if settled := mustImport(t, text+dividing, word); written(settled.Puzzle) != want || len(settled.Doubts()) > 0 {
				t.Errorf("%q with %s gives\n%sand %v", text, word, written(settled.Puzzle), settled.Doubts())
			}
		}
	}
}

func TestNoTitleRaisesADoubtAboutABank(t *testing.T) {
	for row := range strings.Lines(fileText(t, "testdata/cases/more-sentences.tsv") + fileText(t, "testdata/cases/sentences.tsv")) {
		if title, isTitle := strings.CutSuffix(strings.TrimSpace(row), "\ttitle"); isTitle {
			if got := rulesOf(t, title+"\nnumbers 1 2 3 5\n_+_=3\n++\n_+_=8\n4 7"); got != "1 2 3 5" {
				t.Errorf("%q gives %q", title, got)
			}
		}
	}
}

func TestRangeInASentence(t *testing.T) {
	for sentence, want := range map[string]string{
		"Use the numbers 1 to 9.":                                                "1..9",
		"Place the digits 1–9, each exactly once.":                               "1..9 distinct",
		"Use each of 1, 2, ..., 9 once":                                          "1..9 distinct",
		"Every blank is a number between 0 and 20":                               "0..20",
		"Fill in integers from -5 through 5":                                     "-5..5",
		"Numbers 1 to 9 are each used once.":                                     "1..9 distinct",
		"Numbers 1-9, no digit twice":                                            "1..9 distinct",
		"numbers 1..9 no repeats":                                                "1..9 distinct",
		"Use 1,200, 2, 3, 4, 5, 6, 7, 8, 9":                                      "2 3 4 5 6 7 8 9 1200",
		"Use these numbers: 3, 5, 5, 12, 1, 1, 1, 1, 1":                          "1 1 1 1 1 3 5 5 12",
		"numbers 1..9 # no repeats":                                              "1..9 distinct",
		"Numbers 1, 2, 3, ..., 9":                                                "1..9",
		"Numbers 1 to 9, with repeats":                                           "1..9",
		"Use the numbers 1 to 4.\nnumbers 1..9":                                  "1..9",
		"No repeats.\nnumbers 1..9 repeats":                                      "1..9",
		"Cross Numbers 2-3\nUse the digits\n1 to 9":                              "1..9",
		"Numbers 11-20\nnumbers 1..9":                                            "1..9",
		"Numbers from,1,to,9":                                                    "1..9",
		"Use the numbers 1 to 9, left to right":                                  "1..9",
		"Using the numbers 1 to 9, complete the six equations":                   "1..9",
		"The missing values are the whole numbers between 1 and 9.":              "1..9",
		"Enter the digits 1-9 in the empty squares so that the sums are correct": "1..9",
		"Use the numbers 1 to 9. You may also use 2 colours.":                    "1..9",
		"Use the numbers 1 to 9. Do not use a calculator. It is even fun.":       "1..9",
		"Zero is allowed too.\nUse 1 to 9.\nnumbers 0..9":                        "0..9",
		"Numbers crossword\nNumbers bank\nnumbers 1..9":                          "1..9",
	} {
		if got := rulesOf(t, sentence+"\n"+classicGrid); got != want {
			t.Errorf("%q gives %q, want %q", sentence, got, want)
		}
	}
}

func TestNumbersInUnknownWordsAreNamedAndNotTaken(t *testing.T) {
	for _, sentence := range []string{
		"Only 1 to 9 go in the boxes", "You have 2, 5 and 9 to work with", "Use the numbers 1 to 9. Use the numbers 0 to 8",
		"Use the numbers 1 to 12, and 0", "Use these numbers (9): 1 2 3 4 5 6 7 8 9", "Numbers 1-20\nUse the digits 1 to 9",
		"Zero is allowed too. Use the numbers 1 to 9", "You may also use 10 and 11. Use the numbers 1 to 9",
		"The 5 is not used. Use the numbers 1 to 9", "Leave out the 7. Use the numbers 1 to 9", "Don't use the digit 3. Use the numbers 1 to 9",
		"Only odd numbers go in. Use the numbers 1 to 9", "There are no 8s. Use the numbers 1 to 9",
	} {
		_, err := Import("Monday\n"+sentence+".\n"+classicGrid, nil)
		if !errors.Is(err, ErrNoRange) || !strings.HasPrefix(err.Error(), `line 2 ("`+sentence[:10]) {
			t.Errorf("%q gives %v", sentence, err)
		}
	}
}

func TestOneNumberUnderAFullListIsNotTakenUnasked(t *testing.T) {
	const board = "_-_=5\nx x\n_-_=7\n96 15\n"
	for text, want := range map[string]string{
		"numbers 3 5 8 12\n14":                "3 5 8 12 bank?",
		"numbers 3 5 8 12\n1.":                "3 5 8 12 bank?",
		"Use these numbers: 3, 5, 8, 12\n[4]": "3 5 8 12 bank?",
		"numbers 3 5 8 12\n\n14":              "3 5 8 12",
		"numbers 3 5 8 12\n2027-01-15":        "3 5 8 12",
		"numbers 3 5 8\n12":                   "3 5 8 12",
		"numbers 3 5 8 12\n14 15":             "3 5 8 12 14 15 bank",
		"Tiles:\n3\n5\n8\n12\n14":             "3 5 8 12 14 bank",
	} {
		if got := rulesOf(t, board+text); got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
	if got := rulesOf(t, board+"numbers 3 5 8 12\n14", "bank"); got != "3 5 8 12 14 bank" {
		t.Errorf("with bank it gives %q", got)
	}
}

func TestSentencesBesideTheBoard(t *testing.T) {
	for _, text := range []string{
		swap(Classic, "= 21", "= 21     Use each number once."),
		swap(Classic, "= 21", "= 21 # use each number once"),
		"numbers 1..9\n" + swap(classicCSV, ",21", ",21,,Use each number once"),
		"\"Use each number once, please\",,\nnumbers 1..9\n" + classicCSV,
	} {
		if got := rulesOf(t, text); got != "1..9 distinct" {
			t.Errorf("%sgives %q", text, got)
		}
	}
}

func TestWordsOverrideSentences(t *testing.T) {
	text := "Use 1 to 9 once each. Use BODMAS. Every division is exact. No negatives.\n" + dividing
	words := []string{"0..9", "repeats", "written", "within=-5..50"}
	if got := rulesOf(t, text, words...); got != "0..9 within=-5..50" {
		t.Errorf("got %q", got)
	}
	if named := mustImport(t, text, words...).Rules; named != nil {
		t.Errorf("%v are said to set rules", named)
	}
}

func TestAListIsNeverReadOtherwiseThanItsWordsSay(t *testing.T) {
	const board = "3+_=6\n+ +\n_x_=10\n5 8\n"
	for text, want := range map[string]string{
		"Use the numbers 1, 2, 3, 4, 5, 6. No number may appear twice.\n": "1 2 3 4 5 6 bank distinct?",
		"Use the numbers 2, 3, 5. Use each number once.\n":                "2 3 5",
		"Use the numbers 2, 2. Numbers may repeat.\n":                     "2 2 2",
		"Use the numbers 2, 3, 5.\nUse the numbers 5, 3, 2.\n":            "2 3 5",
		"numbers 1..9 distinct\nwithout a calculator\n":                   "1..9 distinct",
		"numbers 1..9\nThere are no 0s.\n":                                "1..9",
	} {
		if got := rulesOf(t, text+board); got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
	for text, want := range map[string]string{
		"Bank: 1, 2, 6\nBank: 3, 5, 9\n":                      "line 2: this is a second list",
		"Numbers 1 to 9\nexcept 5.\n":                         `line 1 ("Numbers 1 to 9 except 5") is in no form`,
		"Numbers 1 to 9\nBut not 5.\n":                        `line 1 ("Numbers 1 to 9 But not 5") is in no form`,
		"Use the numbers 1, 2, 6. Use the numbers 3, 5, 9.\n": "line 1: this is a second list",
	} {
		if _, err := Import(text+board, nil); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q gives %v, want %s", text, err, want)
		}
	}
	variant := mustImport(t, "numbers 2 3 5 7\n"+board).Variants()[0]
	if advised := mustImport(t, "numbers bank 2 3 5 7\n"+board); written(variant.Puzzle) != written(advised.Puzzle) {
		t.Errorf("%q gives\n%s", variant.Advice, written(variant.Puzzle))
	}
}
