package explain

import (
	"math/bits"
	"slices"
)

// move is one thing that a proof may do next: take a step and go on from what it leaves, or split it into cases.
type move struct {
	*step
	splits bool
	rank   int // the lower, the sooner it is tried
}

// What a reader finds hard beyond the sentences themselves.
const (
	holdingCost = 10 // of keeping several numbers for a letter in mind inside a case
	nestingCost = 5  // of cases inside a case, for each level
	strayCost   = 20 // of a flag's working that first looks at another line than the pupil's
)

// Guesses at the cost of the rest of a proof, by which moves are ranked.
const (
	caseGuess     = 20   // for each way that is to be followed
	doublingGuess = 10   // for each doubling of the numbers that a letter has left
	weakGuess     = 60   // for a step that leaves nearly all of them
	decisive      = 1000 // puts a move before or after all others
)

// The most ways of a step that are followed one by one: usually, and in a dogged search.
const (
	mostCases       = 9
	mostDoggedCases = 64
)

// start returns a proof of just one step.
func (s *search) start(st *step, at spot) proof {
	p := proof{step: st, cost: st.cost, takes: st.takes}
	if st.line == noLine {
		p.cost += 2 // so that a list of ways is followed as it stands, where that costs no more
		return p
	}
	p.cost += lineCost // for writing the line out
	if s.own != nil && s.key == s.startKey && !slices.Contains(s.own, st.line) {
		p.cost += strayCost
	}
	if st.prepared && s.prepare(st.line).isRewritten() {
		p.prepares = 1 << st.line
		if at.depth == 0 && !st.filled && !at.prepared.has(st.line) {
			p.cost -= lineCost // It goes straight on from the preparing.
		}
	}
	return p
}

// moves returns what may come next, the most promising first.
func (s *search) moves(at spot) []move {
	// A proof goes on from what it has found, so after its start it mostly looks only at lines that this touches.
	anywhere := s.key == s.startKey || at.depth == 0 && (s.dogged || s.allowed != ^lineSet(0))
	moves := s.movesOnLines(nil, at, anywhere)
	for _, square := range s.blanks {
		if st := s.stepOnLetter(square, at); st != nil {
			moves = s.addMoves(moves, st, at)
		}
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
		isOwn := slices.Contains(s.own, i)
		if !s.allowed.has(i) || !isOwn && (len(l.blanks) == 0 || l.key == l.startKey && !anywhere) {
			continue
		}
		// Once letters have numbers, a line can be filled in as it is written, or be prepared first for all its cases.
		r, isFilled := s.prepare(i), slices.ContainsFunc(l.blanks, s.isSettled)
		onlyAsWritten := r.isAnswer() && (isFilled || at.depth > 0)
		for _, prepared := range []bool{true, false} {
			if prepared && !onlyAsWritten || !prepared && (onlyAsWritten || isFilled && r.isRewritten()) {
				for _, st := range s.stepsOn(i, prepared) {
					moves = s.addMoves(moves, st, at)
				}
			}
		}
	}
	return moves
}

// addMoves adds the moves that a step allows.
func (s *search) addMoves(moves []move, st *step, at spot) []move {
	st = s.lessUsedUp(st)
	p := s.start(st, at)
	price, count := s.price(&p, at.prepared), st.count()
	if st.broken || s.settlesWanted(st, at) {
		return append(moves, move{st, false, price - decisive})
	}
	after, before := 1, 1 // how many numbers are left of the letter that loses the greatest share
	for i, square := range st.squares {
		if known := s.known[square].count(); st.sets[i].count()*before < known*after {
			after, before = st.sets[i].count(), known
		}
	}
	if after < before && (st.line != noLine || count < 3 || st.relies == nil || s.isNarrowed(st.squares[0])) {
		moves = append(moves, move{st, false, price + doublingGuess*bits.Len(uint(after-1)) + weakGuess*(after-1)/before})
	}
	// The numbers of one letter are split by stepOnLetter, in a move of their own.
	if count > 1 && (count <= mostCases || s.dogged && count <= mostDoggedCases) && (st.line == noLine || len(st.squares) > 1) {
		if at.depth == 0 && s.wanted != nil {
			count-- // The right way is not followed.
		}
		if s.dogged {
			price += decisive
		}
		moves = append(moves, move{st, true, price + caseGuess*count})
	}
	return moves
}

// stepOnLetter returns the step that takes a letter's numbers, or the pupil's marks for it, as its ways. It may be nil.
func (s *search) stepOnLetter(square int, at spot) *step {
	known := s.known[square]
	marks, isMarked := s.marks[square]
	isMarked = isMarked && at.depth == 0 && known.and(marks).count() < known.count()
	if s.isSettled(square) || !isMarked && !s.dogged && (known.count() > mostCases || !s.isNarrowed(square)) {
		return nil
	}
	st := &step{line: noLine, squares: []int{square}, sets: []set{known}}
	if !isMarked || s.isNarrowed(square) {
		st.relyOn(claim{letterTerm(square), known})
	}
	if isMarked {
		st.sets[0], st.said, st.cost = known.and(marks), st.said.then(0, "%s", pencilled{square}), lineCost
	}
	return st
}

// pencilled stands in a sentence for what the pupil has pencilled in a square.
type pencilled struct{ square int }
