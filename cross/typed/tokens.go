package typed

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"crosslide/cross"
	"crosslide/cross/lex"
)

// maxTokens is more than any line of a grid holds. Reading no further keeps junk cheap.
const maxTokens = 16 * cross.MaxSize

// token is a lex.Token with its place in the line.
type token struct {
	lex.Token
	start, end int  // in bytes, with any brackets
	cell       int  // how many separators stand before it in the line
	startsCell bool // a separator stands just before it
	afterGap   bool // an empty cell stands just before it
	bracket    byte // ( or [ if it is written in brackets
	letter     bool // it is a Word, such as a or b2, that may name a blank
}

// tokens returns those of a line, without its comment. The caller must not change them.
func (p *page) tokens(l line) []token {
	tokens, ok := p.scanned[l.number]
	if !ok {
		tokens = p.scan(l)
		p.scanned[l.number] = tokens
	}
	return tokens
}

func (p *page) scan(l line) []token {
	tokens := make([]token, 0, min(maxTokens, len(l.text)/2+1))
	gap := false
	end := 0
	for i, cell := range p.cells(l.text) {
		first := true
		for lexed := range p.scanner.Tokens(unquote(cell)) {
			if len(tokens) == maxTokens {
				return withoutComment(tokens)
			}
			start := end + max(0, strings.Index(l.text[end:], lexed.Text))
			end = min(start+len(lexed.Text), len(l.text))
			t := token{Token: lexed, start: start, end: end, cell: i, startsCell: first && i > 0, afterGap: first && gap}
			t.letter = p.scanner.Base <= 10 && t.Kind == lex.Word && isLetterName(t.Text)
			tokens = closeBox(append(tokens, t))
			first = false
		}
		gap = first
	}
	tokens = withoutComment(tokens)
	if p.scanner.Base <= 10 {
		markLetterX(tokens)
	}
	return tokens
}

// isLetterName reports whether a word is one letter, perhaps with a number after it.
func isLetterName(word string) bool {
	first, size := utf8.DecodeRuneInString(word)
	return unicode.IsLetter(first) && digitsAt(word[size:]) == len(word)-size
}

// markLetterX makes a letter of each x that stands where a square must, as in x + y = 7.
func markLetterX(tokens []token) {
	if count(tokens, lex.Number)+countLetters(tokens) == 0 {
		return // a row of signs
	}
	isSign := func(t token) bool { return t.Kind == lex.Sign || t.Kind == lex.Equals }
	isX := func(t token) bool { return strings.EqualFold(t.Text, "x") }
	for i, t := range tokens {
		var next token
		if i+1 < len(tokens) {
			next = tokens[i+1]
		}
		if !isX(t) || next.afterGap || !isSign(next) && next.Kind != lex.End {
			continue
		}
		squareIsDue := !t.afterGap && (i == 0 || isSign(tokens[i-1]))
		// A times sign may stand before a minus, a ! or the letter x, but before no other sign.
		cannotBeSign := next.Kind == lex.Equals || next.Kind == lex.Sign && next.Op != cross.Minus && !next.Op.Unary && !isX(next)
		standsApart := i > 0 && (t.startsCell || t.start-tokens[i-1].end > 1)
		if squareIsDue || cannotBeSign && standsApart {
			tokens[i].Token = lex.Token{Kind: lex.Word, Text: t.Text}
			tokens[i].letter = true
		}
	}
}

// unquote undoes the two ways of keeping a spreadsheet from taking a sign for a formula: '+ and ="+".
func unquote(cell string) string {
	cell = strings.TrimFunc(cell, func(char rune) bool { return unicode.IsSpace(char) || char == endOfFile })
	if len(cell) > 2 && strings.HasPrefix(cell, `="`) {
		cell = cell[1:]
	}
	return strings.Trim(cell, `"'`)
}

// closeBox drops the brackets round one square, if the last token closes them: [ ], [_], [a], (5) or (-5).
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
	opening := tokens[open]
	closing := tokens[last]
	inside := tokens[open+1 : last]
	switch {
	case len(inside) == 0:
		tokens[open].Token = lex.Token{Kind: lex.Blank, Text: opening.Text + closing.Text}
		tokens[open].end = closing.end
		return tokens[:open+1]
	case len(inside) == 1 && (inside[0].Kind == lex.Blank || inside[0].Kind == lex.Number || inside[0].letter),
		len(inside) == 2 && inside[0].Op == cross.Minus && inside[1].Kind == lex.Number:
		inside[0].start = opening.start
		inside[0].startsCell = opening.startsCell
		inside[0].afterGap = opening.afterGap
		inside[0].bracket = opening.Text[0]
		inside[len(inside)-1].end = closing.end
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

// isFiller reports whether a token may only be there to fill a place that has no square or sign.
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

func countLetters(tokens []token) int {
	n := 0
	for _, t := range tokens {
		if t.letter {
			n++
		}
	}
	return n
}
