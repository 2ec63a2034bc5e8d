package checker

import (
	"maps"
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

var (
	claimPattern = regexp.MustCompile(`^(.+?) is (.+?)(?: \((?:from (.+) to (.+)|(.+))\))?$`)
	nextClaim    = regexp.MustCompile(`(?:, | and )([A-Z]+ is )`)
)

// claims reads "A is 3 and B is 4 or 5", or "7 x A is 39 to 47 (from 48 - 9 to 48 - 1)". It checks that such calculations give the ends.
func (c *checker) claims(text string) (claims []claim, hasEnds bool) {
	for each := range strings.SplitSeq(nextClaim.ReplaceAllString(text, "\n$1"), "\n") {
		m := claimPattern.FindStringSubmatch(each)
		must(m != nil, "%q is no claim", each)
		cl := claim{c.term(m[1]), c.set(m[2])}
		for i, text := range m[3:] {
			if text, rounding, _ := strings.Cut(text, " rounded "); text != "" {
				c.checkAtHand(text)
				n := c.value(c.term(text), nil)
				end, outward := whole(int64(math.Ceil(n.Float()))), int64(-1)
				if i == 1 || strings.HasPrefix(m[2], "at most") {
					end, outward = whole(int64(math.Floor(n.Float()))), 1
				}
				hasEnds = cl.has(end) && !cl.has(whole(end.Top+outward))
				must(hasEnds && (n.IsWhole() && rounding == "" || rounding == map[int64]string{-1: "up", 1: "down"}[outward]), "%s is not that end", text)
			}
		}
		claims = append(claims, cl)
	}
	return claims, hasEnds
}

// filling is a way for the letters of a term, and what the term then comes to.
type filling struct {
	way
	value number
}

// values returns by brute force what a term can come to, from what the reader has been told of its letters.
func (c *checker) values(t *term) set {
	told, isTold := c.told[t.key]
	switch {
	case t.letter != "" && isTold:
		return told
	case t.letter != "":
		return c.start
	case t.sign == "":
		return only(t.number)
	}
	found, rights := map[number]bool{}, c.values(t.right)
	for _, a := range c.values(t.left).list {
		for _, b := range rights.list {
			if n, ok := oracle.Step(c.puzzle.Rules, t.sign, a, b); ok {
				found[n] = true
			}
		}
	}
	return listOf(slices.Collect(maps.Keys(found)))
}

// meets reports whether a value of a term is as needed: by the last claim about it, or by the letter that the line ends in.
func (c *checker) meets(t *term, n number) bool {
	need, isNeeded := c.needs[t.key]
	if t.key == c.left.key && c.right.letter != "" && !isNeeded {
		return c.values(c.right).has(n)
	}
	return !isNeeded || need.has(n) && (n.IsWhole() || !need.isRange)
}

// recall checks a claim that is made of a term from what is known of its letters.
func (c *checker) recall(cl claim) {
	if c.premise = cl; cl.letter == "" {
		must(strings.Contains(c.left.key, cl.key) && cl.holds(c.values(cl.term)), "%s is no part of the line, or can come to something else", cl.key)
		return
	}
	must(cl.holds(c.known(cl.letter)) && (cl.isRange || c.start.has(cl.list[0]) && c.start.has(cl.list[len(cl.list)-1])), "that is not what is known of %s", cl.letter)
	c.told[cl.letter], c.recent[0] = c.values(cl.term).where(cl.has), append(c.recent[0], cl)
	if len(cl.list) == 1 {
		c.frame().stated[cl.letter] = cl.list[0]
	}
}

// need notes what a term must come to. For a letter that has no such number, the next clause must say so.
func (c *checker) need(cl claim) {
	c.needs[cl.key], c.subject = cl.set, cl.term
	if left := c.known(cl.letter).where(cl.has); cl.letter != "" && len(left.list) > 0 {
		c.learnWays(waysOf(cl.letter, left))
		c.recent[0] = append(c.recent[0], cl)
	}
	if slices.Contains(c.letters, cl.letter) && len(cl.list) == 1 {
		c.frame().stated[cl.letter] = cl.list[0]
	}
}

// fits returns the test of whether a value of a term lets the sign round it meet its need, and that sign's other side.
func (c *checker) fits(t *term) (test func(n number, others set) bool, parent, other *term) {
	at := slices.IndexFunc(c.left.parts(), func(part *term) bool { return part.sign != "" && (part.left.key == t.key || part.right.key == t.key) })
	must(at >= 0, "%s is no part of the line", t.key)
	if parent, other = c.left.parts()[at], c.left.parts()[at].right; other.key == t.key {
		other = parent.left
	}
	_, isNeeded := c.needs[parent.key]
	must(isNeeded, "nothing has been said of %s", parent.key)
	return func(n number, others set) bool {
		return slices.ContainsFunc(others.list, func(o number) bool {
			result := c.value(parent, way{t.key: n, other.key: o})
			return result.Bottom != 0 && oracle.IsWithin(c.puzzle.Rules, result) && c.meets(parent, result)
		})
	}, parent, other
}

// rule checks that what is said of a term is true of every value of it that fits.
func (c *checker) rule(t *term, isTrue func(number) bool) {
	fits, _, other := c.fits(t)
	others := c.values(other).where(func(n number) bool { return other.letter != "" || c.meets(other, n) })
	must(!slices.ContainsFunc(c.values(t).list, func(n number) bool { return !isTrue(n) && fits(n, others) }), "it leaves out a number that fits")
}

// derive checks a claim about a term that follows from the need for the sign round it. Unless it comes of the ends of
// the other side or of its bits alone, each of its numbers must fit.
func (c *checker) derive(cl claim, hasEnds bool) {
	c.rule(cl.term, func(n number) bool { return cl.has(n) && (n.IsWhole() || !cl.isRange) })
	fits, parent, other := c.fits(cl.term)
	others, isTold := c.premise.set, c.premise.term != nil && c.premise.key == other.key
	if _, isNeeded := c.needs[other.key]; isNeeded {
		others, isTold = c.needs[other.key], true
	} else if other.letters == nil {
		others, isTold = c.values(other), true
	}
	if byBits := strings.Contains("&|", parent.sign) && other.letters != nil; !byBits {
		must(isTold, "what %s can be has not been said", other.key)
		must(hasEnds || !slices.ContainsFunc(cl.list, func(n number) bool { return !fits(n, others) }) || c.puzzle.Rules.Within() != nil, "it has a number that does not fit")
	}
	c.need(cl)
}

// fillings lists by brute force the ways for a term's letters that meet each need which has been stated for a part of it.
func (c *checker) fillings(t *term) (found []filling) {
	if t.sign == "" {
		for _, n := range c.values(t).list {
			found = append(found, filling{way{t.letter: n}, n})
		}
		return found
	}
	rights := c.fillings(t.right)
	for _, left := range c.fillings(t.left) {
		for _, right := range rights {
			if n, ok := oracle.Step(c.puzzle.Rules, t.sign, left.value, right.value); ok && c.meets(t, n) {
				w := maps.Clone(left.way)
				maps.Copy(w, right.way)
				found = append(found, filling{w, n})
			}
		}
	}
	return found
}

// wayOf returns the numbers that a filling of a term gives to letters, with the one that the line may end in.
// It reports whether the rules allow them together.
func (c *checker) wayOf(t *term, f filling) (way, bool) {
	w := maps.Clone(f.way)
	maps.DeleteFunc(w, func(letter string, _ number) bool { return !slices.Contains(c.letters, letter) })
	if t.key == c.left.key && c.right.letter != "" {
		w[c.right.letter] = f.value
	}
	return w, c.isInSupply(w)
}

func (c *checker) isInSupply(w way) bool {
	used := map[number]int{}
	for _, n := range w {
		if used[n]++; used[n] > c.supply[n] {
			return false
		}
	}
	return true
}

// list checks that each item fills a term rightly, and that no way is missing. Items of one sign give a number to each side.
func (c *checker) list(t *term, items []string, isOneSign bool) {
	form, long := *t, (*term)(nil)
	for _, side := range []**term{&form.left, &form.right} {
		if isOneSign && (*side).sign != "" {
			long, *side = *side, letterTerm("#")
			c.told["#"] = c.values(long)
		}
	}
	var listed []filling
	var ways []way
	for _, item := range items {
		text, result, hasResult := strings.Cut(item, " = ")
		written, _, ok := match(c.term(text).parts(), form.parts())
		f := filling{way{}, c.value(c.term(text), nil)}
		for letter, n := range written {
			f.way[letter] = n.number
		}
		w, isAllowed := c.wayOf(t, f)
		must(ok && isAllowed && (c.meets(t, f.value) || len(w) > len(t.letters)) && (!hasResult || c.number(result) == f.value), "%s does not fit", item)
		listed, ways = append(listed, f), append(ways, w)
	}
	var longs []number
	for _, f := range listed {
		longs = append(longs, f.way["#"])
	}
	for _, f := range c.fillings(&form) {
		_, isAllowed := c.wayOf(t, f)
		must(!isAllowed || slices.ContainsFunc(listed, func(other filling) bool { return other.isPartOf(f.way) }), "the list lacks %v", f.way)
	}
	if c.learnWays(ways); long != nil && ways != nil {
		c.need(claim{long, listOf(longs)})
	}
}

var columnGap = regexp.MustCompile(`  +`)

// tryEach checks a table: that it has each number of its letter, that each cell is right, and which columns fit.
func (c *checker) tryEach(letter string) {
	var head, tried []string
	var ways []way
	for _, row := range c.rows {
		cells := columnGap.Split(strings.TrimSpace(row), -1)
		if cells[0] == letter {
			head, tried = cells, append(tried, cells[1:]...)
		}
		must(len(cells) == len(head), "a row has another length")
		for i := 1; i < len(cells); i++ {
			c.told[letter], c.told["?"] = only(c.number(head[i])), c.values(letterTerm(letter))
			values := c.values(c.subject)
			if cells[0] != "fits?" {
				values = c.values(c.term(cells[0]))
				must(cells[i] == "-" && len(values.list) == 0 || values.has(c.number(cells[i])), "column %d of %s is wrong", i, cells[0])
			} else if len(values.list) > 0 {
				w, isAllowed := c.wayOf(c.subject, filling{way{letter: c.number(head[i])}, values.list[0]})
				fits := isAllowed && c.meets(c.subject, values.list[0])
				if must(fits == (cells[i] == "yes") || !fits && len(w) > 1 && isAllowed, "column %d is judged wrongly", i); cells[i] == "yes" {
					ways = append(ways, w)
				}
			}
			c.told[letter] = c.told["?"]
		}
	}
	labels := slices.DeleteFunc(c.subject.parts(), func(t *term) bool { return t.letters == nil })
	must(len(c.rows)%(len(labels)+1) == 0 && strings.Contains(c.rows[len(c.rows)-1], "fits?") && c.set(strings.Join(tried, ", ")).holds(c.values(letterTerm(letter))), "the table is not whole")
	if ways != nil {
		c.learnWays(ways)
	}
}

// goBitByBit checks a sign written in columns of bits.
func (c *checker) goBitByBit() {
	var cells [][]string
	for _, row := range c.rows {
		cells = append(cells, columnGap.Split(strings.TrimSpace(row), -1))
	}
	side, result := c.term(cells[0][0]), c.number(strings.TrimPrefix(cells[2][0], "= "))
	_, parent, other := c.fits(side)
	must(cells[1][0][:1] == parent.sign && c.term(cells[1][0][2:]).key == other.key && c.meets(parent, result), "that is not the line")
	must(hasBits(result, cells[2][1]) && (other.letters == nil && hasBits(other.number, cells[1][1]) || cells[1][1] == cells[0][1]), "those are not the bits")
	c.rule(side, func(n number) bool { return hasBits(n, cells[0][1]) })
}
