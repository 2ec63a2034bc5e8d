package explain

import (
	"slices"
	"strings"

	"crosslide/cross"
)

// step is what one line shows of its letters, given what is known, and the sentences that show it.
type step struct {
	line    int      // or noLine
	shown   equation // the line as the step first writes it
	isFirst bool     // this is the line's first reading
	said    *sentence
	cost    int
	advice  string // what a nudge says to do

	squares []int // the letters that it narrows
	sets    []set // what it leaves for each of them
	ways    []way // to finish the line, if it lists them for several letters
	broken  bool  // the line cannot be finished

	relies []claim // what it takes from earlier steps
	takes  facts   // the same, as bits
}

const noLine = -1

// way is a number for each letter of a step.
type way []int64

func (w way) count(n int64) (times int) {
	for _, other := range w {
		if other == n {
			times++
		}
	}
	return times
}

// claim says that a term comes to one of some numbers.
type claim struct {
	*term
	set
}

func (s *step) relyOn(known ...claim) {
	s.relies = append(slices.Clip(s.relies), known...)
	for _, c := range known {
		s.takes |= aboutLetters(c.square)
	}
}

// count returns how many ways a step leaves.
func (s *step) count() int {
	if len(s.sets) == 1 {
		return s.sets[0].count()
	}
	return len(s.ways)
}

func (s *step) allWays() (ways []way) {
	if len(s.sets) != 1 {
		return s.ways
	}
	for n := range s.sets[0].all() {
		ways = append(ways, way{n.Num})
	}
	return ways
}

// withWays returns a step that leaves just some ways for its letters.
func (s step) withWays(ways []way) *step {
	s.ways, s.sets, s.broken = ways, nil, len(ways) == 0
	for i := range s.squares {
		s.sets = append(s.sets, setOfEach(ways, func(w way) cross.Value { return cross.Whole(w[i]) }))
	}
	return &s
}

// states reports whether a step has a sentence that says all that it uses of what is known of a letter.
func (s *step) states(known claim) (states bool) {
	for each := s.said; each != nil; each = each.before {
		for i, arg := range each.args {
			if c, ok := arg.(claim); ok && c.holds(known.square) && (i == 0 && !strings.HasPrefix(each.format, "so ") || !c.isLetter()) {
				states = c.isLetter() && (c.count() == known.count() || !slices.Contains(s.squares, c.square))
			}
		}
	}
	return states
}

// limits say how much a step may ask of its reader.
type limits struct {
	ways    int // in a list
	pieces  int // in a set that is written out
	tries   int // calculations behind one claim
	scanned int // pairs of numbers that a list of ways is picked from
	columns int // in a table
}

// The usual limits, and those for when no step within them helps.
var (
	usualLimits    = limits{ways: 12, pieces: 9, tries: 12, scanned: cross.MaxNumbers, columns: 16}
	thoroughLimits = limits{ways: 30, pieces: 130, tries: 70_000, scanned: 70_000, columns: 110}
)

// manner is how a step comes to its line.
type manner int

const (
	atFirst    manner = iota // it reads the line with only the board's own numbers
	asWritten                // it fills in the line as the board has it
	asPrepared               // it fills in what the first reading made of the line
)

// analysis finds the steps that one reading of a line offers.
type analysis struct {
	*reading
	limits
	base  step // what they all have in common
	steps []*step
}

// stepsOn returns the steps that a line offers, cheapest first.
func (b *board) stepsOn(i int, m manner) []*step {
	key := scramble(uint64(i)) + b.lines[i].key + uint64(m)
	if b.thorough {
		key = ^key
	}
	steps, ok := b.steps[key]
	if b.work++; !ok {
		steps = b.analyze(i, m)
		b.steps[key] = steps
	}
	return steps
}

// prepare returns the first reading of a line.
func (b *board) prepare(i int) *reading {
	if b.lines[i].prepared == nil {
		b.lines[i].prepared = b.read(b.lines[i].written, true)
	}
	return b.lines[i].prepared
}

