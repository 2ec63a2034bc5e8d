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

// isOption reports whether a word, with these after it, chooses an order, a modulus, a base or signs.
func isOption(word string, after []string) bool {
	switch key, _, _ := strings.Cut(strings.ToLower(word), "="); key {
	case "java", "precedence", "written", "programmer", "mod", "base", "ops":
		return true
	case "dec":
		// It is also a number in hex, so it is an option only where the line can begin after it.
		return strings.EqualFold(word, key) && len(after) > 0 && beginsLine(after[0])
	}
	_, numberErr := cross.ParseNumber(word, 10)
	_, baseErr := options.ParseBase(word)
	return baseErr == nil && numberErr != nil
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
