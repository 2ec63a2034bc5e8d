package typed

import (
	"strings"
	"testing"

	"crosslide/cross/exact"
)

// dividing is a grid for which every rule makes a difference.
var dividing = swap(classicGrid, "_ - _", "_ ÷ _")

// rulesOf returns the numbers line of a text as Write gives it, and a ? after it if words were passed over.
func rulesOf(t *testing.T, text string, words ...string) string {
	t.Helper()
	reading, err := Import(text, words)
	if err != nil {
		t.Fatalf("%v, in:\n%s", err, text)
	}
	rules := strings.TrimPrefix(exact.Write(reading.Puzzle)[0], "numbers ")
	if reading.PassedOverLine != 0 {
		rules += " ?"
	}
	return rules
}

func TestSentences(t *testing.T) {
	for want, sentences := range map[string][]string{
		"distinct": {
			"Use each number once.", "No digit may appear twice.", "Each digit is used exactly once", "NO REPEATS!", "Numbers cannot be repeated.",
			"Don't repeat any number.", "All nine numbers must be different.", "You can only use each number one time.", "Repeats are not allowed",
			"A number can't be used more than once.", "No two squares may hold the same number.", "Never use a digit twice", "Each letter is a different digit.",
			"Every number appears once and only once.", "Numbers may not be reused.", "Duplicates are forbidden.", "- Use each number\n  only once.",
			"1. Each number may be used at most once.", "# each number once", "**Use each number once**", "Use each number once, and work from left to right.",
			"Numbers must be unique.", "\x1b[32mNo digit may appear twice.\x1b[0m", "Digits do not repeat.", "Use all of the numbers once each.",
		},
		"distinct ?": {
			"Fill the boxes, using each number once, so that every row and column is right.", "Use each digit once and do not use a calculator.",
			"Puzzle 7\nNo calculators\nUse each number once", "Complete the grid without repeating a number.",
		},
		"": {
			"Numbers may be repeated.", "You can use a number more than once.", "Repeats allowed", "The numbers need not be different.", "Work from left to right.",
			"Ignore the order of operations.", "BODMAS does not apply.", "Do not use PEMDAS.", "The order of operations is left to right.",
			"Work left to right, not by the usual order of operations.", "Calculate in the order written (no operator precedence).", "Negative results are allowed.",
			"Fractions may occur midway.", "Go from top to bottom rather than multiplying first.",
		},
		"?": {
			"Saturday puzzle", "Use each number once in each row.", "No number repeats in any column.", "Use each sign once.", "Use every number at least once.",
			"Each number is used twice.", "There is a unique solution.", "Once you have all the numbers, check them.", "Add before you multiply.",
			"Jede Zahl nur einmal.", "Fill in positive whole numbers.", "Answer: 2 1 5 9 6 7 3 4 8", "Ages 7 to 11", "Add, subtract, multiply and divide.", "Times tables first edition",
		},
		"java": {
			"Multiply and divide before you add and subtract.", "Use BODMAS.", "Remember the order of operations!", "Standard operator precedence applies.",
			"Multiplication and division are performed before addition and subtraction.", "× and ÷ come before + and −.", "Do multiplication first.",
			"Follow the usual order of operations, working left to right.", "Don't forget PEMDAS", "Add and subtract after you multiply.",
		},
		"within=0..": {
			"No step may give a fraction or a number under zero.", "No negative numbers or fractions.", "Intermediate results must be non-negative integers.",
			"The running total must never go below zero.", "Every step must be whole and not negative.", "Negative numbers are not allowed at any stage.",
			"No fractions, and no negatives.",
		},
		"within=1..":               {"Every step must give a positive whole number.", "All intermediate results are positive integers.", "No step may be zero or negative."},
		"within=0..50":             {"Every result is a whole number from 0 to 50.", "No step may be negative. No step may exceed 50."},
		"within=-1000000..":        {"All divisions are exact.", "No remainders.", "Every step must give a whole number."},
		"distinct within=0.. java": {"Rules: no repeats; BIDMAS applies; no negative results."},
	} {
		for _, sentence := range sentences {
			for _, text := range []string{sentence + "\nnumbers 1..9\n" + dividing, "numbers 1..9\n" + dividing + "\n" + sentence} {
				got := strings.TrimSpace(strings.TrimPrefix(rulesOf(t, text), "1..9"))
				if got != want {
					t.Errorf("%q gives %q, want %q", sentence, got, want)
					break
				}
			}
		}
	}
}

func TestRangeInASentence(t *testing.T) {
	for sentence, want := range map[string]string{
		"Use the numbers 1 to 9.":                       "1..9 ?",
		"Place the digits 1–9, each exactly once.":      "1..9 distinct",
		"Use each of 1, 2, ..., 9 once":                 "1..9 distinct",
		"Every blank is a number between 0 and 20":      "0..20 ?",
		"Fill in integers from -5 through 5":            "-5..5 ?",
		"Numbers 1 to 9 are each used once.":            "1..9 distinct",
		"Numbers 1-9, no digit twice, java":             "1..9 distinct java",
		"Use 1,200, 2, 3, 4, 5, 6, 7, 8, 9":             "2 3 4 5 6 7 8 9 1200",
		"numbers 1..9 # no repeats":                     "1..9 distinct",
		"Numbers 1, 2, 3, ..., 9":                       "1..9",
		"Numbers 1 to 9, with repeats":                  "1..9",
		"Use the numbers 1 to 4.\nnumbers 1..9":         "1..9 ?",
		"No repeats.\nnumbers 1..9 repeats":             "1..9",
		"Cross Numbers 2-3\nUse the digits\n1 to 9":     "1..9 ?",
		"Numbers crossword\nNumbers bank\nnumbers 1..9": "1..9 ?",
	} {
		got := rulesOf(t, sentence+"\n"+classicGrid)
		if got != want {
			t.Errorf("%q gives %q, want %q", sentence, got, want)
		}
	}
}

func TestSentencesBesideTheBoard(t *testing.T) {
	for _, text := range []string{
		swap(Classic, "= 21", "= 21     Use each number once."),
		swap(Classic, "= 21", "= 21 # use each number once"),
		"numbers 1..9\n" + swap(classicCSV, ",21", ",21,,Use each number once"),
		"\"Use each number once, please\",,\nnumbers 1..9\n" + classicCSV,
	} {
		got := rulesOf(t, text)
		if !strings.HasPrefix(got, "1..9 distinct") {
			t.Errorf("%sgives %q", text, got)
		}
	}
}

func TestWordsOverrideSentences(t *testing.T) {
	got := rulesOf(t, "Use 1 to 9 once each. Use BODMAS. No negatives.\n"+classicGrid, "0..9", "repeats", "written", "within=-5..50")
	if got != "0..9 within=-5..50" {
		t.Errorf("got %q", got)
	}
}

func TestANegativeTargetShowsThatStepsMayBeNegative(t *testing.T) {
	got := rulesOf(t, "No negative numbers.\n"+swap(Classic, "21", "-21"))
	if got != "1..9" {
		t.Errorf("got %q", got)
	}
}

func TestSentencesThatDisagree(t *testing.T) {
	_, _, err := Read("No repeats.\n"+Classic+"Digits may repeat.", nil)
	const want = "line 10: the words here seem to mean repeats, and those on line 1 distinct; remove one of the two"
	if err == nil || err.Error() != want {
		t.Errorf("got %v", err)
	}
}
