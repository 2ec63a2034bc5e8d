package checker

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"crosslide/cross"
	"crosslide/cross/internal/oracle"
)

// equation is a line of the board in the form that the working has brought it to.
type equation struct{ left, right *term }

func (c *checker) startStep() {
	c.step = step{needs: map[string]set{}, told: map[string]set{}}
	for _, said := range slices.Concat(c.recent[3], c.recent[2], c.recent[1], c.recent[0]) {
		if said.holds(c.known(said.letter)) {
			c.told[said.letter] = c.start.where(said.has)
		}
	}
}

func (c *checker) setEquation(e equation) {
	if c.equation, c.results = e, nil; c.preparing > 0 {
		c.prepared[c.preparing-1] = e
	}
	if c.subject = e.left; e.right.letter == "" {
		c.need(claim{e.left, only(e.right.number)})
	}
}

// lineNamed finds a line by its full name, or by its row or column if only one line of that has been named.
func (c *checker) lineNamed(name string) int {
	for line := range c.puzzle.Lines {
		if c.puzzle.LineName(line) == name && !slices.Contains(c.named, line) {
			c.named = append(c.named, line)
		}
	}
	found := slices.DeleteFunc(slices.Clone(c.named), func(line int) bool { return !strings.HasPrefix(c.puzzle.LineName(line)+" ", name+" ") })
	must(len(found) == 1, "%q does not say which line", name)
	return found[0]
}

// onBoard returns a line with the letter #N for each empty square N.
func (c *checker) onBoard(line int) equation {
	l, base := c.puzzle.Lines[line], c.puzzle.Rules.Base()
	var words []string
	for _, square := range l.Squares {
		words = append(words, strings.Replace(cross.FormatSquare(c.grid[square], base), "_", fmt.Sprint("#", square), 1))
	}
	words = append(words, cross.FormatNumber(l.Target, base))
	for i, sign := range l.Signs {
		words[0] += " " + sign.String() + " " + words[i+1]
	}
	return equation{c.boardTerm(words[0]), c.boardTerm(words[len(l.Signs)+1])}
}

// match returns what some terms have in the place of each letter of a form. It reports false if they differ elsewhere.
func match(terms, form []*term) (found map[string]*term, order []string, ok bool) {
	found = map[string]*term{}
	ok = slices.EqualFunc(terms, form, func(t, part *term) bool {
		if part.letter != "" {
			found[part.letter], order = t, append(order, part.letter)
		}
		return t.sign == part.sign && (part.letter != "" || part.sign != "" || t.key == part.key)
	})
	return found, order, ok
}

func (e equation) parts() []*term { return append(e.left.parts(), e.right) }

// takeUpLine checks a line that is written out: as the board has it or as its first reading left it, with letters or their
// numbers. A case may also write in the one number that the last letter would have to be.
func (c *checker) takeUpLine(m []string) {
	line, e := c.lineNamed(m[0]), equation{c.boardTerm(m[2]), c.boardTerm(m[3])}
	form := c.onBoard(line)
	if _, _, ok := match(e.parts(), form.parts()); !ok && c.prepared[line].left != nil {
		form = c.prepared[line]
	}
	written, order, ok := match(e.parts(), form.parts())
	must(ok, "the board has another line")
	var trial *term
	for _, letter := range order {
		var square int
		if _, err := fmt.Sscanf(letter, "#%d", &square); err != nil {
			square = c.squares[slices.Index(c.letters, letter)]
		}
		if t, at := written[letter], slices.Index(c.squares, square); t.letter != "" {
			c.name(t.letter, square)
		} else if at < 0 || c.frame().stated[c.letters[at]] != t.number {
			must(trial == nil && m[1] != "reads", "%s has not been shown", t.key)
			trial = letterTerm("#")
			trial.number, *t = t.number, *letterTerm("#")
		}
	}
	c.followWorking()
	c.frame().ways = nil
	c.startStep()
	c.isRewriting = true
	if c.inHead = 3 - 3*min(c.puzzle.Rules.Modulus(), 1); m[1] == "reads" {
		must(len(c.cases) == 1, "a line is read inside a case")
		c.preparing, c.inHead = line+1, min(1, len(order)-1)
	}
	if trial != nil {
		c.setEquation(equation{e.left.rejoined(), e.right})
		c.rewrite(equation{letterTerm("#"), numberTerm(trial.number)})
		must(!c.start.has(trial.number), "%s has not been shown", numberTerm(trial.number).key)
	} else {
		c.setEquation(e)
	}
}

