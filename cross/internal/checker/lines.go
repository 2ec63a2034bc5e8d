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

func (c *checker) startStep(e equation) {
	c.step = step{needs: map[string]set{}, told: map[string]set{}, reaches: map[string]set{}}
	for letter, said := range c.recent {
		if said.line >= c.line-3 && c.known(letter).isPartOf(said.set) {
			c.told[letter] = said.set
		}
	}
	if e.left != nil {
		c.setEquation(e)
	}
}

func (c *checker) setEquation(e equation) {
	c.equation, c.results = e, nil
	if c.preparing > 0 {
		c.prepared[c.preparing-1] = e
	}
	c.subject = claim{e.left, c.values(e.right)}
	if e.right.isNumber() {
		c.need(c.subject)
	}
}

// lineNamed finds a line by its full name, or by its row or column if only one line of that has been named.
func (c *checker) lineNamed(name string) int {
	for line := range c.puzzle.Lines {
		if c.puzzle.LineName(line) == name {
			if !slices.Contains(c.named, line) {
				c.named = append(c.named, line)
			}
			return line
		}
	}
	found := slices.DeleteFunc(slices.Clone(c.named), func(line int) bool { return !strings.HasPrefix(c.puzzle.LineName(line), name+" (") })
	must(len(found) == 1, "%q does not say which line", name)
	return found[0]
}

// onBoard returns a line with the letter #N for each empty square N.
func (c *checker) onBoard(line int) equation {
	l := c.puzzle.Lines[line]
	words := []string{}
	for _, square := range l.Squares {
		if c.grid[square] == cross.Empty {
			words = append(words, fmt.Sprint("#", square))
		} else {
			words = append(words, cross.FormatNumber(c.grid[square], c.puzzle.Rules.Base()))
		}
	}
	words = append(words, cross.FormatNumber(l.Target, c.puzzle.Rules.Base()))
	text := words[0]
	for i, sign := range l.Signs {
		text += " " + sign.String() + " " + words[i+1]
	}
	return equation{c.boardTerm(text), c.boardTerm(words[len(l.Signs)+1])}
}

// takeUpLine checks a line that is written out: as the board has it or as it was prepared, with letters or their numbers.
func (c *checker) takeUpLine(m []string) {
	must(c.trial == nil, "the last line was written with a number that has not been shown")
	line, isFirstReading := c.lineNamed(m[0]), m[1] == "reads"
	e := equation{c.boardTerm(m[2]), c.boardTerm(m[3])}
	form := c.onBoard(line)
	pairs, ok := match(e, form)
	if prepared, isPrepared := c.prepared[line]; !ok && isPrepared {
		form = prepared
		pairs, ok = match(e, form)
	}
	must(ok, "the board has another line")
	var trial *claim
	for _, pair := range pairs {
		written, letter := pair[0], pair[1].letter
		square, isNamed := c.squares[letter]
		if !isNamed {
			fmt.Sscanf(letter, "#%d", &square)
		}
		if written.letter != "" {
			c.name(written.letter, square)
		} else if n, ok := c.frame().stated[c.letterOf(square)]; !ok || n != written.number {
			must(trial == nil && !isFirstReading, "%s has not been shown", written.key)
			trial = &claim{pair[1], only(written.number)}
		}
	}
	if len(c.cases) > 1 || !isFirstReading {
		c.frame().ways = nil
	}
	c.startStep(equation{})
	if c.allowed = mostInCase; isFirstReading {
		must(len(c.cases) == 1, "a line is read inside a case")
		c.preparing, c.allowed = line+1, max(0, min(1, len(pairs)-1))
	}
	if trial != nil {
		c.tryNumber(e, *trial, pairs, form)
		return
	}
	c.setEquation(e)
}

// mostInCase is how many calculations a case may leave to the head.
const mostInCase = 2

// tryNumber checks that a line which is written with a number for its last letter is true with that alone.
func (c *checker) tryNumber(e equation, trial claim, pairs [][2]*term, form equation) {
	letters := way{}
	for _, pair := range pairs {
		letters[pair[1].letter] = pair[0].number
	}
	holds := func(n number, byRules bool) bool {
		letters[trial.letter] = n
		left, ok := c.value(form.left, letters, byRules)
		right, _ := c.value(form.right, letters, byRules)
		return ok && left == right
	}
	must(len(e.left.letters)+len(e.right.letters) == 0 && signsOf(e.left) <= mostInCase, "that is too much for the head")
	must(holds(trial.list[0], false), "the line is false with that number")
	must(c.start.where(func(n number) bool { return holds(n, true) }).isEmpty(), "a number fits")
	c.trial, c.subject = &trial, trial
}

