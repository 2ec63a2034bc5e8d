package typed

import (
	"cmp"
	"slices"
	"strings"

	"crosslide/cross/exact"
	"crosslide/cross/lex"
	"crosslide/cross/options"
	"crosslide/cross/programmer"
)

// numbersLine is what the lines that begin with "numbers" say. They are read together, so that two which
// disagree are refused.
type numbersLine struct {
	number   int    // of the last of them
	text     string // as they were typed
	words    []string
	base     int
	list     []string // the bank
	listLine int
	isBank   bool   // the word bank says that the list is for the blanks alone
	results  string // exact.CrosswordWord, exact.TargetsWord, or "" to judge by the board
}

const longestNote = 4000 // bytes

var (
	numbersLabel = lazily(`(?i)^[(' ]*numbers[\s,;:=]*(-\s|from[\s,;])?`)
	// "Numbers to 20" is a heading, and so is "Numbers 11-20" if another line names the numbers.
	heading      = lazily(`^N\pL+ +(to +)?\d+( *(-|–|to) *\d+)?$`)
	namesNumbers = lazily(`(?i)\b(numbers|digits|integers)\W*(from |to |between )?\d`)
	// looseValue matches a value that stands apart from its option, and looseDash a dash that is only punctuation.
	looseValue   = lazily(`\b(mod|base)\s*=?\s*(\d)|\s*=\s*`)
	looseDash    = lazily(`\s[-–—]\s+(\pL\pL)`)
	listedNumber = lazily(`^[-–−]?(0x)?[\da-f]+(\.\d+)?$`)
	// rangeJoint matches a range, or a piece of one that was typed with spaces.
	rangeJoint = lazily(`^[^=]*(\.\.|…)|^(to|[-–−—])$|^[-–−]?\w+([-–−—]|to[-–−]?\d)`)
)

// takeNumbersLines reads the numbers lines, and leaves only their comments on the page. A line with other words
// than options and numbers is a title or a sentence, unless its .. or = shows it to be options with a slip in them.
func (p *page) takeNumbersLines() (n numbersLine, err error) {
	naming := slices.DeleteFunc(slices.Clone(p.lines), func(l line) bool { return !namesNumbers().MatchString(l.words) })
	for i, l := range p.lines {
		label := numbersLabel().FindString(l.words)
		isTitle := heading().MatchString(l.words) && (len(naming) > 1 || !anyRange().MatchString(normal(l.words)))
		// The line may be the start of a sentence whose next line takes some numbers out.
		hasException := label != "" && i+1 < len(p.lines) && p.lines[i+1].words != "" &&
			continues(l.words, p.lines[i+1].words, false) && speaksOfFewer().MatchString(normal(p.lines[i+1].words))
		if label == "" || l.words != p.trim(l.text) || isTitle || hasException {
			continue
		}
		if len(n.text)+len(l.words) > longestNote {
			return n, errorAt(l.number, "this numbers line is too long; expected one such as: numbers 1..9 distinct")
		}
		text, comment, _ := strings.Cut(l.words[len(label):], "#")
		if p.separator != 0 && !strings.Contains(text, "ops=") {
			text = strings.ReplaceAll(text, string(p.separator), " ")
		}
		words := optionWords(text)
		other := slices.IndexFunc(words, func(word string) bool { return !isOption(word) })
		switch {
		case !slices.ContainsFunc(words, func(word string) bool { return options.Import.Takes(word) && word != exact.BankWord }) && (len(words) == 0 || !p.printout.hasFrame):
		case other >= 0 && isSigns(words[other]) || isSigns(words[len(words)-1]):
			return n, errorAt(l.number, "the list has signs in it; Cross Numbers hides only numbers, so write the signs on the board and list only the numbers")
		case other < 0:
			n.number, n.text = l.number, n.text+l.words
			n.add(words)
			p.lines[i] = line{number: l.number, words: strings.TrimSpace(comment), afterEmpty: true}
		case strings.Contains(text, "..") || strings.Contains(text, "="):
			if _, isSentence := matchForms(normal(plainNumbers(label + text))); !isSentence {
				return n, errorAt(l.number, "expected a range, a list of numbers or an option such as distinct or java, found %s; put # before a remark", lex.Quote(words[other]))
			}
		}
	}
	if n.base <= 10 {
		n.list = slices.DeleteFunc(n.list, func(word string) bool { return word == "dec" }) // only beside hex is it a number
	}
	return n, nil
}

func isOption(word string) bool {
	isDate := strings.Contains(word, "/") && !strings.HasPrefix(word, "ops=")
	return word == exact.TargetsWord || listedNumber().MatchString(word) || !isDate && (options.New.Takes(word) || rangeJoint().MatchString(word))
}

// optionWords returns the words of a numbers line in lower case, without its punctuation.
func optionWords(text string) []string {
	text = looseDash().ReplaceAllString(looseValue().ReplaceAllString(plainNumbers(strings.ToLower(text)), "$1=$2"), " $1")
	var words []string
	for _, word := range strings.FieldsFunc(text, func(char rune) bool { return isPadding(char) || strings.ContainsRune("()[]{}", char) }) {
		last := len(words) - 1
		switch {
		case last >= 0 && strings.HasPrefix(words[last], "ops=") && isSigns(word):
			words[last] += word
		case word == "through":
			words = append(words, "to")
		case strings.HasSuffix(word, "..") || strings.HasPrefix(word, "ops="):
			words = append(words, word)
		case !slices.Contains([]string{":", "and", "inclusive"}, word):
			words = append(words, strings.TrimRight(word, ".:"))
		}
	}
	return words
}

func isSigns(word string) bool {
	return word != "" && !strings.ContainsFunc(word, func(char rune) bool { return programmer.Spelled(char) == nil })
}

// add sorts the words of one numbers line into options and a bank.
func (n *numbersLine) add(words []string) {
	var listed, others []string
	for _, word := range words {
		n.base = max(n.base, baseOf(word))
		switch {
		case word == exact.CrosswordWord || word == exact.TargetsWord:
			n.results = word
		case word == exact.BankWord:
			n.isBank = true
		case listedNumber().MatchString(word):
			listed = append(listed, word)
		default:
			others = append(others, word)
		}
	}
	// Beside a range, a number is the size or one end of the range.
	if slices.ContainsFunc(others, rangeJoint().MatchString) {
		n.words = append(n.words, slices.DeleteFunc(words, func(word string) bool { return word == n.results || word == exact.BankWord })...)
		return
	}
	n.words = append(n.words, others...)
	if listed != nil {
		n.list, n.listLine = append(n.list, listed...), n.number
	}
}

// baseOf returns the base that a word asks for, or 0.
func baseOf(word string) int {
	o, _ := options.Parse([]string{word})
	return o.Base
}

// base is needed before all else, since the board and the bank are written in it.
func (s source) base() int {
	base := 0
	for _, word := range s.words {
		base = cmp.Or(baseOf(word), base)
	}
	return cmp.Or(base, s.numbers.base, 10)
}
