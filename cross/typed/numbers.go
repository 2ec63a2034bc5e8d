package typed

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"crosslide/cross"
	"crosslide/cross/lex"
	"crosslide/cross/options"
	"crosslide/cross/programmer"
)

const (
	numbersWord        = "numbers"
	longestNumbersLine = 4000 // bytes
	maxNumbersLines    = 8    // they are read together, so that two which disagree are refused
)

// isNumbersLine tells "Numbers: 1 to 9" from a title such as "Numbers in a square".
func isNumbersLine(text string) bool {
	text = strings.TrimLeft(text, "(|' ")
	if len(text) < len(numbersWord) || !strings.EqualFold(text[:len(numbersWord)], numbersWord) {
		return false
	}
	if len(text) > longestNumbersLine {
		return true // to be refused, since it may hold options
	}
	words := optionWords(text)
	if len(words) == 0 {
		return false
	}
	if slices.Contains([]string{crosswordWord, bankWord, "within"}, words[0]) {
		return strings.ContainsAny(text, "0123456789") // "Numbers crossword" is a title
	}
	_, err := options.Parse(words[:1])
	_, unknown := errors.AsType[options.UnknownWordError](err)
	return !unknown || strings.ContainsAny(words[0], "0123456789") ||
		slices.ContainsFunc(words, func(word string) bool { return strings.Contains(strings.Trim(word, "."), "..") })
}

// optionWords returns the words of a numbers line as options.Parse takes them.
func optionWords(text string) []string {
	text = strings.TrimLeft(strings.ToLower(text), "(|' ")
	text = strings.TrimLeft(strings.TrimPrefix(text, numbersWord), ":=| \t")
	var words []string
	for _, word := range strings.FieldsFunc(text, func(char rune) bool { return isPadding(char) || strings.ContainsRune("()[]{}", char) }) {
		last := len(words) - 1
		switch {
		case strings.HasPrefix(word, "#"):
			return plainWords(words)
		case last >= 0 && strings.HasPrefix(words[last], "ops=") && isSigns(word):
			words[last] += word
		case strings.HasSuffix(word, "..") || strings.HasPrefix(word, "seed="):
			words = append(words, word)
		default:
			words = append(words, strings.TrimSuffix(word, "."))
		}
	}
	return plainWords(words)
}

func isDash(word string) bool { return strings.Trim(word, cross.Minus.Spellings) == "" }

func isSigns(word string) bool {
	return !strings.ContainsFunc(word, func(char rune) bool { return programmer.Spelled(char) == nil })
}

// plainWords turns the phrases that stand under printed puzzles into option words.
func plainWords(words []string) []string {
	words = slices.DeleteFunc(words, func(word string) bool {
		return slices.Contains([]string{"from", "use", "used", "only", "exactly", "number", "inclusive"}, word)
	})
	// Two spaces between words give each phrase its own space on either side.
	text := " " + strings.Join(words, "  ") + " "
	for _, phrase := range [][2]string{
		{" through ", " to "}, {" no  repeats ", " distinct "}, {" each  once ", " distinct "}, {" once  each ", " distinct "},
		{" all  different ", " distinct "}, {" repeats  allowed ", " repeats "}, {" may  repeat ", " repeats "},
		{"  =", "="}, {"=  ", "="}, {" mod  ", " mod="}, {" base  ", " base="},
	} {
		text = strings.ReplaceAll(text, phrase[0], phrase[1])
	}
	words = strings.Fields(text)
	if len(words) > 1 && isDash(words[0]) {
		words = words[1:]
	}
	// A dash before an option is punctuation, as in "1 to 9 - distinct".
	for i := len(words) - 1; i > 0; i-- {
		if isDash(words[i-1]) && slices.Contains(options.New.Vocabulary(), words[i]) {
			words = slices.Delete(words, i-1, i)
		}
	}
	return words
}

// settings is all that the text and the command's words say besides the board.
type settings struct {
	options.Options
	bank     []int
	bankLine int
	// exactBank says that the bank is for the blanks alone, even if it seems to list the givens too.
	exactBank bool
	results   string // crosswordWord, targetsWord, or "" to judge by the board
}

// The words that only a numbers line takes. The last two say what a number after = is, if it is on no other line.
const (
	bankWord      = "bank"
	crosswordWord = "crossword" // it is a square
	targetsWord   = "targets"   // it is a target, unless it is in square brackets
)

// settings reads the numbers lines, and then the words over them.
func (p *page) settings(words []string) (settings, error) {
	var s settings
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
	}
	// The base comes first, since a range or a bank may be written in it.
	start := options.Options{Base: lastBase(append(slices.Concat(lineWords...), words...))}
	s.Options = start
	var all []string
	for i, l := range p.numbersLines {
		rest, err := s.takeOwnWords(lineWords[i], l.number)
		if err != nil {
			return s, err
		}
		all = append(all, rest...)
		s.Options, err = start.Override(all)
		if unknown, ok := errors.AsType[options.UnknownWordError](err); ok {
			return s, errorAt(l.number, "expected a range, a list of numbers or an option such as distinct or java, found %s; put # before a remark", lex.Quote(unknown.Word))
		}
		if err != nil {
			return s, errorAt(l.number, "%v", err)
		}
	}
	rangeInText := s.Range
	var err error
	s.Options, err = s.Override(words)
	if s.Range != rangeInText {
		s.bank = nil
	}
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

func (s settings) base() int { return cmp.Or(s.Base, 10) }

// takeOwnWords reads the words of a numbers line that are no options of new, and returns the others.
func (s *settings) takeOwnWords(words []string, lineNumber int) ([]string, error) {
	var rest, listed []string
	for _, word := range words {
		switch word {
		case crosswordWord, targetsWord:
			s.results = word
		case bankWord, bankWord + ":":
			s.exactBank = true
		default:
			rest = append(rest, word)
		}
	}
	var others []string
	for _, word := range rest {
		if s.isNumber(word) {
			listed = append(listed, word)
		} else if word != "and" {
			others = append(others, word)
		}
	}
	// Beside a range, a number is the size or one end of the range. So is a number alone.
	if slices.ContainsFunc(others, isPartOfRange) || len(listed) == 0 || len(listed) == 1 && !s.exactBank {
		return rest, nil
	}
	return others, s.addToBank(listed, lineNumber)
}

func (s settings) isNumber(word string) bool {
	_, err := cross.ParseNumber(word, s.base())
	return err == nil && word != "dec" // which is also a number in hex
}

func isPartOfRange(word string) bool {
	o, _ := options.Parse([]string{word})
	hasJoint := strings.Contains(word, "..") || strings.Contains(word, "…") || strings.HasSuffix(word, "-")
	return o.Range != nil || word == "to" || isDash(word) || hasJoint && !strings.Contains(word, "=")
}

// addToBank takes words that are all numbers.
func (s *settings) addToBank(words []string, lineNumber int) error {
	for _, word := range words {
		n, _ := cross.ParseNumber(word, s.base())
		if max(n, -n) > cross.MaxNumber {
			return errorAt(lineNumber, "numbers lie within -9,999..9,999, and %s does not", word)
		}
		s.bank = append(s.bank, int(n))
	}
	s.bankLine = lineNumber
	return nil
}
