package checker

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"crosslide/cross/internal/oracle"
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
		c.breaksIf(c.broken || c.isAlwaysWhole(t) && !slices.ContainsFunc(known.members(), number.IsWhole))
	}),
	kind(`But nothing can be divided by 0`, func(c *checker, _ []string) {
		c.breaksIf(nil != c.equation().left.find(func(t *term) bool {
			return t.sign != "" && strings.Contains("÷/%", t.sign) && t.right.isNumber() && t.right.number.Top == 0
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
		c.setRule(c.term(m[0]), func(n number) bool { return n.Top != 0 && c.number(m[1]).Top%n.Top == 0 })
	}),
	kind(`(.+) is (even|odd) and (\S+) is (even|odd), so (\S+) is (even|odd)`, (*checker).oddAndEven),
	kind(`There is no remainder, so (.+) is a multiple of (\S+)`, func(c *checker, m []string) {
		c.setRule(c.term(m[0]), func(n number) bool { return n.Top%c.number(m[1]).Top == 0 })
	}),
	kind(`So (.+) is (positive|negative), and (\S+) (?:more|less) than a multiple of (\S+)`, func(c *checker, m []string) {
		c.setRule(c.term(m[0]), func(n number) bool {
			return (n.Top > 0) == (m[1] == "positive") && max(n.Top, -n.Top)%c.number(m[3]).Top == c.number(m[2]).Top
		})
	}),
	kind(`But a remainder is smaller than what you divide by`, func(c *checker, _ []string) {
		results, _ := c.known(c.last)
		size := math.Abs(c.last.right.number.Float())
		c.breaksIf(c.last.sign == "%" && !slices.ContainsFunc(results.members(), func(n number) bool { return math.Abs(n.Float()) < size }))
	}),
	kind(`(.+), so (.+) is that or differs from it by a multiple of (?:decimal )?(\d+)`, func(c *checker, m []string) {
		_, result := c.calculation(m[0])
		must(m[2] == strconv.FormatInt(c.modulus, 10), "that is not the modulus")
		c.setRule(c.term(m[1]), func(n number) bool { return oracle.Modulo(n.Top, c.modulus) == result.Top })
	}),
	kind(`Go bit by bit(?: in two's complement)?, where it may be 0 or 1:`, func(c *checker, _ []string) { c.bits = []string{} }),
	kind(`Out of (.+), that means (.+?)(?:, since (.+))?`, (*checker).applyRule),

	// General truths, which the claim that follows does not rely on here.
	kind(`A remainder is smaller than what you divide by|The sign & only turns bits off|The sign [&|^] adds no bits on the left`, func(*checker, []string) {}),

	// One sign, forward or back.
	kind(`(\S+) (take away what leaves|divided by what gives) (.+)`, func(c *checker, m []string) {
		sign := map[byte]string{'t': "-", 'd': "÷"}[m[1][0]]
		must(c.last.sign == sign && c.last.left.number == c.number(m[0]) && c.isStated(claim{c.last, c.set(m[2])}), "that is not the question")
	}),
	kind(`Undo / \S+: (.+)`, func(c *checker, m []string) {
		ends, working, isSpan := strings.Cut(m[0], " (from ")
		if isSpan {
			c.checkEnds(c.set(ends), "from "+strings.TrimSuffix(working, ")"))
		} else {
			c.calculation(m[0])
		}
	}),
	kind(`(?:From the right, undo|Undo) (\S+?)(?: (\S+))?: (?:(.+), so )?(.+)`, (*checker).undo),
	kind(`The (smallest|largest) multiple of (\S+) there is (\S+), so (.+)`, func(c *checker, m []string) {
		cl := c.conclusion(m[3])
		end, _ := oracle.Operate("÷", c.number(m[2]), c.number(m[1]))
		must(end == whole(cl.low) || end == whole(cl.high), "that is not the %s multiple", m[0])
	}),
	kind(`The (?:only multiple|multiples) of (\S+) there (?:is|are|run from) (.+), so (.+)`, (*checker).multiples),
	kind(`(?:A remainder of up to \S+ was dropped|Every step wraps round), so (.+)`, func(c *checker, m []string) { c.conclusion(m[0]) }),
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
