package explain

import (
	"slices"

	"crosslide/cross"
)

// search finds a cheap proof that one of some squares has its number, or else that the board cannot be finished.
//
// There are far too many proofs to look at them all. So it first follows the most promising move at every point, and then
// allows itself more and more detours from that, for as long as its work lasts. A proof that it has found is a limit on the
// cost of all others, and cuts the rest of the search short.
type search struct {
	*board
	solution cross.Grid
	wanted   []int // the squares of which one is to be settled; nil if the board is to be refuted
	own      []int // the lines through a flagged entry

	allowed   lineSet // the lines that it may use
	dogged    bool    // any proof will do, however long
	workLimit int
	nodes     map[uint64]*node // by the board's key
	startKey  uint64
	isCut     bool // some move has been passed over for want of detours
}

// node is what a search has found out about one state of knowledge.
type node struct {
	moves   []move
	proof   *proof // the cheapest so far
	over    int    // no other costs this much or less,
	detours int    // of those that make no more detours than this
}

// spot is where in a proof a search is.
type spot struct {
	depth    int     // how many cases are open
	prepared lineSet // by the working so far
	limit    int     // on the price of the rest
	detours  int     // that it may still make
}

// The work that a search may do. A unit takes about a tenth of a microsecond.
const (
	searchWork = 100_000
	polishWork = 50_000
	doggedWork = 1_500_000
)

// The most that a proof may cost: usually, and when there is no such proof.
const (
	longProof    = 90 * lineCost
	longestProof = 10_000 * lineCost
)

const anyDetours = 1000

// prove returns the cheapest proof that it finds, or nil.
func (s *search) prove() *proof {
	s.allowed = ^lineSet(0)
	p := s.run(longProof, searchWork)
	if p == nil {
		s.dogged = true
		p = s.run(longestProof, doggedWork)
		s.dogged = false
	}
	if p != nil && s.isCut {
		// Among the few lines of a good proof, the same work reaches much further.
		s.allowed = p.lines()
		if better := s.run(s.price(p, 0)-1, polishWork); better != nil {
			return better
		}
	}
	return p
}

// run searches with ever more detours, until it has seen every move or the work is used up.
func (s *search) run(limit, work int) *proof {
	s.nodes, s.startKey, s.workLimit = map[uint64]*node{}, s.key, s.work+work
	var best *proof
	s.isCut = true
	for detours := 0; s.isCut && s.work < s.workLimit && s.ctx.Err() == nil; detours += 1 + detours/4 {
		s.isCut = false
		if p := s.best(spot{limit: limit, detours: detours}); p != nil {
			best, limit = p, s.price(p, 0)-1
			s.workLimit = min(s.workLimit, s.work+searchWork)
		}
	}
	return best
}

// best returns the cheapest proof that it finds from what is known now, or nil if that costs more than the limit.
func (s *search) best(at spot) *proof {
	if s.work++; at.limit < lineCost || s.work > s.workLimit {
		s.isCut = s.isCut || s.work > s.workLimit
		return nil
	}
	key := s.key + uint64(min(at.depth, 1))
	n := s.nodes[key]
	if n == nil {
		n = &node{moves: s.moves(at)}
		s.nodes[key] = n
	}
	var best *proof
	if n.proof != nil && s.price(n.proof, at.prepared) <= at.limit {
		best, at.limit = n.proof, s.price(n.proof, at.prepared)-1
	}
	if n.over >= at.limit && n.detours >= at.detours {
		s.isCut = s.isCut || n.detours < anyDetours
		return best
	}
	wasCut, detours := s.isCut, at.detours
	s.isCut = false
	for _, m := range n.moves {
		s.work++
		p := s.start(m.step, at)
		if s.price(&p, at.prepared) > at.limit {
			continue
		}
		if at.detours < 0 {
			s.isCut = true
			break
		}
		follow := s.goOn
		if m.splits {
			follow = s.split
		}
		if found := follow(p, at); found != nil {
			best, n.proof, at.limit = found, found, s.price(found, at.prepared)-1
		}
		if s.key != s.startKey { // Where to start is the choice that is hardest to judge, so every start is tried.
			at.detours--
		}
	}
	if n.over, n.detours = at.limit, detours; !s.isCut {
		n.detours = anyDetours
	}
	s.isCut = s.isCut || wasCut
	return best
}

