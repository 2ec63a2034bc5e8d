package checker

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"crosslide/cross"
)

// sentence is a kind of sentence, and how to check the parts that its pattern picks out.
type sentence struct {
	pattern *regexp.Regexp
	check   func(c *checker, parts []string)
}

func kind(pattern string, check func(*checker, []string)) sentence {
	return sentence{regexp.MustCompile("^" + pattern + "$"), check}
}

const (
	lineName   = `((?i:row|column) \d+(?: \([a-z]+ \d+ to \d+\))?)`
	squareName = `(row \d+, column \d+)`
	repeatRule = `(?i:no number may repeat|each number of the bank is used once)`
)

// sentences holds every kind that a working may have. The first that matches is the one.
var sentences = []sentence{
	// Lines of the board, and their known parts.
	kind(`(?:With (.+), )?`+lineName+` reads (.+) = (\S+?)(?:, and each step wraps round at (?:decimal )?(\d+))?`, (*checker).readEquation),
	kind(`(?:From the left: |Work out what is known: |Then )(.+)`, (*checker).workOut),
	kind(`(?:That is|In the order written, that is|By the order of operations, that is) (.+) = (\S+)`, (*checker).restate),
	kind(`Go back to `+lineName+`, where (.+)`, (*checker).goBack),
	kind(`Call `+squareName+` ([A-Z]+)`, (*checker).call),

	// What-ifs.
	kind(`Call `+squareName+` ([A-Z]+), and suppose that (.+)`, func(c *checker, m []string) { c.call(m); c.suppose(m[2:]) }),
	kind(`Suppose that (.+)`, (*checker).suppose),
	kind(`That is impossible, so `+squareName+` is not (\S+)`, func(c *checker, m []string) {
		must(c.broken && c.outside == nil && whole(int64(c.grid[c.square(m[0])])) == c.number(m[1]), "that has not been shown")
		c.verdict.Impossible = true
	}),
	kind(`That is impossible, so ([A-Z]+) is not (\S+)`, (*checker).endWhatIf),
	kind(`So `+squareName+` is not (\S+)`, func(c *checker, m []string) {
		must(!c.allows(letterTerm(c.square(m[0])), c.number(m[1])), "it still can be")
	}),

	// Distinct numbers and banks.
	kind(`(?:No number may repeat, and the (?:numbers left are|only one left is)|The numbers left in the bank are|The only number left in the bank is) (.+)`, (*checker).listUnused),
	kind(`No number may repeat, so the numbers left are those that are not on the board`, (*checker).listUnused),
	kind(repeatRule, func(c *checker, _ []string) { must(c.puzzle.Distinct || c.puzzle.Bank != nil, "numbers may repeat") }),
	kind(`But (.+), and `+repeatRule+`(?:, so (.+))?`, (*checker).strikeUsed),
	kind(`Every number must be used, so (\S+) must go in (?:one square|(\d+) squares)`, (*checker).needPlace),
	kind(`(?:But it|It) has been ruled out for (?:them all|all but (.+?))(?:, so (.+))?`, (*checker).lastPlace),

	// Contradictions.
	kind(`But it must come to (\S+)`, func(c *checker, m []string) {
		e := c.equation()
		c.breaksIf(e.left.isNumber() && e.end.number == c.number(m[0]) && e.left.number != e.end.number)
	}),
	kind(`But we know that (.+)`, func(c *checker, m []string) { c.premises(m[0]); c.breaksIf(c.broken) }),
	kind(`But (.+), and none of those will do`, func(c *checker, m []string) {
		rule := c.rule
		known, _ := c.known(c.premises(m[0])[0].term)
		c.breaksIf(!slices.ContainsFunc(known.members(), rule))
	}),
	kind(`But (?:there is no multiple of \S+ there|\S+ is not a multiple of \S+)`, func(c *checker, _ []string) { c.impossibleInside() }),
	kind(`But every step must be a whole number .+`, func(c *checker, _ []string) {
		if !c.broken {
			known, _ := c.known(c.last)
			c.breaksIf(!slices.ContainsFunc(known.members(), c.isWithin))
		}
	}),
	kind(`But (.+) must be a whole number`, func(c *checker, m []string) {
		t := c.term(m[0])
		known, _ := c.known(t)
		c.breaksIf(c.broken || c.isAlwaysWhole(t) && !slices.ContainsFunc(known.members(), number.isWhole))
	}),
	kind(`But nothing can be divided by 0`, func(c *checker, _ []string) {
		c.breaksIf(nil != c.equation().left.find(func(t *term) bool {
			return t.sign != "" && strings.Contains("÷/%", t.sign) && t.right.isNumber() && t.right.number.top == 0
		}))
	}),
	kind(`(?:(?:And )?(.+), so|So) (.+) is from .+, and there is no whole number there`, func(c *checker, m []string) {
		c.premises(m[0])
		c.breaksIf(c.followsBackward(claim{term: c.term(m[1])}))
	}),

	// Tables and pairs.
	kind(`(Try|Work out .+ for) each (?:value of )?(.+?)(?: \(a dash means [a-z ]+\))?:`, (*checker).startTable),
	kind(`(?:If (.+), t|T)(?:here is no way|he only way|he ways) to make (.+?) (?:=|come to) (.+?)(?: (?:is|are) (.+))?`, (*checker).readPairs),
	kind(`No column fits|So nothing fits`, func(c *checker, _ []string) { c.breaksIf(len(c.ways()) == 0) }),
	kind(`So (.+), and its table shows that (.+)`, func(c *checker, m []string) { c.concludeFromWays(c.claim(m[0])); c.concludeFromWays(c.claim(m[1])) }),

	// Rules that the next sentence applies.
	kind(`So (\S+) is a factor of (\S+)`, func(c *checker, m []string) {
		c.setRule(c.term(m[0]), func(n number) bool { return n.top != 0 && c.number(m[1]).top%n.top == 0 })
	}),
	kind(`(.+) is (even|odd) and (\S+) is (even|odd), so (\S+) is (even|odd)`, (*checker).oddAndEven),
	kind(`So (.+) = (.+), and (.+) is always a multiple of (\S+)`, (*checker).multipleOf),
	kind(`There is no remainder, so (.+) is a multiple of (\S+)`, func(c *checker, m []string) {
		c.setRule(c.term(m[0]), func(n number) bool { return n.top%c.number(m[1]).top == 0 })
	}),
	kind(`So (.+) is (positive|negative), and (\S+) (?:more|less) than a multiple of (\S+)`, func(c *checker, m []string) {
		c.setRule(c.term(m[0]), func(n number) bool {
			return (n.top > 0) == (m[1] == "positive") && max(n.top, -n.top)%c.number(m[3]).top == c.number(m[2]).top
		})
	}),
	kind(`But a remainder is smaller than what you divide by`, func(c *checker, _ []string) {
		results, _ := c.known(c.last)
		size := math.Abs(c.last.right.number.float())
		c.breaksIf(c.last.sign == "%" && !slices.ContainsFunc(results.members(), func(n number) bool { return math.Abs(n.float()) < size }))
	}),
	kind(`A remainder is smaller than what you divide by, so (.+) is more than (\S+)`, func(c *checker, m []string) {
		c.setRule(c.term(m[0]), func(n number) bool { return n.top > c.number(m[1]).top })
	}),
	kind(`(.+), so (.+) is that or differs from it by a multiple of (?:decimal )?(\d+)`, func(c *checker, m []string) {
		_, result := c.calculation(m[0])
		must(m[2] == strconv.FormatInt(c.modulus, 10), "that is not the modulus")
		c.setRule(c.term(m[1]), func(n number) bool { return modulo(n.top, c.modulus) == result.top })
	}),
	kind(`Go bit by bit(?: in two's complement)?, where it may be 0 or 1:`, func(c *checker, _ []string) { c.bits = []string{} }),
	kind(`Out of (.+), that means (.+?)(?:, which makes (.+) come to (.+)|, since (.+))?`, (*checker).applyRule),

	// General truths, which the claim that follows does not rely on here.
	kind(`A remainder is smaller than what you divide by|The sign & only turns bits off|The sign [&|^] adds no bits on the left`, func(*checker, []string) {}),

	// One sign, forward or back.
	kind(`(\S+) (take away what leaves|divided by what gives) (.+)`, func(c *checker, m []string) {
		sign := map[byte]string{'t': "-", 'd': "÷"}[m[1][0]]
		must(c.last.sign == sign && c.last.left.number == c.number(m[0]) && c.isStated(claim{c.last, c.set(m[2])}), "that is not the question")
	}),
	kind(`Undo / \S+: (.+)`, func(c *checker, m []string) {
		if ends, working, isSpan := strings.Cut(m[0], " (from "); isSpan {
			c.checkEnds(c.set(ends), "from "+strings.TrimSuffix(working, ")"))
		} else {
			c.calculation(m[0])
		}
	}),
	kind(`(?:From the right, undo|Undo) (\S+?)(?: (\S+))?: (?:(.+), so )?(.+)`, (*checker).undo),
	kind(`The (smallest|largest) multiple of (\S+) there is (\S+), so (.+)`, func(c *checker, m []string) {
		cl := c.conclusion(m[3])
		end, _ := operate("÷", c.number(m[2]), c.number(m[1]))
		must(end == whole(cl.low) || end == whole(cl.high), "that is not the %s multiple", m[0])
	}),
	kind(`The (?:only multiple|multiples) of (\S+) there (?:is|are|run from) (.+), so (.+)`, (*checker).multiples),
	kind(`(?:A remainder of up to \S+ was dropped|Every step wraps round|Every step must be a whole number .+), so (.+)`, func(c *checker, m []string) { c.conclusion(m[0]) }),
	kind(`(?:And )?(.+), so (.+)`, (*checker).because),
	kind(`(?:So|And) (.+)`, func(c *checker, m []string) {
		if (c.cases != nil || c.pairs != nil) && !strings.HasSuffix(m[0], ")") && c.claim(m[0]).isLetter() || c.cases != nil && c.claim(m[0]).key == c.cases.tried.key {
			c.concludeFromWays(c.claim(m[0]))
		} else {
			c.conclusion(m[0])
		}
	}),
	kind(`(.+?)(?:, and `+repeatRule+`)?`, func(c *checker, m []string) { c.premises(m[0]) }),
}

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
	ends := slices.DeleteFunc([]number{members[0], members[len(members)-1]}, func(n number) bool { return n.top == far || n.top == -far })
	for i, working := range strings.Split(strings.TrimPrefix(text, "from "), " to ") {
		sum, rounding, _ := strings.Cut(working, " rounded ")
		round := map[string]func(float64) float64{"up": math.Ceil, "down": math.Floor, "": func(x float64) float64 { return x }}[rounding]
		must(round(c.exact(c.term(sum)).float()) == ends[i].float(), "%s is not %v", working, ends[i])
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
		products[i], _ = operate("x", products[i], factor)
	}
	made := set{list: products}
	ends := set{list: []number{whole(listed.low), whole(listed.high)}}
	must(made.isPartOf(listed) && (listed.isPartOf(made) || listed.isRange && ends.isPartOf(made)), "those are not the multiples")
}

