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

type square struct {
	given bool
	value int64
}

func (r row) hasBlank() bool { return slices.Contains(r.squares, square{}) }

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
	return fmt.Errorf("expected %s, found %s", what, c.scanner.Describe(c.peek(0).Token))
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
	if c.at += length; length == 2 {
		n = -n
	}
	return n, true
}

// atTarget reports whether all that is left is one number, which then is the target.
func (c *cursor) atTarget() bool {
	length := c.numberLength()
	return length > 0 && c.peek(length).Kind == lex.End
}

// sign reads a binary operator and the unary one that may follow it.
func (c *cursor) sign() (sign cross.Sign, found bool) {
	if t := c.peek(0); t.Kind != lex.Sign || t.Op.Unary {
		return sign, false
	}
	sign.Op = c.peek(0).Op
	c.at++
	if t := c.peek(0); t.Kind == lex.Sign && t.Op.Unary {
		sign.Prefix = t.Op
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
	if n, found := c.number(); found {
		// An empty cell and then "1 234" is a blank and a target, which must not pass for a given and a target.
		if next.afterGap && c.atTarget() && !c.peek(0).startsCell {
			return square{}, errors.New("expected one number in the last cell, found two; write the target with no space in it")
		}
		return square{given: true, value: n}, nil
	}
	if c.skip(lex.Blank) {
		return square{}, nil
	}
	if c.at == 0 && next.Kind == lex.Sign && next.Op.Unary {
		return square{}, fmt.Errorf("a row cannot begin with %s, which goes after another sign, as in _ &! _", next.Op.Symbol)
	}
	return square{}, c.expected("a number or a blank such as _")
}

// row reads squares and signs up to the target.
func (c *cursor) row() (r row, err error) {
	for {
		s, err := c.square()
		if err != nil {
			return r, err
		}
		r.squares = append(r.squares, s)
		if r.equals = c.skip(lex.Equals); r.equals || c.atTarget() {
			break
		}
		sign, found := c.sign()
		if !found {
			return r, c.expected("a sign, or = and the row's target,")
		}
		r.signs = append(r.signs, sign)
	}
	var found bool
	if r.target, found = c.number(); !found {
		return r, c.expected("the row's target")
	}
	return r, c.end()
}

// end accepts the end of the line, or a comment.
func (c *cursor) end() error {
	if t := c.peek(0); t.Kind != lex.End && !strings.HasPrefix(t.Text, "#") {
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
		n, found := c.number()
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

// isRule reports whether the line is the row of = above the column targets, or is drawn in its place.
func (c *cursor) isRule() bool {
	return !slices.ContainsFunc(c.tokens, func(t token) bool {
		return t.Kind != lex.Equals && t.Op != cross.Minus && !isFiller(t) && !strings.Contains("|‖↓", t.Text)
	})
}
