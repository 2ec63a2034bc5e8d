package typed

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"crosslide/cross/exact"
)

// This file reads crosslide's own board, copied from the screen, by rewriting it in the typed form.
// Every line keeps its number, for errors.

var (
	framedRow     = lazily(`(?m)^ *\d+ │[^│\n]*$`)
	frame         = lazily(`^ *(\d+ )?│`)
	printedTitle  = lazily(`Cross Numbers \d+x\d+ crossword`)
	printedStatus = lazily(`Moves \d+ +Hints \d+`)
	// printedAside matches a message that stands beside the board.
	printedAside = lazily(`(?m) *┆.*$`)
	// printedEntry matches a square that the player fills: an entry, a hint, a flagged entry or pencil marks.
	printedEntry = lazily(`\[[^\]]*\]|\([^)]*\)|>[^<]*<|\{[^}]*\}`)
	printedBank  = lazily(`(?m)^ *Bank:(.*(?:\n {5,}[-~0-9A-F][-~0-9A-F ]*$)*)`)
	// printedRules matches the sentences under a board, which may leave out any rule that is not in force.
	printedRules = lazily(strings.ReplaceAll(
		`Numbers (?:from the bank(?:, with some to spare)?|(?P<range>\S+?(?:\.\.| to )-?\w+)(?: \((?P<decimalRange>[^)]+) in decimal\))?)`+
			`(?:, repeats allowed|(?P<distinct>, none twice))?\.(?P<arithmetic>(?: (?i:in the order written|(?P<java>Java precedence|multiplying and dividing first)|no modulus|decimal|`+
			`each step mod (?P<mod>\w+)(?: \((?P<decimalMod>\d+) in decimal\)| \([^)]*\))?|(?P<base>binary|octal|hex|base \d+)|`+
			`every step a whole number from (?P<within>[^.(]*)(?:\(from (?P<decimalWithin>[^)]*) in decimal\))?)[,.])*)`, " ", `\s+`))
	// cutRules matches what follows sentences that were not copied whole.
	cutRules = lazily(`^ +(?i:in\b|java|each|every|no\b)`)
)

// printout says what the text had of crosslide's own board.
type printout struct {
	hasFrame, hasStatus, hasRules bool
	hasNumbersLine                bool // which someone has added
	hadEntries                    bool // which were left out, since they are no part of the puzzle
}

// rewritePrinted returns text in the typed form, if it is the program's own board, and otherwise unchanged.
func (p *page) rewritePrinted(text string) string {
	found := &p.printout
	found.hasFrame = strings.Contains(text, "│") && framedRow().MatchString(text)
	if found.hasFrame {
		text = printedAside().ReplaceAllString(text, "")
		found.hasStatus = printedStatus().MatchString(text)
	}
	if at := printedRules().FindStringIndex(text); at != nil {
		sentences := text[at[0]:at[1]]
		words, hasArithmetic := rulesAsWords(sentences)
		found.hasRules = found.hasFrame || hasArithmetic
		if found.hasRules && (strings.HasSuffix(sentences, ",") || cutRules().MatchString(text[at[1]:])) {
			p.fault = errorAt(0, "the rules under the board are cut off or changed; copy them whole, or write a numbers line in their place")
		}
		if found.hasRules {
			text = text[:at[0]] + asOneLine(append(words, "#"), sentences) + text[at[1]:]
		}
	}
	if !found.hasFrame && !found.hasRules {
		return text
	}
	text = printedBank().ReplaceAllStringFunc(text, func(bank string) string {
		return asOneLine(strings.Fields(strings.NewReplacer("~", "", "Bank:", exact.BankWord).Replace(bank)), bank)
	})
	if found.hasFrame {
		text = found.removeFrame(text)
	}
	return text
}

// asOneLine returns a numbers line that takes as many lines as the text that it replaces.
func asOneLine(words []string, replaced string) string {
	return exact.NumbersWord + " " + strings.Join(words, " ") + strings.Repeat("\n", strings.Count(replaced, "\n"))
}

// rulesAsWords turns the sentences under a board into option words. Of a number that they give twice, it takes
// the decimal form.
func rulesAsWords(sentences string) (words []string, hasArithmetic bool) {
	match := printedRules().FindStringSubmatch(strings.Join(strings.Fields(sentences), " "))
	part := func(name string) string { return match[printedRules().SubexpIndex(name)] }
	add := func(word, value string) {
		if value != "" {
			words = append(words, strings.ReplaceAll(word, "$", value))
		}
	}
	asRange := strings.NewReplacer(" to ", "..", " up", "..").Replace
	add("$", asRange(cmp.Or(part("decimalRange"), part("range"))))
	add("distinct", part("distinct"))
	add("java", part("java"))
	add("mod=$", cmp.Or(part("decimalMod"), part("mod")))
	add("base=$", strings.TrimPrefix(strings.ToLower(part("base")), "base "))
	add("within=$", asRange(cmp.Or(part("decimalWithin"), part("within"))))
	return words, part("arithmetic") != ""
}

// removeFrame leaves the squares, signs and targets where they stand, and empties what the player has filled.
func (found *printout) removeFrame(text string) string {
	lines := strings.Split(text, "\n")
	targetsAreNext := false
	hasSlash := false
	inMessage := false // which runs from the status to an empty line
	for i, l := range lines {
		label := frame().FindString(l)
		inMessage = printedStatus().MatchString(l) || inMessage && strings.TrimSpace(l) != ""
		switch {
		case label != "":
			row := printedEntry().ReplaceAllStringFunc(l[len(label):], found.emptied)
			targetsAreNext = !strings.ContainsAny(label, "0123456789")
			lines[i] = strings.Repeat(" ", utf8.RuneCountInString(label)) + cmp.Or(strings.TrimRight(row, " "), "■")
			// The board draws ordinary division as ÷, so its / is integer division.
			hasSlash = hasSlash || strings.Contains(row, "/")
		case targetsAreNext:
			targetsAreNext = strings.TrimSpace(l) == ""
		case printedTitle().MatchString(l):
			lines[i] = exact.NumbersWord + " " + exact.CrosswordWord
		case numbersLabel().MatchString(l):
			found.hasNumbersLine = found.hasNumbersLine || !strings.HasPrefix(l, exact.NumbersWord+" "+exact.BankWord)
		case found.hasRules || inMessage || proseStart(l) < 0:
			lines[i] = "" // the numbers of the columns, the status, or a hint, whose words are no rules
		}
	}
	if hasSlash {
		lines = append(lines, exact.NumbersWord+" programmer")
	}
	return strings.Join(lines, "\n")
}

func (found *printout) emptied(square string) string {
	isEntry := square[0] != '{' && strings.ContainsAny(square, "0123456789")
	found.hadEntries = found.hadEntries || isEntry
	return "[" + strings.Repeat(" ", utf8.RuneCountInString(square)-2) + "]"
}
