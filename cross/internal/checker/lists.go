package checker

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"crosslide/cross/internal/oracle"
)

// filling is a way for the letters of a term, and what the term then comes to.
type filling struct {
	way
	value number
}

// fillings lists by brute force the ways for a term's letters that meet each need which has been stated for a part of it.
func (c *checker) fillings(t *term) []filling {
	var found []filling
	if t.sign == "" {
		for _, n := range c.values(t).list {
			found = append(found, filling{way{t.letter: n}, n})
		}
		return found
	}
	need, isNeeded := c.needs[t.key]
	rights := c.fillings(t.right)
	for _, left := range c.fillings(t.left) {
		for _, right := range rights {
			n, ok := oracle.Step(c.puzzle.Rules, t.sign, left.value, right.value)
			if ok && (!isNeeded || need.has(n) && (n.IsWhole() || !need.isRange)) {
				w := maps.Clone(left.way)
				maps.Copy(w, right.way)
				delete(w, "")
				found = append(found, filling{w, n})
			}
		}
	}
	return found
}

// allWays returns the ways for a term that the rules allow, with the letter that the line may end in.
func (c *checker) allWays(t *term) []way {
	var ways []way
	for _, f := range c.fillings(t) {
		if t.key == c.left.key && c.right.letter != "" {
			if !c.values(c.right).has(f.value) {
				continue
			}
			f.way[c.right.letter] = f.value
		}
		if c.isInSupply(f.way) {
			ways = append(ways, f.way)
		}
	}
	return ways
}

func (c *checker) isInSupply(w way) bool {
	used := map[number]int{}
	for _, n := range w {
		if used[n]++; !c.start.has(n) || c.supply != nil && used[n] > c.supply[n] {
			return false
		}
	}
	return true
}

// list checks that each item fills a term rightly, and that no way is missing.
func (c *checker) list(t *term, items []string) {
	var listed []way
	for _, item := range items {
		text, result, hasResult := strings.Cut(item, " = ")
		pairs, ok := match(equation{c.term(text), c.right}, equation{t, c.right})
		must(ok, "%s is not a way for %s", item, t.key)
		w := way{}
		for _, pair := range pairs {
			if pair[0].isNumber() {
				w[pair[1].letter] = pair[0].number
			}
		}
		value, ok := c.value(t, w, true)
		must(ok && (!hasResult || c.number(result) == value), "%s is false", item)
		if need, isNeeded := c.needs[t.key]; t.key == c.left.key && c.right.letter != "" {
			w[c.right.letter] = value
		} else {
			must(isNeeded && need.has(value), "%s does not fit", item)
		}
		must(c.isInSupply(w) && !slices.ContainsFunc(listed, w.isPartOf), "%s cannot be used", item)
		listed = append(listed, w)
	}
	for _, w := range c.allWays(t) {
		must(slices.ContainsFunc(listed, w.isPartOf), "the list lacks %v", w)
	}
	c.allowed = -1
	c.learnWays(listed)
}

// listOne checks "only 7 x 7 = 49 fits, and 6 more makes 55" or "only 7 x 7 = 49 fits, and 55 - 49 = 6".
func (c *checker) listOne(m []string) {
	inner, value := c.calculation(m[0])
	text, _, _ := strings.Cut(m[0], " = ")
	second := m[1]
	if words := strings.Fields(second); words[2] == "makes" {
		_, written, _ := strings.Cut(m[0], " = ")
		second = written + map[string]string{"more": " + ", "less": " - "}[words[1]] + words[0] + " = " + words[3]
	}
	outer, target := c.calculation(second)
	words := strings.Fields(second)
	side := 0
	if c.left.left.sign == "" {
		side = 2
	}
	must(c.subject.key != c.left.key && inner.sign != "" && c.number(words[side]) == value && target == c.right.number && outer.sign == c.left.sign, "that does not finish the line")
	words[side] = "(" + text + ")"
	c.list(c.left, []string{strings.Join(words[:3], " ")})
}

// listFactors checks the ways to make a product of a letter and a longer term, as "39 x 1 or 13 x 3".
func (c *checker) listFactors(text string, keep func(pair [2]number) bool) {
	product := c.subject
	if c.pairs != nil {
		product = c.product
	}
	sides := [2]*term{product.left, product.right}
	var listed [][2]number
	for _, item := range listSeparator.Split(text, -1) {
		t := c.term(item)
		value, _ := c.value(t, nil, false)
		must(t.sign == "x" && product.equals(only(value)), "%s is not the product", item)
		listed = append(listed, [2]number{t.left.number, t.right.number})
	}
	for _, pair := range c.factorPairs(product) {
		must(!keep(pair) || slices.Contains(listed, pair), "the list lacks %v", pair)
	}
	if c.pairs == nil {
		c.unlisted = maps.Clone(c.frame().known)
	}
	c.pairs, c.product, c.allowed = listed, product, -1
	for _, letterFirst := range []bool{true, false} {
		for i, side := range sides {
			if side.letter != "" == letterFirst {
				var list []number
				for _, pair := range listed {
					list = append(list, pair[i])
				}
				stated := maps.Clone(c.frame().stated)
				c.need(claim{side, listOf(list)})
				c.frame().stated = stated
			}
		}
	}
}

