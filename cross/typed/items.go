package typed

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"crosslide/cross"
	"crosslide/cross/lex"
)

// item is a square, a sign or an =, with its place in the line. Its Kind is Number, Blank, Sign or Equals.
// Its Text is as it was typed, and is empty for a blank that is only an empty cell.
type item struct {
	lex.Token
	prefix     *cross.Operator
	bracket    byte // ( or [ if it is written in brackets
	isLetter   bool // a blank with a name
	start, end int  // in bytes
	cell       int  // how many separators stand before it
	ordinal    int  // how many items and fillers do
	column     int  // of the board's table, once it is placed
}

func (it item) isGiven() bool  { return it.Kind == lex.Number }
func (it item) isBlank() bool  { return it.Kind == lex.Blank }
func (it item) isEquals() bool { return it.Kind == lex.Equals }
func (it item) isSquare() bool { return it.isGiven() || it.isBlank() }
func (it item) isLink() bool   { return it.Kind == lex.Sign || it.isEquals() }
func (it item) isMinus() bool  { return it.Op == cross.Minus && it.prefix == nil }

func (it item) sign() cross.Sign { return cross.Sign{Op: it.Op, Prefix: it.prefix} }

func (it item) quoted() string { return lex.Quote(cmp.Or(it.Text, "_")) }

// row is a line of text as items.
type row struct {
	line
	items  []item
	places int   // its items and its fillers
	fault  error // why the line can be no part of a board, if it cannot
	isNote bool  // it has a fault, and is too unlike a row to be one with a slip in it
}

func (r row) has(is func(item) bool) bool { return slices.ContainsFunc(r.items, is) }

func (r row) count(is func(item) bool) int {
	return len(r.items) - len(slices.DeleteFunc(slices.Clone(r.items), is))
}

// isLinks reports whether the row holds the signs between two rows of squares.
func (r row) isLinks() bool { return len(r.items) > 0 && r.items[0].isLink() && !r.has(item.isGiven) }

// sharesCells reports whether two items stand in one cell, as they do in plain typing.
func (r row) sharesCells() bool {
	return len(slices.CompactFunc(slices.Clone(r.items), func(a, b item) bool { return a.cell == b.cell })) < len(r.items)
}

// fillers mark a place with no square or sign.
const fillers = "■█▓▒░▪◼⬛●•@"

// maxTokens is more than any row holds. Reading no further keeps junk cheap.
const maxTokens = 16 * cross.MaxSize

// commentedOut matches a line that begins with a # that is neither a blank before a sign, nor one of several fillers.
var commentedOut = lazily(`^"?#[\s",]*($|[\d_?□(\[])`)

// rows reads every line but the comments. The marks are characters that have another meaning, but are fillers here.
func (p *page) rows(base int, marks string) (rows []row) {
	scanner := lex.Scanner{Base: base, ZeroTimes: base == 10}
	for _, l := range p.lines {
		if p.trim(l.text) != "" && !commentedOut().MatchString(l.text) {
			rows = append(rows, readRow(l, p.tokens(l.text, scanner), scanner, fillers+marks))
		}
	}
	return fillEmptyCells(rows)
}

var letterName = lazily(`^\pL\d*$`)

