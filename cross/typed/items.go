package typed

import (
	"slices"
	"strings"

	"crosslide/cross"
	"crosslide/cross/lex"
)

// This file reads each line of text as squares and signs, for the boards that are not full grids.

type itemKind int

const (
	squareItem itemKind = iota
	signItem
	equalsItem
)

// item is a square, a sign or an =, with its place in the line.
type item struct {
	kind       itemKind
	square     square
	sign       cross.Sign
	text       string
	start, end int // in bytes
	cell       int
}

func (it item) isSquare() bool { return it.kind == squareItem }
func (it item) isBlank() bool  { return it.isSquare() && it.square.isBlank() }
func (it item) isEquals() bool { return it.kind == equalsItem }

// itemRow is a line of text as items.
type itemRow struct {
	line
	items   []item
	fillers []item
	// fault says why the line is no part of a board. It is nil if the line may be one.
	fault error
	// hasSlip says that a line with a fault was still most likely meant as a row of squares.
	hasSlip bool
}

func (r itemRow) hasSquare() bool { return slices.ContainsFunc(r.items, item.isSquare) }
func (r itemRow) hasBlank() bool  { return slices.ContainsFunc(r.items, item.isBlank) }
func (r itemRow) hasEquals() bool { return slices.ContainsFunc(r.items, item.isEquals) }
func (r itemRow) hasSign() bool {
	return slices.ContainsFunc(r.items, func(it item) bool { return !it.isSquare() })
}

// itemRows reads every line but the comments.
func (p *page) itemRows() []itemRow {
	fillers := p.fillerBlanks()
	var rows []itemRow
	for _, l := range p.withComments {
		c := p.cursor(l)
		isFilled := strings.Contains(fillers, "#") && !hasProse(l.text)
		if !isFilled && p.isComment(l) {
			continue
		}
		r := itemRow{line: l}
		for r.fault == nil && c.peek(0).Kind != lex.End {
			r.fault = r.readItem(c, fillers)
		}
		if isDecoration(l) {
			r.fault = errorAt(l.number, "expected squares or signs, found %s", l.quoted())
		}
		if r.fault != nil {
			r.items = nil
			r.hasSlip = isMeantAsRow(c.tokens)
		}
		rows = append(rows, r)
	}
	return rows
}

// fillerBlanks returns those of # and . that fill a crossword's gaps in this text, and so are no blanks.
// Such a character stands twice in a row on several lines.
func (p *page) fillerBlanks() string {
	var fillers string
	for _, filler := range []string{"#", "."} {
		lines := 0
		for _, l := range p.withComments {
			if strings.Count(l.text, filler) < 2 || hasProse(l.text) {
				continue
			}
			if strings.Contains(strings.Join(p.cells(l.text), " "), filler+" "+filler) || strings.Contains(l.text, filler+filler) {
				lines++
			}
		}
		if lines > 1 {
			fillers += filler
		}
	}
	return fillers
}

// readItem reads the next item or filler of a line.
func (r *itemRow) readItem(c *cursor, fillers string) error {
	first := c.peek(0)
	it := item{start: first.start, cell: first.cell}
	list := &r.items
	switch {
	case isFiller(first) && (first.Kind != lex.Blank || strings.Contains(fillers, first.Text[:1])):
		list = &r.fillers
		c.at++
	case first.Kind == lex.Blank:
		c.at++
	case first.letter:
		it.square.letter = first.Text
		c.at++
	case first.Kind == lex.Number || r.atNegative(c):
		value, _ := c.number()
		it.square = square{given: true, value: value, bracket: first.bracket}
	case c.skip(lex.Equals):
		it.kind = equalsItem
	default:
		sign, found := c.sign()
		if !found {
			return errorAt(r.number, "%v", c.expected("a number, a blank or a sign"))
		}
		it.kind = signItem
		it.sign = sign
	}
	it.end = c.peek(-1).end
	it.text = r.text[it.start:it.end]
	*list = append(*list, it)
	return nil
}

// atNegative reports whether a minus comes next that belongs to the number after it. After an operand it
// does so only if it stands apart from that operand, as in "17    -3 + _ = 4".
func (r *itemRow) atNegative(c *cursor) bool {
	minus := c.peek(0)
	if c.numberLength() != 2 {
		return false
	}
	last := len(r.items) - 1
	if last < 0 || !r.items[last].isSquare() || minus.bracket != 0 {
		return true
	}
	afterResult := last > 0 && r.items[last-1].isEquals()
	standsApart := minus.startsCell || minus.start-r.items[last].end > 1
	return minus.end == c.peek(1).start && (afterResult || standsApart)
}
