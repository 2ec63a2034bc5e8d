// Package checker reads the working of a hint or a flag as a pupil does, for tests. It sees only the
// board and the text, takes its arithmetic from the oracle, and shares no code with package explain.
//
// It goes clause by clause (clauses.go), and keeps what the working has shown so far. Every calculation must
// be right, and every new form of a line must say the same as the last (lines.go). A claim must follow by one sign
// from the claim before it (claims.go). A list must hold every way that brute force finds (lists.go), and a case is
// ruled out only by a line that cannot be finished. A sentence that the checker cannot read fails too.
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
	Numbers    map[int]int // by square, those that it has stated
	Impossible bool        // the board cannot be finished
	Depth      int         // the most cases that were open at once
}

type checker struct {
	puzzle  *cross.Puzzle
	grid    cross.Grid
	marks   map[int][]int
	modulus int64
	start   set            // what any letter can be
	supply  map[number]int // how often each number may still be used; nil if there is no limit

	squares  map[string]int      // of each letter
	named    []int               // the lines that have been named in full
	prepared map[int]equation    // each line as it was left after its first reading
	recent   map[string]reminder // what has last been said of each letter
	cases    []*frame            // the working itself, and then each case that is open
	step
	line    int // of the working
	verdict Conclusion
}

// frame is what is known inside one case, or outside all.
type frame struct {
	supposed way
	known    map[string]set    // of letters
	stated   map[string]number // the letters whose number has been said
	ways     []way             // those that are left of the last list
}

// way gives numbers to some letters.
type way map[string]number

type reminder struct {
	set
	line int
}

// step is what holds from the sentence that takes up a line until the next such sentence.
type step struct {
	equation
	preparing                     int            // the line whose first reading this is, plus 1
	needs                         map[string]set // what terms must come to, by their keys
	reaches                       map[string]set // what longer terms have been said to lie within, by their keys
	told                          map[string]set // what the reader has been reminded of about letters
	subject                       claim          // the last need
	premise                       *claim         // what the clause before has said of another term
	results                       []number       // of the calculations since the equation was last written
	allowed                       int            // how many signs its next form may have lost; -1 once the rewriting is over
	pairs                         [][2]number    // the last list of factors
	multiples                     []number
	unlisted                      map[string]set
	product                       claim
	hasListed, noneFits, byBounds bool
	trial                         *claim   // a number that the line was written with, for a letter that cannot have it
	rows                          []string // of the table that is being read
	endTable                      func()
}

type failure string

func must(holds bool, format string, args ...any) {
	if !holds {
		panic(failure(fmt.Sprintf(format, args...)))
	}
}

// Check verifies each line of a working from the grid, the pencil marks and the lines before it.
func Check(p *cross.Puzzle, g cross.Grid, marks map[int][]int, working []string) (conclusion Conclusion, err error) {
	c := &checker{
		puzzle: p, grid: g, marks: marks, modulus: int64(p.Rules.Modulus()),
		squares: map[string]int{}, prepared: map[int]equation{}, recent: map[string]reminder{},
		cases: []*frame{{known: map[string]set{}, stated: map[string]number{}}},
	}
	c.countSupply()
	c.startStep(equation{})
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("line %d, %q: %v", c.line+1, working[min(c.line, len(working)-1)], cause)
		}
	}()
	for c.line = 0; c.line < len(working); c.line++ {
		c.readLine(working[c.line])
	}
	c.finishTable()
	must(len(c.cases) == 1 && c.trial == nil, "a case is left open")
	c.verdict.Numbers = map[int]int{}
	for letter, n := range c.frame().stated {
		c.verdict.Numbers[c.squares[letter]] = int(n.Top)
	}
	return c.verdict, nil
}

func (c *checker) countSupply() {
	numbers := c.puzzle.Numbers()
	if c.puzzle.Bank != nil {
		numbers = slices.Clone(c.puzzle.Bank)
	}
	counts := map[number]int{}
	for _, n := range numbers {
		counts[whole(int64(n))]++
	}
	if c.puzzle.Bank != nil || c.puzzle.Distinct {
		c.supply = counts
		for square, n := range c.grid {
			if c.puzzle.Distinct {
				counts[whole(int64(n))] = 0
			} else if c.puzzle.Givens[square] == cross.Empty {
				counts[whole(int64(n))]--
			}
		}
		maps.DeleteFunc(counts, func(_ number, count int) bool { return count <= 0 })
		for n := range counts {
			if c.puzzle.Distinct {
				counts[n] = 1
			}
		}
	}
	c.start = listOf(slices.Collect(maps.Keys(counts)))
}

