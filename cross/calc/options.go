package calc

import (
	"strings"

	"crosslide/cross"
	"crosslide/cross/lex"
	"crosslide/cross/options"
)

// SplitOptions parts the leading option words of "java mod=16 hex A + 3" from the line.
func SplitOptions(words []string) (optionWords, lineWords []string) {
	count := 0
	for count < len(words) && isOption(words[count], words[count+1:]) {
		count++
	}
	return words[:count:count], words[count:]
}

// isOption reports whether a word, with these after it, is an option that calc takes, or the range of its blanks.
func isOption(word string, after []string) bool {
	if strings.EqualFold(word, "dec") {
		// It is also a number in hex, so it is an option only where the line can begin after it.
		return len(after) > 0 && beginsLine(after[0])
	}
	return options.Calc.Takes(word) || strings.Contains(word, "..") && !strings.Contains(word, "...") && len(after) > 0
}

func beginsLine(word string) bool {
	for t := range (lex.Scanner{Base: 10}).Tokens(lex.Plain(word)) {
		if t.Kind == lex.Sign {
			return t.Op.Unary || t.Op == cross.Minus && t.Text != word
		}
		return t.Kind != lex.Equals
	}
	return false
}
