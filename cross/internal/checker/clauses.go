package checker

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"

	"crosslide/cross/internal/oracle"
)

// clause is a kind of clause, and how to check the parts that its pattern picks out.
type clause struct {
	pattern *regexp.Regexp
	check   func(c *checker, parts []string)
}

func kind(pattern string, check func(*checker, []string)) clause {
	return clause{regexp.MustCompile("^" + pattern + "$"), check}
}

func (c *checker) readClause(text string) {
	must(!c.verdict.Impossible || strings.HasPrefix(text, "so no way works"), "the working should have ended")
	for _, each := range clauses {
		if m := each.pattern.FindStringSubmatch(text); m != nil {
			each.check(c, m[1:])
			return
		}
	}
	must(false, "cannot read %q", text)
}

const (
	entry    = `(?:with your \S+(?: used up)?, )?`
	lineName = `((?:row|column) \d+(?: \([a-z]+ \d+ to \d+\))?)`
)

// clauses holds every kind that a working may have. The first that matches is the one.
var clauses = []clause{
	// Lines of the board, and their known numbers.
	kind(entry+`(?:now |then )?`+lineName+` (reads|is) (.+) = (\S+)`, (*checker).takeUpLine),
	kind(`each step wraps round at (?:decimal )?(\d+)`, func(c *checker, m []string) { c.isModulus(m[0]) }),
	kind(`(?:from the right, )?undo (\S+?)(?: (\S+))?: ([^=]+ = .+)`, func(c *checker, m []string) { c.undo(m) }),
	kind(`(\S+) (take away what leaves|divided by what gives) (\S+)\? (.+)`, func(c *checker, m []string) {
		t, _ := c.calculation(m[3])
		must(t.left.number == c.number(m[0]) && t.right.number == c.number(m[2]) && t.sign == map[byte]string{'t': "-", 'd': "÷"}[m[1][0]], "that is not the question")
		c.calculate(m[3:])
	}),
	kind(`gather the known numbers: ([-+] .+) (?:make ([-+] \S+)|cancel out)`, func(c *checker, m []string) {
		t := c.term("0 " + m[0])
		total, _ := c.value(t, nil, false)
		stated, _ := c.value(c.term("0 "+m[1]), nil, false)
		must(total == stated, "they make something else")
		c.noteCalculation(t, total)
	}),

	// Lists of ways.
	kind(`(?:from the (?:bank|numbers left), )?that is (.+)`, func(c *checker, m []string) { c.list(c.subject.term, listSeparator.Split(m[0], -1)) }),
	kind(`so the ways to make (\S+) are (.+)`, func(c *checker, m []string) {
		must(c.number(m[0]) == c.right.number, "the line makes something else")
		must(c.subject.key != c.left.key, "nothing shows that the list is complete")
		c.list(c.left, listSeparator.Split(m[1], -1))
	}),
	kind(`only (.+) fits, and (.+)`, (*checker).listOne),
	kind(`but (?:nothing in the bank fits|no numbers that are left fit|no such numbers fit)`, func(c *checker, _ []string) { c.list(c.subject.term, nil) }),
	kind(`but no numbers from (.+) fit`, func(c *checker, m []string) {
		must(c.start.equals(c.set(m[0])), "the puzzle has other numbers")
		c.list(c.subject.term, nil)
	}),
	kind(`([A-Z]+) goes into (\S+)`, func(c *checker, m []string) {
		must(slices.Contains(c.subject.letters, m[0]) && c.subject.equals(c.set(m[1])), "that is not the product")
		c.pairs = nil
	}),
	kind(`so that is (.+)`, func(c *checker, m []string) { c.listFactors(m[0], func([2]number) bool { return true }) }),
	kind(`which leaves (.+)`, func(c *checker, m []string) { c.listFactors(m[0], c.isInReach) }),
	kind(`but (.+), and none of those goes into (\S+)`, func(c *checker, m []string) {
		c.recall(c.claims(m[0])[0])
		must(c.subject.equals(c.set(m[1])) && c.factorPairs(c.subject) == nil, "one does")
		c.contradict()
	}),
	kind(`but ([A-Z]+ (?:has used|is already) (?:the |one )?[-\dA-F].*)`, func(c *checker, m []string) {
		if words := strings.Fields(m[0]); c.isLetter(words[0]) {
			c.strikeUsed(m)
		} else {
			must(false, "%s is no letter", words[0])
		}
	}),
	kind(`try each ([A-Z]+):`, func(c *checker, m []string) { c.endTable = func() { c.tryEach(m[0]) } }),
	kind(`none fits`, func(c *checker, _ []string) { must(c.noneFits, "one does"); c.contradict() }),
	kind(entry+`you have pencilled (.+) for ([A-Z]+)`, (*checker).takeUpMarks),

	// Why a line cannot be finished.
	kind(`but (\S+) is (not in the bank|already on the board|not a whole number|(?:more|less) than \S+)`, (*checker).ruleOutNumber),
	kind(`but (\S+) is not a multiple of (\S+)`, func(c *checker, m []string) {
		quotient, _ := oracle.Operate("÷", c.number(m[0]), c.number(m[1]))
		c.failsBecause(!quotient.IsWhole(), quotient, c.number(m[1]))
	}),
	kind(`but (\S+) is already (more|less) than (\S+)`, func(c *checker, m []string) {
		c.failsBecause(isBeyond(c.number(m[0]), m[1], c.number(m[2])), c.number(m[0]), c.number(m[2]))
	}),
	kind(`but (\S+) cannot be taken from (\S+)`, func(c *checker, m []string) {
		c.failsBecause(isBeyond(c.number(m[0]), "more", c.number(m[1])), c.number(m[0]), c.number(m[1]))
	}),
	kind(`but it comes to (\S+), not (\S+)`, func(c *checker, m []string) {
		n, _ := c.value(c.withoutZeros(c.left), nil, false)
		c.failsBecause(n == c.number(m[0]) && c.right.number == c.number(m[1]))
	}),
	kind(`but (.+) is (more|less) than (\S+), and no step may be`, func(c *checker, m []string) {
		n, _ := c.value(c.term(m[0]), nil, false)
		bounds := c.puzzle.Rules.Within()
		c.failsBecause(isBeyond(n, m[1], c.number(m[2])) && c.number(m[2]).Top == map[string]int64{"more": bounds.High, "less": bounds.Low}[m[1]], n)
	}),
	kind(`but (?:nothing can be divided by 0|.+ must be a whole number)`, func(c *checker, _ []string) { c.failsBecause(true) }),
	kind(`but no step may come to (\S+)`, func(c *checker, m []string) { c.failsBecause(c.right.number == c.number(m[0])) }),
	kind(`but there is no multiple of (\S+) there`, func(c *checker, m []string) {
		n := c.number(m[0])
		must(c.subject.sign == "x" && (c.subject.left.number == n || c.subject.right.number == n) && c.fitting(c.letteredSide()).isEmpty(), "there is one")
		c.contradict()
	}),
	kind(`but none that (.+) can be will do`, func(c *checker, m []string) {
		must(c.subject.key == c.term(m[0]).key && c.subject.and(c.values(c.subject.term)).isEmpty(), "one will")
		c.contradict()
	}),

	// The rule within.
	kind(`(but )?every step must be a whole number (from .+)`, func(c *checker, m []string) {
		bounds := c.puzzle.Rules.Within()
		must(m[1] == bounds.Describe(c.puzzle.Rules.Base()), "the rule is another")
		if c.byBounds = m[0] == ""; !c.byBounds {
			must(c.subject.and(between(float64(bounds.Low), float64(bounds.High))).isEmpty() || c.values(c.left).isEmpty(), "it can be")
			c.contradict()
		}
	}),

	// Multiples, remainders and bits.
	kind(`the (only |smallest |largest |)multiples? of (\S+) there (?:is|are|run from) (.+)`, (*checker).listMultiples),
	kind(`there is no remainder`, func(c *checker, _ []string) {
		must(c.subject.sign == "%" && c.subject.equals(only(whole(0))), "there is")
	}),
	kind(`so (.+) is a multiple of (\S+)`, func(c *checker, m []string) {
		c.rule(c.term(m[0]), func(n number) bool { return n.Top%c.number(m[1]).Top == 0 })
	}),
	kind(`(.+) is (positive|negative), and (\S+) (?:more|less) than a multiple of (\S+)`, func(c *checker, m []string) {
		c.rule(c.term(m[0]), func(n number) bool {
			return n.Top > 0 == (m[1] == "positive") && max(n.Top, -n.Top)%c.number(m[3]).Top == c.number(m[2]).Top
		})
	}),
	kind(`(.+) goes into (.+), and is larger in size than the remainder`, func(c *checker, m []string) {
		t, rest := c.calculation(m[1])
		c.rule(c.term(m[0]), func(n number) bool { return max(n.Top, -n.Top) > t.right.number.Top && rest.Top%n.Top == 0 })
	}),
	kind(`dividing by (\S+) drops a remainder of up to (\S+)`, func(c *checker, m []string) {
		n := c.number(m[0])
		must(c.subject.sign == "/" && c.subject.right.number == n && c.number(m[1]).Top == max(n.Top, -n.Top)-1, "that is not the division")
		c.dropRemainder()
	}),
	kind(`before it wraps round, (.+) is (\S+) or differs from it by a multiple of (?:decimal )?(\d+)`, func(c *checker, m []string) {
		must(c.term(m[0]).key == c.subject.key && c.subject.equals(c.set(m[1])), "that is not the need")
		c.isModulus(m[2])
		c.keepFitting(c.letteredSide())
	}),
	kind(`since (.+)`, func(c *checker, m []string) {
		for _, text := range listSeparator.Split(m[0], -1) {
			sum, result, _ := strings.Cut(text, " = ")
			t := c.term(sum)
			product, _ := oracle.Operate(t.sign, t.left.number, t.right.number)
			parent, _, _ := c.parentOf(c.subject.term)
			must(product == c.number(result) && c.needs[parent.key].has(whole(oracle.Modulo(product.Top, c.modulus))), "%q does not fit", text)
		}
	}),
	kind(`compare the bits of (\S+) and (\S+): (\S+) and (\S+)`, func(c *checker, m []string) {
		must(hasBits(c.number(m[0]), m[2]) && hasBits(c.number(m[1]), m[3]) && c.subject.equals(c.set(m[1])), "those are not the bits")
		c.keepFitting(c.letteredSide())
	}),
	kind(`go bit by bit(?: in two's complement)?`, func(c *checker, _ []string) { c.endTable = c.goBitByBit }),
	kind(`where \? may be 0 or 1:`, func(*checker, []string) {}),
	kind(`try each value of (.+?)(?: beside (.+))?`, func(c *checker, m []string) {
		if m[1] != "" {
			c.parentOf(c.term(m[1]))
		}
		c.keepFitting(c.term(m[0]))
	}),

	// Conclusions.
	kind(`so no way works with your \S+`, func(c *checker, _ []string) { must(c.verdict.Impossible, "a way is left") }),
	kind(`so ([A-Z]+ cannot be \S+|.+ cannot go together)`, func(c *checker, m []string) { must(!c.isOpen(c.supposed(m[0])), "that has not been shown") }),
	kind(`so ([^=]+) = (\S+)`, func(c *checker, m []string) { c.rewrite(equation{c.term(m[0]), c.term(m[1])}) }),
	kind(`so (.+)`, (*checker).conclude),
	kind(`undo (\S+?)(?: (\S+))?: ([^=]+)`, func(c *checker, m []string) {
		_, _, other := c.parentOf(c.letteredSide())
		sign := c.subject.sign
		if other == c.subject.left && sign == "+" && m[0] == "-" {
			sign, m[1] = "-", "-"+m[1]
		}
		must(m[0] == sign && (sign == "!" || other.number == c.number(m[1])), "that is not the sign to undo")
		c.derive(m[2])
	}),
	kind(`(?:from the left: |then |gather the known numbers: |undo the known numbers: |)([^=]+ = .+)`, (*checker).calculate),
	kind(`(.+), and so is (.+)`, (*checker).equate),
	kind(`(?:where|here) (.+)`, func(c *checker, m []string) {
		subject, allowed := c.subject, c.allowed
		for _, cl := range c.claims(m[0]) {
			c.remind(cl)
		}
		c.subject, c.allowed = subject, allowed
	}),
	kind(`but (.+)`, (*checker).object),
	kind(`(?:now|then|with your \S+(?: used up)?,) (.+)`, func(c *checker, m []string) {
		c.startStep(equation{})
		cl, _ := c.claim(m[0])
		c.remind(cl)
		c.need(cl)
	}),
	kind(`(.+)`, func(c *checker, m []string) { c.recall(c.claims(m[0])[0]) }),
}