// followWorking takes the last claim about a letter as it stands, if the checker has seen for itself that none of
// its numbers will do. The working has not seen that yet, and may go on.
func (c *checker) followWorking() {
	if last := c.subject; last != nil && last.letter != "" && len(c.known(last.letter).where(c.needs[last.key].has).list) == 0 {
		delete(c.frame().known, last.letter)
		c.need(claim{last, c.needs[last.key]})
	}
}

// rejoined returns a term whose leaves have been changed, with its keys put right.
func (t *term) rejoined() *term {
	if t.sign == "" {
		return t
	}
	return join(t.left.rejoined(), t.sign, t.right.rejoined())
}

// name notes which square a letter stands for. Letters must come in the order of the alphabet.
func (c *checker) name(letter string, square int) {
	if !slices.Contains(c.squares, square) {
		alphabet := map[bool]string{false: "ABCDEFGHJKLMNPQRSTUVWYZ", true: "PQRSTUVWYZGHJKLMN"}[c.puzzle.Rules.Base() > 10]
		must(c.grid[square] == cross.Empty && letter[len(letter)-1] == alphabet[len(c.letters)%len(alphabet)], "%s is not the next letter", letter)
		c.letters, c.squares = append(c.letters, letter), append(c.squares, square)
	}
	must(slices.Index(c.letters, letter) == slices.Index(c.squares, square), "that square has another letter than %s", letter)
}

var calculationPattern = regexp.MustCompile(`^(.+?) = (\S+?)(?: \((?:two's complement )?bits: (.+?)\))?` +
	`(?:, and (\S+) mod (\d+) = (\S+?)|, which wraps round to (\S+) \(in decimal, (\S+) mod (\d+) = (\S+)\))?(?:$|, and (.+))`)

// calculate checks "4 + 5 = 9" or "9 - 2 + 4 = 11", with any bits and modulus after it, and a second such calculation.
func (c *checker) calculate(text string) *term {
	m := calculationPattern.FindStringSubmatch(text)
	must(m != nil, "%q is not a calculation", text)
	c.checkAtHand(m[1])
	c.heard = append(c.heard, numberPattern.FindAllString(m[2]+" "+m[6]+m[7], -1)...)
	t, exact, ones := c.term(m[1]), c.number(m[2]), way{}
	for _, letter := range t.letters {
		ones[letter] = whole(1)
	}
	result, ok := oracle.Operate(t.sign, c.value(t.left, ones), c.value(t.right, ones))
	must(ok && result == exact && len(t.parts()) <= 11 && (t.letters == nil || t.sign == "x" && exact.Top == 0), "%q is false, or too long", text)
	for i, bits := range strings.Fields(strings.Replace(m[3], "!", "0 ! ", 1)) {
		must(i%2 == 1 || hasBits([]number{t.left.number, t.right.number, exact}[i/2], bits), "%q has wrong bits", text)
	}
	if result = c.value(t, ones); result != exact {
		inDecimal := m[7] == "" && c.number(m[4]) == exact || m[8] == fmt.Sprint(exact.Top) && m[10] == fmt.Sprint(result.Top)
		must(inDecimal && m[5]+m[9] == fmt.Sprint(c.puzzle.Rules.Modulus()) && c.number(m[6]+m[7]) == result, "%q does not wrap round rightly", text)
	}
	c.noteCalculation(t, result)
	if m[11] != "" {
		c.calculate(m[11])
	}
	return t
}

var numberPattern = regexp.MustCompile(`[0-9A-F]+`)

// checkAtHand checks that each number of a calculation has come up in the step.
func (c *checker) checkAtHand(text string) {
	for _, word := range numberPattern.FindAllString(text, -1) {
		must(slices.ContainsFunc(c.heard, func(heard string) bool { return strings.TrimLeft(heard, "0") == strings.TrimLeft(word, "0") }), "%s comes from nowhere", word)
	}
}

