package typed

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"crosslide/cross"
	"crosslide/cross/lex"
	"crosslide/cross/options"
)

// settings is all that the text and the command's words say besides the board.
type settings struct {
	options.Options
	stated *stated
	// spelledOut is the option words that were typed as such, and not read from a phrase.
	spelledOut   []string
	rangeInWords bool // the command's words give the range, so no list in the text is the bank

	bank    list   // from the numbers line
	results string // crosswordWord, targetsWord, or "" to judge by the board
}

// The words that only a numbers line takes. The last two say what a number after = is, if it is on no other line.
const (
	bankWord      = "bank"      // the list is for the blanks alone, even if it is one number or seems to list the givens
	crosswordWord = "crossword" // it is a square
	targetsWord   = "targets"   // it is a target, unless it is in square brackets
)

func (s settings) base() int { return cmp.Or(s.Base, 10) }

func (s settings) says(word string) bool { return slices.Contains(s.spelledOut, word) }

// settings reads the sentences, the numbers lines over them, and the command's words over both.
func (p *page) settings(words []string) (settings, error) {
	s := settings{spelledOut: strings.Fields(strings.ToLower(strings.Join(words, " ")))}
	if len(p.withComments)+len(p.numbersLines) > maxLines {
		return s, errorAt(0, "it has more than %d lines of text; keep one puzzle to a file", maxLines)
	}
	if p.printout.rulesAreCut {
		return s, errorAt(0, "the rules under the board are cut off or changed; copy them whole, or write a numbers line in their place")
	}
	lineWords := make([][]string, len(p.numbersLines))
	for i, l := range p.numbersLines {
		if i == maxNumbersLines {
			return s, errorAt(l.number, "too many numbers lines; put the options on one")
		}
		if len(l.text) > longestNumbersLine {
			return s, errorAt(l.number, "this numbers line is too long; expected one such as: numbers 1..9 distinct")
		}
		if p.separator != 0 {
			l.text = strings.ReplaceAll(l.text, string(p.separator), " ")
		}
		lineWords[i] = optionWords(l.text)
		s.spelledOut = append(s.spelledOut, rawWords(l.text)...)
	}
	// The base comes first, since a range or a bank may be written in it.
	s.Base = lastBase(append(slices.Concat(lineWords...), words...))
	p.setBase(s.base())
	notes := p.notes()
	for i, l := range p.numbersLines {
		var note string
		lineWords[i], note = s.splitNumbersLine(l, lineWords[i])
		notes = append(notes, line{l.number, note})
	}
	s.stated = readNotes(notes)
	if s.stated.fault != nil {
		return s, s.stated.fault
	}
	s.Distinct = s.stated.repeats.word == "distinct"
	s.Java = s.stated.order.word == "java"
	start := s.Options
	for i, l := range p.numbersLines {
		var err error
		s.Options, err = start.Override(slices.Concat(lineWords[:i+1]...))
		if unknown, ok := errors.AsType[options.UnknownWordError](err); ok {
			return s, errorAt(l.number, "expected a range, a list of numbers or an option such as distinct or java, found %s; put # before a remark", lex.Quote(unknown.Word))
		}
		if err != nil {
			return s, errorAt(l.number, "%v", err)
		}
	}
	if slices.Contains(slices.Concat(lineWords...), "repeats") {
		s.spelledOut = append(s.spelledOut, "repeats")
	}
	rangeInText := s.Range
	var err error
	s.Options, err = s.Override(words)
	s.rangeInWords = s.Range != rangeInText
	s.Range = cmp.Or(s.Range, s.stated.numberRange)
	return s, err
}

// lastBase returns the base that the last such word asks for, or 0.
func lastBase(words []string) int {
	for _, word := range slices.Backward(words) {
		o, err := options.Parse([]string{word})
		if err == nil && o.Base != 0 {
			return o.Base
		}
	}
	return 0
}

// splitNumbersLine takes the bank from a numbers line, and returns the line's option words and its prose.
// The prose is its comment, or the whole line if that is a sentence: "Numbers 1 to 9 are each used once."
func (s *settings) splitNumbersLine(l line, words []string) (optionWords []string, note string) {
	_, note, _ = strings.Cut(l.text, "#")
	var rest, listed, others []string
	for _, word := range words {
		switch {
		case word == crosswordWord || word == targetsWord:
			s.results = word
		case word == bankWord || word == "and":
		case s.isNumber(word):
			listed = append(listed, word)
			rest = append(rest, word)
		default:
			others = append(others, word)
			rest = append(rest, word)
		}
	}
	if slices.ContainsFunc(others, isSentenceWord) {
		return slices.DeleteFunc(others, func(word string) bool { return !isOnlyAnOption(word) }), l.text
	}
	// Beside a range, a number is the size or one end of the range. A number alone is the size too.
	if slices.ContainsFunc(others, isPartOfRange) || len(listed) == 0 || len(listed) == 1 && !s.says(bankWord) {
		return rest, note
	}
	s.bank = list{append(s.bank.numbers, listed...), l.number, true}
	return others, note
}

func (s settings) isNumber(word string) bool {
	_, err := cross.ParseNumber(word, s.base())
	// A fraction is taken too, to be refused as one. The word dec is also a number in hex.
	return err == nil && word != "dec" || word != "" && anyNumber.FindString(word) == word && strings.Contains(word, ".")
}

// isSentenceWord reports whether a word shows a numbers line to be a sentence, and not options with a slip in them.
func isSentenceWord(word string) bool {
	return newClause(word).has("are", "is", "be", "the", "must", "may", "can", "no", "not", "none", "never", "each", "all", "once", "with", "without",
		"in", "before", "left", "work", "between", "of")
}

// isOnlyAnOption reports whether a word is an option that no sentence would use in another sense.
func isOnlyAnOption(word string) bool {
	return strings.Contains(word, "=") || lastBase([]string{word}) != 0 && word != "decimal" || word == "java" || word == "programmer"
}

func isPartOfRange(word string) bool {
	o, _ := options.Parse([]string{word})
	hasJoint := strings.Contains(word, "..") || strings.Contains(word, "…") || strings.HasSuffix(word, "-")
	return o.Range != nil || word == "to" || isDash(word) || hasJoint && !strings.Contains(word, "=")
}
