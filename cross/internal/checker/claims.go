package checker

import (
	"math"
	"regexp"
	"slices"
	"strings"

	"crosslide/cross/internal/oracle"
)

// claim says that a term comes to one of some numbers.
type claim struct {
	*term
	set
}

// mostTries is the most calculations that the checker spends on one set of values.
const mostTries = 1_100_000

var claimPattern = regexp.MustCompile(`^(.+?) is (.+?)(?: \((?:from (.+) to (.+)|(.+))\))?$`)

// claim reads "7 x A is 39 to 47", and returns any calculations that follow in brackets.
func (c *checker) claim(text string) (claim, []string) {
	m := claimPattern.FindStringSubmatch(text)
	must(m != nil, "%q is no claim", text)
	return claim{c.term(m[1]), c.set(m[2])}, slices.DeleteFunc(m[3:], func(s string) bool { return s == "" })
}

var nextClaim = regexp.MustCompile(`(?:, | and )([A-Z]+ is )`)

// claims reads "A is 3, B is 4 or 5 and C is 1".
func (c *checker) claims(text string) []claim {
	var claims []claim
	for each := range strings.SplitSeq(nextClaim.ReplaceAllString(text, "\n$1"), "\n") {
		cl, _ := c.claim(each)
		claims = append(claims, cl)
	}
	return claims
}

// values returns what a term can come to, by what the reader has been told of its letters. Where that is
// too much to go through, it returns a range that holds it.
func (c *checker) values(t *term) set {
	if told, ok := c.told[t.letter]; ok {
		return told.and(c.start)
	} else if t.letter != "" {
		return c.start
	} else if t.sign == "" {
		return only(t.number)
	}
	left, right := c.values(t.left), c.values(t.right)
	if left.isRange || right.isRange || left.size()*right.size() > mostTries/10 {
		return c.ends(t)
	}
	var list []number
	for _, a := range left.list {
		for _, b := range right.list {
			if n, ok := oracle.Step(c.puzzle.Rules, t.sign, a, b); ok {
				list = append(list, n)
			}
		}
	}
	return listOf(list)
}

// ends returns a range that holds all that a term can come to.
func (c *checker) ends(t *term) set {
	if t.sign == "" {
		return between(c.values(t).low, c.values(t).high)
	}
	a, b := c.ends(t.left), c.ends(t.right)
	var all set
	switch {
	case c.modulus != 0:
		all = between(0, float64(c.modulus-1))
	case t.sign == "!":
		all = between(-b.high-1, -b.low-1)
	case t.sign == "%":
		most := max(-b.low, b.high, 1) - 1
		all = between(max(min(a.low, 0), -most), min(max(a.high, 0), most))
	case strings.Contains("&|^", t.sign):
		all = between(0, math.Exp2(math.Ceil(math.Log2(max(a.high, b.high, -a.low-1, -b.low-1)+1)))-1)
		if min(a.low, b.low) < 0 {
			all.low = -all.high - 1
		}
	case strings.Contains("÷/", t.sign) && b.has(whole(0)):
		size := max(-a.low, a.high)
		if !c.isAlwaysWhole(t.right) {
			size = math.Inf(1)
		}
		all = between(-size, size)
	default:
		all = corners(a, t.sign, b)
	}
	if bounds := c.puzzle.Rules.Within(); bounds != nil {
		return all.and(between(float64(bounds.Low), float64(bounds.High)))
	}
	return all
}

// corners returns the range of + - x or a division, between the ends of two sets.
func corners(a set, sign string, b set) set {
	all := between(math.Inf(1), math.Inf(-1))
	for _, x := range []float64{a.low, a.high} {
		for _, y := range []float64{b.low, b.high} {
			n := map[string]float64{"+": x + y, "-": x - y, "x": x * y, "÷": x / y, "/": math.Trunc(x / y)}[sign]
			all = between(min(all.low, n), max(all.high, n))
		}
	}
	return all
}

// recall checks a claim that is made of a term from what is known of its letters.
func (c *checker) recall(cl claim) {
	if cl.letter != "" {
		must(c.known(cl.letter).isPartOf(cl.set), "that is not known of %s", cl.letter)
		must((math.IsInf(cl.low, 0) || cl.low >= c.start.low) && (math.IsInf(cl.high, 0) || cl.high <= c.start.high), "the rules say more of %s", cl.letter)
		c.tell(cl)
	} else {
		c.parentOf(cl.term)
		must(c.values(cl.term).isPartOf(cl.set), "%s can come to something else", cl.key)
		c.reaches[cl.key] = cl.set
	}
	c.premise, c.allowed, c.byBounds = &cl, -1, false
}

