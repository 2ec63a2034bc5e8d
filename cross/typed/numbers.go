package typed

import (
	"errors"
	"slices"
	"strings"

	"crosslide/cross"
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
func optionWords(text string) []string { return plainWords(rawWords(text)) }

// rawWords returns the words of a numbers line in lower case, without its punctuation or its comment.
func rawWords(text string) []string {
	text = plainNumbers(text)
	text = strings.TrimLeft(strings.ToLower(text), "(|' ")
	text = strings.TrimLeft(strings.TrimPrefix(text, numbersWord), ":=| \t")
	var words []string
	for _, word := range strings.FieldsFunc(text, func(char rune) bool { return isPadding(char) || strings.ContainsRune("()[]{}", char) }) {
		last := len(words) - 1
		switch {
		case strings.HasPrefix(word, "#"):
			return words
		case last >= 0 && strings.HasPrefix(words[last], "ops=") && isSigns(word):
			words[last] += word
		case word == ":":
		case strings.HasSuffix(word, "..") || strings.HasPrefix(word, "seed="):
			words = append(words, word)
		default:
			words = append(words, strings.TrimRight(word, ".:"))
		}
	}
	return words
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
