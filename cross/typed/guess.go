package typed

import (
	"slices"

	"crosslide/cross/lex"
)

// A text with a slip in it holds no grid that reads to its end. This file guesses where the grid
// was meant to begin and end, only ever to word an error or to end a paste.

// diagnose names the fault in a text that holds no sound grid.
func (p *page) diagnose() error {
	start := p.likelyStart()
	if start >= 0 {
		if _, _, err := p.readGrid(p.topOf(start)); err != nil {
			return err
		}
	}
	return errorAt(0, "found no puzzle; expected rows such as _ + _ x _ = 15 with rows of signs between them, and the column targets below")
}

// likelyStart returns the index of the line that was most likely meant as the first row, or -1.
func (p *page) likelyStart() int {
	fallback := -1
	for i, l := range p.lines {
		tokens := p.tokens(l)
		signs, rowLike := count(tokens, lex.Sign), isRowLike(tokens)
		if signs == 0 && !rowLike {
			continue
		}
		below := p.signsOn(i + 1)
		hasGap := slices.ContainsFunc(tokens[1:], func(t token) bool { return t.afterGap })
		switch {
		case rowLike && (hasGap || count(tokens, lex.Blank)+count(tokens, lex.Equals) > 0),
			below == signs+1 && (hasGap || count(tokens, lex.Equals) > 0):
			return i
		case rowLike && below > 0 && fallback < 0:
			fallback = i
		}
	}
	return fallback
}

// topOf climbs from a row to any above it that are too garbled to be known by themselves.
func (p *page) topOf(start int) int {
	size := p.signsOn(start + 1)
	for start >= 2 && size >= 2 && p.signsOn(start-1) == size && count(p.tokens(p.lines[start-2]), lex.Sign) >= size-1 {
		start -= 2
	}
	return start
}

// isRowLike reports whether tokens are a row of squares, perhaps with a slip in it, and not prose.
func isRowLike(tokens []token) bool {
	squares := count(tokens, lex.Number) + count(tokens, lex.Blank) + countLetters(tokens)
	words := count(tokens, lex.Word) - countLetters(tokens)
	for _, t := range tokens {
		if t.afterGap {
			squares++
		}
	}
	signs := count(tokens, lex.Sign) + count(tokens, lex.Equals)
	hasTarget := count(tokens, lex.Number)+count(tokens, lex.Equals) > 0 || len(tokens) == maxTokens
	return signs > 0 && squares >= 2 && (hasTarget || squares > signs) && 3*words < signs+squares
}

// isMeantAsRow reports whether tokens are so like a row of the puzzle that they cannot be a title or a note.
func isMeantAsRow(tokens []token) bool {
	hasBlank := slices.ContainsFunc(tokens, func(t token) bool { return t.Kind == lex.Blank || t.afterGap && t.Kind == lex.Sign })
	return hasBlank && isRowLike(tokens) && (tokens[0].Kind != lex.Word || tokens[0].letter)
}

// reachesTargets reports whether a line of numbers alone follows two rows with signs between them.
func (p *page) reachesTargets() bool {
	joined := false
	for i, l := range p.lines {
		c := p.cursor(l)
		targets, _ := c.targets()
		// Under signs, 9 - 2 - 3 4 is a row.
		if isRowLike(c.tokens) && p.signsOn(i-1) > 0 {
			joined = joined || i >= 2 && isRowLike(p.tokens(p.lines[i-2]))
		} else if joined && len(targets) >= 2 {
			return true
		}
	}
	return false
}

// findMissingSign looks for a ? that stands where a sign belongs: between two squares of a row, or on a
// line of signs. Where ? is also how the blanks are written, only numbers on both sides tell.
func findMissingSign(rows []itemRow) error {
	isQuestion := func(it item) bool { return it.text == "?" }
	isOtherSquare := func(it item) bool { return it.isSquare() && !isQuestion(it) }
	hasOtherBlanks := slices.ContainsFunc(rows, func(r itemRow) bool {
		return r.hasSign() && slices.ContainsFunc(r.items, func(it item) bool { return it.isBlank() && !isQuestion(it) })
	})
	for i, r := range rows {
		for j, it := range r.items {
			if !isQuestion(it) {
				continue
			}
			across := r.hasEquals() && j > 0 && j+1 < len(r.items) && isOtherSquare(r.items[j-1]) && isOtherSquare(r.items[j+1])
			down := hasOtherBlanks && !slices.ContainsFunc(r.items, isOtherSquare) && i > 0 && i+1 < len(rows) && rows[i-1].hasSquare() && rows[i+1].hasSquare()
			if across || down {
				return errorAt(r.number, "%v", errMissingSign)
			}
		}
	}
	return nil
}
