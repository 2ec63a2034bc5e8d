package explain

import (
	"math/bits"
	"slices"

	"crosslide/cross"
)

// move is one thing that a proof may do next: take a step and go on from what it leaves, or split it into cases.
type move struct {
	proof  // of just that step
	splits bool
	rank   int // the lower, the sooner it is tried
}

// What a reader finds hard beyond the sentences themselves.
const (
	holdingCost = 10 // of keeping several numbers for a letter in mind inside a case
	nestingCost = 5  // of cases inside a case
	strayCost   = 20 // of a flag's working that first looks at another line than the pupil's
)

// Guesses at the cost of the rest of a proof, by which moves are ranked.
const (
	caseGuess     = 30   // for each way that is to be followed
	doublingGuess = 10   // for each doubling of the numbers that a letter has left
	weakGuess     = 60   // for a step that leaves nearly all of them
	nestingGuess  = 20   // for cases inside a case
	decisive      = 1000 // puts a move before or after all others
)

// The most ways of a step that are followed one by one: usually, and outside all cases in a dogged search.
const (
	mostCases       = 9
	mostDoggedCases = 300
)

// moves returns what may come next, the most promising first.
func (s *search) moves(at spot) []move {
	// A proof goes on from what it has found, so after its start it looks only at lines that this touches.
	moves := s.movesOnLines(nil, at, s.key == s.startKey || s.dogged && at.depth == 0)
	for _, square := range s.blanks {
		moves = s.movesOnLetter(moves, square, at)
	}
	if s.dogged && !slices.ContainsFunc(moves, func(m move) bool { return !m.splits }) {
		s.thorough = true
		moves = s.movesOnLines(moves, at, true)
		s.thorough = false
	}
	s.work += 10 + 3*len(moves)
	slices.SortStableFunc(moves, func(m, n move) int { return m.rank - n.rank })
	return moves
}

func (s *search) movesOnLines(moves []move, at spot, anywhere bool) []move {
	for i, l := range s.lines {
		if s.thorough && s.work > s.workLimit {
			break // A thorough look at every line of a large board can take many times the whole limit.
		} else if !slices.Contains(s.own, i) && (len(l.blanks) == 0 || l.key == 0 && !anywhere) {
			continue
		}
		m := asWritten
		if at.read>>i&1 != 0 {
			m = asPrepared
		} else if at.depth == 0 && !slices.ContainsFunc(l.blanks, s.isSettled) {
			m = atFirst
		}
		for _, st := range s.stepsOn(i, m) {
			moves = s.addMoves(moves, st, at)
		}
	}
	return moves
}

// movesOnLetter adds the moves that take a letter's numbers, or the pupil's marks for it, as the ways.
func (s *search) movesOnLetter(moves []move, square int, at spot) []move {
	known := s.known[square]
	// One mark alone is an answer, which a working has to show and not to assume.
	marks := s.marks[square]
	isMarked := marks.count() > 1 && at.depth == 0 && !known.isPartOf(marks)
	if s.isSettled(square) || !isMarked && !s.dogged && (known.count() > mostCases || !s.isNarrowed(square)) {
		return moves
	}
	// It costs a little, so that a list of ways is followed as it stands where that costs no more.
	st := &step{line: noLine, squares: []int{square}, sets: []set{known}, cost: 2}
	if !isMarked || s.isNarrowed(square) {
		st.relyOn(claim{letterTerm(square), known})
	}
	if isMarked {
		st.sets[0], st.advice, st.cost = known.and(marks), fromMarks, lineCost
	}
	return s.addMoves(moves, st, at)
}

// fromMarks is the advice of a step that takes up the pupil's pencil marks.
const fromMarks = "look again at your marks"

// addMoves adds the moves that a step allows.
func (s *search) addMoves(moves []move, st *step, at spot) []move {
	st = s.lessUsedUp(st)
	p, count := proof{step: st, cost: st.cost, takes: st.takes}, st.count()
	if s.own != nil && s.key == s.startKey && !slices.Contains(s.own, st.line) {
		p.cost += strayCost
	}
	goesOn := p
	if settles := slices.ContainsFunc(st.sets, set.isSingle); settles && (count > 1 || len(st.squares) > 1) {
		goesOn.cost += lineCost / 2 // for saying so
	} else if !settles && !st.broken && at.depth > 0 {
		goesOn.cost += holdingCost
	}
	if st.broken || s.settlesWanted(st, at) {
		return append(moves, move{goesOn, false, p.cost - decisive})
	}
	after, before := 1, 1 // how many numbers are left of the letter that loses the greatest share
	for i, square := range st.squares {
		if known := s.known[square].count(); st.sets[i].count()*before < known*after {
			after, before = st.sets[i].count(), known
		}
	}
	if after < before && (st.line != noLine || count < 3 || st.advice == fromMarks || s.isNarrowed(st.squares[0])) {
		moves = append(moves, move{goesOn, false, p.cost + doublingGuess*bits.Len(uint(after-1)) + weakGuess*(after-1)/before})
	}
	// The numbers of one letter are split by movesOnLetter, in a move of their own.
	if count < 2 || count > mostCases && (!s.dogged || at.depth > 0 || count > mostDoggedCases) || st.line != noLine && len(st.squares) == 1 {
		return moves
	}
	rank := p.cost + caseGuess*count
	if p.cost += lineCost; at.depth > 0 {
		p.cost, rank = p.cost+nestingCost, rank+nestingGuess
	} else if s.wanted != nil {
		rank -= caseGuess // The right way is not followed.
	}
	if s.dogged {
		rank += weakGuess + decisive*min(at.depth+count/(mostCases+1), 1) // It narrows for as long as it can before any large split.
	}
	return append(moves, move{p, true, rank})
}

// lessUsedUp returns a step without the ways that need a number which settled letters have used up.
func (b *board) lessUsedUp(st *step) *step {
	if b.supply == nil {
		return st
	}
	var users []claim
	var used, clashes way
	for _, square := range b.blanks {
		if n, ok := b.settled(square); ok && slices.ContainsFunc(st.sets, func(numbers set) bool { return numbers.has(cross.Whole(n)) }) {
			used, users = append(used, n), append(users, claim{letterTerm(square), span(n, n)})
		}
	}
	if used == nil {
		return st
	}
	b.work += 10 + 2*st.count()
	left := slices.DeleteFunc(slices.Clone(st.allWays()), func(w way) bool {
		all, before := append(used, w...), len(clashes)
		for _, n := range w {
			if all.count(n) > b.supply[n] {
				clashes = append(clashes, n)
			}
		}
		return len(clashes) > before
	})
	// Striking one number out of a long stretch only distracts.
	if clashes == nil || len(left) > 1 && st.advice != listAdvice && !b.thorough {
		return st
	}
	users = slices.DeleteFunc(users, func(c claim) bool { return !slices.Contains(clashes, c.low) })
	less := st.withWays(left)
	less.relyOn(users...)
	if len(users) <= 1 {
		less.said = st.said.add(clause, 2, "but %s", eachOf{"%s has already used %s", users})
	} else {
		less.said = st.said.add(clause, 2*len(users), "but the letters so far have used %s", allOf(setOfEach(users, claim.first)))
	}
	less.cost += less.said.cost() - st.said.cost()
	return less
}
