package explain

import (
	"math"
	"slices"
)

// goal says whether a fact is what a search is looking for.
type goal func(*fact) bool

func isContradiction(f *fact) bool { return f.isEmpty() }

// proof is facts in order, each resting on earlier ones. The last reaches a goal.
type proof []*fact

func (p proof) last() *fact { return p[len(p)-1] }

// anyCost puts no limit on a search.
const anyCost = math.MaxInt

// leastFactCost is about the least that one more fact adds to a proof.
const leastFactCost = 10

// choice is the best of the offers that a search has seen.
type choice struct {
	goal     *fact // the cheapest that reaches the goal
	next     *fact // the one to accept next
	nextRank int
}

// search accepts the cheapest offer again and again, until no cheaper way to the goal can turn up
// or the offers cost more than the limit. It returns the cheapest fact that reaches the goal, or nil.
func (s *solver) search(st *state, reached goal, limit int) *fact {
	var c choice
	// A trial needs only to know whether the goal can be reached, so outside a what-if it ignores prices.
	unpriced := s.hurried && limit == anyCost
	consider := func(source int) {
		for _, f := range s.offersOf(st, source) {
			if f.total <= limit {
				c.consider(f, reached, st.rank(f, unpriced))
			}
		}
	}
	for !s.mustStop() {
		c.next = nil
		for source := byRepeats; source < len(s.equations); source++ {
			consider(source)
		}
		if c.next == nil && c.goal == nil {
			consider(byLastPlace) // It rests on a fact about every blank, so it comes last.
		}
		if c.next == nil || c.goal != nil && (s.hurried || c.nextRank+leastFactCost >= c.goal.total) {
			break
		}
		st.accept(c.next)
		c.next.step.paid = unpriced
		s.work += len(s.equations)
	}
	return c.goal
}

func (c *choice) consider(f *fact, reached goal, rank int) {
	switch {
	case reached(f):
		if c.goal == nil || f.total < c.goal.total {
			c.goal = f
		}
	case !f.isEmpty() && (c.next == nil || rank < c.nextRank):
		c.next = f
		c.nextRank = rank
	}
}

// rank orders the offers: by their cost, with a penalty for one that leaves most of a letter's numbers.
func (st *state) rank(f *fact, unpriced bool) int {
	const slowPenalty = 40
	if unpriced || f.isEmpty() {
		return f.count()
	}
	return f.total + slowPenalty*(f.count()-1)/st.facts[f.term.square].count()
}

// proofOf returns the accepted facts that a last one rests on, and then that one.
func (s *solver) proofOf(st *state, last *fact) proof {
	s.walk(last.step, func(*step) {})
	p := slices.DeleteFunc(slices.Clone(st.accepted), func(f *fact) bool { return f.step.visit != s.walks || f == last })
	return append(p, last)
}

// effort is how far a search goes once the easier means are stuck.
type effort struct {
	mostCases  int
	whatIfCost int
}

// dealtEfforts is how many of the efforts a dealt expert puzzle may need.
const dealtEfforts = 2

// efforts are tried in order.
var efforts = []effort{{fewCases, shortWhatIf}, {manyCases, shortWhatIf}, {manyCases, 6 * shortWhatIf}}

// prove reaches a goal by every technique, with what-ifs where the others are stuck. It returns nil if
// it cannot. mayBe says which numbers not to suppose, since they belong to a solution.
func (s *solver) prove(st *state, reached goal, efforts []effort, mayBe func(square int) int64) *fact {
	for _, e := range efforts {
		if !s.allowCases(e.mostCases) && e.whatIfCost == shortWhatIf && e != efforts[0] {
			continue
		}
		for !s.mustStop() {
			last := s.search(st, reached, anyCost)
			if last != nil {
				return last
			}
			f := s.bestWhatIf(st, e.whatIfCost, mayBe)
			if f == nil {
				break
			}
			if reached(f) {
				return f
			}
			st.accept(f)
		}
	}
	return nil
}

// allowCases sets how many cases a table may try. It reports whether that can change what the lines offer.
func (s *solver) allowCases(mostCases int) bool {
	hasMany := func(square int) bool { return s.start[square].count() > fewCases }
	if mostCases <= s.mostCases || !s.lossy && !slices.ContainsFunc(s.blanks, hasMany) {
		return false
	}
	s.mostCases = mostCases
	clear(s.offers)
	return true
}