// tokens returns a line's tokens, each as an item that has only its place.
func (p *page) tokens(text string, scanner lex.Scanner) []item {
	var tokens []item
	end := 0
	for i, cell := range p.cells(text) {
		// A spreadsheet is kept from taking a sign for a formula in two ways: '+ and ="+".
		cell = strings.Trim(strings.Replace(strings.TrimSpace(cell), `="`, "", 1), `"'`)
		for token := range scanner.Tokens(cell) {
			if len(tokens) == maxTokens {
				return tokens
			}
			start := end + max(0, strings.Index(text[end:], token.Text))
			end = min(start+len(token.Text), len(text))
			isLetter := scanner.Base <= 10 && token.Kind == lex.Word && letterName().MatchString(token.Text)
			tokens = append(tokens, item{Token: token, start: start, end: end, cell: i, isLetter: isLetter})
		}
	}
	if scanner.Base > 10 || !slices.ContainsFunc(tokens, func(t item) bool { return t.isGiven() || t.isLetter }) {
		return tokens
	}
	// In a row of squares, an x is a letter if a sign that needs a square before it comes next, as in x + y = 7.
	for i, t := range tokens {
		endsOperand := i+1 == len(tokens) || tokens[i+1].isLink() && tokens[i+1].cell <= t.cell+1
		squareIsDue := i == 0 && t.cell == 0 || i > 0 && tokens[i-1].isLink() && t.cell <= tokens[i-1].cell+1
		cannotBeSign := i+1 < len(tokens) && (tokens[i+1].Op == cross.Plus || tokens[i+1].isEquals())
		if strings.EqualFold(t.Text, "x") && endsOperand && (squareIsDue || cannotBeSign) {
			tokens[i].Token, tokens[i].isLetter = lex.Token{Kind: lex.Word, Text: t.Text}, true
		}
	}
	return tokens
}

func readRow(l line, tokens []item, scanner lex.Scanner, fillers string) row {
	r := row{line: l}
	for at := 0; at < len(tokens); r.places++ {
		if text := tokens[at].Text; strings.Trim(text, fillers) == "" {
			r.places += utf8.RuneCountInString(text) - 1
			at++
			continue
		}
		it, length := r.nextItem(tokens[at:])
		if length == 0 {
			after := ""
			if at > 0 {
				after = " after " + lex.Quote(tokens[at-1].Text)
			}
			r.fault = errorAt(l.number, "expected a number, a blank or a sign%s, found %s", after, scanner.Describe(tokens[at].Token))
			// A row with a slip in it has few words and does not begin with one. Its blanks may be empty cells.
			all := row{items: tokens}
			words := all.count(func(t item) bool { return proseStart(t.Text) >= 0 })
			hasBlanks := all.has(item.isBlank) && all.has(item.isLink) && 3*words < len(tokens) && proseStart(tokens[0].Text) < 0
			r.isNote = !hasBlanks && !(tokens[0].isLink() && tokens[0].cell > 0 && all.count(item.isLink) > 1 && words <= 1)
			break
		}
		it.start, it.end, it.cell, it.ordinal = tokens[at].start, tokens[at+length-1].end, tokens[at].cell, r.places
		if length > 1 {
			it.Text = l.text[it.start:it.end]
		}
		r.items = append(r.items, it)
		at += length
	}
	return r
}

// nextItem returns the item that the tokens begin with, and how many of them it takes, or 0.
func (r row) nextItem(tokens []item) (it item, length int) {
	it = tokens[0]
	var next item
	if len(tokens) > 1 {
		next = tokens[1]
	}
	switch {
	case it.Kind == lex.Open && next.Kind == lex.Close:
		it.Kind = lex.Blank
		return it, 2
	case it.Kind == lex.Open && next.Kind != lex.Open && len(tokens) > 2:
		inside, length := row{}.nextItem(tokens[1:])
		if length == 0 || !inside.isSquare() || length+1 == len(tokens) || tokens[length+1].Kind != lex.Close {
			return it, 0
		}
		inside.bracket = it.Text[0]
		return inside, length + 2
	case it.isLetter:
		it.Kind = lex.Blank
		return it, 1
	case it.isMinus() && next.isGiven() && next.cell == it.cell && r.takesNegative(it, next):
		next.Value = -next.Value
		return next, 2
	case it.Kind == lex.Sign && !it.Op.Unary && next.Kind == lex.Sign && next.Op.Unary:
		it.prefix = next.Op
		return it, 2
	case it.isSquare(), it.isLink() && (it.isEquals() || !it.Op.Unary):
		return it, 1
	}
	return it, 0
}

