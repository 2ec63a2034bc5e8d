package checker

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"crosslide/cross"
	"crosslide/cross/internal/oracle"
)

// number is the oracle's, which shares no arithmetic with the game.
type number = oracle.Number

var whole = oracle.Whole

// term is a number, a letter or a sign with its sides. The left side of ! is the number 0.
type term struct {
	sign        string
	left, right *term
	number      number
	letter      string
	letters     []string
	key         string
}

func numberTerm(n number) *term {
	return &term{number: n, key: strconv.FormatInt(n.Top, 10) + "/" + strconv.FormatInt(n.Bottom, 10)}
}

func letterTerm(name string) *term { return &term{letter: name, letters: []string{name}, key: name} }

func join(left *term, sign string, right *term) *term {
	return &term{sign: sign, left: left, right: right, letters: slices.Concat(left.letters, right.letters), key: "(" + left.key + " " + sign + " " + right.key + ")"}
}

func (t *term) isNumber() bool { return t.sign == "" && t.letter == "" }

// parts lists a term and all that is inside it, the outermost first.
func (t *term) parts() []*term {
	if t.sign == "" {
		return []*term{t}
	}
	return slices.Concat([]*term{t}, t.left.parts(), t.right.parts())
}

// value works a term out. It reports false if a step has no result or, by the rules, may not have the one that it has.
func (c *checker) value(t *term, letters way, byRules bool) (number, bool) {
	if t.sign == "" {
		return cmp.Or(t.number, letters[t.letter]), true
	}
	a, leftOK := c.value(t.left, letters, byRules)
	b, rightOK := c.value(t.right, letters, byRules)
	if !leftOK || !rightOK {
		return number{}, false
	}
	n, ok := oracle.Step(c.puzzle.Rules, t.sign, a, b)
	return n, ok || !byRules && n.Bottom != 0
}

func (c *checker) isAlwaysWhole(t *term) bool {
	isFraction := func(part *term) bool { return part.sign == "÷" || part.isNumber() && !part.number.IsWhole() }
	return c.puzzle.Rules.Within() != nil || !slices.ContainsFunc(t.parts(), isFraction)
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

// term reads a term of letters that have been met. It must mean the same in the order written and with precedence.
func (c *checker) term(text string) *term {
	t := c.parse(text, nil)
	must(t.key == c.parse(text, oracle.JavaBinding).key, "%q needs more brackets", text)
	for _, letter := range t.letters {
		_, met := c.squares[letter]
		must(met, "%s has not been met", letter)
	}
	return t
}

// boardTerm reads a term as the puzzle's rules group it.
func (c *checker) boardTerm(text string) *term {
	if cross.HasPrecedence(c.puzzle.Rules) {
		return c.parse(text, oracle.JavaBinding)
	}
	return c.parse(text, nil)
}

var tokenPattern = regexp.MustCompile(`[()!]|[^()! ]+`)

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
		switch token := next(); {
		case token == "!":
			return join(numberTerm(whole(0)), "!", operand())
		case token == "(":
			t := expression(0)
			must(next() == ")", "%q lacks a bracket", text)
			return t
		case token[0] == '#' || token[0] >= 'G' || token[0] >= 'A' && c.puzzle.Rules.Base() <= 10:
			return letterTerm(token)
		default:
			return numberTerm(c.number(token))
		}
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

// set is a list of numbers, or else all that lie from low to high.
type set struct {
	list      []number // in order
	isRange   bool
	low, high float64 // a list's ends too
}

func between(low, high float64) set { return set{isRange: true, low: low, high: high} }

func only(n number) set { return listOf([]number{n}) }

func byValue(a, b number) int { return cmp.Compare(a.Float(), b.Float()) }

func listOf(list []number) set {
	if len(list) == 0 {
		return set{low: math.Inf(1), high: math.Inf(-1)}
	}
	slices.SortFunc(list, byValue)
	list = slices.Compact(list)
	return set{list: list, low: list[0].Float(), high: list[len(list)-1].Float()}
}

func (s set) isEmpty() bool { return s.low > s.high }

func (s set) has(n number) bool {
	if s.isRange {
		return s.low <= n.Float() && n.Float() <= s.high
	}
	_, found := slices.BinarySearchFunc(s.list, n, byValue)
	return found
}

// size counts the numbers of a list, or the whole numbers of a range.
func (s set) size() float64 {
	if s.isRange {
		return max(0, s.high-s.low+1)
	}
	return float64(len(s.list))
}

// members lists the numbers of a list, or the whole numbers of a range.
func (s set) members() []number {
	must(s.size() <= mostTries, "there are too many numbers to go through")
	list := s.list
	for n := math.Ceil(s.low); s.isRange && n <= s.high; n++ {
		list = append(list, whole(int64(n)))
	}
	return list
}

func (s set) where(keep func(number) bool) set {
	return listOf(slices.DeleteFunc(slices.Clone(s.members()), func(n number) bool { return !keep(n) }))
}

func (s set) and(other set) set {
	switch {
	case !s.isRange:
		return s.where(other.has)
	case !other.isRange:
		return other.where(s.has)
	}
	return between(max(s.low, other.low), min(s.high, other.high))
}

func (s set) isPartOf(other set) bool {
	if other.isRange || s.isEmpty() {
		return s.isEmpty() || other.low <= s.low && s.high <= other.high
	}
	return s.size() <= other.size() && s.where(other.has).size() == s.size()
}

func (s set) equals(other set) bool { return s.isPartOf(other) && s.size() == other.size() }

var listSeparator = regexp.MustCompile(`, | or | and `)

// set reads "at least 4", "1 to 9", "2, 4 or 6 to 9" or "in the bank".
func (c *checker) set(text string) set {
	if text == "in the bank" && c.puzzle.Bank != nil || text == "one of the numbers left" && c.supply != nil {
		return c.start
	}
	if end, ok := strings.CutPrefix(text, "at least "); ok {
		return between(c.number(end).Float(), math.Inf(1))
	}
	if end, ok := strings.CutPrefix(text, "at most "); ok {
		return between(math.Inf(-1), c.number(end).Float())
	}
	if ends, ok := strings.CutPrefix(text, "between "); ok {
		low, high, _ := strings.Cut(ends, " and ")
		return between(c.number(low).Float(), c.number(high).Float())
	}
	var list []number
	pieces := listSeparator.Split(text, -1)
	for _, piece := range pieces {
		low, high, isRun := strings.Cut(piece, " to ")
		if !isRun {
			list = append(list, c.number(piece))
			continue
		}
		run := between(c.number(low).Float(), c.number(high).Float())
		if len(pieces) == 1 {
			return run
		}
		list = append(list, run.members()...)
	}
	must(slices.IsSortedFunc(list, byValue) && len(slices.Compact(slices.Clone(list))) == len(list), "%q is out of order", text)
	return listOf(list)
}