// remind is recall for all that the working goes on from, which may be less than the checker has seen for itself.
func (c *checker) remind(cl claim) {
	c.recall(cl)
	c.frame().known[cl.letter] = c.start.and(cl.set)
}

// tell notes what the reader has just been told of a letter.
func (c *checker) tell(cl claim) {
	c.told[cl.letter] = c.values(cl.term).and(cl.set)
	c.recent[cl.letter] = reminder{c.told[cl.letter], c.line}
	if cl.size() == 1 {
		c.frame().stated[cl.letter] = cl.members()[0]
	}
}

// need notes what a term must come to. For a letter that has no such number, the next clause must say so.
func (c *checker) need(cl claim) {
	c.needs[cl.key], c.subject, c.premise = cl.set, cl, nil
	if cl.letter == "" {
		return
	}
	if left := c.known(cl.letter).and(cl.set); !left.isEmpty() {
		var ways []way
		for _, n := range left.list {
			ways = append(ways, way{cl.letter: n})
		}
		c.frame().ways, c.frame().known[cl.letter] = ways, left
		c.recent[cl.letter] = reminder{cl.set, c.line}
		if cl.size() == 1 {
			c.frame().stated[cl.letter] = left.list[0]
		}
	}
}

// parentOf returns the part of the line whose sign joins a term to another, and that other. For the whole line it returns nil.
func (c *checker) parentOf(t *term) (parent, side, other *term) {
	for _, part := range c.left.parts() {
		if part.sign != "" && part.left.key == t.key {
			return part, part.left, part.right
		} else if part.sign != "" && part.right.key == t.key {
			return part, part.right, part.left
		}
	}
	must(t.key == c.left.key, "%s is no part of the line", t.key)
	return nil, c.left, nil
}

// fitting returns the values of a term with which the sign round it can meet its need. Where the sign cannot
// be undone, it picks them from what the term can be.
func (c *checker) fitting(t *term) set {
	parent, side, other := c.parentOf(t)
	need, ok := c.needs[parent.key]
	must(ok, "nothing has been said of %s", parent.key)
	if need.isRange {
		need = need.and(c.ends(parent))
	}
	others := c.values(other)
	meets := func(n, o number) bool {
		if side == parent.right {
			n, o = o, n
		}
		result, ok := oracle.Step(c.puzzle.Rules, parent.sign, n, o)
		return ok && need.has(result) && (result.IsWhole() || !need.isRange)
	}
	var list []number
	undoable := (c.modulus == 0 || strings.Contains("+-!", parent.sign) && (t.sign != "" || c.start.isPartOf(between(0, float64(c.modulus-1))))) && need.size()*others.size() <= mostTries
	for _, o := range others.members() {
		for i := 0; undoable && i < int(need.size()); i++ {
			need = listOf(need.members())
			n, ok := c.inverse(parent, side, need.list[min(i, len(need.list)-1)], o)
			if undoable = ok; ok && meets(n, o) && (n.IsWhole() || !c.isAlwaysWhole(t)) {
				list = append(list, n)
			}
		}
	}
	if undoable {
		return listOf(list)
	}
	return c.possible(t).where(func(n number) bool {
		return slices.ContainsFunc(others.members(), func(o number) bool { return meets(n, o) })
	})
}

// possible returns what the reader takes a term to lie within, which may be more than it can really come to.
func (c *checker) possible(t *term) set {
	if reach, ok := c.reaches[t.key]; ok && reach.size() < mostTries && c.modulus == 0 {
		return reach
	} else if c.modulus != 0 && t.sign != "" {
		return between(0, float64(c.modulus-1))
	}
	return c.values(t)
}