// goOn takes what a step leaves of its letters as known, and goes on from there.
func (s *search) goOn(p proof, at spot) *proof {
	if p.broken {
		return new(p)
	}
	settles := slices.ContainsFunc(p.sets, set.isSingle)
	if settles && p.count() > 1 {
		p.cost += lineCost / 2 // for saying so
	} else if !settles && at.depth > 0 {
		p.cost += holdingCost
	}
	if s.price(&p, at.prepared) > at.limit {
		return nil
	}
	return s.goOnFrom(p, p.step, at)
}

// goOnFrom finishes a proof, which leaves of its letters what a step does.
func (s *search) goOnFrom(p proof, left *step, at spot) *proof {
	if s.settlesWanted(left, at) {
		return new(p)
	}
	var before [cross.MaxSize]set
	var narrowed letterSet
	for i, square := range left.squares {
		if before[i] = s.learn(square, left.sets[i]); left.sets[i].count() < before[i].count() {
			narrowed |= lettersOf(square)
		}
	}
	next := s.best(spot{at.depth, at.prepared | p.prepares, at.limit - s.price(&p, at.prepared), at.detours})
	for i, square := range left.squares {
		s.learn(square, before[i])
	}
	if next == nil || next.takes&narrowed == 0 {
		return next // which can do without this step
	}
	p.next = next
	p.add(next)
	return new(p)
}

func (s *search) settlesWanted(st *step, at spot) bool {
	for i, square := range st.squares {
		if at.depth == 0 && st.sets[i].isSingle() && slices.Contains(s.wanted, square) {
			return true
		}
	}
	return false
}

// split follows the wrong ways of a step one by one. Inside a case all are wrong. Outside, it is enough
// to follow those that are wrong about one letter.
func (s *search) split(p proof, at spot) *proof {
	p.cost += lineCost + at.depth*nestingCost
	if at.depth > 0 || s.wanted == nil {
		return s.refuteEach(p, p.allWays(), at)
	}
	var best *proof
	var tried [][]way
	for i, square := range p.squares {
		var wrong, right []way
		for _, w := range p.allWays() {
			if w[i] == int64(s.solution[square]) {
				right = append(right, w)
			} else {
				wrong = append(wrong, w)
			}
		}
		if wrong == nil || slices.ContainsFunc(tried, func(ways []way) bool { return slices.EqualFunc(ways, wrong, slices.Equal) }) {
			continue
		}
		tried = append(tried, wrong)
		found := s.refuteEach(p, wrong, at)
		if found != nil {
			found = s.goOnFrom(*found, p.withWays(right), at)
		}
		if found != nil {
			best, at.limit = found, s.price(found, at.prepared)-1
		}
	}
	return best
}

// refuteEach adds to a proof a refutation of each of some ways. It returns nil if that costs more than the limit.
func (s *search) refuteEach(p proof, ways []way, at spot) *proof {
	for ways = slices.Clone(ways); len(ways) > 0; {
		w := ways[0]
		room := at.limit - s.price(&p, at.prepared) - (len(ways)-1)*lineCost
		if room < lineCost {
			return nil
		}
		var before [cross.MaxSize]set
		for i, square := range p.squares {
			before[i] = s.learn(square, span(w[i], w[i]))
		}
		found := s.best(spot{at.depth + 1, at.prepared | p.prepares, room, at.detours})
		for i, square := range p.squares {
			s.learn(square, before[i])
		}
		if found == nil || found.takes&lettersOf(p.squares...) == 0 {
			return found // which can do without this step
		}
		p.cases = append(p.cases, refutation{w, found})
		p.add(found)
		// The same refutation does for any way that differs only in letters which it does not rely on.
		ways = slices.DeleteFunc(ways, func(other way) bool {
			for i, square := range p.squares {
				if other[i] != w[i] && found.takes&lettersOf(square) != 0 {
					return false
				}
			}
			return true
		})
	}
	return new(p)
}
