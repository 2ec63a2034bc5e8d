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

// search accepts the cheapest offer again and again, until no cheaper way to the goal can turn up
// or the offers cost more than the limit. It returns the cheapest fact that reaches the goal, or nil.
func (s *solver) search(st *state, reached goal, limit int) *fact {
	var best *fact
	for !s.mustStop() {
		var next *fact
		nextRank := 0
		for source := byRepeats; source < len(s.equations); source++ {
			for _, f := range s.offersOf(st, source) {
				switch {
				case f.total > limit:
				case reached(f):
					if best == nil || f.total < best.total {
						best = f
					}
				case !f.isEmpty():
					if rank := st.rank(f); next == nil || rank < nextRank {
						next = f
						nextRank = rank
					}
				}
			}
		}
		if next == nil || best != nil && nextRank+leastFactCost >= best.total {
			break
		}
		s.accept(st, next)
		s.work += len(s.equations)
	}
	return best
}

// rank orders the offers: by their cost, and with a penalty for one that leaves most of a letter's numbers.
func (st *state) rank(f *fact) int {
	const slowPenalty = 40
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

// The efforts in order. A dealt puzzle needs only the first.
var efforts = []effort{{fewCases, shortWhatIf}, {manyCases, shortWhatIf}, {manyCases, 6 * shortWhatIf}}

// prove reaches a goal by every technique, with what-ifs where the others are stuck. It returns nil if
// it cannot. mayBe says which numbers not to suppose, since they belong to a solution.
func (s *solver) prove(st *state, reached goal, efforts []effort, mayBe func(square int) int64) *fact {
	for _, e := range efforts {
		s.allowCases(st, e.mostCases)
		for !s.mustStop() {
			if f := s.search(st, reached, anyCost); f != nil {
				return f
			}
			f := s.bestWhatIf(st, e.whatIfCost, mayBe)
			if f == nil {
				break
			}
			if reached(f) {
				return f
			}
			s.accept(st, f)
		}
	}
	return nil
}

// allowCases sets how many cases a table may try, and forgets the offers that were made under another limit.
func (s *solver) allowCases(st *state, mostCases int) {
	if mostCases != s.mostCases {
		s.mostCases = mostCases
		clear(s.offers)
		clear(st.fresh)
	}
}
