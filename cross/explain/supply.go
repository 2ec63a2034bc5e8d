package explain

import (
	"slices"

	"crosslide/cross"
)

// lessUsedUp returns a step without the ways that need a number which settled letters have used up.
func (s *board) lessUsedUp(st *step) *step {
	if s.supply == nil || st.broken {
		return st
	}
	var users []claim
	var used way
	for _, square := range s.blanks {
		if n, ok := s.settled(square); ok && slices.ContainsFunc(st.sets, func(numbers set) bool { return numbers.has(cross.Whole(n)) }) {
			used = append(used, n)
			users = append(users, claim{letterTerm(square), s.known[square]})
		}
	}
	if used == nil {
		return st
	}
	var left []way
	var clashes way
	for _, w := range st.allWays() {
		if s.isInSupply(append(used, w...)) {
			left = append(left, w)
		} else if !slices.ContainsFunc(w, func(n int64) bool { return slices.Contains(clashes, n) && slices.Contains(used, n) && s.supply[n] == 1 }) {
			clashes = append(clashes, w...)
		}
	}
	s.work += 10 + 2*st.count()
	if clashes == nil {
		return st
	}
	users = slices.DeleteFunc(users, func(c claim) bool { return !slices.Contains(clashes, c.low) })
	less := st.withWays(left)
	less.relyOn(users...)
	less.said = st.said.add(clause, 2*len(users), "but %s", usedUp(users))
	less.cost += less.said.cost() - st.said.cost()
	return less
}

// usedUp is the letters that have taken numbers which a step wanted.
type usedUp []claim
