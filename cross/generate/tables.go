package generate

import (
	"slices"

	"crosslide/cross"
	"crosslide/cross/options"
)

// keepToTables lists the facts of the tables that were asked for, each way round, from 2 times up. It
// leaves sums only the numbers of those facts to start from, so that facts can cross them.
func (c *crossword) keepToTables() {
	for _, table := range c.options.Tables {
		for times := 2; times <= options.LastTable; times++ {
			c.facts = append(c.facts, triple{times, table, times * table}, triple{table, times, times * table})
		}
	}
	c.random.Shuffle(len(c.facts), func(i, j int) { c.facts[i], c.facts[j] = c.facts[j], c.facts[i] })
	c.shuffled = slices.DeleteFunc(c.shuffled, func(n int) bool {
		return !slices.ContainsFunc(c.facts, func(fact triple) bool { return slices.Contains(fact[:], n) })
	})
}

// largestSum bounds the + and - lines among the tables, so that 12 x 12 does not bring harder adding with it.
const largestSum = 100

func multiplies(sign cross.Sign) bool { return sign.Op == cross.Times || sign.Op == cross.Divide }

// completeFact is complete for an x or a ÷ that must be a fact of the tables.
func (c *crossword) completeFact(w wanted, known triple) (triple, bool) {
	start := c.random.IntN(len(c.facts))
	for i := range c.facts {
		fact := c.facts[(start+i)%len(c.facts)]
		if w.sign.Op == cross.Divide {
			fact = triple{fact[2], fact[1], fact[0]}
		}
		fits := func(at int) bool {
			return known[at] == fact[at] || known[at] == cross.Absent && c.blank.Range.Holds(int64(fact[at]))
		}
		if !fits(0) || !fits(1) || !fits(2) {
			continue
		}
		if _, usable := c.finish(w, fact); usable {
			return fact, true
		}
	}
	return known, false
}
