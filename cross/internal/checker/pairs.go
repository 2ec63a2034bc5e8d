package checker

import (
	"slices"
	"strings"
)

// pairs is the lines so far that list the ways to make one term.
type pairs struct {
	key     *term // the letter that tells the cases apart, or nil
	right   *term // the letter on the right of the sign
	covered map[[2]number]bool
	ways    []map[string]number
	isOver  bool // a conclusion has been drawn, so another line of pairs starts a new list
}

// readPairs checks that a line lists every way in which two letters can give what is needed.
func (c *checker) readPairs(m []string) {
	t := c.term(m[1])
	needed := c.needed(m[2])
	left := t.left.find((*term).isLetter)
	right := t.right.find((*term).isLetter)
	for _, side := range []*term{t.left, t.right} {
		must(side.isLetter() || slices.Contains(c.listed, side.key), "the values of %s have not been listed", side.key)
	}
	if c.pairs == nil || c.pairs.isOver {
		c.pairs = &pairs{right: right, covered: map[[2]number]bool{}}
	}
	lefts, _ := c.known(left)
	rights, _ := c.known(right)
	keys := []number{{}}
	for _, cl := range c.claims(m[0]) {
		if cl.key == right.key {
			rights = rights.intersect(cl.set)
		} else {
			c.pairs.key = cl.term
			keys = cl.members()
		}
	}
	must(len(keys) <= mostCases && (len(keys) == 1 || m[3] == ""), "it takes too many cases together")
	must(!c.classic || min(len(lefts.members()), len(rights.members())) <= mostCases, "it goes through too many cases")
	listed := c.listedPairs(t.sign, m[3], needed)
	for _, key := range keys {
		c.checkListed(t, c.neededFor(t, needed, key), key, rights, listed)
	}
}

// needed reads what a line of pairs must come to: some numbers, or the letter of the result square.
func (c *checker) needed(text string) set {
	square, isLetter := c.letters[text]
	if !isLetter {
		return c.set(text)
	}
	must(square == c.equation().end.square, "%s is not the result", text)
	known, _ := c.known(letterTerm(square))
	return known
}

// checkListed checks that no way is left out in the case of a key, for some numbers of the letter on the right.
func (c *checker) checkListed(t *term, needed set, key number, rights set, listed map[[2]number]bool) {
	left := t.left.find((*term).isLetter)
	lefts, _ := c.known(left)
	for _, b := range rights.members() {
		c.pairs.covered[[2]number{key, b}] = true
		for _, a := range lefts.members() {
			way := map[string]number{left.key: a, c.pairs.right.key: b}
			if c.pairs.key != nil {
				way[c.pairs.key.key] = key
			}
			if n, ok := c.value(t, way); !ok || !needed.has(n) || c.overuses(way) {
				continue
			}
			way[t.left.key], _ = c.value(t.left, way)
			way[t.right.key], _ = c.value(t.right, way)
			must(listed[[2]number{way[t.left.key], way[t.right.key]}], "it leaves out %v and %v", a, b)
			c.pairs.ways = append(c.pairs.ways, way)
		}
	}
}

// neededFor returns what a term must come to in the case of a key, and checks that the line says so.
func (c *checker) neededFor(t *term, said set, key number) set {
	e := c.equation()
	needed := key
	switch {
	case c.pairs.key == nil:
		must(c.isStated(claim{t, said}), "%s need not come to that", t.key)
		return said
	case c.pairs.key.key != e.end.key || t.key != e.left.key:
		i := slices.IndexFunc(c.cases.columns, func(col *column) bool { return col.values[c.pairs.key.key] == key })
		must(i >= 0, "the table has no such case")
		needed = c.cases.columns[i].values[t.key]
	}
	must(said.has(needed), "%s must come to something else", t.key)
	return set{list: []number{needed}}
}

func (c *checker) listedPairs(sign, text string, needed set) map[[2]number]bool {
	listed := map[[2]number]bool{}
	for _, way := range listSeparator.Split(text, -1) {
		if way == "" {
			continue
		}
		sum, result, hasResult := strings.Cut(way, " = ")
		pair := c.term(sum)
		n, ok := c.value(pair, nil)
		must(ok && pair.sign == sign && needed.has(n) && (!hasResult || c.number(result) == n), "%s is not a way", way)
		listed[[2]number{pair.left.number, pair.right.number}] = true
	}
	must(!c.classic || len(listed) <= mostCases, "it lists too many cases")
	return listed
}

// ways returns the cases that the latest pairs, or else the latest table, leave possible.
func (c *checker) ways() []map[string]number {
	var ways []map[string]number
	if c.cases != nil {
		for _, col := range c.cases.columns {
			if !col.ruledOut {
				ways = append(ways, c.withResult(col.values))
			}
		}
	}
	if c.pairs == nil {
		must(c.cases != nil, "there is no table")
		return ways
	}
	keys := []number{{}}
	key := c.pairs.key
	if key != nil {
		known, _ := c.known(key)
		keys = known.where(func(n number) bool {
			return c.cases == nil || slices.ContainsFunc(ways, func(way map[string]number) bool { return way[key.key] == n })
		}).list
	}
	rights, _ := c.known(c.pairs.right)
	for _, key := range keys {
		for _, b := range rights.members() {
			must(c.pairs.covered[[2]number{key, b}], "the pairs leave out the case of %v and %v", key, b)
		}
	}
	c.pairs.isOver = true
	return c.pairs.ways
}

func (c *checker) concludeFromWays(cl claim) {
	for _, way := range c.ways() {
		n, ok := way[cl.key]
		must(ok && (cl.has(n) || !c.allows(cl.term, n)), "it leaves out a number that is still possible")
	}
	c.learn(cl)
}
