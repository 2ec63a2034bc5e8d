// Package checker reads the working of a hint or a flag as a pupil does, for tests. It sees only the
// board and the text, takes its arithmetic from the oracle, and shares no code with package explain.
//
// It goes clause by clause (clauses.go), and keeps what the working has shown so far. Every calculation must be
// right, and every new form of a line must say the same as the last (lines.go). A claim or a list must hold all that
// brute force finds, from only what the reader has been told (claims.go). A case ends only on a line that cannot be
// finished. A sentence that the checker cannot read fails too.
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
}

type checker struct {
	puzzle *cross.Puzzle
	grid   cross.Grid
	marks  map[int][]int
	start  set            // what any letter can be
	supply map[number]int // how often each of those may still be used

	letters    []string // in the order met
	squares    []int    // of each of them
	named      []int    // the lines that have been named in full
	prepared   map[int]equation
	recent     [4][]claim // what this line of the working, and those just before, have said of letters
	cases      []*frame   // the working itself, and then each case that is open
	impossible bool
	step
}

// frame is what is known inside one case, or outside all.
type frame struct {
	supposed way
	known    map[string]set // of letters
	stated   way            // the letters whose number has been said
	ways     []way          // those that are left of the last list
}

// way gives numbers to some letters.
type way map[string]number

// step is what holds from the sentence that takes up a line until the next such sentence.
type step struct {
	equation
	preparing   int            // the line whose first reading this is, plus 1
	results     []number       // of the calculations since the equation was last written
	inHead      int            // how many signs its next form may have lost
	isRewriting bool           // only calculations have followed the line
	heard       []string       // the words of the step so far
	premise     claim          // the last that has been recalled
	needs       map[string]set // what terms must come to, by their keys
	subject     *term          // of the last need
	told        map[string]set // what the reader has been told that letters can be
	unlisted    map[string]set // what was known of letters before the last list
	rows        []string       // of the table that is being read
	endTable    func()
}

func must(holds bool, format string, args ...any) {
	if !holds {
		panic(fmt.Sprintf(format, args...))
	}
}

// Check verifies each line of a working from the grid, the pencil marks and the lines before it.
func Check(p *cross.Puzzle, g cross.Grid, marks map[int][]int, working []string) (conclusion Conclusion, err error) {
	c := &checker{puzzle: p, grid: g, marks: marks, supply: map[number]int{}, prepared: map[int]equation{}}
	c.cases = []*frame{{known: map[string]set{}, stated: way{}}}
	for _, n := range p.Numbers() {
		left := len(g)
		if p.Bank != nil {
			left = len(slices.DeleteFunc(p.Unplaced(g), func(other int) bool { return other != n }))
		}
		if left > 0 && !(p.Distinct && slices.Contains(g, n)) {
			c.supply[whole(int64(n))] = map[bool]int{true: 1, false: left}[p.Distinct]
		}
	}
	c.start = listOf(slices.Collect(maps.Keys(c.supply)))
	c.startStep()
	line := 0
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("line %d, %q: %v", line+1, working[min(line, len(working)-1)], cause)
		}
	}()
	for ; line < len(working); line++ {
		c.readLine(working[line])
	}
	c.readLine("")
	must(len(c.cases) == 1, "a case is left open")
	conclusion = Conclusion{map[int]int{}, c.impossible}
	for letter, n := range c.frame().stated {
		conclusion.Numbers[c.squares[slices.Index(c.letters, letter)]] = int(n.Top)
	}
	return conclusion, nil
}

var (
	sentenceEnd = regexp.MustCompile(`\.$|\. `)
	clauseStart = regexp.MustCompile(`, (so|but|not|where|since) `)
	placed      = regexp.MustCompile(`([A-Z]+) \(row (\d+), column (\d+)\)`)
	opensCase   = regexp.MustCompile(`^(if|with) ((?:[A-Z]+ (?:were|=) [^ ,]+(?:, | and )?)+), (.*)`)
	numbered    = regexp.MustCompile(`([A-Z]+) (?:were|=|cannot be|has already used) ([^ ,]+)`)
)

func (c *checker) readLine(line string) {
	if strings.HasPrefix(line, " ") {
		must(c.endTable != nil, "no table has been announced")
		c.rows = append(c.rows, line)
		return
	} else if end := c.endTable; end != nil {
		end()
		c.endTable, c.rows = nil, nil
	}
	c.recent = [4][]claim{nil, c.recent[0], c.recent[1], c.recent[2]}
	for _, sentence := range slices.DeleteFunc(sentenceEnd.Split(line, -1), func(s string) bool { return s == "" }) {
		if m := placed.FindStringSubmatch(sentence); m != nil {
			var row, column int
			fmt.Sscan(m[2]+" "+m[3], &row, &column)
			c.name(m[1], (row-1)*c.puzzle.Width+column-1)
			sentence = strings.Replace(sentence, m[0], m[1], 1)
		}
		if sentence[1] >= 'a' {
			sentence = strings.ToLower(sentence[:1]) + sentence[1:]
		}
		if m := opensCase.FindStringSubmatch(sentence); m != nil {
			must(m[1] == "if" == (len(c.cases) == 1), "another case is still open")
			c.suppose(c.wayIn(m[2]))
			sentence = "then " + m[3]
		}
		for clause := range strings.SplitSeq(clauseStart.ReplaceAllString(strings.ReplaceAll(sentence, "would be", "is"), "\n$1 "), "\n") {
			c.readClause(clause)
		}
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

func (c *checker) wayIn(text string) way {
	w := way{}
	for _, m := range numbered.FindAllStringSubmatch(text, -1) {
		w[c.term(m[1]).letter] = c.number(m[2])
	}
	return w
}

func (w way) isPartOf(other way) bool {
	for letter, n := range w {
		if found, ok := other[letter]; !ok || found != n {
			return false
		}
	}
	return true
}

// suppose opens a case.
func (c *checker) suppose(w way) {
	c.followWorking()
	c.subject = nil
	must(len(w) == 1 || slices.ContainsFunc(c.frame().ways, w.isPartOf), "that is not one of the ways")
	inner := &frame{supposed: w, known: maps.Clone(c.frame().known), stated: maps.Clone(c.frame().stated)}
	for letter, n := range w {
		inner.known[letter], inner.stated[letter] = only(n), n
	}
	c.cases = append(c.cases, inner)
}

// contradict ends the innermost case, which has come to a line that cannot be finished, and rules out what it supposed.
func (c *checker) contradict() {
	c.startStep()
	supposed := c.frame().supposed
	if c.impossible = supposed == nil; c.impossible {
		return
	}
	c.cases = c.cases[:len(c.cases)-1]
	for letter := range supposed {
		if !slices.ContainsFunc(c.frame().ways, supposed.isPartOf) {
			c.frame().ways = waysOf(letter, c.known(letter))
		}
	}
	c.learnWays(slices.DeleteFunc(c.frame().ways, supposed.isPartOf))
}

func waysOf(letter string, numbers set) (ways []way) {
	for _, n := range numbers.list {
		ways = append(ways, way{letter: n})
	}
	return ways
}

// learnWays notes that some letters have their numbers in one of some ways.
func (c *checker) learnWays(ways []way) {
	if len(ways) == 0 {
		c.contradict()
		return
	}
	c.frame().ways, c.unlisted = ways, maps.Clone(c.frame().known)
	for letter := range ways[0] {
		c.frame().known[letter] = c.start.where(func(n number) bool { return slices.ContainsFunc(ways, way{letter: n}.isPartOf) })
	}
}
