// Package checker reads the working of a hint or a flag as a pupil does, for tests. It sees only the
// board and the text, has its own arithmetic, and shares no code with package explain.
//
// It keeps what the lines so far have stated about each letter and each part of a line. A new claim
// must follow from those by one sign, so a working that skips a step fails, as does one with a
// sentence that the checker cannot read.
package checker

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"crosslide/cross"
)

// Conclusion is what a working has shown.
type Conclusion struct {
	Numbers    map[int][]int // what is left for each empty square
	Impossible bool          // the board cannot be finished
	// LongestWhatIf counts the lines of the longest what-if. None may hold another.
	LongestWhatIf int
}

type checker struct {
	puzzle  *cross.Puzzle
	grid    cross.Grid
	modulus int64
	classic bool // the limit of nine cases to a line applies
	letters map[string]int

	knowledge
	outside  *knowledge // what was known before the what-if that is open
	supposed claim
	started  int // the line on which it began

	last    *term             // what the latest claim was about
	rule    func(number) bool // that the next sentence applies to last
	table   *table            // the one being read
	cases   *table            // the latest that tried cases
	pairs   *pairs
	listed  []string // the keys of the terms whose values a table has listed
	bits    []string // the rows of a bit-by-bit table; nil unless one is being read
	line    int
	verdict Conclusion
}

// knowledge is what has been stated so far.
type knowledge struct {
	sets      map[string]set // by the key of a term
	unused    *set           // the numbers left, once they have been stated
	equations map[string]equation
	current   string // the name of the line of the board that the working is about
	broken    bool
}

// equation is a line of the board, with the calculations done that the working has shown.
type equation struct{ left, end *term }

type failure string

func must(holds bool, format string, args ...any) {
	if !holds {
		panic(failure(fmt.Sprintf(format, args...)))
	}
}

var sentenceEnd = regexp.MustCompile(`\.$|\. |\? `)

// Check verifies each line of a working from the grid and the lines before it.
func Check(p *cross.Puzzle, g cross.Grid, working []string) (conclusion Conclusion, err error) {
	c := &checker{
		puzzle: p, grid: g, modulus: int64(p.Rules.Modulus()), letters: map[string]int{},
		knowledge: knowledge{sets: map[string]set{}, equations: map[string]equation{}},
	}
	c.classic = c.modulus == 0 && len(p.Rules.Extras()) == 0 && len(p.Numbers()) <= 12
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("line %d, %q: %v", c.line+1, working[min(c.line, len(working)-1)], cause)
		}
	}()
	for c.line = 0; c.line < len(working); c.line++ {
		c.readLine(working[c.line])
	}
	must(c.outside == nil, "a what-if is left open")
	c.verdict.Numbers = map[int][]int{}
	for square, n := range g {
		if n == cross.Empty {
			known, _ := c.known(letterTerm(square))
			for _, n := range known.members() {
				c.verdict.Numbers[square] = append(c.verdict.Numbers[square], int(n.top))
			}
		}
	}
	return c.verdict, nil
}

func (c *checker) readLine(line string) {
	switch {
	case strings.HasPrefix(line, " ") && c.bits != nil:
		c.readBits(line)
		return
	case strings.HasPrefix(line, " "):
		c.readRow(line)
		return
	case line == "And the next ones:":
		c.table.startPart()
		return
	}
	c.endTable()
	for _, text := range sentenceEnd.Split(strings.ReplaceAll(line, "where ? may", "where it may"), -1) {
		if text != "" {
			c.readSentence(text)
		}
	}
}

func (c *checker) readSentence(text string) {
	for _, s := range sentences {
		if m := s.pattern.FindStringSubmatch(text); m != nil {
			s.check(c, m[1:])
			return
		}
	}
	must(false, "cannot read %q", text)
}

func (k knowledge) clone() *knowledge {
	k.sets = maps.Clone(k.sets)
	k.equations = maps.Clone(k.equations)
	return &k
}

func (c *checker) equation() equation {
	e, ok := c.equations[c.current]
	must(ok, "no line of the board has been read")
	return e
}

