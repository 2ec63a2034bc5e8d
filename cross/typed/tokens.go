package typed

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"crosslide/cross"
	"crosslide/cross/lex"
)

// mostTokens is more than any line of a grid holds. Reading no further keeps junk cheap.
const mostTokens = 16 * cross.MaxSize

// token is a lex.Token with its place among the cells.
type token struct {
	lex.Token
	startsCell bool // a separator stands before it
	afterGap   bool // so does an empty cell
}

// tokens reads a line, without its comment.
func (p *page) tokens(l line) []token {
	var tokens []token
	gap := false
	for i, cell := range p.cells(l.text) {
		first := true
		for t := range p.scanner.Tokens(unquote(cell)) {
			if len(tokens) == mostTokens {
				return withoutComment(tokens)
			}
			tokens = closeBox(append(tokens, token{t, first && i > 0, first && gap}))
			first = false
		}
		gap = first
	}
	return withoutComment(tokens)
}

// unquote undoes the two ways of keeping a spreadsheet from taking a sign for a formula: '+ and ="+".
func unquote(cell string) string {
	cell = strings.TrimFunc(cell, func(char rune) bool { return unicode.IsSpace(char) || char == endOfFile })
	if len(cell) > 2 && strings.HasPrefix(cell, `="`) {
		cell = cell[1:]
	}
	return strings.Trim(cell, `"'`)
}

// closeBox makes one square of a box that the last token closes: [ ], [_], [5] or (-5).
// It leaves (5), which accountants write for -5.
func closeBox(tokens []token) []token {
	last := len(tokens) - 1
	if tokens[last].Kind != lex.Close {
		return tokens
	}
	open := last - 1
	for open >= 0 && tokens[open].Kind != lex.Open {
		open--
	}
	if open < 0 {
		return tokens
	}
	switch inside := tokens[open+1 : last]; {
	case len(inside) == 0:
		tokens[open].Token = lex.Token{Kind: lex.Blank, Text: tokens[open].Text + tokens[last].Text}
		return tokens[:open+1]
	case len(inside) == 1 && inside[0].Kind == lex.Blank,
		len(inside) == 1 && inside[0].Kind == lex.Number && tokens[open].Text == "[",
		len(inside) == 2 && inside[0].Op == cross.Minus && inside[1].Kind == lex.Number:
		inside[0].startsCell, inside[0].afterGap = tokens[open].startsCell, tokens[open].afterGap
		return slices.Delete(tokens[:last], open, open+1)
	}
	return tokens
}

// withoutComment cuts at a # that is followed by words, and so is no blank.
func withoutComment(tokens []token) []token {
	word := slices.IndexFunc(tokens, func(t token) bool { return t.Kind == lex.Word })
	for i := word - 1; i >= 0 && tokens[i].Kind != lex.Sign && tokens[i].Kind != lex.Equals; i-- {
		if strings.HasPrefix(tokens[i].Text, "#") {
			return tokens[:i]
		}
	}
	return tokens
}

// isFiller reports whether a token may stand for the dead square between two signs.
func isFiller(t token) bool {
	char, _ := utf8.DecodeRuneInString(t.Text)
	return t.Kind == lex.Blank || t.Kind == lex.Symbol && strings.ContainsRune("■█▓▒░▪◼⬛●•·@", char)
}

func count(tokens []token, kind lex.Kind) int {
	n := 0
	for _, t := range tokens {
		if t.Kind == kind {
			n++
		}
	}
	return n
}