// match pairs each letter of a form with the letter or number that an equation has in its place.
func match(e, form equation) (pairs [][2]*term, ok bool) {
	written, wanted := append(e.left.parts(), e.right), append(form.left.parts(), form.right)
	ok = slices.EqualFunc(written, wanted, func(t, part *term) bool {
		if part.letter != "" {
			pairs = append(pairs, [2]*term{t, part})
		}
		return t.sign == part.sign && (part.letter != "" || part.sign != "" || t.key == part.key)
	})
	return pairs, ok
}

func (c *checker) letterOf(square int) string {
	for letter, named := range c.squares {
		if named == square {
			return letter
		}
	}
	return ""
}

// name notes which square a letter stands for. Letters must come in the order of the alphabet.
func (c *checker) name(letter string, square int) {
	if c.letterOf(square) == "" {
		alphabet := "ABCDEFGHJKLMNPQRSTUVWYZ"
		if c.puzzle.Rules.Base() > 10 {
			alphabet = "PQRSTUVWYZGHJKLMN"
		}
		_, isTaken := c.squares[letter]
		must(!isTaken && letter[len(letter)-1] == alphabet[len(c.squares)%len(alphabet)], "%s is not the next letter", letter)
		c.squares[letter] = square
	}
	must(c.letterOf(square) == letter, "that square has another letter than %s", letter)
}

// signsOf counts the signs of a term that take a calculation, which x 1 and + 0 do not.
func signsOf(t *term) int {
	count := 0
	for _, part := range t.parts() {
		idle := map[string]string{"+": "0/1", "-": "0/1", "x": "1/1", "÷": "1/1", "/": "1/1"}[part.sign]
		if part.sign != "" && part.right.key != idle && (part.left.key != idle || !strings.Contains("+x", part.sign)) {
			count++
		}
	}
	return count
}

var calculationPattern = regexp.MustCompile(`^(.+?) = (\S+)(?: \((?:two's complement )?bits: (.+?)\))?` +
	`(?:, and (\S+) mod (\d+) = (\S+)|, which wraps round to (\S+) \(in decimal, (\S+) mod (\d+) = (\S+)\))?$`)

// calculation checks "4 + 5 = 9" or "9 - 2 + 4 = 11", with any bits and modulus after it. It returns the sum and its result.
func (c *checker) calculation(text string) (*term, number) {
	m := calculationPattern.FindStringSubmatch(text)
	must(m != nil, "%q is not a calculation", text)
	t, exact := c.term(m[1]), c.number(m[2])
	if len(t.letters) > 0 {
		must(t.sign == "x" && (t.left.key == "0/1" || t.right.key == "0/1") && exact == whole(0), "%q is false", text)
		return t, exact
	}
	left, _ := c.value(t.left, nil, false)
	result, ok := oracle.Operate(t.sign, left, t.right.number)
	must(ok && result == exact, "%q is false", text)
	for i, bits := range strings.Fields(strings.Replace(m[3], "!", "0 ! ", 1)) {
		must(i%2 == 1 || hasBits([]number{left, t.right.number, exact}[i/2], bits), "%q has wrong bits", text)
	}
	if c.modulus != 0 && oracle.Modulo(exact.Top, c.modulus) != exact.Top {
		result = whole(oracle.Modulo(exact.Top, c.modulus))
		inDecimal := m[7] == "" && c.number(m[4]) == exact || m[8] == fmt.Sprint(exact.Top) && m[10] == fmt.Sprint(result.Top)
		must(inDecimal && m[5]+m[9] == fmt.Sprint(c.modulus) && c.number(m[6]+m[7]) == result, "%q does not wrap round rightly", text)
	}
	return t, result
}

// hasBits reports whether the lowest bits of a number match a pattern of 0, 1 and ?.
func hasBits(n number, pattern string) bool {
	for i := range pattern {
		digit := pattern[len(pattern)-1-i]
		if digit != '?' && int64(digit-'0') != n.Top>>i&1 {
			return false
		}
	}
	return true
}

var nextCalculation = regexp.MustCompile(`, and ([^=]+ = )`)

// calculate checks the calculations of one sentence, whose numbers must all be at hand.
func (c *checker) calculate(m []string) {
	texts := []string{m[0]}
	if at := nextCalculation.FindStringSubmatchIndex(m[0]); at != nil && !strings.Contains(m[0][at[2]:at[3]], "mod") {
		texts = []string{m[0][:at[0]], m[0][at[2]:]}
	}
	for _, text := range texts {
		t, result := c.calculation(text)
		c.noteCalculation(t, result)
	}
}

func (c *checker) noteCalculation(t *term, result number) {
	const mostSigns = 5
	must(c.allowed >= 0 && signsOf(t) <= mostSigns, "that calculation has no place here")
	for _, part := range t.parts() {
		must(!part.isNumber() || part.number.Top == 0 || c.isAtHand(part.number), "%s is not in the line", part.key)
	}
	if c.results == nil {
		c.allowed = 0
	}
	c.results = append(c.results, result)
	c.allowed += len(t.parts()) / 2
}