// known returns what has been stated of a term, or what the rules say of it. It reports false if that is nothing.
func (c *checker) known(t *term) (set, bool) {
	stated, isStated := c.sets[t.key]
	switch {
	case t.isNumber():
		return set{list: []number{t.number}}, true
	case t.isLetter() && isStated:
		return stated, true
	case t.isLetter() && c.unused != nil:
		return *c.unused, true
	case t.isLetter():
		return wholeSet(c.puzzle.Numbers()), true
	case !isStated && c.modulus != 0:
		return set{isRange: true, high: c.modulus - 1}, true
	}
	return stated, isStated
}

func wholeSet(numbers []int) set {
	var s set
	for _, n := range numbers {
		s.list = append(s.list, whole(int64(n)))
	}
	return s
}

// allows reports whether a term could have a value, by what is stated of that term alone.
func (c *checker) allows(t *term, n number) bool {
	known, isKnown := c.known(t)
	return (!isKnown || known.has(n)) && (n.isWhole() || !c.isAlwaysWhole(t)) && (t.sign == "" || c.isWithin(n))
}

// claim says that a term comes to one of some numbers.
type claim struct {
	*term
	set
}

// learn notes a claim. One that clashes with what is known shows that the board cannot be finished.
func (c *checker) learn(cl claim) {
	c.last = cl.term
	c.rule = nil
	if known, isKnown := c.known(cl.term); isKnown {
		cl.set = known.intersect(cl.set)
	}
	if len(cl.members()) == 0 {
		c.broken = true
	} else {
		c.sets[cl.key] = cl.set
	}
}

// parent returns the sign that a term is a side of in the current line, and its other side.
func (c *checker) parent(t *term) (parent, other *term) {
	parent = c.equation().left.find(func(p *term) bool { return p.sign != "" && (p.left.key == t.key || p.right.key == t.key) })
	switch {
	case parent == nil:
		return nil, nil
	case parent.left.key == t.key:
		return parent, parent.right
	}
	return parent, parent.left
}

// stepWith does a parent's sign with a value for one of its sides, and another for the other.
func (c *checker) stepWith(parent, side *term, value, other number) (number, bool) {
	if parent.left.key == side.key {
		return c.step(parent.sign, value, other)
	}
	return c.step(parent.sign, other, value)
}

// solutions lists numbers among which is every value of one side of a sign that gives a result
// beside the other side, if that is only one. Otherwise it lists enough to show that there are many.
func solutions(result, other number) []number {
	list := []number{whole(0), whole(1), whole(-1), whole(1009), whole(-1009), whole(result.top ^ other.top), whole(^result.top)}
	for _, sign := range []string{"+", "-", "x", "÷"} {
		for _, pair := range [][2]number{{result, other}, {other, result}} {
			if n, ok := operate(sign, pair[0], pair[1]); ok {
				list = append(list, n)
			}
		}
	}
	return list
}

// followsBackward reports whether every value that a term's parent and its other side leave it is in the claim.
func (c *checker) followsBackward(cl claim) bool {
	parent, other := c.parent(cl.term)
	if parent == nil {
		return false
	}
	results, resultsKnown := c.known(parent)
	others, othersKnown := c.known(other)
	if !resultsKnown || !othersKnown {
		return false
	}
	isMissed := func(n, beside number) bool {
		if cl.has(n) || !c.allows(cl.term, n) {
			return false
		}
		result, ok := c.stepWith(parent, cl.term, n, beside)
		return ok && results.has(result)
	}
	own, ownKnown := c.known(cl.term)
	for _, beside := range others.members() {
		tried := slices.Clone(own.members())
		for _, result := range results.members() {
			if ownKnown && len(tried) < 100 {
				break
			}
			tried = append(tried, solutions(result, beside)...)
			for dropped := int64(1); parent.sign == "/" && dropped <= max(beside.top, -beside.top); dropped++ {
				tried = append(tried, whole(result.top*beside.top+dropped), whole(result.top*beside.top-dropped))
			}
		}
		if slices.ContainsFunc(tried, func(n number) bool { return isMissed(n, beside) }) {
			return false
		}
	}
	return true
}

