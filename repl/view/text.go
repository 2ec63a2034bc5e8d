package view

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Unprintable reports whether a character could steer a terminal or reorder the text around it.
func Unprintable(char rune) bool {
	if char < utf8.RuneSelf {
		return char < ' ' || char == 0x7f
	}
	return unicode.In(char, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control)
}

// Clean writes control characters as escapes, so that users' text stays text.
func Clean(text string) string {
	if !strings.ContainsFunc(text, Unprintable) && utf8.ValidString(text) {
		return text
	}
	var clean strings.Builder
	for _, char := range text {
		switch {
		case char == '\t':
			clean.WriteByte(' ')
		case Unprintable(char):
			clean.WriteString(strings.Trim(strconv.QuoteRuneToASCII(char), "'"))
		default:
			clean.WriteRune(char)
		}
	}
	return clean.String()
}

// Count writes "1 hint" or "3 hints".
func Count(n int, thing string) string {
	if n == 1 {
		return "1 " + thing
	}
	return strconv.Itoa(n) + " " + thing + "s"
}

// List writes "1, 2 or 3", with that or another conjunction.
func List[T any](items []T, conjunction string) string {
	var list strings.Builder
	for i, item := range items {
		if i > 0 && i == len(items)-1 {
			list.WriteString(" " + conjunction + " ")
		} else if i > 0 {
			list.WriteString(", ")
		}
		fmt.Fprint(&list, item)
	}
	return list.String()
}

// Capital starts a text with a capital letter.
func Capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	return strings.ToUpper(string(first)[:size]) + text[size:]
}

// OnOff writes the state of a switch.
func OnOff(on bool) string {
	if on {
		return "on"
	}
	return "off"
}
