// Package checker reads the working of a hint or a flag as a pupil does, for tests. It sees only the
// board and the text, takes its arithmetic from the oracle, and shares no code with package explain.
//
// It keeps what the lines so far have stated about each letter and each part of a line. A new claim
// must follow from those by one sign, so a working that skips a step fails, as does one with a
// sentence that the checker cannot read.
package checker

import (
	"fmt"
	"maps"
	"regexp"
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
		cause := recover()
		if cause != nil {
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
				c.verdict.Numbers[square] = append(c.verdict.Numbers[square], int(n.Top))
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
		m := s.pattern.FindStringSubmatch(text)
		if m != nil {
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
	return (!isKnown || known.has(n)) && (n.IsWhole() || !c.isAlwaysWhole(t)) && (t.sign == "" || c.isWithin(n))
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
	both := cl.set
	known, isKnown := c.known(cl.term)
	if isKnown {
		both = known.intersect(cl.set)
	}
	if len(both.members()) > 0 {
		c.sets[cl.key] = both
		return
	}
	c.broken = true
	// A clash about a letter is pointed out next. One about a longer term may go unnoticed, and the working goes on from the new claim.
	if !cl.isLetter() {
		c.sets[cl.key] = cl.set
	}
}