// takesNegative reports whether a minus that comes next belongs to the number after it. After an operand it
// does so only if it stands apart from that operand, as in "17    -3 + _ = 4".
func (r row) takesNegative(minus, number item) bool {
	last := len(r.items) - 1
	if last < 0 || !r.items[last].isSquare() || r.items[last].ordinal < r.places-1 {
		return true
	}
	afterResult := last > 2 && r.items[last-1].isEquals() && r.items[last-3].isLink()
	standsApart := minus.cell > r.items[last].cell || minus.start-r.items[last].end > 1
	return minus.end == number.start && (afterResult || standsApart)
}

// fillEmptyCells adds the blanks to a spreadsheet that shows them only as empty cells: there is a square
// on each side of every sign. It leaves alone a text that spells its blanks out.
func fillEmptyCells(rows []row) []row {
	inCells := func(r row) bool { return r.fault == nil && r.has(item.isLink) && !r.sharesCells() }
	// A note may spell a blank too, as in "? + ? = ?", but it is not in cells and has no signs under it.
	for i, r := range rows {
		if r.has(item.isBlank) && (inCells(r) || i+1 < len(rows) && rows[i+1].isLinks() && rows[i+1].fault == nil) {
			return rows
		}
	}
	if !slices.ContainsFunc(rows, func(r row) bool { return inCells(r) && r.items[len(r.items)-1].cell > 0 }) {
		return rows
	}
	// A row with a number and a sign tells which columns hold squares. So does the top row, which has an = if it is one of squares.
	top := max(slices.IndexFunc(rows, inCells), slices.IndexFunc(rows, func(r row) bool { return inCells(r) && r.has(item.isGiven) }))
	parity := rows[top].items[slices.IndexFunc(rows[top].items, item.isLink)].cell % 2
	if rows[top].has(item.isEquals) || rows[top].has(item.isGiven) {
		parity = 1 - parity
	}
	isLinks := func(r row) bool { return inCells(r) && !r.has(item.isSquare) && r.items[0].cell%2 == parity }
	isSquares := func(r row) bool { return r.fault == nil && !isLinks(r) }
	// Only a board that writes its = can have a square that is on no equation across.
	hasEquals := slices.ContainsFunc(rows, func(r row) bool { return inCells(r) && !isLinks(r) && r.has(item.isEquals) })

	// A row whose squares are all blank is an empty line, which the page has dropped.
	var filled []row
	for i, r := range rows {
		if hasEquals && isLinks(r) && r.afterEmpty && (i == 0 || !isSquares(rows[i-1])) {
			filled = append(filled, row{line: line{number: r.number - 1}})
		}
		filled = append(filled, r)
		if hasEquals && isLinks(r) && (i+1 == len(rows) || rows[i+1].fault != nil && rows[i+1].afterEmpty) {
			filled = append(filled, row{line: line{number: r.number + 1}})
		}
	}
	for i, r := range filled {
		isAligned := !r.has(func(it item) bool { return it.cell%2 != parity })
		for _, it := range r.items {
			switch {
			case !it.isLink() || !inCells(r):
			case !isLinks(r):
				filled[i].addBlank(it.cell - 1)
				filled[i].addBlank(it.cell + 1)
			case hasEquals && isAligned && i > 0 && i+1 < len(filled) && isSquares(filled[i-1]) && isSquares(filled[i+1]):
				filled[i-1].addBlank(it.cell)
				filled[i+1].addBlank(it.cell)
			}
		}
	}
	return filled
}

// addBlank puts a blank in a cell, if the cell is empty.
func (r *row) addBlank(cell int) {
	at, taken := slices.BinarySearchFunc(r.items, cell, func(it item, cell int) int { return cmp.Compare(it.cell, cell) })
	if !taken && cell >= 0 {
		r.items = slices.Insert(slices.Clip(r.items), at, item{Token: lex.Token{Kind: lex.Blank}, cell: cell})
	}
}
