package typed

import (
	"regexp"
	"strconv"
	"strings"

	"crosslide/cross"
)

// stated is the rules that sentences give. Only the usual English wordings are known, and a sentence that
// may mean something else is passed over. The numbers line and the command's words override all of it.
type stated struct {
	repeats statement // "distinct" or "repeats"
	order   statement // "java" or "written"

	wholeSteps    bool
	floor, top    *int64 // of a step's result
	numberRange   *cross.Range
	rangeSentence line
	lists         []list

	passedOver line // the first sentence that gave no rule
	fault      error
}

// statement is an option word, and the line that asked for it.
type statement struct {
	word string
	line int
}

// list is numbers that may be the bank. Whether they are depends on how many blanks the board has.
type list struct {
	numbers  []string
	line     int
	labelled bool
}

// readNotes reads every sentence.
func readNotes(notes []line) *stated {
	s := &stated{}
	for i, note := range notes {
		switch {
		case i >= maxNotes || len(note.text) > 2*longestNote:
			s.passOver(note)
		case !hasProse(note.text):
			s.lists = append(s.lists, list{numbers: anyNumber.FindAllString(note.text, -1), line: note.number})
		default:
			for _, sentence := range sentences(note.text) {
				s.readSentence(line{note.number, strings.TrimSpace(sentence)})
			}
		}
	}
	// In print, "Fill in the digits 1 to 9" often means each of them once.
	if s.repeats.word == "" {
		s.passOver(s.rangeSentence)
	}
	return s
}

func (s *stated) passOver(l line) {
	if s.passedOver.number == 0 && hasProse(l.text) {
		s.passedOver = l
	}
}

func (s *stated) readSentence(sentence line) {
	whole := newClause(sentence.text)
	if whole.has("answer", "answers", "solution", "example") && numberList.MatchString(string(whole)) {
		s.passOver(sentence)
		return
	}
	for _, c := range clauses(sentence.text) {
		understood := s.readRepeats(c, sentence.number)
		understood = s.readOrder(c, whole, sentence.number) || understood
		understood = s.readSteps(c) || understood
		hadRange := s.numberRange != nil
		understood = s.readNumbers(c, sentence.number) || understood
		if !hadRange && s.numberRange != nil {
			s.rangeSentence = sentence
		}
		if !understood && hasProse(string(c)) {
			s.passOver(sentence)
		}
	}
}

// state records an option word, and refuses two sentences that disagree. It returns true.
func (s *stated) state(rule *statement, word string, lineNumber int) bool {
	if rule.word != "" && rule.word != word && s.fault == nil {
		s.fault = errorAt(lineNumber, "the words here seem to mean %s, and those on line %d %s; remove one of the two", word, rule.line, rule.word)
	}
	*rule = statement{word, lineNumber}
	return true
}

var (
	numberWords = []string{"number*", "digit*", "integer*", "value*", "figure*", "numeral*", "tile*"}
	listLabels  = append([]string{"bank", "use", "using", "place", "choose", "pick", "available", "pool", "cards", "options", "choices", "fill"}, numberWords...)
	stepWords   = []string{"step*", "intermediate", "result*", "running", "stage*", "calculation*", "along the way", "any point", "partial", "subtotal*", "division*", "quotient*"}

	anyNumber   = regexp.MustCompile(`-?\d+(\.\d+)?`)
	numberList  = regexp.MustCompile(`( -?[\d.]+)( (and |or )?-?[\d.]+)+ `)
	numberRange = regexp.MustCompile(` (-?\d+) to (-?\d+) | between (-?\d+) and (-?\d+) `)
	upperLimit  = regexp.MustCompile(` (?:exceeds?|above|over|beyond|past|(?:more|greater|larger|bigger|higher) than) (\d+) `)
)

// readRepeats reads "Use each number once", "No digit may appear twice" and "Numbers may repeat".
func (s *stated) readRepeats(c clause, lineNumber int) bool {
	// A rule for each row is one that Cross Numbers does not have.
	if c.has("row*", "column*", "line", "lines", "each equation", "an equation", "any equation", "same equation", "per", "sign*", "operat*", "symbol*",
		"at least", "than twice", "most twice", "adjacent", "next to", "neighbo*", "except", "solution*", "once you") {
		return false
	}
	aboutNumbers := c.has(numberWords...) || c.has("each", "all", "none", "entries", "them") || numberRange.MatchString(string(c))
	repeating := c.has("repeat*", "repetition*", "duplicat*", "reus*") ||
		aboutNumbers && c.has("twice", "more than once", "more than one", "again", "the same", "times", "as often")
	single := aboutNumbers && c.has("once", "one time", "single time", "one of each", "different", "distinct", "unique") || c == " distinct "
	switch {
	case repeating && c.isNegated():
		return s.state(&s.repeats, "distinct", lineNumber)
	case repeating:
		return c.permits() && s.state(&s.repeats, "repeats", lineNumber)
	case single && c.isNegated():
		return c.has("need", "necessarily", "have to") && s.state(&s.repeats, "repeats", lineNumber)
	}
	return single && s.state(&s.repeats, "distinct", lineNumber)
}

