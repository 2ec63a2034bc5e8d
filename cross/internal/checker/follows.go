package checker

import (
	"slices"

	"crosslide/cross/internal/oracle"
)

// parent returns the sign that a term is a side of in the current line, and its other side.
func (c *checker) parent(t *term) (parent, other *term) {
	parent = c.equation().left.find(func(p *term) bool { return p.sign != "" && (p.left.key == t.key || p.right.key == t.key) })
	switch {
	case parent == nil:
		return nil, nil
	case parent.left.key == t.key:
		return parent, parent.right
	}
	return parent, parent.left
}

// stepWith does a parent's sign with a value for one of its sides, and another for the other.
func (c *checker) stepWith(parent, side *term, value, other number) (number, bool) {
	if parent.left.key == side.key {
		return oracle.Step(c.puzzle.Rules, parent.sign, value, other)
	}
	return oracle.Step(c.puzzle.Rules, parent.sign, other, value)
}

// solutions lists numbers among which is every value of one side of a sign that gives a result
// beside the other side, if that is only one. Otherwise it lists enough to show that there are many.
func solutions(result, other number) []number {
	list := []number{whole(0), whole(1), whole(-1), whole(1009), whole(-1009), whole(result.Top ^ other.Top), whole(^result.Top)}
	for _, sign := range []string{"+", "-", "x", "÷"} {
		for _, pair := range [][2]number{{result, other}, {other, result}} {
			if n, ok := oracle.Operate(sign, pair[0], pair[1]); ok {
				list = append(list, n)
			}
		}
	}
	return list
}

// followsBackward reports whether every value that a term's parent and its other side leave it is in the claim.
func (c *checker) followsBackward(cl claim) bool {
	parent, other := c.parent(cl.term)
	if parent == nil {
		return false
	}
	results, resultsKnown := c.known(parent)
	others, othersKnown := c.known(other)
	if !resultsKnown || !othersKnown {
		return false
	}
	isMissed := func(n, beside number) bool {
		if cl.has(n) || !c.allows(cl.term, n) {
			return false
		}
		result, ok := c.stepWith(parent, cl.term, n, beside)
		return ok && results.has(result)
	}
	own, ownKnown := c.known(cl.term)
	for _, beside := range others.members() {
		tried := slices.Clone(own.members())
		for _, result := range results.members() {
			if ownKnown && len(tried) < 100 {
				break
			}
			tried = append(tried, solutions(result, beside)...)
			for dropped := int64(1); parent.sign == "/" && dropped <= max(beside.Top, -beside.Top); dropped++ {
				tried = append(tried, whole(result.Top*beside.Top+dropped), whole(result.Top*beside.Top-dropped))
			}
		}
		if slices.ContainsFunc(tried, func(n number) bool { return isMissed(n, beside) }) {
			return false
		}
	}
	return true
}

// followsForward reports whether every value that a term's two sides can give is in the claim.
func (c *checker) followsForward(cl claim) bool {
	if cl.sign == "" {
		return false
	}
	lefts, leftKnown := c.known(cl.left)
	rights, rightKnown := c.known(cl.right)
	for _, a := range lefts.members() {
		for _, b := range rights.members() {
			if n, ok := oracle.Step(c.puzzle.Rules, cl.sign, a, b); ok && !cl.has(n) {
				return false
			}
		}
	}
	return leftKnown && rightKnown
}

// isStated reports whether a claim says no more than what is known of its term.
func (c *checker) isStated(cl claim) bool {
	known, isKnown := c.known(cl.term)
	return isKnown && known.where(func(n number) bool { return cl.sign == "" || c.isWithin(n) }).isPartOf(cl.set)
}

// followsAcross reports whether a claim has been stated of the other side of the = sign.
func (c *checker) followsAcross(cl claim) bool {
	e := c.equation()
	return cl.key == e.left.key && c.isStated(claim{e.end, cl.set}) || cl.key == e.end.key && c.isStated(claim{e.left, cl.set})
}

// conclude checks that a claim follows in one step, and learns it.
func (c *checker) conclude(cl claim) {
	must(c.isStated(cl) || c.followsAcross(cl) || c.followsBackward(cl) || c.followsForward(cl), "what it says of %s does not follow", cl.key)
	c.learn(cl)
}

// impossibleInside checks that no value of the open side of the last term will do.
func (c *checker) impossibleInside() {
	side := c.last.left
	if side.isNumber() {
		side = c.last.right
	}
	must(c.followsBackward(claim{term: side}), "%s can be something", side.key)
	c.broken = true
}

// setRule checks that a term obeys a rule whatever the other side of its sign is, and keeps the rule for the next sentence.
func (c *checker) setRule(t *term, rule func(number) bool) {
	parent, other := c.parent(t)
	must(parent != nil, "%s is no part of the line", t.key)
	results, resultsKnown := c.known(parent)
	own, ownKnown := c.known(t)
	must(resultsKnown && ownKnown, "too little is known of %s", parent.key)
	for _, n := range own.where(func(n number) bool { return !rule(n) }).members() {
		for _, result := range results.members() {
			for _, beside := range append(solutions(result, n), result, other.number, whole(n.Top+result.Top), whole(result.Top&^n.Top)) {
				if beside.Bottom == 0 || !c.allows(other, beside) || !c.canBeProduct(other, beside) {
					continue
				}
				got, ok := c.stepWith(parent, t, n, beside)
				must(!ok || got != result, "the rule does not hold for %v", n)
			}
		}
	}
	c.last = t
	c.rule = rule
}

// canBeProduct is false if a term is a whole number times something whole, and n is no multiple of that number.
func (c *checker) canBeProduct(t *term, n number) bool {
	if t.sign != "x" || c.modulus != 0 {
		return true
	}
	for _, sides := range [][2]*term{{t.left, t.right}, {t.right, t.left}} {
		factor := sides[0].number
		if sides[0].isNumber() && factor.IsWhole() && factor.Top != 0 && c.isAlwaysWhole(sides[1]) && n.Top%factor.Top != 0 {
			return false
		}
	}
	return true
}

// supply returns how many more squares may hold a number.
func (c *checker) supply(n number) int {
	p := c.puzzle
	left := len(c.grid)
	if p.Bank != nil {
		left = count(p.Bank, n) - count(c.grid, n) + count(p.Givens, n)
	}
	if p.Distinct {
		left = min(left, 1-count(c.grid, n))
	}
	return left
}

func count(numbers []int, n number) int {
	times := 0
	for _, each := range numbers {
		if whole(int64(each)) == n {
			times++
		}
	}
	return times
}

// overuses reports whether the letters of a case hold some number more often than the rules allow.
func (c *checker) overuses(values map[string]number) bool {
	uses := map[number]int{}
	for key, n := range values {
		if key[0] == '#' {
			uses[n]++
			if uses[n] > c.supply(n) {
				return true
			}
		}
	}
	return false
}
