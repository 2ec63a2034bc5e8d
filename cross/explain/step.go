package explain

import "crosslide/cross"

// term is a part of a line: a number, a letter, or a sign with its sides. A unary sign has only a right.
type term struct {
	op          *cross.Operator
	left, right *term
	number      cross.Value
	square      int  // of a letter
	letters     int  // how many the term holds
	whole       bool // it cannot come to a fraction
}

func numberTerm(v cross.Value) *term { return &term{number: v, whole: v.IsWhole()} }

func (t *term) isLetter() bool { return t.op == nil && t.letters == 1 }

// isOpenOnBothSides reports whether there are letters on each side of the term's sign.
func (t *term) isOpenOnBothSides() bool {
	return t.left != nil && t.left.letters > 0 && t.right.letters > 0
}

// openSide returns the side with the letters, and the number on the other, for a sign that has one of each.
func (t *term) openSide() (side *term, other cross.Value) {
	switch {
	case t.left == nil:
		return t.right, cross.Whole(0)
	case t.left.letters == 0:
		return t.right, t.left.number
	}
	return t.left, t.right.number
}

func (t *term) otherSide(side *term) *term {
	if side == t.left {
		return t.right
	}
	return t.left
}

// with returns the calculation of the term's sign when one side comes to a value and the other side to other.
func (t *term) with(side *term, value, other cross.Value) calculation {
	if side == t.left {
		return calculation{t.op, value, other}
	}
	return calculation{t.op, other, value}
}

// calculation is one sign between two numbers. A unary sign ignores left.
type calculation struct {
	op          *cross.Operator
	left, right cross.Value
}

// exact returns the result before any modulus.
func (c calculation) exact() (cross.Value, error) { return c.op.Apply(c.left, c.right) }

// cost says how hard the calculation is to do in the head.
func (c calculation) cost() int {
	cost := 1
	if c.op != cross.Plus && c.op != cross.Minus {
		cost++
	}
	if min(c.left.Num, c.right.Num) < 0 {
		cost++
	}
	if c.right.Num < 0 {
		cost++
	}
	if max(abs(c.left.Num), abs(c.right.Num)) > 100 {
		cost++
	}
	if c.op != cross.Plus && c.op != cross.Minus && min(abs(c.left.Num), abs(c.right.Num)) > 12 {
		cost += 2 // It is past the times tables.
	}
	if !c.left.IsWhole() || !c.right.IsWhole() {
		cost += 3
	}
	return cost
}

// sentenceCost is what it costs to read a line of working, beside its calculations.
const sentenceCost = 3

// step is a sentence or a table of the working.
type step struct {
	after  []*step // the steps that it rests on, in the order in which to write them; some may be nil
	cost   int
	write  func(*writer)
	advice string // what a nudge says to try, if the step is a technique worth naming

	visit int  // the last walk that came by
	paid  bool // it stands outside the what-if that is being priced
}

func newStep(cost int, write func(*writer), after ...*step) *step {
	return &step{after: after, cost: sentenceCost + cost, write: write}
}

func (s *step) advising(advice string) *step {
	s.advice = advice
	return s
}

// claim says which values a term can come to. With none, it says that the board cannot be finished.
type claim struct {
	term *term
	values
	step *step // nil for what the board shows
}

// fact is a claim about a letter, or a contradiction, that a search can accept.
type fact struct {
	claim
	source   int      // the line that offers it, or byRepeats
	reading  *reading // of that line
	siblings []*fact  // all that the same table shows, itself included
	whatIf   *whatIf  // set if a what-if proves it, in place of a line
	total    int      // the cost of every step behind it
}

// walk calls visit once for each unpaid step behind a step, and for that step last.
func (s *solver) walk(from *step, visit func(*step)) {
	s.walks++
	s.walkOn(from, visit)
}

func (s *solver) walkOn(from *step, visit func(*step)) {
	if from == nil || from.visit == s.walks || from.paid {
		return
	}
	from.visit = s.walks
	for _, earlier := range from.after {
		s.walkOn(earlier, visit)
	}
	visit(from)
}

// price returns the cost of a step with all that it rests on.
func (s *solver) price(last *step) int {
	total := 0
	s.walk(last, func(each *step) { total += each.cost })
	return total
}
