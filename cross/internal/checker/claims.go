package checker

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"crosslide/cross"
	"crosslide/cross/internal/oracle"
)

func (c *checker) breaksIf(impossible bool) {
	must(impossible, "that is no contradiction")
	c.broken = true
}

func (c *checker) square(name string) int {
	for square := range c.grid {
		if c.puzzle.SquareName(square) == name {
			return square
		}
	}
	panic(failure("there is no " + name))
}

// name gives a square its letter. No square may have two, and no letter two squares.
func (c *checker) name(letter string, square int) {
	_, err := strconv.ParseInt(letter, c.puzzle.Rules.Base(), 64)
	must(err != nil && c.grid[square] == cross.Empty, "%s cannot name that square", letter)
	for other, named := range c.letters {
		must((other == letter) == (named == square), "%s clashes with %s", letter, other)
	}
	c.letters[letter] = square
}

func (c *checker) call(m []string) { c.name(m[1], c.square(m[0])) }

var claimPattern = regexp.MustCompile(`^(.+?) (?:is|=) ([^()]+?)(?: \((.+)\))?$`)

// claim reads "A + B is 2 to 18", and checks any calculations in brackets after it.
func (c *checker) claim(text string) claim {
	m := claimPattern.FindStringSubmatch(text)
	must(m != nil, "cannot read %q", text)
	t := c.term(m[1])
	if strings.HasPrefix(m[2], "one of ") {
		known, _ := c.known(t)
		return claim{t, known}
	}
	cl := claim{t, c.set(m[2])}
	if m[3] != "" {
		c.checkEnds(cl.set, m[3])
	}
	return cl
}

// checkEnds checks that "from 9 - 8 to 45 ÷ 8 rounded down", or one such calculation, gives the ends of a set.
func (c *checker) checkEnds(s set, text string) {
	members := s.members()
	ends := slices.DeleteFunc([]number{members[0], members[len(members)-1]}, func(n number) bool { return n.Top == far || n.Top == -far })
	for i, working := range strings.Split(strings.TrimPrefix(text, "from "), " to ") {
		sum, rounding, _ := strings.Cut(working, " rounded ")
		round := map[string]func(float64) float64{"up": math.Ceil, "down": math.Floor, "": func(x float64) float64 { return x }}[rounding]
		must(round(c.exact(c.term(sum)).Float()) == ends[i].Float(), "%s is not %v", working, ends[i])
	}
}

var claimSeparator = regexp.MustCompile(`, ([A-Z]+ (?:is|=) )`)

// claims reads several, joined by commas and "and".
func (c *checker) claims(text string) []claim {
	var claims []claim
	text = strings.NewReplacer(" and at most", "\x00at most", " and so on", "\x00so on").Replace(claimSeparator.ReplaceAllString(text, " and $1"))
	for each := range strings.SplitSeq(text, " and ") {
		if each != "" {
			claims = append(claims, c.claim(strings.ReplaceAll(each, "\x00", " and ")))
		}
	}
	return claims
}

// premises reads claims that must have been stated before.
func (c *checker) premises(text string) []claim {
	claims := c.claims(text)
	for _, cl := range claims {
		must(c.isStated(cl), "what it says of %s has not been shown", cl.key)
		c.last = cl.term
	}
	return claims
}

// conclusion reads a claim that must follow by one sign.
func (c *checker) conclusion(text string) claim {
	cl := c.claim(text)
	c.conclude(cl)
	c.cases = nil
	c.pairs = nil
	return cl
}

// because checks "PREMISES, so CLAIM", where the premises may be a calculation.
func (c *checker) because(m []string) {
	if calculationPattern.MatchString(m[0]) && c.term(calculationPattern.FindStringSubmatch(m[0])[1]).find((*term).isLetter) == nil {
		_, result := c.calculation(m[0])
		must(slices.Equal(c.conclusion(m[1]).list, []number{result}), "the calculation gives something else")
		return
	}
	c.premises(m[0])
	c.conclusion(m[1])
}

func (c *checker) undo(m []string) {
	if m[2] != "" {
		c.because(m[2:])
	} else {
		c.conclusion(m[3])
	}
	parent, other := c.parent(c.last)
	must(parent.sign == m[0] && (m[1] == "" || other.isNumber() && other.number == c.number(m[1])), "that is not the sign that is undone")
}

func (c *checker) multiples(m []string) {
	factor := c.number(m[0])
	listed := c.set(m[1])
	products := c.conclusion(m[2]).where(func(number) bool { return true }).list
	for i := range products {
		products[i], _ = oracle.Operate("x", products[i], factor)
	}
	made := set{list: products}
	ends := set{list: []number{whole(listed.low), whole(listed.high)}}
	must(made.isPartOf(listed) && (listed.isPartOf(made) || listed.isRange && ends.isPartOf(made)), "those are not the multiples")
}

func (c *checker) oddAndEven(m []string) {
	is := func(parity string) func(number) bool {
		return func(n number) bool { return (n.Top%2 == 0) == (parity == "even") }
	}
	other := c.term(m[0])
	known, _ := c.known(other)
	must(is(m[3])(c.number(m[2])), "%s is not %s", m[2], m[3])
	must(other.isLetter() && len(known.where(is(m[1])).list) == len(known.members()) || m[1] == "even" && !c.canBeProduct(other, whole(1)), "%s may not be %s", m[0], m[1])
	c.setRule(c.term(m[4]), is(m[5]))
}

// or returns a term's number, or n if it is a letter.
func (t *term) or(n number) number {
	if t.isLetter() {
		return n
	}
	return t.number
}

// applyRule checks "Out of 1 to 9, that means B is 3", by the last rule or else by what was last said of B.
func (c *checker) applyRule(m []string) {
	cl := c.claim(m[1])
	known, isKnown := c.known(cl.term)
	must(isKnown && cl.key == c.last.key, "nothing was said of %s", cl.key)
	if !strings.Contains(m[0], "numbers") {
		must(known.isPartOf(c.set(m[0])), "%s is not known to be one of those", cl.key)
	}
	if c.rule != nil {
		known = known.where(c.rule)
	}
	must(known.isPartOf(cl.set), "it leaves out a number that is still possible")
	for sum := range strings.SplitSeq(m[2], " and ") {
		if sum != "" {
			c.calculation(sum)
		}
	}
	c.learn(cl)
	c.cases = nil
	c.pairs = nil
}
