package typed

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// This file finds the prose round a board, and cuts it into sentences and clauses. rules.go reads them.

// The limits on the prose that is searched for rules. Any more is passed over, which keeps junk cheap.
const (
	maxNotes    = 200
	longestNote = 2000 // bytes
)

// proseStart returns where a line's first word of two or more letters begins, or -1. Hex digits and
// times signs make no word.
func proseStart(text string) int {
	for start := 0; start < len(text); {
		at := strings.IndexFunc(text[start:], unicode.IsLetter)
		if at < 0 {
			break
		}
		start += at
		rest := strings.TrimLeftFunc(text[start:], unicode.IsLetter)
		word := text[start : len(text)-len(rest)]
		if len([]rune(word)) > 1 && strings.Trim(word, "xXabcdefABCDEF") != "" {
			return start
		}
		start += len(word)
	}
	return -1
}

func hasProse(text string) bool { return proseStart(text) >= 0 }

// cutSideNote parts a row of the board from a sentence that stands beside it, after a wide space or in another cell.
func cutSideNote(text string) (row, note string) {
	start := proseStart(text)
	if start < 0 || len(strings.Fields(text[start:])) < 2 || strings.Contains(text[:start], "#") {
		return text, ""
	}
	cut := max(strings.LastIndexAny(text[:start], "\t,;|"), strings.LastIndex(text[:start], "  "), strings.LastIndex(text[:start], " ("))
	isGap := func(char rune) bool { return isPadding(char) || char == '|' }
	if cut < 0 || len(strings.FieldsFunc(text[:cut], isGap)) < 2 {
		return text, "" // what comes first is a bullet or the number of a rule
	}
	return text[:cut], text[cut+1:]
}

// notes returns the prose, with the lines of a wrapped sentence joined, and the lines that only list numbers.
func (p *page) notes() []line {
	var notes []line
	previous := 0 // the number of the last line that went into notes
	for i, l := range p.withComments {
		if len(notes) > maxNotes {
			break
		}
		text := strings.Trim(strings.TrimFunc(l.text, isPadding), "| ")
		if before, comment, ok := strings.Cut(text, "#"); ok && !hasProse(before) {
			text = strings.TrimLeft(comment, "# ")
			if isNumbersLine(text) {
				continue // it has been switched off
			}
		}
		// Numbers that signs hang from are the top of a crossword.
		isList := onlyNumbers.MatchString(text) && !(i+1 < len(p.withComments) && p.isSignsOnly(p.withComments[i+1]))
		if !isList && (!hasProse(text) || strings.HasPrefix(strings.ToLower(text), "sep=")) {
			continue
		}
		last := len(notes) - 1
		if last >= 0 && i > 0 && previous == p.withComments[i-1].number && len(notes[last].text) < longestNote && continues(notes[last].text, text, isList) {
			notes[last].text += " " + text
		} else {
			notes = append(notes, line{l.number, text})
		}
		previous = l.number
	}
	return append(notes, p.sideNotes...)
}

func (p *page) isSignsOnly(l line) bool {
	signs, _ := p.cursor(l).signs()
	return len(signs) > 0 && !isDecoration(l)
}

// continues reports whether a line goes on with the note above it.
func continues(note, next string, nextIsList bool) bool {
	if nextIsList {
		return hasProse(note) && (strings.HasSuffix(note, ":") || newClause(note).has(listLabels...))
	}
	first := []rune(next)[0]
	return hasProse(note) && !strings.ContainsAny(note[len(note)-1:], ".!?") && (unicode.IsLower(first) || unicode.IsDigit(first) && !numbered.MatchString(next))
}

