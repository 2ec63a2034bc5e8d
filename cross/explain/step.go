package explain

import (
	"cmp"
	"slices"

	"crosslide/cross"
)

// step is what one line shows of its letters, given what is known, and the sentences that show it.
type step struct {
	line     int      // or noLine
	shown    equation // the line as the step first writes it
	said     *sentence
	cost     int
	squares  []int     // the letters that it narrows
	sets     []set     // what it leaves for each of them
	ways     []way     // to finish the line, if it lists them for several letters
	broken   bool      // the line cannot be finished
	prepared bool      // it starts from the line as prepared, and not as written
	filled   bool      // it puts in the numbers of letters that are settled
	stated   bool      // its last sentence already gives the number of its one letter
	advice   string    // what a nudge says to do
	relies   []claim   // what it takes from earlier steps
	takes    letterSet // the letters of that
}

const noLine = -1

func (s *step) relyOn(known ...claim) {
	s.relies = append(slices.Clip(s.relies), known...)
	for _, c := range known {
		s.takes |= lettersOf(c.square)
	}
}

// count returns how many ways a step leaves.
func (s *step) count() int {
	if len(s.sets) == 1 {
		return s.sets[0].count()
	}
	return len(s.ways)
}

func (s *step) allWays() []way {
	if len(s.sets) == 1 {
		return waysOfSet(s.sets[0])
	}
	return s.ways
}

// withWays returns a step with only some of its ways left.
func (s *step) withWays(ways []way) *step {
	less := *s
	less.stated = false
	less.setWays(ways)
	return &less
}

// way is a number for each letter of a step.
type way []int64

// claim says that a term comes to one of some numbers.
type claim struct {
	*term
	set
}

// How much a step may ask of its reader: usually, and when no such step helps.
var (
	usualLimits    = limits{ways: 12, pieces: 9, tries: 12, scanned: 600, columns: 16}
	thoroughLimits = limits{ways: 30, pieces: 130, tries: 70_000, scanned: 70_000, columns: 110}
)

type limits struct {
	ways    int // in a list
	pieces  int // in a set that is written out
	tries   int // calculations behind one claim
	scanned int // pairs of numbers that a list of ways is picked from
	columns int // in a table
}

// analysis is all the steps that one reading of a line offers, cheapest first.
type analysis struct {
	*board
	limits
	simple equation
	base   step // what they all have in common
	steps  []*step
}

// prepare returns a line as simple as the board's own numbers make it.
func (b *board) prepare(i int) *reading {
	l := &b.lines[i]
	if l.prepared == nil {
		l.prepared = b.read(l.written, min(len(l.blanks)-1, mostAtFirst))
	}
	return l.prepared
}

// stepsOn returns the steps that a line offers, starting from it as prepared or as written.
func (b *board) stepsOn(i int, prepared bool) []*step {
	key := b.lines[i].key
	if prepared {
		key++
	}
	if b.thorough {
		key += 2
	}
	b.work++
	if b.analyses[key] == nil {
		b.analyses[key] = b.analyze(i, prepared)
	}
	return b.analyses[key].steps
}

func (b *board) analyze(i int, prepared bool) *analysis {
	a := &analysis{board: b, limits: usualLimits, base: step{line: i, prepared: prepared}}
	if b.thorough {
		a.limits = thoroughLimits
	}
	from := b.lines[i].written
	r := &reading{}
	if prepared {
		from = b.prepare(i).simple
		r.broken = b.prepare(i).broken
	}
	e := b.fill(from, b.settled)
	a.base.shown, a.base.filled, r.simple = e, e != from, e
	r.said = &sentence{column: b.prepare(i).said.column}
	if (a.base.filled || !prepared) && !r.broken {
		r = b.read(e, mostInCase)
	}
	for _, square := range from.squares() {
		if b.isNarrowed(square) {
			a.base.relyOn(claim{letterTerm(square), b.known[square]})
		}
	}
	a.simple = r.simple
	left, right := r.simple.left, r.simple.right
	switch {
	case r.broken:
		a.offerBroken(r.said)
	case left.isLetter() && right.isNumber():
		a.takeLoneLetter(r)
	case right.isLetter():
		a.findResult(r.said)
	case left.letters > 0:
		a.workBack(claim{left, only(right.number)}, r.said)
	}
	if b.within != nil && b.thorough && !r.broken {
		a.keepWithin(left, r.said)
	}
	for _, s := range a.steps {
		s.cost = s.said.cost()
		for _, c := range s.relies {
			if !c.isSingle() && !s.states(c) {
				s.cost += 4 + min(len(c.list), 6)/2
			}
		}
	}
	a.addPlainer(i, prepared)
	a.keepBest()
	return a
}