func (c *checker) isLetter(word string) bool {
	_, ok := c.squares[word]
	return ok
}

func isBeyond(n number, side string, limit number) bool {
	return side == "more" && n.Float() > limit.Float() || side == "less" && n.Float() < limit.Float()
}

func (c *checker) isModulus(text string) {
	must(text == fmt.Sprint(c.modulus), "that is not the modulus")
}

// letteredSide returns the side of the last need's sign that has its letters.
func (c *checker) letteredSide() *term {
	if len(c.subject.left.letters) > 0 {
		return c.subject.left
	}
	return c.subject.right
}

func (c *checker) keepFitting(t *term) { c.rule(t, c.fitting(t).has) }

// dropRemainder takes as the need for what is divided every number that gives a quotient which fits.
func (c *checker) dropRemainder() {
	quotients, by := c.subject.set, c.subject.right.number
	size := (max(-quotients.low, quotients.high) + 1) * math.Abs(by.Float())
	c.allowed = -1
	c.need(claim{c.subject.left, between(-size, size).where(func(n number) bool {
		quotient, _ := oracle.Operate("/", n, by)
		return quotients.has(quotient)
	})})
}

// conclude checks what follows "so": the end of a rewriting, what is known by now, or the next need.
func (c *checker) conclude(m []string) {
	claims := c.claims(m[0])
	first := claims[0]
	need, isNeeded := c.needs[first.key]
	switch {
	case c.byBounds:
		c.byBounds = false
		if !isNeeded {
			need = between(math.Inf(-1), math.Inf(1))
		}
		c.parentOf(first.term)
		must(need.and(c.ends(first.term)).isPartOf(first.set), "it leaves out a number that the rule allows")
		c.need(first)
	case c.multiples != nil && first.letter != "" && !slices.Contains(c.subject.letters, first.letter):
		var rests []number
		for _, multiple := range c.multiples {
			_, side, _ := c.parentOf(first.term)
			rest, _ := c.inverse(c.left, side, c.right.number, multiple)
			rests = append(rests, rest)
		}
		parent, _, other := c.parentOf(first.term)
		must(parent == c.left && other.key == c.subject.key && first.equals(listOf(rests)), "that is not what is left")
		c.multiples = nil
		c.need(first)
	case c.left != nil && c.allowed >= 0 && c.premise == nil && first.size() == 1 && !isNeeded && len(slices.Concat(c.withoutZeros(c.left).letters, c.right.letters)) == 1 && first.letter != "":
		c.rewrite(equation{first.term, numberTerm(first.members()[0])})
	case first.letter != "" && (c.left == nil || isNeeded || c.premise == nil && c.isListed(first.letter)):
		for _, cl := range claims {
			known := c.known(cl.letter)
			must(known.isPartOf(cl.set) && (cl.and(c.start).equals(known) || isNeeded && (cl.equals(need) || len(c.told) > 0)) || isNeeded && cl.equals(need), "that is not what is known of %s", cl.letter)
			if !isNeeded || !c.known(cl.letter).and(need).isEmpty() {
				c.tell(cl)
			}
		}
	case isNeeded:
		if c.pairs != nil { // The working goes on with the longer factor, and leaves the letter as it was.
			c.frame().known, c.frame().ways, c.pairs = c.unlisted, nil, nil
		}
		must(first.equals(need), "that is not what has been shown")
		c.need(first)
	default:
		c.derive(m[0])
	}
}

