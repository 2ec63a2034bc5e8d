// Package calc works out a typed line of numbers and signs.
package calc

import (
	"errors"
	"fmt"
	"iter"
	"slices"

	"crosslide/cross"
	"crosslide/cross/lex"
	"crosslide/cross/options"
	"crosslide/cross/programmer"
)

// Result is a line as it was read and, unless it has blanks, worked out.
type Result struct {
	cross.Evaluation
	Target  *int64 // what the line said it equals, if it did
	Tree    *cross.Expr
	Numbers []int64 // for each slot of the tree
	Blanks  []int   // the slots that were left blank
}

// negate is a minus before a bracket. Before a number, a minus is part of that number. It is undone as 0 - b is.
var negate = &cross.Operator{
	Symbol: "-", Name: "minus", Unary: true,
	Apply:   func(_, b cross.Value) (cross.Value, error) { return cross.Minus.Apply(cross.Whole(0), b) },
	Inverse: cross.Minus.Inverse,
}

// Work reads a line such as 9 - 6 x 7 and works it out in the rules' order, modulus and base. It
// knows every sign, whichever the rules allow. The error is for a line that cannot be read; one
// that has no value, as when it divides by zero, has Evaluation.Err.
func Work(r cross.Rules, line string) (Result, error) {
	p := parser{rules: r, scanner: lex.Scanner{Base: r.Base()}}
	var stop func()
	p.pull, stop = iter.Pull(p.scanner.Tokens(lex.Plain(line)))
	defer stop()
	p.advance()
	if p.token.Kind == lex.End {
		return Result{}, errors.New("there is no line to work out; try calc 9 - 6 x 7")
	}
	tree, err := p.expression()
	if err != nil {
		return Result{}, err
	}
	target, err := p.target()
	if err != nil {
		return Result{}, err
	}
	if err := programmer.CheckMix(p.used, r.Modulus()); err != nil {
		return Result{}, err
	}
	result := Result{Target: target, Tree: tree, Numbers: p.numbers, Blanks: p.blanks}
	if p.blanks == nil {
		result.Evaluation = cross.Work(r, tree, p.numbers)
	}
	return result, nil
}

type parser struct {
	rules           cross.Rules
	scanner         lex.Scanner
	pull            func() (lex.Token, bool)
	previous, token lex.Token
	numbers         []int64
	blanks          []int
	used            []*cross.Operator
}

// bracket is one depth of brackets, read so far.
type bracket struct {
	chain    cross.Chain
	prefixes []*cross.Operator // unary operators that wait for the next operand
	closer   string
}

func (p *parser) advance() {
	op := p.token.Op
	if op != nil && !slices.Contains(p.used, op) {
		p.used = append(p.used, op)
	}
	p.previous = p.token
	p.token, _ = p.pull()
}

// expression reads up to the = or the end. Open brackets are kept in a list, so depth costs no stack.
func (p *parser) expression() (*cross.Expr, error) {
	open := []bracket{{}}
	var operand *cross.Expr // the one just read; nil while one is due
	for ; ; p.advance() {
		inner, t := &open[len(open)-1], p.token
		switch {
		case operand == nil && (t.Kind == lex.Number || t.Kind == lex.Blank):
			operand = p.leaf(inner)
		case operand == nil && t.Kind == lex.Open:
			open = append(open, bracket{closer: closers[t.Text]})
		case operand == nil && t.Op == cross.Minus:
			inner.prefixes = append(inner.prefixes, negate)
		case operand == nil && t.Kind == lex.Sign && t.Op.Unary:
			inner.prefixes = append(inner.prefixes, t.Op)
		case operand == nil:
			return nil, p.expected("a number")
		case t.Kind == lex.Sign && !t.Op.Unary:
			inner.chain.Add(p.rules, operand, t.Op)
			operand = nil
		case t.Text == inner.closer && len(open) > 1:
			open = open[:len(open)-1]
			operand = open[len(open)-1].applyPrefixes(inner.chain.End(operand))
		case len(open) > 1:
			return nil, p.expected("a sign or " + inner.closer)
		case t.Kind == lex.End || t.Kind == lex.Equals:
			return inner.chain.End(operand), nil
		default:
			return nil, p.expected("a sign")
		}
	}
}

var closers = map[string]string{"(": ")", "[": "]"}

// leaf makes a leaf of the token in hand: a number, or a blank whose number is to be found.
func (p *parser) leaf(b *bracket) *cross.Expr {
	n, slot := p.token.Value, len(p.numbers)
	last := len(b.prefixes) - 1
	if p.token.Kind == lex.Blank {
		p.blanks = append(p.blanks, slot)
	} else if last >= 0 && b.prefixes[last] == negate {
		n, b.prefixes = -n, b.prefixes[:last]
	}
	p.numbers = append(p.numbers, n)
	return b.applyPrefixes(&cross.Expr{Slot: slot})
}

func (b *bracket) applyPrefixes(operand *cross.Expr) *cross.Expr {
	for _, op := range slices.Backward(b.prefixes) {
		operand = &cross.Expr{Op: op, Right: operand}
	}
	b.prefixes = b.prefixes[:0]
	return operand
}

// target reads what may follow the expression: nothing, =, = ? or = 21.
func (p *parser) target() (target *int64, err error) {
	if p.token.Kind == lex.End {
		return nil, nil
	}
	p.advance()
	sign := int64(1)
	if p.token.Op == cross.Minus {
		sign = -1
		p.advance()
	}
	switch {
	case p.token.Kind == lex.Number:
		target = new(sign * p.token.Value)
	case sign < 0 || p.token.Kind != lex.End && p.token.Kind != lex.Blank:
		return nil, p.expected("a number")
	}
	p.advance()
	if p.token.Kind != lex.End {
		return nil, p.expected("the end of the line")
	}
	return target, nil
}

func (p *parser) expected(what string) error {
	if p.previous.Kind != lex.End {
		what += " after " + lex.Quote(p.previous.Text)
	}
	found := p.scanner.Describe(p.token)
	if p.token.Kind == lex.Symbol || p.token.Kind == lex.Sign && p.token.Op == p.previous.Op {
		found += "; the signs are " + options.Symbols(programmer.Known())
	}
	return fmt.Errorf("expected %s, found %s", what, found)
}