// derive checks a claim about a term that follows from the need for the sign round it.
func (c *checker) derive(text string) {
	cl, calculations := c.claim(text)
	parent, side, other := c.parentOf(cl.term)
	must(parent != nil && parent.key == c.subject.key, "that does not follow by one sign")
	must(len(other.letters) == 0 || c.premise != nil && c.premise.key == other.key, "what %s can be has not been said", other.key)
	need, others := c.subject.and(c.ends(parent)), c.values(other)
	if !c.subject.isRange {
		need = c.subject.set
	}
	reach := between(math.Inf(-1), math.Inf(1))
	back := map[string]string{"+": "-", "-": "+", "x": "÷", "÷": "x"}[parent.sign]
	if side == parent.right && strings.Contains("-÷", parent.sign) {
		need, back, others = others, parent.sign, need
	}
	if back != "" && c.modulus == 0 && (back != "÷" || others.low > 0 || others.high < 0) && c.isAlwaysWhole(side) {
		reach = corners(need, back, others)
		reach = between(math.Ceil(reach.low), math.Floor(reach.high))
	}
	c.checkEnds(cl, calculations, need, back, others)
	isFromEnds := reach.isPartOf(cl.set) && (calculations != nil || (math.IsInf(cl.low, 0) || cl.low == reach.low) && (math.IsInf(cl.high, 0) || cl.high == reach.high))
	if !isFromEnds {
		fitting := c.fitting(side)
		if math.IsInf(cl.size(), 0) {
			fitting = fitting.and(c.ends(side))
		}
		must(fitting.isPartOf(cl.set), "it leaves out a number that fits")
		must(calculations != nil || math.IsInf(cl.size(), 0) || cl.size() == fitting.size() || parent.sign == "^" && c.modulus != 0 || c.puzzle.Rules.Within() != nil, "it has a number that does not fit")
	}
	c.allowed, c.multiples = -1, nil
	c.need(cl)
}

// checkEnds checks that the calculations in brackets after a claim give its ends, from the ends that have been stated.
func (c *checker) checkEnds(cl claim, calculations []string, left set, sign string, right set) {
	for i, text := range calculations {
		text, rounding, _ := strings.Cut(text, " rounded ")
		t := c.term(text)
		n, ok := c.value(t, nil, false)
		end, way := math.Ceil(n.Float()), "up"
		wanted := cl.low
		if i == 1 || math.IsInf(cl.low, 0) {
			end, way, wanted = math.Floor(n.Float()), "down", cl.high
		}
		must(ok && end == wanted && (rounding == way || rounding == "" && n.IsWhole()), "%s is not that end", text)
		isEnd := func(n number, s set) bool {
			return n.Float() == math.Floor(s.low) || n.Float() == math.Ceil(s.high) || c.isStatedEnd(n)
		}
		must(t.sign == sign && isEnd(t.left.number, left) && isEnd(t.right.number, right), "%s is not made of the ends", text)
	}
}

func (c *checker) isStatedEnd(n number) bool {
	ends := []float64{c.subject.low, c.subject.high}
	if c.premise != nil {
		ends = append(ends, c.premise.low, c.premise.high)
	}
	return slices.Contains(ends, n.Float())
}

// listMultiples checks what a sentence says of the multiples of a number among those that the last need allows.
func (c *checker) listMultiples(m []string) {
	factor := c.number(m[1])
	must(c.subject.sign == "x" && (c.subject.left.number == factor || c.subject.right.number == factor), "the line has no such factor")
	size := math.Abs(factor.Float())
	there := c.subject.set
	if there.isRange {
		there = between(math.Ceil(there.low/size)*size, math.Floor(there.high/size)*size)
	}
	if !there.isRange || there.size() < 100*size {
		there = there.where(func(n number) bool { return n.IsWhole() && n.Top%factor.Top == 0 })
	}
	c.multiples = there.list
	low, high, _ := strings.Cut(m[2], " to ")
	switch m[0] {
	case "smallest ":
		must(c.number(m[2]).Float() == there.low, "that is not the smallest")
	case "largest ":
		must(c.number(m[2]).Float() == there.high, "that is not the largest")
	default:
		must(high == "" && c.set(m[2]).equals(there) || high != "" && c.number(low).Float() == there.low && c.number(high).Float() == there.high, "those are not the multiples")
	}
}

// rule checks that a rule in words keeps every value of a term that fits, and takes what it keeps as the term's need.
func (c *checker) rule(t *term, keeps func(number) bool) {
	parent, _, _ := c.parentOf(t)
	must(parent != nil && parent.key == c.subject.key, "that does not follow by one sign")
	possible := c.possible(t)
	kept := possible.where(keeps)
	must(c.fitting(t).and(possible).isPartOf(kept), "it leaves out a number that fits")
	c.allowed = -1
	c.need(claim{t, kept})
}