// factorPairs lists the ways to make a product from a number that its letter can be and a whole number.
func (c *checker) factorPairs(product claim) (pairs [][2]number) {
	must(product.sign == "x" && product.size() == 1, "that is no product")
	for i, side := range []*term{product.left, product.right} {
		if side.letter == "" {
			must(c.isAlwaysWhole(side), "%s may be a fraction", side.key)
			continue
		}
		for _, n := range c.values(side).list {
			other, ok := oracle.Operate("÷", product.members()[0], n)
			must(ok || !product.has(n), "anything times 0 fits")
			if ok && other.IsWhole() {
				pair := [2]number{other, other}
				pair[i] = n
				pairs = append(pairs, pair)
			}
		}
	}
	return pairs
}

// isInReach reports whether a pair of factors keeps to the last claim about one of them.
func (c *checker) isInReach(pair [2]number) bool {
	if c.premise.key == c.product.left.key {
		return c.premise.has(pair[0])
	}
	return c.premise.has(pair[1])
}

var user = regexp.MustCompile(`([A-Z]+) (?:has used (the|one)|is already) ([^ ,]+)`)

// strikeUsed takes out the ways that need a number which the letters that are named have used up.
func (c *checker) strikeUsed(m []string) {
	users := way{}
	for _, each := range user.FindAllStringSubmatch(m[0], -1) {
		n := c.number(each[3])
		must(c.supply != nil && c.frame().stated[each[1]] == n && each[2] == "one" == (c.supply[n] > 1), "%s is not so", each[0])
		users[each[1]] = n
	}
	ways := c.frame().ways
	left := slices.DeleteFunc(slices.Clone(ways), func(w way) bool {
		together := maps.Clone(w)
		maps.Copy(together, users)
		return !c.isInSupply(together)
	})
	must(len(left) < len(ways), "that rules nothing out")
	c.learnWays(left)
}

var columnGap = regexp.MustCompile(`  +`)

// tryEach checks a table: that it has each number of its letter, that each cell is right, and which columns fit.
func (c *checker) tryEach(letter string) {
	t := c.subject.term
	var head, tried []string
	var ways []way
	var last *term
	for _, row := range c.rows {
		cells := columnGap.Split(strings.TrimSpace(row), -1)
		label, cells := cells[0], cells[1:]
		if label == letter {
			head, tried = cells, append(tried, cells...)
		}
		must(len(cells) == len(head), "the row %s has another length", label)
		if label != "fits?" {
			next := c.term(label)
			must(label == letter || next.left.key == last.key || next.right.key == last.key, "a row is missing before %s", label)
			last = next
		}
		for i, cell := range cells {
			w := way{letter: c.number(head[i])}
			value, ok := c.value(last, w, true)
			if label != "fits?" {
				must(cell == "-" && !ok || ok && c.number(cell) == value, "%s is not %s in column %d", label, cell, i+1)
				continue
			}
			fits := ok && c.subject.has(value) && (value.IsWhole() || !c.subject.isRange)
			if t.key == c.left.key && c.right.letter != "" {
				fits = ok && c.values(c.right).has(value)
				w[c.right.letter] = value
			}
			must(last.key == t.key && (cell == "yes" || !fits) && (cell == "no" || ok && c.subject.has(value) || len(w) > 1), "column %d is judged wrongly", i+1)
			if cell == "yes" {
				ways = append(ways, w)
			}
		}
	}
	must(strings.Contains(c.rows[len(c.rows)-1], "fits?"), "the table does not say what fits")
	must(c.values(letterTerm(letter)).isPartOf(c.set(strings.Join(tried, ", "))), "a number has not been tried")
	if c.allowed, c.noneFits = -1, ways == nil; ways != nil {
		c.learnWays(ways)
	}
}

// goBitByBit checks a sign written in columns of bits, and takes the first row's pattern as a rule.
func (c *checker) goBitByBit() {
	must(len(c.rows) == 3, "a sum in bits has three rows")
	var labels, patterns []string
	for _, row := range c.rows {
		cells := columnGap.Split(strings.TrimSpace(row), -1)
		labels, patterns = append(labels, cells[0]), append(patterns, cells[1])
	}
	side := c.term(labels[0])
	_, _, other := c.parentOf(side)
	sign, text, _ := strings.Cut(labels[1], " ")
	result := c.number(strings.TrimPrefix(labels[2], "= "))
	must(sign == c.subject.sign && c.term(text).key == other.key && c.subject.equals(only(result)), "that is not the line")
	must(hasBits(result, patterns[2]) && (other.isNumber() && hasBits(other.number, patterns[1]) || patterns[1] == patterns[0]), "those are not the bits")
	c.rule(side, func(n number) bool { return hasBits(n, patterns[0]) })
}
