package cross

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"
)

var (
	prefixBases = map[string]int{"0x": 16, "0o": 8, "0b": 2}
	baseNames   = map[int]string{2: "binary", 8: "octal", 10: "decimal", 16: "hex"}
)

// FormatNumber writes n in a base from 2 to 16.
func FormatNumber[N int | int64](n N, base int) string {
	return strings.ToUpper(strconv.FormatInt(int64(n), base))
}

// ParseNumber reads a word in a base. The prefixes 0x, 0o and 0b work wherever the word is not
// already a number in that base.
func ParseNumber(word string, base int) (int64, error) {
	digits := strings.ToLower(word)
	sign := int64(1)
	if first, size := utf8.DecodeRuneInString(digits); strings.ContainsRune(Minus.Spellings, first) {
		digits, sign = digits[size:], -1
	}
	n, err := strconv.ParseUint(digits, base, 63)
	if err != nil && len(digits) > 2 && prefixBases[digits[:2]] != 0 {
		n, err = strconv.ParseUint(digits[2:], prefixBases[digits[:2]], 63)
	}
	switch {
	case errors.Is(err, strconv.ErrRange):
		return 0, fmt.Errorf("%q is too large a number", word)
	case err != nil && base == 10:
		return 0, fmt.Errorf("%q is not a number", word)
	case err != nil:
		return 0, fmt.Errorf("%q is not a number in %s", word, BaseName(base))
	}
	return sign * int64(n), nil
}

// BaseName returns "hex", "binary", "base 7" and so on.
func BaseName(base int) string { return cmp.Or(baseNames[base], "base "+strconv.Itoa(base)) }

// AfterSign brackets a written number if it is negative, so that two signs never meet: 5 - (-14).
func AfterSign(number string) string {
	if strings.HasPrefix(number, "-") {
		return "(" + number + ")"
	}
	return number
}