// followsForward reports whether every value that a term's two sides can give is in the claim.
func (c *checker) followsForward(cl claim) bool {
	if cl.sign == "" {
		return false
	}
	lefts, leftKnown := c.known(cl.left)
	rights, rightKnown := c.known(cl.right)
	for _, a := range lefts.members() {
		for _, b := range rights.members() {
			if n, ok := c.step(cl.sign, a, b); ok && !cl.has(n) {
				return false
			}
		}
	}
	return leftKnown && rightKnown
}

// isStated reports whether a claim says no more than what is known of its term.
func (c *checker) isStated(cl claim) bool {
	known, isKnown := c.known(cl.term)
	return isKnown && known.where(func(n number) bool { return cl.sign == "" || c.isWithin(n) }).isPartOf(cl.set)
}

// followsAcross reports whether a claim has been stated of the other side of the = sign.
func (c *checker) followsAcross(cl claim) bool {
	e := c.equation()
	return cl.key == e.left.key && c.isStated(claim{e.end, cl.set}) || cl.key == e.end.key && c.isStated(claim{e.left, cl.set})
}

// conclude checks that a claim follows in one step, and learns it.
func (c *checker) conclude(cl claim) {
	must(c.isStated(cl) || c.followsAcross(cl) || c.followsBackward(cl) || c.followsForward(cl), "what it says of %s does not follow", cl.key)
	c.learn(cl)
}

// impossibleInside checks that no value of the open side of the last term will do.
func (c *checker) impossibleInside() {
	side := c.last.left
	if side.isNumber() {
		side = c.last.right
	}
	must(c.followsBackward(claim{term: side}), "%s can be something", side.key)
	c.broken = true
}

// setRule checks that a term obeys a rule whatever the other side of its sign is, and keeps the rule for the next sentence.
func (c *checker) setRule(t *term, rule func(number) bool) {
	parent, other := c.parent(t)
	must(parent != nil, "%s is no part of the line", t.key)
	results, resultsKnown := c.known(parent)
	own, ownKnown := c.known(t)
	must(resultsKnown && ownKnown, "too little is known of %s", parent.key)
	for _, n := range own.where(func(n number) bool { return !rule(n) }).members() {
		for _, result := range results.members() {
			for _, beside := range append(solutions(result, n), result, other.number, whole(n.top+result.top), whole(result.top&^n.top)) {
				if beside.bottom == 0 || !c.allows(other, beside) || !c.canBeProduct(other, beside) {
					continue
				}
				got, ok := c.stepWith(parent, t, n, beside)
				must(!ok || got != result, "the rule does not hold for %v", n)
			}
		}
	}
	c.last = t
	c.rule = rule
}

// canBeProduct is false if a term is a whole number times something whole, and n is no multiple of that number.
func (c *checker) canBeProduct(t *term, n number) bool {
	if t.sign != "x" || c.modulus != 0 {
		return true
	}
	for _, sides := range [][2]*term{{t.left, t.right}, {t.right, t.left}} {
		factor := sides[0].number
		if sides[0].isNumber() && factor.isWhole() && factor.top != 0 && c.isAlwaysWhole(sides[1]) && n.top%factor.top != 0 {
			return false
		}
	}
	return true
}

// supply returns how many more squares may hold a number.
func (c *checker) supply(n number) int {
	p := c.puzzle
	left := len(c.grid)
	if p.Bank != nil {
		left = count(p.Bank, n) - count(c.grid, n) + count(p.Givens, n)
	}
	if p.Distinct {
		left = min(left, 1-count(c.grid, n))
	}
	return left
}

func count(numbers []int, n number) int {
	times := 0
	for _, each := range numbers {
		if whole(int64(each)) == n {
			times++
		}
	}
	return times
}

// overuses reports whether the letters of a case hold some number more often than the rules allow.
func (c *checker) overuses(values map[string]number) bool {
	uses := map[number]int{}
	for key, n := range values {
		if key[0] == '#' {
			uses[n]++
			if uses[n] > c.supply(n) {
				return true
			}
		}
	}
	return false
}
