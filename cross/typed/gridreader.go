package typed

import (
	"strings"

	"crosslide/cross"
	"crosslide/cross/lex"
)

// gridReader reads the lines of a grid in turn. The first row sets the size.
type gridReader struct {
	grid
	page *page
	next int // index into page.lines
	size int
}

// take returns the next line, or an error that says what is missing at the end of the text.
func (r *gridReader) take(what string) (line, *cursor, error) {
	if r.next == len(r.page.lines) {
		return line{}, nil, errorAt(r.page.lines[r.next-1].number, "expected %s after this line, found the end of the text", what)
	}
	l := r.page.lines[r.next]
	r.next++
	return l, r.page.cursor(l), nil
}

func (l line) quoted() string { return lex.Quote(strings.TrimFunc(l.text, isPadding)) }

func (r *gridReader) readRow() error {
	l, c, err := r.take("a row of squares")
	if err != nil {
		return err
	}
	if len(c.tokens) == mostTokens {
		return errorAt(l.number, "this row is too long; a puzzle has %d to %d squares a side", cross.MinSize, cross.MaxSize)
	}
	read, err := c.row()
	read.line = l.number
	switch size := len(read.squares); {
	case err != nil && r.size > 0 && !isRowLike(c.tokens) && count(c.tokens, lex.Sign) != r.size-1:
		return errorAt(l.number, "expected a row of squares with its target, found %s", l.quoted())
	case err != nil:
		return errorAt(l.number, "%v", err)
	case r.size == 0 && (size < cross.MinSize || size > cross.MaxSize):
		return errorAt(l.number, "a puzzle has %d to %d squares a side, and this row has %d", cross.MinSize, cross.MaxSize, size)
	case r.size == 0:
		r.size = size
	case size != r.size:
		return errorAt(l.number, "expected %d squares and a target, as on line %d, found %d%s", r.size, r.rows[0].line, size, r.advice(read))
	}
	r.rows = append(r.rows, read)
	return nil
}

// advice names the two ways in which a row can come out shorter than it looks.
func (r *gridReader) advice(short row) string {
	switch {
	case len(short.squares) > r.size:
		return ""
	case !short.equals && short.target < 0:
		return " and the target " + cross.FormatNumber(short.target, r.page.scanner.Base)
	case !r.page.scanner.ZeroTimes && strings.Contains(strings.ToLower(r.page.lines[r.next-1].text), "0x"):
		return "; 0x begins a number in hex here, so write 0 times 3 as 0 x 3"
	}
	return ""
}

func (r *gridReader) readSigns() error {
	l, c, err := r.take("a row of signs")
	if err != nil {
		return err
	}
	signs, err := c.signs()
	switch {
	case err != nil && len(r.rows) > 1 && (c.isRule() || count(c.tokens, lex.Number) == r.size):
		return errorAt(l.number, "the grid ends after %d rows, but its rows have %d squares; a puzzle is square", len(r.rows), r.size)
	case err != nil && (c.at == 0 || isRowLike(c.tokens) && count(c.tokens, lex.Number) > 0) && c.peek(0).Kind != lex.Symbol:
		return errorAt(l.number, "expected the %d signs between two rows, found %s", r.size, l.quoted())
	case err != nil:
		return errorAt(l.number, "%v", err)
	case len(signs) != r.size:
		return errorAt(l.number, "expected %d signs, one under each square of line %d, found %d", r.size, r.rows[len(r.rows)-1].line, len(signs))
	}
	r.between = append(r.between, signRow{l.number, signs})
	return nil
}

func (r *gridReader) readTargets() error {
	l, c, err := r.take("the column targets")
	if err == nil && c.isRule() {
		l, c, err = r.take("the column targets")
	}
	if err != nil {
		return err
	}
	if signs, _ := c.signs(); len(signs) == r.size {
		return errorAt(l.number, "expected the column targets, found more signs; a puzzle is square, and its rows have %d squares", r.size)
	}
	c.at = 0
	switch r.targets, err = c.targets(); {
	case err != nil:
		return errorAt(l.number, "%v", err)
	case len(r.targets) != r.size:
		return errorAt(l.number, "expected %d column targets, found %d", r.size, len(r.targets))
	}
	return nil
}
