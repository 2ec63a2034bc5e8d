package typed

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"crosslide/cross"
	"crosslide/cross/lex"
)

// row is a line of squares with the signs between them and its target.
type row struct {
	line    int
	squares []square
	signs   []cross.Sign
	target  int64
	equals  bool // the target came after =
}

// square is a given number or a blank, as it was typed.
type square struct {
	given   bool
	value   int64
	letter  string // that names a blank
	bracket byte   // ( or [ round a given number
}

func (r row) hasBlank() bool { return slices.ContainsFunc(r.squares, square.isBlank) }

func (s square) isBlank() bool { return !s.given }

// mayBeNegative reports whether the number is written (5), which is also how accountants write -5.
func (s square) mayBeNegative() bool { return s.bracket == '(' && s.value > 0 }

// cursor reads the tokens of one line.
type cursor struct {
	scanner lex.Scanner
	tokens  []token
	at      int
}

func (p *page) cursor(l line) *cursor { return &cursor{scanner: p.scanner, tokens: p.tokens(l)} }

func (c *cursor) peek(ahead int) token {
	if c.at+ahead < len(c.tokens) {
		return c.tokens[c.at+ahead]
	}
	return token{}
}

func (c *cursor) skip(kind lex.Kind) bool {
	found := c.peek(0).Kind == kind
	if found {
		c.at++
	}
	return found
}

func (c *cursor) expected(what string) error {
	if c.at > 0 {
		what += " after " + lex.Quote(c.tokens[c.at-1].Text)
	}
	found := c.peek(0).Token
	if found.Kind == lex.Number && c.peek(0).bracket == '(' {
		found.Text = "(" + found.Text + ")"
	}
	return fmt.Errorf("expected %s, found %s", what, c.scanner.Describe(found))
}

// numberLength returns how many tokens the number ahead takes, or 0. A minus in a cell of its own is a sign.
func (c *cursor) numberLength() int {
	switch {
	case c.peek(0).Kind == lex.Number:
		return 1
	case c.peek(0).Op == cross.Minus && c.peek(1).Kind == lex.Number && !c.peek(1).startsCell:
		return 2
	}
	return 0
}

func (c *cursor) number() (n int64, found bool) {
	length := c.numberLength()
	if length == 0 {
		return 0, false
	}
	n = c.peek(length - 1).Value
	c.at += length
	if length == 2 {
		n = -n
	}
	return n, true
}

// target reads a number, unless it is written (5), which accountants write for -5.
func (c *cursor) target() (n int64, found bool) {
	if c.peek(0).Kind == lex.Number && c.peek(0).bracket == '(' {
		return 0, false
	}
	return c.number()
}

// atTarget reports whether all that is left is one number, which then is the target.
func (c *cursor) atTarget() bool {
	length := c.numberLength()
	return length > 0 && c.peek(length).Kind == lex.End
}

// sign reads a binary operator and the unary one that may follow it.
func (c *cursor) sign() (sign cross.Sign, found bool) {
	if c.peek(0).Kind != lex.Sign || c.peek(0).Op.Unary {
		return sign, false
	}
	sign.Op = c.peek(0).Op
	c.at++
	if c.peek(0).Kind == lex.Sign && c.peek(0).Op.Unary {
		sign.Prefix = c.peek(0).Op
		c.at++
	}
	return sign, true
}

func (c *cursor) square() (square, error) {
	next := c.peek(0)
	// An empty cell is a blank, unless it only pads a square that follows.
	if next.afterGap && (c.atTarget() || next.Kind == lex.Equals || next.Kind == lex.Sign && c.numberLength() == 0) {
		return square{}, nil
	}
	if n, ok := c.number(); ok {
		// An empty cell and then "1 234" is a blank and a target, which must not pass for a given and a target.
		if next.afterGap && c.atTarget() && !c.peek(0).startsCell {
			return square{}, errors.New("expected one number in the last cell, found two; write the target with no space in it")
		}
		return square{given: true, value: n, bracket: next.bracket}, nil
	}
	if next.letter {
		c.at++
		return square{letter: next.Text}, nil
	}
	if c.skip(lex.Blank) {
		return square{}, nil
	}
	if c.at == 0 && next.Kind == lex.Sign && next.Op.Unary {
		return square{}, fmt.Errorf("a row cannot begin with %s, which goes after another sign, as in _ &! _", next.Op.Symbol)
	}
	return square{}, c.expected("a number or a blank such as _")
}

// errMissingSign refuses a kind of puzzle that is common in print.
var errMissingSign = errors.New("a ? or a blank stands where a sign belongs; Cross Numbers hides only numbers, so write the sign in")

// atMissingSign reports whether a blank comes next, and then a square.
func (c *cursor) atMissingSign() bool {
	after := c.peek(1)
	return c.peek(0).Kind == lex.Blank && (after.Kind == lex.Blank || after.letter || after.Kind == lex.Number && c.peek(2).Kind != lex.End)
}

// row reads squares and signs up to the target.
func (c *cursor) row() (r row, err error) {
	for {
		s, err := c.square()
		if err != nil {
			return r, err
		}
		r.squares = append(r.squares, s)
		r.equals = c.skip(lex.Equals)
		if r.equals || c.atTarget() {
			break
		}
		sign, found := c.sign()
		if !found && c.atMissingSign() {
			return r, errMissingSign
		}
		if !found {
			return r, c.expected("a sign, or = and the row's target,")
		}
		r.signs = append(r.signs, sign)
	}
	target, found := c.target()
	if !found {
		return r, c.expected("the row's target")
	}
	r.target = target
	return r, c.end()
}

// end accepts the end of the line, or a comment.
func (c *cursor) end() error {
	if c.peek(0).Kind != lex.End && !strings.HasPrefix(c.peek(0).Text, "#") {
		return c.expected("the end of the line")
	}
	return nil
}

func (c *cursor) skipFiller() {
	for isFiller(c.peek(0)) {
		c.at++
	}
}

// signs reads the signs that stand between two rows.
func (c *cursor) signs() (signs []cross.Sign, err error) {
	for c.skipFiller(); c.peek(0).Kind != lex.End; c.skipFiller() {
		sign, found := c.sign()
		if !found {
			return nil, c.expected("a sign")
		}
		signs = append(signs, sign)
	}
	return signs, nil
}

// targets reads the column targets, each of which may have its own =.
func (c *cursor) targets() (targets []int64, err error) {
	for c.skipFiller(); c.peek(0).Kind != lex.End; c.skipFiller() {
		if c.tokens[0].Kind == lex.Equals {
			c.skip(lex.Equals)
		}
		n, found := c.target()
		if !found {
			return nil, c.expected("a column's target")
		}
		targets = append(targets, n)
	}
	if len(targets) == 0 {
		return nil, errors.New("expected a column's target, found only blanks")
	}
	return targets, nil
}

// isEqualsRow reports whether the line is the row of = above the column targets, or a rule drawn in its place.
func (c *cursor) isEqualsRow() bool {
	return !slices.ContainsFunc(c.tokens, func(t token) bool {
		return t.Kind != lex.Equals && t.Op != cross.Minus && !isFiller(t) && !strings.Contains("|‖↓", t.Text)
	})
}
