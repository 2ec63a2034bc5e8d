package checker

import (
	"slices"
	"strconv"
	"strings"

	"crosslide/cross"
	"crosslide/cross/internal/oracle"
)

// readEquation checks that a line is written as the board has it, with letters or their known numbers in its empty squares.
func (c *checker) readEquation(m []string) {
	c.premises(m[0])
	c.current = strings.ToLower(m[1])
	line := 0
	for c.puzzle.LineName(line) != c.current {
		line++
	}
	l := c.puzzle.Lines[line]
	words := append(strings.Fields(m[2]), "=", m[3])
	must(len(words) == 2*len(l.Signs)+3, "the line has another length")
	for i, square := range l.Squares {
		word := words[2*i]
		if i > 0 && i <= len(l.Signs) {
			sign := words[2*i-1]
			if strings.HasPrefix(word, "!") {
				sign += "!"
			}
			must(sign == l.Signs[i-1].String(), "the board has another sign than %s", sign)
		}
		c.checkSquare(strings.Trim(word, "!()"), square)
	}
	_, endsInSquare := l.Result()
	must(endsInSquare || c.number(m[3]) == whole(l.Target), "the line has another target")
	must(c.modulus == 0 && m[4] == "" || m[4] == strconv.FormatInt(c.modulus, 10), "the modulus is not stated")
	var binding map[string]int
	if cross.HasPrecedence(c.puzzle.Rules) {
		binding = oracle.JavaBinding
	}
	c.setEquation(equation{c.parse(m[2], binding), c.term(m[3])})
}

func (c *checker) checkSquare(word string, square int) {
	n, err := strconv.ParseInt(word, c.puzzle.Rules.Base(), 64)
	switch {
	case err != nil:
		c.name(word, square)
	case c.grid[square] == cross.Empty:
		must(c.isStated(claim{letterTerm(square), set{list: []number{whole(n)}}}), "%s has not been shown", word)
	default:
		must(int64(c.grid[square]) == n, "the board does not have %s there", word)
	}
}

func (c *checker) setEquation(e equation) {
	c.equations[c.current] = e
	c.cases = nil
	c.pairs = nil
	if e.end.isNumber() && !e.left.isNumber() {
		c.learn(claim{e.left, set{list: []number{e.end.number}}})
	}
}

// workOut checks one or two calculations that are parts of the line, and puts their results in their place.
func (c *checker) workOut(m []string) {
	sums := []string{m[0]}
	if c.modulus == 0 {
		sums = strings.Split(m[0], ", and ")
	}
	must(len(sums) <= 2, "that is too much for one line")
	for _, sum := range sums {
		text, _, _ := strings.Cut(sum, " = ")
		part := c.term(text)
		result := whole(0)
		if part.find((*term).isLetter) == nil {
			_, result = c.calculation(sum)
		} else {
			isZero := func(t *term) bool { return t.isNumber() && t.number == result }
			must(part.sign == "x" && (isZero(part.left) || isZero(part.right)) && c.number(sum[len(text)+3:]) == result, "%s is not 0", text)
		}
		e := c.equation()
		must(e.left.find(func(t *term) bool { return t.key == part.key }) != nil, "%s is no part of the line", text)
		c.setEquation(equation{e.left.replace(part.key, numberTerm(result)), e.end})
		if !c.isWithin(result) {
			c.broken = true
		}
	}
}

func (c *checker) restate(m []string) {
	e := c.equation()
	must(c.term(m[0]).key == e.left.key && c.term(m[1]).key == e.end.key, "the line is something else")
}

func (c *checker) goBack(m []string) {
	c.current = m[0]
	c.cases = nil
	c.pairs = nil
	if c.equation().end.isLetter() {
		c.restate(strings.Split(m[1], " = "))
		return
	}
	c.premises(m[1])
}

func (c *checker) suppose(m []string) {
	must(c.outside == nil, "this what-if is inside another")
	c.outside = c.knowledge.clone()
	c.started = c.line
	c.supposed = c.claim(m[0])
	must(c.supposed.isLetter() && len(c.supposed.list) == 1, "only a number may be supposed")
	c.learn(c.supposed)
}

func (c *checker) endWhatIf(m []string) {
	n := c.number(m[1])
	must(c.outside != nil && c.broken && c.supposed.key == c.term(m[0]).key && c.supposed.has(n), "that has not been shown")
	c.knowledge = *c.outside
	c.outside = nil
	c.verdict.LongestWhatIf = max(c.verdict.LongestWhatIf, c.line-c.started+1)
	known, _ := c.known(c.supposed.term)
	c.learn(claim{c.supposed.term, known.where(func(other number) bool { return other != n })})
}

func (c *checker) listUnused(m []string) {
	must(c.puzzle.Distinct || c.puzzle.Bank != nil, "numbers may repeat")
	left := wholeSet(c.puzzle.Numbers()).where(func(n number) bool { return c.supply(n) > 0 })
	if len(m) > 0 {
		must(slices.Equal(left.list, c.set(m[0]).members()), "other numbers are left")
	}
	must(len(c.sets) == 0, "this should come first")
	c.unused = &left
}

// strikeUsed checks that the letters which are named use up the numbers that the last letter loses.
func (c *checker) strikeUsed(m []string) {
	letter := c.last
	uses := map[number]int{}
	for _, user := range c.premises(m[0]) {
		must(user.isLetter() && user.key != letter.key && len(user.list) == 1, "%s uses no number up", user.key)
		uses[user.list[0]]++
	}
	known, _ := c.known(letter)
	left := known.where(func(n number) bool { return uses[n] < c.supply(n) })
	if m[1] == "" {
		c.breaksIf(len(left.list) == 0)
		return
	}
	cl := c.claim(m[1])
	must(cl.key == letter.key && left.isPartOf(cl.set), "it leaves out a number that is still possible")
	c.learn(cl)
}

func (c *checker) needPlace(m []string) {
	total := 0
	for _, n := range wholeSet(c.puzzle.Numbers()).list {
		total += max(0, c.supply(n))
	}
	must(total == c.grid.Blanks(), "not every number is needed")
	times, _ := strconv.Atoi(m[1])
	c.last = numberTerm(c.number(m[0]))
	must(c.supply(c.last.number) == max(1, times), "it is needed another number of times")
}

func (c *checker) lastPlace(m []string) {
	n := c.last.number
	var places []int
	for _, letter := range listSeparator.Split(m[0], -1) {
		if letter != "" {
			places = append(places, c.term(letter).square)
		}
	}
	for square, held := range c.grid {
		must(held != cross.Empty || slices.Contains(places, square) || !c.allows(letterTerm(square), n), "it could go in square %d", square)
	}
	if m[1] == "" {
		c.breaksIf(len(places) < c.supply(n))
		return
	}
	cl := c.claim(m[1])
	must(len(places) == c.supply(n) && slices.Contains(places, cl.square) && cl.has(n), "that does not follow")
	c.learn(cl)
}