// isAtHand reports whether the line or the last calculations have a number, or its opposite.
func (c *checker) isAtHand(n number) bool {
	isIt := func(other number) bool { return other == n || other == number{Top: -n.Top, Bottom: n.Bottom} }
	return slices.ContainsFunc(c.results, isIt) || slices.ContainsFunc(append(c.left.parts(), c.right), func(t *term) bool { return isIt(t.number) })
}

// undo checks that the sign which is named is in the line, and then the calculation that undoes it.
func (c *checker) undo(m []string) {
	t, _ := c.calculation(m[2])
	opposite := map[string]string{"+": "-", "-": "+", "x": "÷", "÷": "x", "^": "^", "!": "!"}[m[0]]
	must(t.sign == opposite && (m[0] == "!" || t.right.number == c.number(m[1]) && t.left.key == c.right.key), "that does not undo it")
	c.calculate(m[2:])
}

// rewrite checks that a new form of the line says the same as the last, and leaves no more to the head than it may.
func (c *checker) rewrite(to equation) {
	if c.results != nil && c.preparing == 0 && to.left.letter != "" {
		c.allowed++ // A case may go straight from its last sum to the answer.
	}
	must(signsOf(c.left)-signsOf(to.left) <= c.allowed+c.idleResults(), "a calculation has been skipped")
	must(len(c.results) == 0 || to.left.letter != "" || c.isResultIn(to), "the last result is not in the new line")
	must(c.saysTheSame(to), "that says something else than the line did")
	c.allowed = 0
	c.setEquation(to)
}

// idleResults counts the calculations in the line that may come to 0 or 1, and so take a second sign with them.
func (c *checker) idleResults() int {
	count := 0
	parts := c.left.parts()
	for i, part := range parts {
		n, ok := number{}, false
		if len(part.letters) == 0 {
			n, ok = c.value(part, nil, false)
		}
		isTwin := func(other *term) bool { return other.isNumber() && other.key == part.key }
		if part.sign != "" && ok && (n == whole(0) || n == whole(1)) || slices.ContainsFunc(parts[:i], isTwin) {
			count++
		}
	}
	zeros := way{}
	for _, letter := range c.left.letters {
		zeros[letter] = whole(0)
	}
	if n, ok := c.value(c.left, zeros, false); ok && n.Top == 0 {
		count++
	}
	if c.results != nil {
		count = len(slices.DeleteFunc(slices.Clone(c.results), func(n number) bool { return n != whole(0) && n != whole(1) }))
	}
	return min(count, c.allowed) + signsOf(c.left) - signsOf(c.withoutZeros(c.left))
}

// withoutZeros returns a term with 0 in place of whatever is multiplied by 0.
func (c *checker) withoutZeros(t *term) *term {
	if t.sign == "" {
		return t
	}
	left, right := c.withoutZeros(t.left), c.withoutZeros(t.right)
	if t.sign == "x" && (c.isZero(left) || c.isZero(right)) {
		return numberTerm(whole(0))
	}
	return join(left, t.sign, right)
}

func (c *checker) isZero(t *term) bool {
	if len(t.letters) > 0 {
		return false
	}
	n, ok := c.value(t, nil, false)
	return ok && n.Top == 0
}

// saysTheSame reports whether an equation is the line in another form. With their known numbers undone, the left side
// of one must be a fixed multiple of the other's plus a fixed number, and so must the right. It tries that on samples.
func (c *checker) saysTheSame(to equation) bool {
	before, after := c.undone(c.equation), c.undone(to)
	was, is := before[len(before)-1], after[len(after)-1]
	points := [][2]number{{was.list[0], is.list[0]}}
	for sample := range 16 {
		letters := way{}
		for i, letter := range slices.Concat(c.left.letters, c.right.letters) {
			letters[letter] = whole(int64(1 + (sample*(i+1)*7+i*i*3+sample*sample)%13))
		}
		if a, ok := c.value(was.term, letters, false); ok {
			b, _ := c.value(is.term, letters, false)
			points = append(points, [2]number{a, b})
		}
	}
	var slope number
	for _, point := range points[1:] {
		rise, _ := oracle.Operate("-", point[0], points[0][0])
		run, _ := oracle.Operate("-", point[1], points[0][1])
		this, ok := oracle.Operate("÷", rise, run)
		if rise.Top == 0 != (run.Top == 0) || ok && slope != (number{}) && this != slope {
			return false
		} else if ok {
			slope = this
		}
	}
	return true
}

// isResultIn reports whether a new form of the line has the last result, unless that is a 0 or a 1 that can go.
func (c *checker) isResultIn(to equation) bool {
	last := c.results[len(c.results)-1]
	return last == whole(0) || last == whole(1) || (&checker{step: step{equation: to}}).isAtHand(last)
}