var (
	onlyNumbers = regexp.MustCompile(`^[\[({]?-?\d[-\d\s,;|()\[\]{}]*\.?$`)
	numbered    = regexp.MustCompile(`^\d+[.)]`)
	sentenceEnd = regexp.MustCompile(`([^.])[.!?]+(\s|$)|;(\s*\pL)`)
	// spelledOutRange matches 1, 2, ..., 9, and shortRange matches 1-9 and 1..9.
	spelledOutRange = regexp.MustCompile(`\b([01]),\s*[12](?:,\s*\d)*,?\s*(?:\.\.+|…),?\s*(\d+)`)
	shortRange      = regexp.MustCompile(`(\d)(?:\s*(?:\.\.+|…|~|\bthrough to\b|\bthrough\b|\bthru\b|\bup to\b)\s*|-|\s+-\s+)(-?\d)`)
	thousands       = regexp.MustCompile(`( -?\d),(\d{3}(?:, |\.? *$| ))`)
	zeroDecimals    = regexp.MustCompile(`(\d)\.00?\b`)
	clauseWord      = regexp.MustCompile(`-?\d+(\.\d+)?|\pL+|[,(]`)
	plainSpellings  = strings.NewReplacer(
		"n't", " not", "n’t", " not", "cannot", "can not", "–", "-", "−", "-", "—", " , ", "non-", "not ", "nonnegative", "not negative",
		"re-use", "reuse", "×", " multiply ", "÷", " divide ", " x and ", " multiply and ", "* and ", " multiply and ", "->", " to ", "→", " to ",
	)
)

// plainNumbers rewrites the numbers of a range or a list as options take them: "1, 2, ..., 9" becomes
// 1..9, and 5.00 becomes 5. Where a comma and a space part the numbers, 1,200 is one number.
func plainNumbers(text string) string {
	text = spelledOutRange.ReplaceAllString(text, "$1..$2")
	if strings.Contains(text, ", ") {
		text = thousands.ReplaceAllString(text, "$1$2")
	}
	return zeroDecimals.ReplaceAllString(text, "$1")
}

// sentences cuts a note at its full stops.
func sentences(note string) []string {
	note = plainNumbers(note)
	note = shortRange.ReplaceAllString(strings.NewReplacer("–", "-", "−", "-").Replace(note), "$1 to $2")
	return strings.Split(sentenceEnd.ReplaceAllString(note, "$1\n$3"), "\n")
}

// clause is lower-case words with one space before and after each.
type clause string

func newClause(text string) clause { return joinWords(splitWords(text)) }

func splitWords(text string) []string {
	return clauseWord.FindAllString(plainSpellings.Replace(" "+strings.ToLower(text)), -1)
}

func joinWords(words []string) clause {
	words = slices.DeleteFunc(slices.Clone(words), func(word string) bool { return word == "," || word == "(" })
	return clause(" " + strings.Join(words, " ") + " ")
}

// clauses cuts a sentence where a new statement begins, so that a "not" is applied only to its own statement.
func clauses(sentence string) []clause {
	var all []clause
	words := splitWords(sentence)
	start := 0
	for i := 1; i < len(words); i++ {
		word := clause(" " + words[i] + " ")
		afterJoint := clause(" "+words[i-1]+" ").has(",", "(", "and", "then")
		begins := word.has("but", "so", "such", "until", "while", "without", "rather", "instead", "making") ||
			word.has("to") && i+1 < len(words) && clause(" "+words[i+1]+" ").has("make", "complete") ||
			afterJoint && word.has("no", "not", "never", "none", "do", "each", "every", "all", "use", "using", "with", "work*", "numbers", "digits",
				"you", "repeat*", "ignor*", "follow*", "remember*", "there", "the", "multipl*", "order", "from", "left", "keep*", "division*") &&
				!(word.has("division*") && joinWords(words[start:i]).has("multipl*"))
		if begins {
			all = append(all, joinWords(words[start:i]))
			start = i
		}
	}
	return append(all, joinWords(words[start:]))
}

// index returns where the first of the phrases to occur begins, or -1. A * at a phrase's end stands for any ending.
func (c clause) index(phrases ...string) int {
	first := -1
	for _, phrase := range phrases {
		stem, isStem := strings.CutSuffix(phrase, "*")
		if !isStem {
			stem += " "
		}
		at := strings.Index(string(c), " "+stem)
		if at >= 0 && (first < 0 || at < first) {
			first = at
		}
	}
	return first
}

func (c clause) has(phrases ...string) bool { return c.index(phrases...) >= 0 }

func (c clause) isNegated() bool {
	return c.has("no", "not", "never", "none", "nor", "neither", "nothing", "without", "avoid*", "forbid*", "ignor*", "regardless", "disregard*",
		"forget", "rather", "instead", "banned", "prohibited", "disallowed") && !c.has("not forget")
}

func (c clause) permits() bool {
	return c.has("may", "can", "might", "could", "allow*", "permitted", "ok", "okay", "fine", "possible", "with", "as often", "as many")
}