func (c *checker) oddAndEven(m []string) {
	is := func(parity string) func(number) bool {
		return func(n number) bool { return (n.top%2 == 0) == (parity == "even") }
	}
	other := c.term(m[0])
	known, _ := c.known(other)
	must(is(m[3])(c.number(m[2])), "%s is not %s", m[2], m[3])
	must(other.isLetter() && len(known.where(is(m[1])).list) == len(known.members()) || m[1] == "even" && !c.canBeProduct(other, whole(1)), "%s may not be %s", m[0], m[1])
	c.setRule(c.term(m[4]), is(m[5]))
}

func (c *checker) multipleOf(m []string) {
	moved := c.term(m[1])
	letter := moved.find((*term).isLetter)
	parent, product := c.parent(letter)
	must(m[0] == m[2] && product.key == c.term(m[0]).key, "that is not the rest of the sum")
	totals, _ := c.known(parent)
	c.setRule(letter, func(n number) bool {
		value, _ := operate(moved.sign, moved.left.or(n), moved.right.or(n))
		total, _ := operate(parent.sign, value, n)
		if parent.left.key == letter.key {
			total, _ = operate(parent.sign, n, value)
		}
		must(totals.has(total), "the sum is wrongly rearranged")
		return value.top%c.number(m[3]).top == 0
	})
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
	for sum := range strings.SplitSeq(m[4], " and ") {
		if sum != "" {
			c.calculation(sum)
		}
	}
	if m[2] != "" {
		moved := c.term(m[2])
		for i, n := range cl.members() {
			value, _ := operate(moved.sign, moved.left.or(n), moved.right.or(n))
			must(value == c.set(m[3]).list[i], "%v does not give that", n)
		}
	}
	c.learn(cl)
	c.cases = nil
	c.pairs = nil
}
