package typed

import (
	"errors"
	"strings"

	"crosslide/cross"
	"crosslide/cross/lex"
)

// gridReader reads the lines of a grid in turn. The first row sets the width.
type gridReader struct {
	grid
	page  *page
	next  int // index into page.lines
	width int // 0 until the first row is read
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
	if len(c.tokens) == maxTokens {
		return errorAt(l.number, "this row is too long; a puzzle has %d to %d squares a side", cross.MinSize, cross.MaxSize)
	}
	read, err := c.row()
	read.line = l.number
	size := len(read.squares)
	switch {
	case errors.Is(err, errMissingSign):
		return errorAt(l.number, "%v", err)
	case err != nil && r.width > 0 && !isRowLike(c.tokens) && count(c.tokens, lex.Sign) != r.width-1:
		return errorAt(l.number, "expected a row of squares with its target, found %s", l.quoted())
	case err != nil:
		return errorAt(l.number, "%v", err)
	case r.width == 0 && (size < cross.MinSize || size > cross.MaxSize):
		return errorAt(l.number, "a puzzle has %d to %d squares a side, and this row has %d", cross.MinSize, cross.MaxSize, size)
	case r.width == 0:
		r.width = size
	case size != r.width:
		return errorAt(l.number, "expected %d squares and a target, as on line %d, found %d%s", r.width, r.rows[0].line, size, r.advice(read))
	}
	r.rows = append(r.rows, read)
	return nil
}

// advice names the two ways in which a row can come out shorter than it looks.
func (r *gridReader) advice(short row) string {
	switch {
	case len(short.squares) > r.width:
		return ""
	case !short.equals && short.target < 0:
		return " and the target " + cross.FormatNumber(short.target, r.page.scanner.Base)
	case !r.page.scanner.ZeroTimes && strings.Contains(strings.ToLower(r.page.lines[r.next-1].text), "0x"):
		return "; 0x begins a number in hex here, so write 0 times 3 as 0 x 3"
	}
	return ""
}

// atBottom reports whether the rows have ended, so that the column targets come next.
func (r *gridReader) atBottom() bool {
	if len(r.rows) < cross.MinSize {
		return false
	}
	if r.next == len(r.page.lines) {
		return true
	}
	c := r.page.cursor(r.page.lines[r.next])
	if !c.isEqualsRow() {
		return count(c.tokens, lex.Number) > 0 && !isRowLike(c.tokens) || r.page.targetsOn(r.next) == r.width
	}
	// A row of minus signs is a rule only if targets follow it. "_ - 1 - 2 5" reads as targets, but is a row.
	if r.page.signsOn(r.next) != r.width {
		return true
	}
	if r.page.targetsOn(r.next+1) != r.width {
		return false
	}
	following, err := r.page.cursor(r.page.lines[r.next+1]).row()
	return err != nil || len(following.squares) != r.width
}

func (r *gridReader) readSigns() error {
	l, c, err := r.take("a row of signs")
	if err != nil {
		return err
	}
	signs, err := c.signs()
	switch {
	case len(r.rows) == cross.MaxSize:
		return errorAt(l.number, "expected the column targets, found more signs; a puzzle has at most %d rows", cross.MaxSize)
	case err == nil && len(signs) < r.width && len(signs)+count(c.tokens, lex.Blank) == r.width:
		return errorAt(l.number, "%v", errMissingSign)
	case err != nil && (c.at == 0 || isRowLike(c.tokens) && count(c.tokens, lex.Number) > 0) && c.peek(0).Kind != lex.Symbol:
		return errorAt(l.number, "expected the %d signs between two rows, found %s", r.width, l.quoted())
	case err != nil:
		return errorAt(l.number, "%v", err)
	case len(signs) != r.width:
		return errorAt(l.number, "expected %d signs, one under each square of line %d, found %d", r.width, r.rows[len(r.rows)-1].line, len(signs))
	}
	r.between = append(r.between, signRow{l.number, signs})
	return nil
}

func (r *gridReader) readTargets() error {
	l, c, err := r.take("the column targets")
	if err == nil && c.isEqualsRow() {
		l, c, err = r.take("the column targets")
	}
	if err != nil {
		return err
	}
	r.lastLine = l.number
	r.targets, err = c.targets()
	switch {
	case err != nil:
		return errorAt(l.number, "%v", err)
	case len(r.targets) != r.width:
		return errorAt(l.number, "expected %d column targets, found %d", r.width, len(r.targets))
	}
	return nil
}