// readOrder reads "Multiply before you add", "BODMAS does not apply" and "Work from left to right".
func (s *stated) readOrder(c, sentence clause, lineNumber int) bool {
	leftToRight := []string{"left to right", "top to bottom", "order written", "order given", "order shown", "order they", "order in which", "reading order", "as they come", "as written"}
	multiply := c.index("multipl*", "divi*")
	add := c.index("add*", "subtract*", "plus")
	multiplyFirst := multiply >= 0 && (add < 0 || multiply < add) && c.has("before", "first", "precede*", "priority", "ahead") && !c.has("after") ||
		add >= 0 && add < multiply && c.has("after")
	named := multiplyFirst || c.has("bodmas", "bidmas", "bedmas", "pemdas", "pedmas", "gemdas", "usual order", "normal order", "standard order")
	general := c.has("order of operation*", "precedence", "operator priority")
	switch {
	case (named || general) && c.isNegated():
		return s.state(&s.order, "written", lineNumber)
	case named, general && (!sentence.has(leftToRight...) || c.has("usual", "normal", "standard", "follow*", "appl*", "obey*")):
		return s.state(&s.order, "java", lineNumber)
	}
	// Left to right is the default. It also stands beside precedence, for signs of the same rank.
	return general || c.has(leftToRight...)
}

// readSteps reads "No step may give a fraction or a negative number" and "Every result is from 0 to 20".
func (s *stated) readSteps(c clause) bool {
	negative := c.has("negative*", "below zero", "under zero", "than zero", "below 0", "under 0", "less than 0")
	fraction := c.has("fraction*", "decimals", "remainder*")
	aboutSteps := c.has(stepWords...)
	before := *s
	switch {
	case c.isNegated() && negative && c.has("zero or negative", "zero or a negative", "negative or zero"):
		s.floor = new(int64(1))
	case c.isNegated() && negative:
		s.floor = new(int64(0))
	case c.isNegated():
	case aboutSteps && c.has("positive", "natural", "above zero", "greater than zero") && !c.has("or zero", "zero or", "or negative"):
		s.floor = new(int64(1))
	case aboutSteps && c.has("zero or", "or zero", "0 or more", "at least 0", "at least zero"):
		s.floor = new(int64(0))
	}
	whole := c.isNegated() && fraction || !c.isNegated() && !fraction && (aboutSteps || c.has("divide*")) && c.has("whole", "integer*", "exact", "exactly", "evenly")
	s.wholeSteps = s.wholeSteps || whole
	if low, high, ok := c.span(); ok && aboutSteps && !c.isNegated() && !c.has("use", "using", "fill", "place") {
		s.floor, s.top = &low, &high
	}
	match := upperLimit.FindStringSubmatch(string(c))
	if match != nil && aboutSteps && c.isNegated() {
		top, _ := strconv.ParseInt(match[1], 10, 64)
		s.top = &top
	}
	return whole || s.floor != before.floor || s.top != before.top || (negative || fraction) && c.permits()
}

// span finds "1 to 9" or "between 1 and 9".
func (c clause) span() (low, high int64, ok bool) {
	ends := anyNumber.FindAllString(numberRange.FindString(string(c)), -1)
	if ends == nil {
		return 0, 0, false
	}
	low, _ = strconv.ParseInt(ends[0], 10, 32)
	high, _ = strconv.ParseInt(ends[1], 10, 32)
	return low, high, low < high
}

// readNumbers reads "Use the digits 1 to 9" and "Numbers to place: 2, 5, 9".
func (s *stated) readNumbers(c clause, lineNumber int) bool {
	if !c.has(listLabels...) && !c.has("once") || c.isNegated() || c.has("cross numbers", "row", "column", "total*", "target*", "age*", "except", "even", "odd", "prime*") {
		return false
	}
	low, high, ok := c.span()
	if ok && (!c.has(stepWords...) || c.has("use", "using", "fill", "place")) {
		fits := high-low < cross.MaxNumbers && max(high, -low) <= cross.MaxNumber
		if fits && s.numberRange == nil {
			s.numberRange = &cross.Range{Low: int(low), High: int(high)}
		}
		return fits
	}
	listed := numberList.FindString(string(c))
	if listed == "" && c.has("bank") {
		listed = string(c)
	}
	numbers := anyNumber.FindAllString(listed, -1)
	if ok || numbers == nil {
		return false
	}
	s.lists = append(s.lists, list{numbers, lineNumber, true})
	return true
}

// anyWholeNumber is the floor of a rule that asks only for whole steps, since within needs one.
const anyWholeNumber = -1_000_000

// within returns the bounds that the sentences put on a puzzle's steps, or nil.
func (s *stated) within(p *cross.Puzzle) *cross.Bounds {
	bounds := cross.Bounds{Low: anyWholeNumber, High: cross.NoTop}
	// Beside a negative target, "no negative numbers" can only be about the squares.
	if s.floor != nil && !hasTargetBelow(p, *s.floor) {
		bounds.Low = *s.floor
	}
	if s.top != nil && *s.top > bounds.Low {
		bounds.High = *s.top
	}
	if bounds.Low == anyWholeNumber && bounds.High == cross.NoTop && !(s.wholeSteps && hasDivision(p)) {
		return nil
	}
	return &bounds
}

func hasTargetBelow(p *cross.Puzzle, floor int64) bool {
	for line := range p.Lines {
		goal, known := p.Goal(line, p.Givens)
		if known && goal < floor {
			return true
		}
	}
	return false
}
