package generate

import (
	"cmp"
	"slices"

	"crosslide/cross"
)

// firstOperandTries is how many first operands are tried with a sign when neither operand is known.
const firstOperandTries = 4

// triple is the numbers of a + b = c. One that is not chosen yet is cross.Absent.
type triple [equationLength]int

// signChoice is a sign that an equation may have.
type signChoice struct {
	sign cross.Sign
	tree *cross.Expr
	rank int // the lowest is tried first
}

func (g *generator) newCrossword() *crossword {
	c := &crossword{generator: g, shuffled: g.random.Perm(g.blank.Range.Count())}
	for i := range c.shuffled {
		c.shuffled[i] += g.blank.Range.Low
	}
	if g.options.Tables != nil {
		c.keepToTables()
	}
	for _, op := range g.operators {
		for _, prefix := range append([]*cross.Operator{nil}, g.operators...) {
			if !op.Unary && (prefix == nil || prefix.Unary) {
				sign := cross.Sign{Op: op, Prefix: prefix}
				c.signs = append(c.signs, signChoice{sign: sign, tree: cross.Tree(g.blank.Rules, []cross.Sign{sign})})
			}
		}
	}
	return c
}

// wanted describes the equation that is being looked for.
type wanted struct {
	signChoice
	slot
	dullWillDo bool
}

// place puts an equation in a slot that agrees with the numbers already there, and reports whether it found one.
func (c *crossword) place(s slot) bool {
	c.rankSigns()
	return c.placeWithAnySign(s, false) || c.lenient && c.placeWithAnySign(s, true)
}

func (c *crossword) placeWithAnySign(s slot, dullWillDo bool) bool {
	for _, choice := range c.signs {
		numbers, found := c.complete(wanted{choice, s, dullWillDo}, c.numbersIn(s))
		if found {
			for i, n := range numbers {
				c.grid[s.square(i)] = n
			}
			c.equations = append(c.equations, equation{s, choice.sign})
			return true
		}
	}
	return false
}

func (c *crossword) numbersIn(s slot) triple {
	return triple{c.grid[s.square(0)], c.grid[s.square(1)], c.grid[s.square(2)]}
}

// rankSigns puts the least used signs first. x and ÷ fit fewer numbers than + and -, and so get their share.
func (c *crossword) rankSigns() {
	for i, choice := range c.signs {
		uses := c.uses(choice.sign.Op)
		if choice.sign.Prefix != nil {
			uses += 2 * c.uses(choice.sign.Prefix)
		}
		if c.facts != nil && !multiplies(choice.sign) {
			uses = 2*uses + 2 // the tables are what is being practised
		}
		c.signs[i].rank = uses*len(c.signs) + c.random.IntN(len(c.signs))
	}
	slices.SortStableFunc(c.signs, func(a, b signChoice) int { return cmp.Compare(a.rank, b.rank) })
}

// complete chooses the numbers that a triple lacks, so that the equation is true with a sign.
func (c *crossword) complete(w wanted, known triple) (triple, bool) {
	missing := slices.Index(known[:2], cross.Absent)
	switch {
	case c.facts != nil && multiplies(w.sign):
		return c.completeFact(w, known)
	case missing < 0:
		return c.finish(w, known)
	case known[0] == cross.Absent && known[1] == cross.Absent:
		for range firstOperandTries {
			known[0] = c.nextNumber(c.shuffled[c.random.IntN(len(c.shuffled))])
			numbers, found := c.complete(w, known)
			if found {
				return numbers, true
			}
		}
		return known, false
	}
	start := c.random.IntN(len(c.shuffled))
	for i := range c.shuffled {
		known[missing] = c.shuffled[(start+i)%len(c.shuffled)]
		numbers, found := c.finish(w, known)
		if found {
			return numbers, true
		}
	}
	return known, false
}

// finish works out a triple that has both operands, and reports whether the equation may be used.
func (c *crossword) finish(w wanted, numbers triple) (triple, bool) {
	c.meter.Spent += 3
	value, err := w.tree.Eval(c.blank.Rules, []int64{int64(numbers[0]), int64(numbers[1])})
	if err != nil || !value.IsWhole() || !c.blank.Range.Holds(value.Num) {
		return numbers, false
	}
	if numbers[2] != cross.Absent && numbers[2] != int(value.Num) {
		return numbers, false
	}
	numbers[2] = int(value.Num)
	if c.facts != nil && !multiplies(w.sign) && slices.Max(numbers[:]) > largestSum {
		return numbers, false
	}
	return numbers, !c.breaksDistinct(w.slot, numbers) && (w.dullWillDo || c.isInteresting(w.sign, numbers))
}

// breaksDistinct reports whether the numbers that a triple adds to a slot repeat any, against the rule.
func (c *crossword) breaksDistinct(s slot, t triple) bool {
	for i, n := range t {
		isNew := c.grid[s.square(i)] == cross.Absent
		if c.blank.Distinct && isNew && (slices.Contains(c.grid, n) || slices.Contains(t[:i], n)) {
			return true
		}
	}
	return false
}

// isInteresting rules out equations that take no thought, such as 7 x 1 = 7 and 5 - 5 = 0, and any
// that the board has already.
func (c *crossword) isInteresting(sign cross.Sign, t triple) bool {
	left, right, result := t[0], t[1], t[2]
	adds := sign.Op == cross.Plus || sign.Op == cross.Minus
	if slices.Contains(t[:], 0) || !adds && (result == left || result == right && sign.Op != cross.Divide) || left == right && result == 1 {
		return false
	}
	return !slices.ContainsFunc(c.equations, func(e equation) bool {
		other := c.numbersIn(e.slot)
		return e.sign == sign && (other == t || other == triple{right, left, result})
	})
}
