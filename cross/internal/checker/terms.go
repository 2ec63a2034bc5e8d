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
	key         string // the same for equal terms
}

func numberTerm(n number) *term {
	return &term{number: n, key: strconv.FormatFloat(n.Float(), 'g', -1, 64)}
}

func letterTerm(name string) *term { return &term{letter: name, letters: []string{name}, key: name} }

func join(left *term, sign string, right *term) *term {
	return &term{sign: sign, left: left, right: right, letters: slices.Concat(left.letters, right.letters), key: "(" + left.key + " " + sign + " " + right.key + ")"}
}

// parts lists a term and all that is inside it, the outermost first.
func (t *term) parts() []*term {
	if t.sign == "" {
		return []*term{t}
	}
	return slices.Concat([]*term{t}, t.left.parts(), t.right.parts())
}

// value works a term out, given numbers for its letters or for whole parts of it, by their keys. It returns the
// zero number if a step has no result. It leaves the rule within to values.
func (c *checker) value(t *term, given way) number {
	if n, ok := given[t.key]; ok || t.sign == "" {
		return cmp.Or(n, t.number)
	}
	a, b := c.value(t.left, given), c.value(t.right, given)
	if a.Bottom == 0 || b.Bottom == 0 {
		return number{}
	}
	n, _ := oracle.Step(c.puzzle.Rules, t.sign, a, b)
	return n
}

func (c *checker) number(word string) number {
	if top, bottom, isFraction := strings.Cut(strings.Trim(word, "()"), "/"); isFraction {
		n, _ := oracle.Operate("÷", c.number(top), c.number(bottom))
		return n
	}
	n, err := strconv.ParseInt(strings.Trim(word, "()"), c.puzzle.Rules.Base(), 64)
	must(err == nil, "%q is not a number", word)
	return whole(n)
}

// term reads a term of letters that have been met. It must mean the same in the order written and with precedence.
func (c *checker) term(text string) *term {
	t := c.parse(text, false)
	must(t.key == c.parse(text, true).key, "%q needs more brackets", text)
	must(!slices.ContainsFunc(t.letters, func(letter string) bool { return !slices.Contains(c.letters, letter) }), "%q has a letter that has not been met", text)
	return t
}

// boardTerm reads a term as the puzzle's rules group it.
func (c *checker) boardTerm(text string) *term {
	return c.parse(text, cross.HasPrecedence(c.puzzle.Rules))
}

var tokenPattern = regexp.MustCompile(`[()!]|[^()! ]+`)

func (c *checker) parse(text string, byPrecedence bool) *term {
	tokens := append(tokenPattern.FindAllString(text, -1), ")")
	binding := func(sign string) int { return map[bool]int{true: oracle.JavaBinding[sign]}[byPrecedence] }
	next := func() (token string) {
		token, tokens = tokens[0], tokens[1:]
		return token
	}
	var expression func(tightest int) *term
	expression = func(tightest int) (t *term) {
		switch token := next(); {
		case token == "!":
			t = join(numberTerm(whole(0)), "!", expression(math.MaxInt))
		case token == "(":
			t, _ = expression(0), next()
		case token[0] == '#' || token[0] >= 'G' || token[0] >= 'A' && c.puzzle.Rules.Base() <= 10:
			t = letterTerm(token)
		default:
			t = numberTerm(c.number(token))
		}
		for tokens[0] != ")" && binding(tokens[0]) >= tightest {
			sign := next()
			must(oracle.JavaBinding[sign] != 0, "%q is not a sign", sign)
			t = join(t, sign, expression(binding(sign)+1))
		}
		return t
	}
	t := expression(0)
	must(len(tokens) == 1, "%q has a bracket too many", text)
	return t
}

// set is a list of numbers, or else all that lie from low to high.
type set struct {
	list      []number // in order
	isRange   bool
	low, high float64
}

func only(n number) set { return set{list: []number{n}} }

func byValue(a, b number) int { return cmp.Compare(a.Float(), b.Float()) }

func listOf(list []number) set {
	slices.SortFunc(list, byValue)
	return set{list: slices.Compact(list)}
}

func (s set) has(n number) bool {
	_, found := slices.BinarySearchFunc(s.list, n, byValue)
	return found || s.isRange && s.low <= n.Float() && n.Float() <= s.high
}

// holds reports whether a set has every number of a list.
func (s set) holds(other set) bool { return len(other.where(s.has).list) == len(other.list) }

func (s set) where(keep func(number) bool) set {
	return set{list: slices.DeleteFunc(slices.Clone(s.list), func(n number) bool { return !keep(n) })}
}

var listSeparator = regexp.MustCompile(`, | or | and `)

// set reads "at least 4", "between 0 and 2", "1 to 9", "2, 4 or 6 to 9" or "from the bank".
func (c *checker) set(text string) set {
	switch words := strings.Fields(text); {
	case words[0] == "from":
		return c.start
	case words[0] == "between":
		return set{isRange: true, low: c.number(words[1]).Float(), high: c.number(words[3]).Float()}
	case words[0] == "at" && words[1] == "least":
		return set{isRange: true, low: c.number(words[2]).Float(), high: math.Inf(1)}
	case words[0] == "at":
		return set{isRange: true, low: math.Inf(-1), high: c.number(words[2]).Float()}
	}
	var list []number
	for _, piece := range listSeparator.Split(text, -1) {
		low, high, isRun := strings.Cut(piece, " to ")
		must(list == nil || byValue(list[len(list)-1], c.number(low)) < 0, "%q is out of order", text)
		list = append(list, c.number(low))
		for n := c.number(low).Top + 1; isRun && n <= c.number(high).Top; n++ {
			list = append(list, whole(n))
		}
	}
	return set{list: list}
}