// undone takes the known numbers off an equation one at a time, and lists what each remaining term must come to.
func (c *checker) undone(e equation) []claim {
	t, n := c.withoutZeros(e.left), e.right.number
	if e.right.letter != "" {
		t, n = join(t, "-", e.right), whole(0)
	}
	for trail := []claim{{t, only(n)}}; ; trail = append(trail, claim{t, only(n)}) {
		t = c.withNumberOutermost(t)
		if t.sign == "" || len(t.left.letters) > 0 == (len(t.right.letters) > 0) {
			return trail
		}
		rest, other := t.left, t.right
		if len(rest.letters) == 0 {
			rest, other = other, rest
		}
		known, ok := c.value(other, nil, false)
		if ok {
			n, ok = c.inverse(t, rest, n, known)
		}
		if !ok {
			return trail
		}
		t = rest
	}
}

// withNumberOutermost turns A + 3 - B into A - B + 3, and A x 3 x B into A x B x 3.
func (c *checker) withNumberOutermost(t *term) *term {
	if t.sign == "" || len(t.letters) == 0 {
		return t
	}
	left, right := c.withNumberOutermost(t.left), c.withNumberOutermost(t.right)
	isSum := func(t *term) bool { return t.sign == "+" || t.sign == "-" }
	switch {
	case t.sign == "x" && left.key == "1/1" && c.modulus == 0:
		return right
	case strings.Contains("x÷/", t.sign) && right.key == "1/1" && c.modulus == 0:
		return left
	case len(right.letters) == 0 || len(left.letters) == 0 || !(isSum(t) && isSum(left) || t.sign == "x" && left.sign == "x"):
	case len(left.right.letters) == 0:
		return join(join(left.left, t.sign, right), left.sign, left.right)
	case len(left.left.letters) == 0:
		inner := map[[2]string]string{{"-", "+"}: "-", {"-", "-"}: "+"}[[2]string{left.sign, t.sign}]
		if inner == "" {
			inner = t.sign
		}
		return join(left.left, left.sign, join(left.right, inner, right))
	}
	return join(left, t.sign, right)
}

// inverse returns the one value that a side of a sign must have, given the result and the other side.
func (c *checker) inverse(t, side *term, result, other number) (n number, ok bool) {
	sign, known := map[string]string{"+": "-", "-": "+", "x": "÷", "÷": "x", "^": "^", "!": "!"}[t.sign]
	switch {
	case !known || strings.Contains("x÷", t.sign) && (other.Top == 0 || c.modulus != 0):
		return n, false
	case side == t.right && strings.Contains("-÷!", t.sign):
		n, ok = oracle.Operate(t.sign, other, result)
	default:
		n, ok = oracle.Operate(sign, result, other)
	}
	if c.modulus != 0 {
		n = whole(oracle.Modulo(n.Top, c.modulus))
	}
	return n, ok
}

// failsBecause ends a case with a reason that is true, of numbers that the line leads to, if the line cannot be finished.
func (c *checker) failsBecause(isTrue bool, numbers ...number) {
	trail := c.undone(c.equation)
	met := slices.Clone(c.results)
	cannot := false
	for _, need := range trail {
		met = append(met, need.list[0])
		n := need.list[0]
		cannot = cannot || c.isAlwaysWhole(need.term) && !n.IsWhole() || !c.ends(need.term).has(n)
		cannot = cannot || c.right.isNumber() && need.sign != "" && !oracle.IsWithin(c.puzzle.Rules, n)
	}
	for _, part := range c.left.parts() {
		if len(part.letters) == 0 {
			n, ok := c.value(part, nil, false)
			met = append(met, n)
			_, isAllowed := c.value(part, nil, true)
			cannot = cannot || !ok || !isAllowed || part == c.left && c.right.isNumber() && n != c.right.number
		}
	}
	for _, n := range numbers {
		must(slices.Contains(met, n) || c.isAtHand(n) || c.isGathered(n), "the line does not lead to %v", n)
	}
	must(isTrue && (cannot || c.values(c.left).and(c.values(c.right)).isEmpty()), "the line can be finished")
	c.contradict()
}

// isGathered reports whether a number comes of two or three of the line's numbers by + - and x.
func (c *checker) isGathered(n number) bool {
	var numbers []number
	for _, t := range append(c.left.parts(), c.right) {
		if t.isNumber() {
			numbers = append(numbers, t.number)
		}
	}
	made := numbers
	for range mostInCase {
		for _, a := range slices.Clone(made) {
			for _, b := range numbers {
				for _, sign := range []string{"+", "-", "x"} {
					result, _ := oracle.Operate(sign, a, b)
					made = append(made, result)
				}
			}
		}
	}
	return slices.Contains(made, n)
}