var (
	sentenceEnd = regexp.MustCompile(`\.$|\. `)
	clauseStart = regexp.MustCompile(`, (so|but|where|since|which leaves) `)
	opensCase   = regexp.MustCompile(`^(if|with) ((?:[A-Z]+ (?:were|=) [^ ,]+(?:, | and )?)+), (.*)`)
	placed      = regexp.MustCompile(`([A-Z]+) \(row (\d+), column (\d+)\)`)
	supposition = regexp.MustCompile(`([A-Z]+) (?:were|=|cannot be) ([^ ,]+)`)
)

func (c *checker) readLine(line string) {
	if strings.HasPrefix(line, " ") {
		must(c.endTable != nil, "no table has been announced")
		c.rows = append(c.rows, line)
		return
	}
	c.finishTable()
	for _, sentence := range sentenceEnd.Split(line, -1) {
		if sentence == "" {
			continue
		}
		if m := placed.FindStringSubmatch(sentence); m != nil {
			var row, column int
			fmt.Sscan(m[2]+" "+m[3], &row, &column)
			must(c.grid[(row-1)*c.puzzle.Width+column-1] == cross.Empty, "that square is not empty")
			c.name(m[1], (row-1)*c.puzzle.Width+column-1)
			sentence = strings.Replace(sentence, m[0], m[1], 1)
		}
		if sentence[1] >= 'a' {
			sentence = strings.ToLower(sentence[:1]) + sentence[1:]
		}
		if m := opensCase.FindStringSubmatch(sentence); m != nil {
			must(m[1] == "if" == (len(c.cases) == 1), "another case is still open")
			c.suppose(c.supposed(m[2]))
			sentence = "then " + m[3]
		}
		sentence = strings.ReplaceAll(sentence, "would be", "is")
		for clause := range strings.SplitSeq(clauseStart.ReplaceAllString(sentence, "\n$1 "), "\n") {
			c.readClause(clause)
		}
	}
}

func (c *checker) finishTable() {
	if end := c.endTable; end != nil {
		c.endTable = nil
		end()
		c.rows = nil
	}
}

func (c *checker) frame() *frame { return c.cases[len(c.cases)-1] }

// known returns what the working has shown of a letter.
func (c *checker) known(letter string) set {
	if known, ok := c.frame().known[letter]; ok {
		return known
	}
	return c.start
}

func (c *checker) supposed(text string) way {
	w := way{}
	for _, m := range supposition.FindAllStringSubmatch(text, -1) {
		w[c.term(m[1]).letter] = c.number(m[2])
	}
	return w
}

// suppose opens a case.
func (c *checker) suppose(w way) {
	must(c.isOpen(w) && c.trial == nil, "that has been ruled out already")
	outer := c.frame()
	inner := &frame{supposed: w, known: maps.Clone(outer.known), stated: maps.Clone(outer.stated)}
	for letter, n := range w {
		inner.known[letter], inner.stated[letter] = only(n), n
	}
	c.verdict.Depth = max(c.verdict.Depth, len(c.cases))
	c.cases = append(c.cases, inner)
}

// isOpen reports whether some letters may still have some numbers together.
func (c *checker) isOpen(w way) bool {
	for letter, n := range w {
		if !c.known(letter).has(n) {
			return false
		}
	}
	return len(w) == 1 || slices.ContainsFunc(c.frame().ways, w.isPartOf)
}

func (w way) isPartOf(other way) bool {
	for letter, n := range w {
		if found, ok := other[letter]; !ok || found != n {
			return false
		}
	}
	return true
}

// contradict ends the innermost case, which has come to a line that cannot be finished, and rules out what it supposed.
func (c *checker) contradict() {
	c.startStep(equation{})
	supposed := c.frame().supposed
	if supposed == nil {
		c.verdict.Impossible = true
		return
	}
	c.cases = c.cases[:len(c.cases)-1]
	if ways := c.frame().ways; slices.ContainsFunc(ways, supposed.isPartOf) {
		c.learnWays(slices.DeleteFunc(ways, supposed.isPartOf))
		return
	}
	for letter, n := range supposed {
		left := c.known(letter).where(func(other number) bool { return other != n })
		if c.frame().known[letter] = left; left.isEmpty() {
			c.contradict()
		}
	}
}

// learnWays notes that some letters have their numbers in one of some ways.
func (c *checker) learnWays(ways []way) {
	if len(ways) == 0 {
		c.contradict()
		return
	}
	c.frame().ways, c.hasListed, c.premise = ways, true, nil
	for letter := range ways[0] {
		c.frame().known[letter] = c.start.where(func(n number) bool { return slices.ContainsFunc(ways, way{letter: n}.isPartOf) })
	}
}
