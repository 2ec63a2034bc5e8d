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
	unique   bool
	hurried  bool
	wanted   []int // the squares of which one is to be settled; nil if the board is to be refuted
	own      []int // the lines through a flagged entry

	dogged    bool // any proof will do, however long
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
	depth   int    // how many cases are open
	read    uint64 // a bit for each line that has had its first reading
	limit   int    // on the cost of the rest
	detours int    // that it may still make
}

// The work that a search may do. A unit takes about a tenth of a microsecond.
const (
	searchWork  = 150_000
	workPerCost = 600    // A short proof is soon as good as it will get.
	moreWork    = 50_000 // after it has found a better proof
	doggedWork  = 10_000_000
)

// The most that a proof may cost: usually, and when there is no such proof.
const (
	longProof    = 70 * lineCost
	longestProof = 10_000 * lineCost
)

const anyDetours = 1000

// prove returns the cheapest proof that it finds, or nil.
func (s *search) prove() *proof {
	if p := s.run(longProof, searchWork); p != nil {
		return p
	} else if s.unique && len(s.wanted) == 1 && len(s.unsettled()) > 1 {
		return s.byWayOfOthers()
	} else if s.hurried {
		return nil
	}
	// With several solutions there may well be no proof. A flag comes unasked, so it must not keep the player waiting.
	if s.dogged = true; !s.unique || s.own != nil {
		return s.run(longestProof, doggedWork/20)
	}
	return s.run(longestProof, doggedWork)
}

// byWayOfOthers reaches a square that is far from anything easy as a player would: it settles the easiest squares
// in turn, and keeps the proofs of those that the wanted one relies on.
func (s *search) byWayOfOthers() *proof {
	easiest := &search{board: s.board, solution: s.solution, unique: true, hurried: s.hurried, wanted: s.unsettled()}
	p := easiest.prove()
	if p == nil {
		return nil
	}
	end := p.last()
	if s.settlesWanted(end.left, spot{}) {
		return p
	}
	var found []int
	for i, square := range end.squares {
		if end.left.sets[i].isSingle() {
			found = append(found, square)
			s.learn(square, end.left.sets[i])
		}
	}
	rest := s.byWayOfOthers()
	if rest == nil || !slices.ContainsFunc(found, rest.reliesOn) {
		return rest
	}
	end.next = rest
	return p
}

func (s *search) unsettled() []int { return slices.DeleteFunc(slices.Clone(s.blanks), s.isSettled) }

// run searches with ever more detours, until it has seen every move or the work is used up.
func (s *search) run(limit, work int) *proof {
	s.nodes, s.startKey, s.workLimit = map[uint64]*node{}, s.key, s.work+work
	var best *proof
	s.isCut = true
	for detours := 0; s.isCut && s.work < s.workLimit && s.ctx.Err() == nil; detours += 1 + detours/4 {
		s.isCut = false
		if p := s.best(spot{limit: limit, detours: detours}); p != nil {
			best, limit = p, p.cost-1
			s.workLimit = min(s.workLimit, max(min(searchWork, workPerCost*p.cost), s.work+moreWork))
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
	key := s.key + uint64(min(at.depth, 1)) + scramble(at.read)
	n := s.nodes[key]
	if n == nil {
		n = &node{moves: s.moves(at)}
		s.nodes[key] = n
	}
	var best *proof
	if n.proof != nil && n.proof.cost <= at.limit {
		best, at.limit = n.proof, n.proof.cost-1
	}
	if n.over >= at.limit && n.detours >= at.detours {
		s.isCut = s.isCut || n.detours < anyDetours
		return best
	}
	wasCut, detours := s.isCut, at.detours
	s.isCut = false
	for _, m := range n.moves {
		if s.work++; m.cost > at.limit {
			continue
		} else if at.detours < 0 {
			s.isCut = true
			break
		}
		if found := s.follow(m, at); found != nil {
			best, n.proof, at.limit = found, found, found.cost-1
		}
		// Where to start is the hardest choice to judge, so every start is tried. So is every split of a dogged search.
		if s.key != s.startKey && !(s.dogged && m.splits && at.depth == 0) {
			at.detours--
		}
	}
	if n.over, n.detours = at.limit, detours; !s.isCut {
		n.detours = anyDetours
	}
	s.isCut = s.isCut || wasCut
	return best
}

// follow makes a move, and finishes the proof from there.
func (s *search) follow(m move, at spot) *proof {
	if m.isFirst && !m.broken && s.prepare(m.line).simple.left.op != nil {
		at.read |= 1 << m.line
	}
	if m.splits {
		return s.split(m.proof, at)
	}
	return s.goOn(m.proof, m.step, at)
}

// goOn takes what a step leaves of its letters as known, and finishes a proof from there.
func (s *search) goOn(p proof, left *step, at spot) *proof {
	if p.left = left; left.broken || s.settlesWanted(left, at) {
		return new(p)
	}
	at.limit -= p.cost
	next := s.bestWith(left.squares, left.sets, at)
	if next == nil || next.takes&p.gives() == 0 {
		return next // which can do without this step
	}
	p.next, p.cost, p.takes = next, p.cost+next.cost, p.takes|next.takes
	return new(p)
}

// gives returns the facts that later steps may take from a step.
func (s *step) gives() facts {
	if s.isFirst {
		return aboutLetters(s.squares...) | aboutLine(s.line)
	}
	return aboutLetters(s.squares...)
}

// bestWith is best with more known of some letters.
func (s *search) bestWith(squares []int, sets []set, at spot) *proof {
	var before [cross.MaxSize]set
	for i, square := range squares {
		before[i] = s.learn(square, sets[i])
	}
	found := s.best(at)
	for i, square := range squares {
		s.learn(square, before[i])
	}
	return found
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
			found = s.goOn(*found, p.withWays(right), at)
		}
		if found != nil {
			best, at.limit = found, found.cost-1
		}
	}
	return best
}

// refuteEach adds to a proof a refutation of each of some ways. It returns nil if that costs more than the limit.
func (s *search) refuteEach(p proof, ways []way, at spot) *proof {
	for ways = slices.Clone(ways); len(ways) > 0; {
		w, sets := ways[0], make([]set, len(p.squares))
		for i, n := range w {
			sets[i] = span(n, n)
		}
		found := s.bestWith(p.squares, sets, spot{at.depth + 1, at.read, at.limit - p.cost - (len(ways)-1)*lineCost, at.detours})
		if found == nil || found.takes&p.gives() == 0 {
			return found // which can do without this step
		}
		p.cases, p.cost, p.takes = append(p.cases, refutation{w, found}), p.cost+found.cost, p.takes|found.takes
		// The same refutation does for any way that differs only in letters which it does not rely on.
		ways = slices.DeleteFunc(ways, func(other way) bool {
			for i, square := range p.squares {
				if other[i] != w[i] && found.takes&aboutLetters(square) != 0 {
					return false
				}
			}
			return true
		})
	}
	return new(p)
}