// addPlainer adds those steps that show as much without what is known of some letter, and so need not recall that.
func (a *analysis) addPlainer(line int, prepared bool) {
	if len(a.steps) == 0 {
		return
	}
	for _, c := range a.base.relies {
		if c.isSingle() {
			continue
		}
		a.learn(c.square, a.start)
		plainer := a.stepsOn(line, prepared)
		a.learn(c.square, c.set)
		for _, s := range plainer {
			if at := slices.Index(s.squares, c.square); at < 0 || s.broken || s.sets[at].and(c.set).count() == s.sets[at].count() {
				a.steps = append(a.steps, s)
			}
		}
	}
}

// twoLetterEffort is what it costs to think of several letters at once.
const twoLetterEffort = 3

func (a *analysis) offer(said *sentence, advice string) *step {
	s := a.base
	s.said, s.advice = said, advice
	a.steps = append(a.steps, &s)
	a.work += 10
	return &s
}

func (a *analysis) offerBroken(said *sentence) { a.offer(said, "").broken = true }

// offerLetter offers a step that leaves a letter only those of its numbers that the last sentence needs.
func (a *analysis) offerLetter(need claim, said *sentence, advice string) {
	known := a.known[need.square]
	left := known.and(need.set)
	switch {
	case left.isEmpty():
		a.offerBroken(a.ruleOut(need, said))
	case left.count() < known.count():
		s := a.offer(said, advice)
		s.squares, s.sets, s.stated = []int{need.square}, []set{left}, need.isSingle()
	}
}

// ruleOut says why a letter can be none of the numbers that it needs.
func (a *analysis) ruleOut(need claim, said *sentence) *sentence {
	n := need.first()
	switch {
	case !a.start.and(need.set).isEmpty():
		return said.add(clause, 2, "but %s", claim{need.term, a.known[need.square]})
	case need.isSingle() && !n.IsWhole():
		return said.add(clause, 0, "but %s is not a whole number", n)
	case need.isSingle() && a.hasBank:
		return said.add(clause, 0, "but %s is not in the bank", n)
	case need.isSingle() && a.start.spans(n):
		return said.add(clause, 0, "but %s is already on the board", n)
	case need.isSingle() && n.Num > a.start.high:
		return said.add(clause, 0, "but %s is more than %s", n, a.start.high)
	case need.isSingle():
		return said.add(clause, 0, "but %s is less than %s", n, a.start.low)
	case need.low > a.start.high:
		return said.add(clause, 0, "but %s", claim{need.term, span(-far, a.start.high)})
	case need.high < a.start.low:
		return said.add(clause, 0, "but %s", claim{need.term, span(a.start.low, far)})
	}
	return said.add(clause, 2, "but %s", claim{need.term, a.start})
}

// takeLoneLetter offers the number that a reading has found for the last letter of its line.
func (a *analysis) takeLoneLetter(r *reading) {
	letter, n := a.simple.left, a.simple.right.number
	said := r.said
	if r.brief && len(r.shown.squares()) == 1 && r.shown.left.signs <= mostInCase && n.IsWhole() && !a.start.has(n) {
		// It is shorter and plainer to show the line with the number in it.
		a.base.shown = a.fill(r.shown, func(square int) (int64, bool) { return n.Num, square == letter.square })
		said = opening(r.shown, true)
	}
	a.offerLetter(claim{letter, only(n)}, said, "")
}

// offerWays offers a step that lists the ways for some letters.
func (a *analysis) offerWays(squares []int, ways []way, said *sentence, advice string) {
	s := a.offer(said, advice)
	s.squares = squares
	s.setWays(ways)
}

func (s *step) setWays(ways []way) {
	s.ways, s.sets, s.broken = ways, nil, len(ways) == 0
	for i := range s.squares {
		list := make([]cross.Value, len(ways))
		for j, w := range ways {
			list[j] = cross.Whole(w[i])
		}
		s.sets = append(s.sets, setOf(list))
	}
	if len(s.squares) == 1 {
		s.ways = nil
	}
}

// isInSupply reports whether the bank, or the rule against repeats, allows all the numbers of a way together.
func (b *board) isInSupply(w way) bool {
	for i, n := range w {
		earlier := 0
		for _, other := range w[:i] {
			if other == n {
				earlier++
			}
		}
		if earlier > 0 && b.supply != nil && earlier >= b.supply[n] {
			return false
		}
	}
	return true
}

// keepBest sorts the steps, and drops each that shows no more than a cheaper one.
func (a *analysis) keepBest() {
	slices.SortStableFunc(a.steps, func(s, t *step) int { return 2*(s.cost-t.cost) + cmp.Compare(len(s.relies), len(t.relies)) })
	var kept []*step
	for _, s := range a.steps {
		if !slices.ContainsFunc(kept, s.addsNothingTo) {
			kept = append(kept, s)
		}
	}
	a.steps = kept
}

func (s *step) addsNothingTo(other *step) bool {
	if other.broken || s.broken {
		return other.broken
	}
	for i, square := range s.squares {
		j := slices.Index(other.squares, square)
		if j < 0 || s.sets[i].and(other.sets[j]).count() < other.sets[j].count() {
			return false
		}
	}
	return len(s.ways) == 0 || len(other.ways) <= len(s.ways)
}
