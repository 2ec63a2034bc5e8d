package explain

import (
	"slices"

	"crosslide/cross"
)

// Two rules offer facts as a line does. Both come from distinct, or from a bank.
const (
	byRepeats   = -1 // a number that is used up can go nowhere else
	byLastPlace = -2 // where every number is needed, each must go somewhere
)

// countSupply notes how often each number can still be used, and returns those that a blank can be.
func (s *solver) countSupply(p *cross.Puzzle, g cross.Grid) values {
	free := p.Numbers()
	if p.Bank == nil && !p.Distinct {
		return wholeValues(free)
	}
	s.hasBank = p.Bank != nil
	if s.hasBank {
		free = p.Unplaced(g)
	}
	if p.Distinct {
		free = slices.DeleteFunc(slices.Compact(free), func(n int) bool { return slices.Contains(g, n) })
	}
	s.supply = map[cross.Value]int{}
	for _, n := range free {
		s.supply[cross.Whole(int64(n))]++
	}
	s.usesAll = len(free) == g.Blanks()
	left := wholeValues(free)
	s.unused = newStep(1, func(w *writer) {
		switch {
		case s.hasBank && left.isSingle():
			w.say("The only number left in the bank is %s.", left.single())
		case s.hasBank:
			w.say("The numbers left in the bank are %s.", w.valuesJoinedBy(left, "and"))
		case left.isSingle():
			w.say("No number may repeat, and the only one left is %s.", left.single())
		case left.fitsInSentence():
			w.say("No number may repeat, and the numbers left are %s.", w.valuesJoinedBy(left, "and"))
		default:
			w.say("No number may repeat, so the numbers left are those that are not on the board.")
		}
	})
	return left
}

// canUseAll reports whether some blanks can hold these numbers together.
func (s *solver) canUseAll(numbers ...cross.Value) bool {
	if s.supply == nil {
		return true
	}
	for i, n := range numbers {
		uses := 1
		for _, earlier := range numbers[:i] {
			if earlier == n {
				uses++
			}
		}
		if uses > 1 && uses > s.supply[n] {
			return false
		}
	}
	return true
}

func (w *writer) repeatRule() string {
	if w.hasBank {
		return "each number of the bank is used once"
	}
	return "no number may repeat"
}

// strikeRepeats offers, for each letter, what is left once the numbers that other letters have used up are struck out.
func (s *solver) strikeRepeats(st *state) []*fact {
	if s.supply == nil || s.free.isSingle() {
		return nil
	}
	usedUp := s.usedUp(st)
	var offers []*fact
	for _, square := range s.blanks {
		f := s.strikeUsed(st.facts[square].claim, usedUp)
		if f != nil {
			offers = append(offers, f)
		}
	}
	s.work += len(s.blanks) + 10*len(offers)
	return offers
}

// usedUp returns, for each number of which none is left, the settled letters that hold it.
func (s *solver) usedUp(st *state) [][]*fact {
	var settled []*fact
	for _, square := range s.blanks {
		if st.facts[square].isSingle() {
			settled = append(settled, st.facts[square])
		}
	}
	slices.SortStableFunc(settled, func(a, b *fact) int { return compare(a.single(), b.single()) })
	var groups [][]*fact
	for len(settled) > 0 {
		n := settled[0].single()
		count := 1
		for count < len(settled) && settled[count].single() == n {
			count++
		}
		if count >= s.supply[n] {
			groups = append(groups, settled[:count])
		}
		settled = settled[count:]
	}
	return groups
}

func (s *solver) strikeUsed(before claim, usedUp [][]*fact) *fact {
	var users []claim
	for _, holders := range usedUp {
		n := holders[0].single()
		// A settled letter is one of the holders itself, so it loses its number only if there is one holder too many.
		if !before.has(n) || before.isSingle() && len(holders) == s.supply[n] {
			continue
		}
		for _, holder := range holders {
			if holder.term != before.term {
				users = append(users, holder.claim)
			}
		}
	}
	if users == nil {
		return nil
	}
	left := before.where(func(n cross.Value) bool {
		return !slices.ContainsFunc(users, func(user claim) bool { return user.single() == n })
	})
	c := derive(before.term, left, len(users), before.step, func(w *writer, c claim) {
		opening := w.sprintf("%s. But %s, and %s", w.known(before), w.claims(users), w.repeatRule())
		if c.isEmpty() {
			w.say("%s.", opening)
		} else {
			w.conclude(c, "%s, so %s.", opening, c)
		}
	})
	for _, user := range users {
		c.step.after = append(c.step.after, user.step)
	}
	return &fact{claim: c, source: byRepeats, total: s.price(c.step)}
}

// findLastPlaces offers a number for a letter when too few other letters can take it.
func (s *solver) findLastPlaces(st *state) []*fact {
	if !s.usesAll {
		return nil
	}
	var offers []*fact
	for _, n := range s.free.list {
		var places []claim
		after := []*step{s.unused}
		for _, square := range s.blanks {
			known := st.facts[square]
			if known.has(n) {
				places = append(places, known.claim)
			} else {
				after = append(after, st.firstWithout(square, n).step)
			}
		}
		open := slices.IndexFunc(places, func(c claim) bool { return !c.isSingle() })
		if len(places) > s.supply[n] || len(places) == s.supply[n] && open < 0 {
			continue
		}
		c := claim{term: s.start[s.blanks[0]].term}
		if len(places) == s.supply[n] {
			c = claim{term: places[open].term, values: only(n)}
		}
		c.step = newStep(len(s.blanks), func(w *writer) { w.sayLastPlace(n, places, c) }, after...)
		offers = append(offers, &fact{claim: c, source: byLastPlace, total: s.price(c.step)})
	}
	s.work += len(s.blanks) * len(s.supply) / 4
	return offers
}

// firstWithout returns the earliest fact that rules a number out for a square, which is the one with the shortest proof.
func (st *state) firstWithout(square int, n cross.Value) *fact {
	for _, f := range st.accepted {
		if f.term.square == square && !f.has(n) {
			return f
		}
	}
	return st.facts[square]
}

func (w *writer) sayLastPlace(n cross.Value, places []claim, c claim) {
	need := w.sprintf("Every number must be used, so %s must go in one square.", n)
	if w.supply[n] > 1 {
		need = w.sprintf("Every number must be used, so %s must go in %d squares.", n, w.supply[n])
	}
	var letters []string
	for _, place := range places {
		letters = append(letters, w.term(place.term))
	}
	switch {
	case letters == nil:
		w.say("%s But it has been ruled out for them all.", need)
	case c.isEmpty():
		w.say("%s But it has been ruled out for all but %s.", need, joined(letters, "and"))
	default:
		w.conclude(c, "%s It has been ruled out for all but %s, so %s.", need, joined(letters, "and"), c)
	}
}