func (c *checker) noteCalculation(t *term, result number) {
	if c.results == nil {
		c.inHead = 1 - min(c.preparing+c.puzzle.Rules.Modulus(), 1) // A case may go straight from its last sum to the answer.
	}
	c.results, c.inHead = append(c.results, result), c.inHead+len(t.parts())/2
}

// hasBits reports whether the lowest bits of a number match a pattern of 0, 1 and ?.
func hasBits(n number, pattern string) bool {
	return regexp.MustCompile(strings.ReplaceAll(pattern, "?", ".") + "$").MatchString(fmt.Sprintf("%064b", uint64(n.Top)))
}

// rewrite checks that a new form of the line says the same as the last, and leaves no more to the head than it may.
func (c *checker) rewrite(to equation) {
	lost := c.signsOf(c.left) - c.signsOf(to.left)
	if c.results == nil && c.inHead > 0 || slices.Contains(c.results, whole(0)) || slices.Contains(c.results, whole(1)) {
		lost -= max(1, len(c.results)) // A result of 0 or 1 may take a second sign with it.
	}
	must(lost <= c.inHead || len(to.left.letters) < len(c.left.letters), "a calculation has been skipped")
	isSame := c.isMultiple(to)
	for _, part := range c.left.parts() {
		// Or else the new left side is a part of the old, which is true with the new right side in its place and with nothing else.
		isTrue := func(n number) bool { return c.value(c.left, way{part.key: n}) == c.right.number }
		isSame = isSame || part.letters != nil && (&checker{puzzle: c.puzzle, start: c.start, step: step{equation: equation{part, to.right}}}).isMultiple(to) &&
			isTrue(to.right.number) && only(to.right.number).holds(c.values(part).where(isTrue))
	}
	must(isSame, "that says something else than the line did")
	c.inHead = 0
	c.setEquation(to)
}

// signsOf counts the signs of a term that take a calculation, which x 1 and + 0 do not.
func (c *checker) signsOf(t *term) int {
	return len(slices.DeleteFunc(t.parts(), func(part *term) bool {
		idle := map[string]string{"+": "0", "-": "0", "x": "1", "÷": "1", "/": "1"}[part.sign]
		isIdle := func(side *term) bool { return side.letters == nil && numberTerm(c.value(side, nil)).key == idle }
		return part.sign == "" || isIdle(part.right) || isIdle(part.left) && strings.Contains("+-x", part.sign)
	}))
}

// isMultiple reports whether the difference between an equation's sides is a fixed multiple of the line's, as samples show.
func (c *checker) isMultiple(to equation) bool {
	var factor number
	for sample := range 16 {
		letters := way{}
		for i, letter := range slices.Concat(c.left.letters, c.right.letters) {
			letters[letter] = c.start.list[(sample*(i+1)*7+i*i*3+sample*sample)%len(c.start.list)]
		}
		if c.value(c.left, letters).Bottom == 0 {
			continue
		}
		was, _ := oracle.Operate("-", c.value(c.left, letters), c.value(c.right, letters))
		is, _ := oracle.Operate("-", c.value(to.left, letters), c.value(to.right, letters))
		this, ok := oracle.Operate("÷", was, is)
		if was.Top == 0 != (is.Top == 0) || ok && factor.Bottom != 0 && this != factor {
			return false
		} else if ok {
			factor = this
		}
	}
	return true
}

// leadsTo reports whether some known part of the line comes to a number, or some other part would have to.
func (c *checker) leadsTo(n number) bool {
	return slices.ContainsFunc(c.left.parts(), func(part *term) bool {
		isTrue := func(given way) bool { return c.value(c.left, given) == c.right.number }
		sum, product := way{}, way{}
		for _, letter := range c.left.letters {
			sum[letter], product[letter] = whole(0), whole(1)
		}
		sum[part.key], product[part.key] = n, n
		return part.letters == nil && c.value(part, nil) == n || part.letters != nil && (isTrue(sum) || isTrue(product))
	})
}