func (b *board) analyze(i int, m manner) []*step {
	a := &analysis{reading: b.prepare(i), limits: usualLimits, base: step{line: i, isFirst: m == atFirst}}
	if b.thorough {
		a.limits = thoroughLimits
	}
	from := b.lines[i].written
	if m == asPrepared {
		from, a.base.takes = a.simple, aboutLine(i)
	}
	if m != atFirst {
		a.reading = b.read(b.fill(from, b.settled), false)
	}
	a.base.shown = a.shown
	for _, square := range from.squares() {
		if b.isNarrowed(square) {
			a.base.relyOn(claim{letterTerm(square), b.known[square]})
		}
	}
	switch left, right := a.simple.left, a.simple.right; {
	case a.broken:
		a.offer(nil, nil, a.said, "")
	case left.isLetter() && right.isNumber():
		a.takeLoneLetter(claim{left, only(right.number)})
	case right.isLetter():
		a.findResult(a.said)
	case left.letters > 0:
		a.workBack(claim{left, only(right.number)}, a.said)
	}
	a.addPlainer(m)
	slices.SortStableFunc(a.steps, func(s, t *step) int { return s.cost - t.cost })
	var kept []*step
	for _, s := range a.steps {
		if !slices.ContainsFunc(kept, s.addsNothingTo) {
			kept = append(kept, s)
		}
	}
	return kept
}

// offer adds a step that leaves some ways for some letters. With no ways, it is broken.
func (a *analysis) offer(squares []int, ways []way, said *sentence, advice string) *step {
	a.base.squares, a.base.said, a.base.advice = squares, said, advice
	s := a.base.withWays(ways)
	s.cost = lineCost + said.cost()
	for _, c := range s.relies {
		if !c.isSingle() && !s.states(c) {
			s.cost += 4 + min(len(c.list), 6)/2 // for recalling it
		}
	}
	a.steps = append(a.steps, s)
	a.work += 10
	return s
}

// offerLetter offers a step that leaves a letter only those of its numbers that the last sentence needs.
func (a *analysis) offerLetter(need claim, said *sentence, advice string) {
	known, n := a.known[need.square], need.first()
	left := known.and(need.set)
	but := func(format string, args ...any) { a.offer(nil, nil, said.add(clause, 0, "but "+format, args...), "") }
	switch {
	case left.count() == known.count():
	case !left.isEmpty():
		if a.supply != nil && left.isSingle() && need.and(a.start).isSingle() && need.and(span(int64(a.numbers.Low), int64(a.numbers.High))).count() > 1 {
			said = said.add(sameLine, 0, "from %s, that leaves %s", a.source, left)
		}
		s := a.offer([]int{need.square}, nil, said, advice)
		s.sets[0], s.broken = left, false
		if need.count() > left.count() && need.size() < far {
			s.cost += lineCost / 2 // for striking out what the letter cannot be
		}
	case !a.start.and(need.set).isEmpty():
		but("%s", claim{need.term, known})
	case !need.isSingle() && a.supply != nil && len(a.start.list) > 2:
		but("nothing from %s fits", a.source)
	case !need.isSingle() || !n.IsWhole():
		but("%s", claim{need.term, a.start.cutting(need.set)})
	case a.numbers.Holds(n.Num) && slices.Contains(a.bank, int(n.Num)):
		but("the bank has no %s left", n)
	case a.bank != nil:
		but("%s is not in the bank", n)
	case !a.numbers.Holds(n.Num):
		but("%s is not in %s", n, a.numbers.Format(a.rules.Base()))
	default:
		but("%s is already on the board", n)
	}
}

// takeLoneLetter offers the number that a reading has found for the last letter of its line.
func (a *analysis) takeLoneLetter(need claim) {
	said := a.said
	if n := need.first(); a.brief && !a.isFirst && len(a.shown.squares()) == 1 && n.IsWhole() && !a.start.has(n) {
		// It is shorter and plainer to show the line with the number in it that cannot be used.
		a.base.shown = a.fill(a.shown, func(int) (int64, bool) { return n.Num, true })
		said = opening(a.shown, false)
	}
	a.offerLetter(need, said, "")
}

// addPlainer adds those steps that show as much without what is known of some letter, and so need not recall that.
func (a *analysis) addPlainer(m manner) {
	for _, c := range a.base.relies {
		if c.isSingle() || a.steps == nil {
			continue
		}
		a.learn(c.square, a.start)
		plainer := a.stepsOn(a.base.line, m)
		a.learn(c.square, c.set)
		for _, s := range plainer {
			if at := slices.Index(s.squares, c.square); at < 0 || s.sets[at].isPartOf(c.set) {
				a.steps = slices.Insert(a.steps, 0, s)
			}
		}
	}
}

func (s *step) addsNothingTo(other *step) bool {
	if other.broken || s.broken {
		return other.broken
	}
	for i, square := range s.squares {
		if j := slices.Index(other.squares, square); j < 0 || !other.sets[j].isPartOf(s.sets[i]) {
			return false
		}
	}
	return len(s.squares) == 1 || len(other.ways) <= len(s.ways)
}
