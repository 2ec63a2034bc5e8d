package checker

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"crosslide/cross/internal/oracle"
)

// number is the oracle's, which shares no arithmetic with the game.
type number = oracle.Number

var whole = oracle.Whole

func (c *checker) isWithin(n number) bool { return oracle.IsWithin(c.puzzle.Rules, n) }

// term is a number, a letter or a sign with its sides. The left side of ! is the number 0.
type term struct {
	sign        string
	left, right *term
	number      number
	square      int // of a letter, and otherwise -1
	key         string
}

func numberTerm(n number) *term { return &term{number: n, square: -1, key: fmt.Sprint(n)} }

func letterTerm(square int) *term { return &term{square: square, key: fmt.Sprint("#", square)} }

func join(left *term, sign string, right *term) *term {
	return &term{sign: sign, left: left, right: right, square: -1, key: "(" + left.key + sign + right.key + ")"}
}

func (t *term) isNumber() bool { return t.sign == "" && t.square < 0 }

func (t *term) isLetter() bool { return t.square >= 0 }

// find returns the first part of a term that passes a test, or nil.
func (t *term) find(test func(*term) bool) *term {
	if t == nil || test(t) {
		return t
	}
	found := t.left.find(test)
	if found != nil {
		return found
	}
	return t.right.find(test)
}

// replace returns the term with a part in place of every part that has a key.
func (t *term) replace(key string, part *term) *term {
	switch {
	case t.key == key:
		return part
	case t.sign == "":
		return t
	}
	left := t.left.replace(key, part)
	if left.key != t.left.key && !strings.Contains(key, "#") {
		return join(left, t.sign, t.right) // Equal sums are worked out one at a time.
	}
	return join(left, t.sign, t.right.replace(key, part))
}

// value works a term out, given the values of its letters. It reports false if it has none.
func (c *checker) value(t *term, letters map[string]number) (number, bool) {
	if t.isNumber() {
		return t.number, true
	}
	if t.isLetter() {
		return letters[t.key], true
	}
	a, leftOK := c.value(t.left, letters)
	b, rightOK := c.value(t.right, letters)
	if !leftOK || !rightOK {
		return number{}, false
	}
	return oracle.Step(c.puzzle.Rules, t.sign, a, b)
}

func (c *checker) isAlwaysWhole(t *term) bool {
	return t.find(func(part *term) bool { return part.sign == "÷" || part.isNumber() && !part.number.IsWhole() }) == nil ||
		c.puzzle.Rules.Within() != nil
}

func (c *checker) number(word string) number {
	top, bottom, isFraction := strings.Cut(strings.Trim(word, "()"), "/")
	if isFraction {
		n, _ := oracle.Operate("÷", c.number(top), c.number(bottom))
		return n
	}
	n, err := strconv.ParseInt(top, c.puzzle.Rules.Base(), 64)
	must(err == nil, "%q is not a number", word)
	return whole(n)
}

var tokenPattern = regexp.MustCompile(`[()!]|[^()! ]+`)

// term reads a term, which must mean the same in the order written and with precedence.
func (c *checker) term(text string) *term {
	t := c.parse(text, nil)
	must(t.key == c.parse(text, oracle.JavaBinding).key, "%q needs more brackets", text)
	return t
}

func (c *checker) parse(text string, binding map[string]int) *term {
	tokens := tokenPattern.FindAllString(text, -1)
	next := func() string {
		must(len(tokens) > 0, "%q ends too soon", text)
		token := tokens[0]
		tokens = tokens[1:]
		return token
	}
	var operand func() *term
	var expression func(tightest int) *term
	operand = func() *term {
		token := next()
		square, isLetter := c.letters[token]
		switch {
		case token == "!":
			return join(numberTerm(whole(0)), "!", operand())
		case token == "(":
			t := expression(0)
			must(next() == ")", "%q lacks a bracket", text)
			return t
		case isLetter:
			return letterTerm(square)
		}
		return numberTerm(c.number(token))
	}
	expression = func(tightest int) *term {
		t := operand()
		for len(tokens) > 0 && tokens[0] != ")" && binding[tokens[0]] >= tightest {
			sign := next()
			must(oracle.JavaBinding[sign] != 0, "%q is not a sign", sign)
			t = join(t, sign, expression(binding[sign]+1))
		}
		return t
	}
	t := expression(0)
	must(len(tokens) == 0, "%q goes on too long", text)
	return t
}

var calculationPattern = regexp.MustCompile(`^(.+?) = (\S+)(?: \((?:two's complement )?bits: (.+?)\))?` +
	`(?:, and \S+ mod \d+ = (\S+)|, which wraps round to (\S+) \(in decimal, .+\))?$`)

// calculation checks "4 + 5 = 9", with any bits and modulus after it. It returns the sum and what it comes to in the end.
func (c *checker) calculation(text string) (*term, number) {
	m := calculationPattern.FindStringSubmatch(text)
	must(m != nil, "%q is not a calculation", text)
	t := c.term(m[1])
	result := c.exact(t)
	must(result == c.number(m[2]), "%q is false", text)
	if m[3] != "" {
		words := strings.Fields(strings.ReplaceAll(m[3], "!", "0 ! "))
		for i, n := range []number{t.left.number, t.right.number, result} {
			must(hasBits(n, words[2*i]), "%q has wrong bits", text)
		}
	}
	if c.modulus != 0 && oracle.Modulo(result.Top, c.modulus) != result.Top {
		result = whole(oracle.Modulo(result.Top, c.modulus))
		must(m[4]+m[5] != "" && c.number(m[4]+m[5]) == result, "%q does not wrap round rightly", text)
	}
	return t, result
}

// exact works out one sign between two numbers.
func (c *checker) exact(t *term) number {
	must(t.sign != "" && t.left.isNumber() && t.right.isNumber(), "%s is not one calculation", t.key)
	result, ok := oracle.Operate(t.sign, t.left.number, t.right.number)
	must(ok, "%s divides by zero", t.key)
	return result
}

// hasBits reports whether the lowest bits of a number match a pattern of 0, 1 and ?.
func hasBits(n number, pattern string) bool {
	for i := range pattern {
		digit := pattern[len(pattern)-1-i]
		if digit != '?' && int64(digit-'0') != n.Top>>i&1 {
			return false
		}
	}
	return true
}