// isListed reports whether the last list, in this step, has a number for a letter in each of its ways.
func (c *checker) isListed(letter string) bool {
	if len(c.frame().ways) == 0 || !c.hasListed {
		return false
	}
	_, ok := c.frame().ways[0][letter]
	return ok
}

// equate checks that what is said of one side of a line that ends in a letter is said of the other.
func (c *checker) equate(m []string) {
	cl, other := c.claims(m[0])[0], c.term(m[1])
	must(cl.key == c.left.key && other.key == c.right.key || cl.key == c.right.key && other.key == c.left.key, "those are not the sides of the line")
	c.recall(cl)
	c.need(claim{other, cl.set})
}

// object checks a claim that follows "but". It ends the case unless it only cuts down a list of factors.
func (c *checker) object(m []string) {
	cl, _ := c.claim(m[0])
	need, isNeeded := c.needs[cl.key]
	must(isNeeded, "nothing has been said of %s", cl.key)
	c.recall(cl)
	if need.and(cl.set).isEmpty() || cl.letter != "" && need.and(cl.set).and(c.start).isEmpty() {
		c.contradict()
	} else {
		must(c.pairs != nil, "that is no contradiction")
	}
}

// ruleOutNumber checks why the one number that a letter needs cannot be used.
func (c *checker) ruleOutNumber(m []string) {
	n, words := c.number(m[0]), strings.Fields(m[1])
	must(c.subject.letter != "" && c.subject.equals(only(n)) && !c.start.has(n), "no letter needs that, or it may be used")
	switch words[len(words)-1] {
	case "bank":
		must(c.puzzle.Bank != nil, "there is no bank")
	case "board":
		must(slices.Contains(c.grid, int(n.Top)), "it is not")
	case "number":
		must(!n.IsWhole(), "it is")
	default:
		limit := c.number(words[2])
		must(isBeyond(n, words[0], limit) && limit.Float() == map[string]float64{"more": c.start.high, "less": c.start.low}[words[0]], "that is not the limit")
	}
	c.contradict()
}

// takeUpMarks checks a square's pencil marks, of which those that can no longer be used go without saying.
func (c *checker) takeUpMarks(m []string) {
	cl := claim{c.term(m[1]), c.set(m[0])}
	marks := c.start.where(func(n number) bool { return slices.Contains(c.marks[c.squares[cl.letter]], int(n.Top)) })
	must(marks.size() > 1 && marks.equals(cl.set), "those are not the marks")
	c.startStep(equation{})
	c.need(cl)
}
