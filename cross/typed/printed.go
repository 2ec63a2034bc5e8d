package typed

import (
	"regexp"
	"strings"
	"unicode/utf8"
)

// This file reads crosslide's own board, copied from the screen, by rewriting it in the typed form.
// Every line keeps its number, for errors.

var (
	framedRow    = regexp.MustCompile(`(?m)^ *\d+ │[^│\n]*$`)
	frame        = regexp.MustCompile(`^ *(\d+ )?│`)
	printedTitle = regexp.MustCompile(`Cross Numbers (([2-9]|1\d)x([2-9]|1\d))\b`)
	// printedEntry matches a square that the player fills: an entry, a hint, a flagged entry or pencil marks.
	printedEntry = regexp.MustCompile(`\[[^\]]*\]|\([^)]*\)|>[^<]*<|\{[^}]*\}`)
	printedBank  = regexp.MustCompile(`(?m)^ *Bank:(.*(?:\n {5,}[-~0-9A-F][-~0-9A-F ]*$)*)`)
	printedRules = regexp.MustCompile(strings.ReplaceAll(
		`Numbers (?:from the bank(?:, with some to spare)?|(\S+\.\.\w+)(?: \((\S+) in decimal\))?)(?:, repeats allowed|(, none twice))?\. `+
			`(?:In the order written|(Java precedence)), (?:no modulus|each step mod (\w+)(?: \((\d+) in decimal\)| \([^)]*\))?), (decimal|binary|octal|hex|base \d+)`+
			`(?:, every step a whole number (from [^.(]*)(?:\((from [^)]*)\))?)?\.`, " ", `\s+`))
)

// printout says what the text had of crosslide's own board.
type printout struct {
	hasFrame, hasRules bool
	rulesAreCut        bool // the sentence under the board begins, but does not end as it should
	hadEntries         bool // which were left out, since they are no part of the puzzle
}

// rewritePrinted returns text in the typed form, if it is the program's own board, and otherwise unchanged.
func rewritePrinted(text string) (string, printout) {
	var found printout
	found.hasFrame = strings.Contains(text, "│") && framedRow.MatchString(text)
	var rules []int
	if strings.Contains(text, "Numbers") { // the search is slow, and most texts are saves
		rules = printedRules.FindStringIndex(text)
	}
	found.hasRules = rules != nil
	found.rulesAreCut = found.hasFrame && !found.hasRules && (strings.Contains(text, "In the order written,") || strings.Contains(text, "Java precedence,"))
	if found.hasRules {
		sentence := text[rules[0]:rules[1]]
		text = text[:rules[0]] + asOneLine(rulesAsWords(sentence), sentence) + text[rules[1]:]
	}
	if !found.hasFrame && !found.hasRules {
		return text, found
	}
	text = printedBank.ReplaceAllStringFunc(text, func(bank string) string {
		return asOneLine(append([]string{bankWord}, strings.Fields(strings.NewReplacer("~", "", "Bank:", "").Replace(bank))...), bank)
	})
	if found.hasFrame {
		text = found.removeFrame(text)
	}
	return text, found
}

// asOneLine returns a numbers line that takes as many lines as the text that it replaces.
func asOneLine(words []string, replaced string) string {
	return numbersWord + " " + strings.Join(words, " ") + strings.Repeat("\n", strings.Count(replaced, "\n"))
}

// rulesAsWords turns the sentence under a board into option words. Of a number that the sentence gives
// twice, it takes the decimal form.
func rulesAsWords(sentence string) []string {
	match := printedRules.FindStringSubmatch(strings.Join(strings.Fields(sentence), " "))
	inDecimal := func(group int) string {
		if match[group+1] != "" {
			return match[group+1]
		}
		return match[group]
	}
	words := []string{inDecimal(1), "base=" + strings.TrimPrefix(match[7], "base ")}
	if match[7] == "decimal" {
		words = words[:1]
	}
	if match[3] != "" {
		words = append(words, "distinct")
	}
	if match[4] != "" {
		words = append(words, "java")
	}
	if match[5] != "" {
		words = append(words, "mod="+inDecimal(5))
	}
	if match[8] != "" {
		words = append(words, strings.NewReplacer("from ", "within=", " to ", "..", " up", "..", " in decimal", "").Replace(inDecimal(8)))
	}
	return words
}

// removeFrame leaves the squares, signs and targets where they stand, and empties what the player has filled.
func (found *printout) removeFrame(text string) string {
	lines := strings.Split(text, "\n")
	targetsAreNext := false
	hasSlash := false
	for i, l := range lines {
		label := frame.FindString(l)
		title := printedTitle.FindStringSubmatch(l)
		switch {
		case label != "":
			row := printedEntry.ReplaceAllStringFunc(l[len(label):], found.emptied)
			targetsAreNext = !strings.ContainsAny(label, "0123456789")
			if strings.TrimSpace(row) == "" {
				row = "·"
			}
			lines[i] = strings.Repeat(" ", utf8.RuneCountInString(label)) + row
			// The board draws ordinary division as ÷, so its / is integer division.
			hasSlash = hasSlash || strings.Contains(row, "/")
		case targetsAreNext:
			targetsAreNext = strings.TrimSpace(l) == ""
		case title != nil:
			lines[i] = numbersWord + " " + title[1]
		case isNumbersLine(strings.TrimSpace(l)):
		case found.hasRules || !hasProse(l):
			lines[i] = "" // the numbers of the columns, the status, or a hint, whose words are no rules
		}
	}
	if hasSlash {
		lines = append(lines, numbersWord+" programmer")
	}
	return strings.Join(lines, "\n")
}

func (found *printout) emptied(square string) string {
	isEntry := square[0] != '{' && strings.ContainsAny(square, "0123456789")
	found.hadEntries = found.hadEntries || isEntry
	return "[" + strings.Repeat(" ", utf8.RuneCountInString(square)-2) + "]"
}
