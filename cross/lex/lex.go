// Package lex splits a typed line of Cross Numbers into numbers, signs and blanks. Both the reader of
// typed puzzles and calc use it, so that they accept the same spellings.
//
// A caller first passes the text through Plain, and then ranges over Scanner.Tokens. No text is an error
// here: what is not understood comes back as a Word or a Symbol, and Describe words it for a message.
package lex

import (
	"cmp"
	"fmt"
	"iter"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"

	"crosslide/cross"
	"crosslide/cross/programmer"
)

// Kind is what a token stands for.
type Kind uint8

// The kinds of token. A minus is always a Sign: only a parser can tell whether it negates.
const (
	End    Kind = iota // the zero Token, for parsers that run out of line
	Number             // has a Value
	Sign               // has an Op; / is integer division
	Blank
	Equals
	Open
	Close
	Word   // letters and digits that are no number
	Symbol // any other character
)

// Token is one piece of a line.
type Token struct {
	Kind  Kind
	Text  string
	Value int64
	Op    *cross.Operator
}

const (
	blanks    = "_?.#□☐▢◻⬜…"
	hexDigits = "0123456789abcdefABCDEF"
)

// RaisedDot is a times sign in much of Europe. It also fills the empty places of some crosswords.
const RaisedDot = "·"

// Scanner says how numbers are written.
type Scanner struct {
	Base int
	// ZeroTimes makes 0x3 three tokens, where it would be a number in hex.
	ZeroTimes bool
}

// Plain replaces the look-alikes that word processors and Asian keyboards give with ordinary characters.
func Plain(text string) string {
	return strings.Map(func(char rune) rune {
		switch {
		case char < utf8.RuneSelf:
			return char
		case unicode.In(char, unicode.Cf, unicode.Variation_Selector):
			return -1
		case unicode.IsSpace(char):
			return ' '
		case strings.ContainsRune("‐‑‒", char):
			return '-'
		case strings.ContainsRune("✕✖⨯∗⋅∙", char):
			return '×'
		}
		return cmp.Or(width.LookupRune(char).Folded(), char)
	}, text)
}

// Tokens yields the tokens of a Plain line.
func (s Scanner) Tokens(line string) iter.Seq[Token] {
	return func(yield func(Token) bool) {
		rest := strings.TrimLeftFunc(line, unicode.IsSpace)
		for more := true; more && rest != ""; {
			text := rest[:wordLength(rest)]
			if text == "" {
				token := punctuation(rest)
				text = token.Text
				more = yield(token)
			} else {
				more = s.yieldWord(text, yield)
			}
			rest = strings.TrimLeftFunc(rest[len(text):], unicode.IsSpace)
		}
	}
}

// wordLength measures a run of letters and digits. A point or comma between digits belongs to it.
func wordLength(text string) int {
	for i, char := range text {
		inNumber := (char == '.' || char == ',') && i > 0 && isDigit(text[i-1]) && i+1 < len(text) && isDigit(text[i+1])
		if !inNumber && !unicode.IsLetter(char) && !unicode.IsDigit(char) {
			return i
		}
	}
	return len(text)
}

func isDigit(char byte) bool { return '0' <= char && char <= '9' }

// punctuation reads the token at the start of text, which is no letter or digit.
func punctuation(text string) Token {
	char, size := utf8.DecodeRuneInString(text)
	token := Token{Kind: Symbol, Text: text[:size], Op: programmer.Spelled(char)}
	switch {
	case token.Op != nil:
		token.Kind = Sign
	case token.Text == RaisedDot:
		token.Kind, token.Op = Sign, cross.Times
	case strings.ContainsRune(blanks, char):
		token.Kind = Blank
		token.Text = text[:len(text)-len(strings.TrimLeft(text, token.Text))] // ___ is one blank
	case char == '=':
		token.Kind = Equals
	case char == '(' || char == '[':
		token.Kind = Open
	case char == ')' || char == ']':
		token.Kind = Close
	}
	return token
}

// yieldWord yields a word such as 3x4 as numbers and times signs, or whole if any piece is neither.
func (s Scanner) yieldWord(word string, yield func(Token) bool) bool {
	for rest := word; rest != ""; {
		piece := s.piece(rest)
		if piece.Kind == Word {
			return yield(Token{Kind: Word, Text: word})
		}
		rest = rest[len(piece.Text):]
	}
	for rest := word; rest != ""; {
		piece := s.piece(rest)
		if !yield(piece) {
			return false
		}
		rest = rest[len(piece.Text):]
	}
	return true
}

// piece reads the number or times sign at the start of a word.
func (s Scanner) piece(word string) Token {
	start := 0
	if !s.ZeroTimes && len(word) > 2 && strings.EqualFold(word[:2], "0x") && strings.IndexByte(hexDigits, word[2]) >= 0 {
		start = 2
	}
	end := len(word)
	at := strings.IndexAny(word[start:], "xX")
	if at >= 0 {
		end = start + at
	}
	if end == 0 {
		return Token{Kind: Sign, Text: word[:1], Op: cross.Times}
	}
	value, err := cross.ParseNumber(bareDigits(word[:end]), s.Base)
	if err != nil {
		return Token{Kind: Word}
	}
	return Token{Kind: Number, Text: word[:end], Value: value}
}

// bareDigits drops what a spreadsheet adds to a whole number: 1,234.00 is 1234. It leaves 1.000
// alone, which is a thousand in some countries.
func bareDigits(number string) string {
	at := strings.LastIndexAny(number, ".,")
	if at >= 0 && (number[at+1:] == "0" || number[at+1:] == "00") {
		number = number[:at]
	}
	groups := strings.Split(number, ",")
	for i, group := range groups {
		if len(group) > 3 || i > 0 && len(group) < 3 || i == 0 && strings.HasPrefix(group, "0") {
			return number
		}
	}
	return strings.Join(groups, "")
}

// decimalPlaces matches a number with a point or comma that cannot be one between thousands.
var decimalPlaces = regexp.MustCompile(`^\d+[.,]\d\d?$`)

// Describe says what a token is, for "expected ..., found ...".
func (s Scanner) Describe(t Token) string {
	switch {
	case t.Kind == End:
		return "the end of the line"
	case t.Text == string(utf8.RuneError) || !utf8.ValidString(t.Text):
		return "a character that is not UTF-8; save the text as UTF-8"
	case t.Kind != Word:
		return Quote(t.Text)
	case decimalPlaces.MatchString(t.Text):
		return Quote(t.Text) + "; Cross Numbers plays only whole numbers, not tenths or other decimal fractions"
	case strings.Trim(t.Text, "0123456789.,") == "" && strings.ContainsAny(t.Text, ".,"):
		return Quote(t.Text) + "; write a whole number, with no point or comma"
	case strings.Trim(strings.TrimPrefix(strings.ToLower(t.Text), "0x"), hexDigits[:16]) != "":
		return Quote(t.Text)
	case strings.Trim(strings.ToLower(t.Text), hexDigits[:s.Base]) == "":
		return Quote(t.Text) + ", which is too large a number"
	}
	return Quote(t.Text) + ", which is not a number in " + cross.BaseName(s.Base)
}

// Quote makes typed text safe and short enough for a message.
func Quote(text string) string {
	const maxLength = 40 // characters
	if start := fmt.Sprintf("%.*s", maxLength, text); start != text {
		text = start + "..."
	}
	return strconv.Quote(text)
}
