package checker

import (
	"cmp"
	"fmt"
	"maps"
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

// says is the kind of a clause that only has to be true.
func says(pattern string, isTrue func(*checker, []string) bool) clause {
	return kind(pattern, func(c *checker, m []string) { must(isTrue(c, m), "that is not so") })
}

// ends is the kind of a clause that gives a true reason why the line cannot be finished, which brute force must bear out.
func ends(pattern string, isTrue func(*checker, []string) bool) clause {
	return kind(pattern, func(c *checker, m []string) {
		must(isTrue(c, m), "that is not so")
		must(len(c.values(c.left).where(c.values(c.right).has).list) == 0, "the line can be finished")
		c.contradict()
	})
}

func (c *checker) readClause(text string) {
	must(!c.impossible || strings.HasPrefix(text, "so no way works"), "the working should have ended")
	at := slices.IndexFunc(clauses, func(each clause) bool { return each.pattern.MatchString(text) })
	clauses[at].check(c, clauses[at].pattern.FindStringSubmatch(text)[1:])
	c.heard = append(c.heard, numberPattern.FindAllString(text, -1)...)
	// Once a step has said anything but calculations, "so A is 5" is no rewriting of its line.
	c.isRewriting = c.isRewriting && (strings.Contains(text, " = ") || strings.HasPrefix(text, "gather") || strings.HasPrefix(text, "count") || strings.HasPrefix(text, "each step")) && !strings.Contains(text, "goes into")
}

// leadIn is what may come before the first words of a step.
const leadIn = `(?:with your \S+(?: used up)?, |now |then )`

// clauses holds every kind that a working may have. The first that matches is the one.
var clauses = []clause{
	// Lines of the board, and their known numbers.
	kind(leadIn+`?((?:row|column) \d+(?: \([a-z]+ \d+ to \d+\))?) (reads|is) (.+) = (\S+)`, (*checker).takeUpLine),
	says(`each step wraps round at (?:decimal )?(\d+)`, func(c *checker, m []string) bool { return m[0] == fmt.Sprint(c.puzzle.Rules.Modulus()) }),
	says(`(?:from the right, )?undo (\S+?)(?: (\S+))?: ([^=]+ = .+)`, func(c *checker, m []string) bool {
		t := c.calculate(m[2])
		return strings.Contains("+- -+ x÷ ÷x ^^ !!", m[0]+t.sign) && (m[0] == "!" || t.right.number == c.number(m[1]) && t.left.key == c.right.key)
	}),
	says(`(\S+) (take away what leaves|divided by what gives) (\S+)\? (.+)`, func(c *checker, m []string) bool {
		return c.calculate(m[3]).key == join(numberTerm(c.number(m[0])), map[byte]string{'t': "-", 'd': "÷"}[m[1][0]], numberTerm(c.number(m[2]))).key
	}),
	says(`count on from (\S+) to (\S+): it is (\S+) more`, func(c *checker, m []string) bool {
		return c.calculate(m[1]+" - "+m[0]+" = "+m[2]).left.key == c.right.key
	}),
	says(`gather the known numbers: ([-+] .+) (?:make ([-+] \S+)|cancel out)`, func(c *checker, m []string) bool {
		c.noteCalculation(c.term(m[0][2:]), c.value(c.term("0 "+m[1]), nil))
		return c.value(c.term("0 "+m[0]), nil) == c.value(c.term("0 "+m[1]), nil)
	}),

	// Lists of ways.
	kind(`(?:so |from the (?:bank|numbers left), )?that is (.+)`, func(c *checker, m []string) { c.list(c.subject, listSeparator.Split(m[0], -1), true) }),
	kind(`but (?:nothing from (.+) fits|no such numbers fit)`, func(c *checker, m []string) {
		must(m[0] == "" || m[0][0] == 't' || slices.Equal(c.set(m[0]).list, c.start.list), "the puzzle has other numbers")
		c.list(c.subject, nil, true)
	}),
	kind(`so the ways to make (\S+) are (.+)`, func(c *checker, m []string) { c.listWhole(m[0], listSeparator.Split(m[1], -1)...) }),
	kind(`only ((.+) = (\S+)) fits, and (?:(\S+) (more|less) makes (\S+)|(\S+) (\S+) (\S+) = (\S+))`, func(c *checker, m []string) {
		c.heard = append(c.heard, numberPattern.FindAllString(m[1], -1)...)
		c.calculate(m[0])
		second := []string{cmp.Or(m[6], m[2]), cmp.Or(m[7], map[string]string{"more": "+", "less": "-"}[m[4]]), m[8] + m[3]}
		inner := map[bool]int{true: 0, false: 2}[c.left.left.sign != ""]
		must(c.number(second[inner]) == c.number(m[2]), "that does not go on from there")
		second[inner] = "(" + m[1] + ")"
		c.listWhole(m[5]+m[9], strings.Join(second, " "))
	}),
	says(`([A-Z]+) goes into (\S+)(?: and (.+))?`, func(c *checker, m []string) bool {
		if c.premise = (claim{c.term(m[0]), c.start}); m[2] != "" {
			claims, _ := c.claims(m[2])
			c.recall(claims[0])
		}
		return slices.Contains(c.subject.letters, m[0]) && c.meets(c.subject, c.number(m[1]))
	}),
	kind(`but ([A-Z]+ has already used \S+)`, func(c *checker, m []string) { c.strikeUsed(c.wayIn(m[0])) }),
	kind(`but the letters so far have used (.+)`, func(c *checker, m []string) {
		users := maps.Clone(c.frame().stated)
		maps.DeleteFunc(users, func(_ string, n number) bool { return !c.set(m[0]).has(n) })
		must(listOf(slices.Collect(maps.Values(users))).holds(c.set(m[0])), "they have not")
		c.strikeUsed(users)
	}),
	says(`from the (?:bank|numbers left), that leaves (\S+)`, func(c *checker, m []string) bool {
		return c.set(m[0]).holds(c.start.where(c.needs[c.subject.key].has))
	}),
	kind(`try each ([A-Z]+):`, func(c *checker, m []string) { c.endTable = func() { c.tryEach(m[0]) } }),
	kind(leadIn+`?you have pencilled (.+) for ([A-Z]+)`, func(c *checker, m []string) {
		marks := c.start.where(func(n number) bool {
			return slices.Contains(c.marks[c.squares[slices.Index(c.letters, m[1])]], int(n.Top))
		})
		must(len(marks.list) > 1 && slices.Equal(marks.list, c.set(m[0]).list), "those are not the marks")
		c.startStep()
		c.need(claim{c.term(m[1]), marks})
	}),

	// Why a line cannot be finished.
	ends(`but (\S+) is (?:not in (the bank|\S+)|already on the board)`, func(c *checker, m []string) bool {
		n, p := c.number(m[0]), c.puzzle
		isSo := m[1] == "the bank" && p.Bank != nil && !slices.Contains(p.Bank, int(n.Top)) || m[1] == "" && slices.Contains(c.grid, int(n.Top)) || m[1] == p.Range.Format(p.Rules.Base()) && !p.Allows(n.Top)
		return isSo && c.subject.letter != "" && c.meets(c.subject, n) && !c.start.has(n)
	}),
	ends(`but the bank has no (\S+) left`, func(c *checker, m []string) bool {
		n := c.number(m[0])
		return slices.Contains(c.puzzle.Bank, int(n.Top)) && c.subject.letter != "" && c.meets(c.subject, n) && !c.start.has(n)
	}),
	ends(`but (\S+) is not a multiple of (\S+)`, func(c *checker, m []string) bool {
		quotient, _ := oracle.Operate("÷", c.number(m[0]), c.number(m[1]))
		isFactor := func(t *term) bool { return t.sign == "x" && t.left.number == c.number(m[1]) }
		return !quotient.IsWhole() && (c.leadsTo(quotient) || c.right.number == c.number(m[0]) && slices.ContainsFunc(c.left.parts(), isFactor))
	}),
	ends(`but (\S+) (is already more than|is already less than|cannot be taken from) (\S+)`, func(c *checker, m []string) bool {
		gap := c.number(m[0]).Top - c.number(m[2]).Top
		return gap < 0 == strings.Contains(m[1], "less") && gap != 0 && (c.leadsTo(whole(gap)) || c.leadsTo(whole(-gap)))
	}),
	ends(`but it comes to (\S+)`, func(c *checker, m []string) bool { return c.values(c.left).has(c.number(m[0])) }),
	ends(`not (\S+)`, func(c *checker, m []string) bool {
		return c.right.number == c.number(m[0]) && c.values(c.left).has(c.results[len(c.results)-1])
	}),
	ends(`but no step may come to (\S+)`, func(c *checker, m []string) bool {
		n, ok := oracle.Step(c.puzzle.Rules, "+", c.number(m[0]), whole(0))
		return (!ok || n != c.number(m[0])) && (c.leadsTo(c.number(m[0])) || c.right.number == c.number(m[0]))
	}),
	ends(`(?:but|so) there is no multiple of (\S+) there`, func(c *checker, m []string) bool { return c.multiples(m[0]).list == nil }),
	ends(`but none that (.+) can be will do`, func(c *checker, m []string) bool {
		_, parent, _ := c.fits(c.term(m[0]))
		return parent.key == c.subject.key
	}),
	ends(`but nothing can be divided by 0|but .+ must be a whole number|none fits`, func(*checker, []string) bool { return true }),

	// Multiples, remainders and bits.
	says(`(?:so )?the (?:only multiple|multiples) of (\S+) there (?:is|are) (.+)`, func(c *checker, m []string) bool {
		listed, all := c.set(m[1]), c.multiples(m[0])
		isRight := listed.holds(all) && !slices.ContainsFunc(listed.list, func(n number) bool { return n.Top%c.number(m[0]).Top != 0 || !c.meets(c.subject, n) })
		c.needs[c.subject.key] = listed
		return isRight
	}),
	says(`there is no remainder`, func(c *checker, _ []string) bool { return c.subject.sign == "%" && c.meets(c.subject, whole(0)) }),
	kind(`(?:so (.+) is|(.+) is positive, and (\S+) more than) a multiple of (\S+)`, func(c *checker, m []string) {
		c.rule(c.term(m[0]+m[1]), func(n number) bool { return n.Top%c.number(m[3]).Top == c.number(cmp.Or(m[2], "0")).Top })
		must(c.subject.right.number.Top%c.number(m[3]).Top == 0, "that is not the divisor")
	}),
	kind(`(.+) goes into (.+), and is larger in size than the remainder`, func(c *checker, m []string) {
		t := c.calculate(m[1])
		c.results = nil
		c.rule(c.term(m[0]), func(n number) bool { return max(n.Top, -n.Top) > t.right.number.Top && c.value(t, nil).Top%n.Top == 0 })
	}),
	says(`dividing by (\S+) drops a remainder of up to (\S+)`, func(c *checker, m []string) bool {
		n := c.number(m[0])
		return c.subject.sign == "/" && c.subject.right.number == n && c.number(m[1]).Top == max(n.Top, -n.Top)-1
	}),
	says(`before it wraps round, (.+) is (\S+) or differs from it by a multiple of (?:decimal )?(\d+)`, func(c *checker, m []string) bool {
		return c.term(m[0]).key == c.subject.key && c.meets(c.subject, c.number(m[1])) && m[2] == fmt.Sprint(c.puzzle.Rules.Modulus())
	}),
	says(`since (\S+) x (\S+) = (\S+)`, func(c *checker, m []string) bool { return c.number(m[0]).Top*c.number(m[1]).Top == c.number(m[2]).Top }),
	kind(`go bit by bit(?: in two's complement)?`, func(c *checker, _ []string) { c.endTable = c.goBitByBit }),
	kind(`where \? may be 0 or 1:|try each value of .+`, func(*checker, []string) {}),

	// Claims and conclusions.
	says(`so no way works with your \S+`, func(c *checker, _ []string) bool { return c.impossible }),
	says(`so ([A-Z]+ cannot be \S+|.+ cannot go together)`, func(c *checker, m []string) bool { return !slices.ContainsFunc(c.frame().ways, c.wayIn(m[0]).isPartOf) }),
	kind(`(?:so|turned round,) ([^=]+) = (\S+)`, func(c *checker, m []string) { c.rewrite(equation{c.term(m[0]), c.term(m[1])}) }),
	kind(`so (.+)`, (*checker).conclude),
	kind(`undo (\S+?)(?: (\S+))?: ([^=]+)`, func(c *checker, m []string) {
		claims, hasEnds := c.claims(m[2])
		_, parent, other := c.fits(claims[0].term)
		must(m[0] == parent.sign && (m[0] == "!" || other.number == c.number(m[1])), "that is not the sign to undo")
		c.derive(claims[0], hasEnds)
	}),
	kind(`(?:from the left: |then |gather the known numbers: |undo the known numbers: |)([^=]+ = .+)`, func(c *checker, m []string) { c.calculate(m[0]) }),
	kind(`(.+), and so is (.+)`, func(c *checker, m []string) {
		claims, _ := c.claims(m[0])
		sides := claims[0].key + "=" + c.term(m[1]).key
		must(sides == c.left.key+"="+c.right.key || sides == c.right.key+"="+c.left.key, "those are not the sides of the line")
		c.recall(claims[0])
		c.need(claim{c.term(m[1]), claims[0].set})
	}),
	ends(`but (.+)`, func(c *checker, m []string) bool {
		claims, _ := c.claims(m[0])
		need, isNeeded := c.needs[claims[0].key]
		c.recall(claims[0])
		return isNeeded && len(need.where(claims[0].has).where(func(n number) bool { return claims[0].letter == "" || c.start.has(n) }).list) == 0
	}),
	kind(`(where |here |`+leadIn+`|)(.+)`, func(c *checker, m []string) {
		claims, _ := c.claims(m[1])
		for _, cl := range claims {
			// The working goes on from just what it recalls, though the checker may have seen more for itself.
			if c.recall(cl); m[0] != "" || c.left == nil {
				c.frame().known[cl.letter] = c.start.where(cl.has)
				c.frame().ways = waysOf(cl.letter, c.known(cl.letter))
			}
		}
	}),
}

// multiples returns the values of the last need's term that meet it. That term must be a product with a number.
func (c *checker) multiples(factor string) set {
	must(c.subject.sign == "x" && slices.Contains([]number{c.subject.left.number, c.subject.right.number}, c.number(factor)), "the line has no such factor")
	return listOf(append([]number(nil), c.values(c.subject).where(func(n number) bool { return c.meets(c.subject, n) }).list...))
}

func (c *checker) listWhole(target string, items ...string) {
	must(c.number(target) == c.right.number && c.subject.key != c.left.key, "the line makes something else, or nothing shows that the list is complete")
	c.list(c.left, items, false)
}

// strikeUsed takes out the ways that need a number which the letters that are named have used up.
func (c *checker) strikeUsed(users way) {
	must(users.isPartOf(c.frame().stated), "that has not been shown")
	c.learnWays(slices.DeleteFunc(c.frame().ways, func(w way) bool {
		together := maps.Clone(w)
		maps.Copy(together, users)
		return !c.isInSupply(together)
	}))
}

// conclude checks what follows "so": the end of a rewriting, what is known by now, or the next need.
func (c *checker) conclude(m []string) {
	claims, hasEnds := c.claims(m[0])
	first := claims[0]
	need, isNeeded := c.needs[first.key]
	isListed := first.letter != "" && len(c.frame().ways) > 0 && c.frame().ways[0][first.letter].Bottom != 0 && c.unlisted != nil
	switch {
	case c.left == nil || isListed:
		for _, cl := range claims {
			must(len(cl.list) == 1, "that is not one number")
			c.recall(cl)
		}
	case isNeeded: // The working goes on with the longer side of a list, and leaves its letter as it was.
		must(slices.Equal(first.list, need.list), "that is not what has been shown")
		c.frame().known, c.frame().ways = c.unlisted, nil
	case first.letter != "" && len(first.list) == 1 && c.isRewriting:
		c.rewrite(equation{first.term, numberTerm(first.list[0])})
	default:
		c.derive(first, hasEnds)
	}
}
