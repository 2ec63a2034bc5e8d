package explain

import (
	"crosslide/cross"
	"crosslide/cross/programmer"
)

// isLossy reports whether a sign is one of / % & | ^, or any sign under a modulus. Large and small
// then say little, and most of them give the same result for many numbers.
func (b *board) isLossy(op *cross.Operator) bool {
	return b.modulus != 0 || !op.Unary && (op.Bitwise || opposites[op] == nil)
}

// tryLossy works back through a sign that cannot be undone, by picking from all that the side can be.
// It reports false if that is too much.
func (a *analysis) tryLossy(need claim, side int, other claim, said *sentence) bool {
	t := need.sides()[side]
	rule := a.ruleFor(need, side, other)
	if rule == nil && !a.thorough {
		return false
	}
	possible := claim{t, a.hull(t)}
	isFree := t.isLetter() || a.modulus != 0 || rule != nil && need.op == programmer.Quotient
	if !isFree {
		possible, said = a.reach(t, said)
		said = said.then(2*t.signs+possible.effort(), "%s", possible)
	}
	var values [2]set
	values[side], values[1-side] = possible.set, other.set
	if rule != nil && !other.isNumber() {
		values[1-side] = only(need.first()) // A number has the bits that & or | needs if it fits beside the result itself.
	}
	if rule != nil && need.op == programmer.Quotient {
		values[side] = anything
	}
	pairs, ok := a.pairs(need, values, max(a.tries, 2*cross.MaxNumbers), far)
	found := claim{t, sideOf(pairs, side)}
	isLong := len(found.pieces()) > a.pieces
	if !ok || found.count() == possible.count() && need.op != programmer.Quotient || isLong && (rule == nil || !a.thorough) {
		return false
	}
	effort := found.effort()
	switch {
	case rule != nil:
		said = rule(said)
		effort /= 2
	case other.isNumber():
		effort += 6 * min(possible.count(), 200)
		said = said.then(0, "try each value of %s", t)
	default:
		effort += min(possible.count(), 200) * (2 + min(other.count(), 12)/3)
		said = said.then(other.effort(), "%s", other).add(sameLine, 0, "try each value of %s beside %s", t, other.term)
	}
	switch {
	case found.isEmpty():
		a.offerBroken(said.add(clause, effort, "but none that %s can be will do", t))
	case isLong && t.isLetter():
		a.workBack(found, said.add(clause, effort, ""))
	case a.modulus != 0 && need.op == cross.Times && other.isNumber() && len(pairs) <= 3:
		var products []equation
		for _, p := range pairs {
			products = append(products, equation{a.termOfCalculation(p.calculation(need.op)), numberTerm(p.calculation(need.op).result())})
		}
		a.workBack(found, said.add(clause, effort, "so %s, since %s", found, products))
	default:
		a.workBack(found, said.add(clause, effort, "so %s", found))
	}
	return true
}

// ruleFor returns the way to say in words which values of one side of a lossy sign meet a need, or nil.
func (a *analysis) ruleFor(need claim, side int, other claim) func(*sentence) *sentence {
	t, n := need.sides()[side], need.first()
	says := func(effort int, format string, args ...any) func(*sentence) *sentence {
		return func(said *sentence) *sentence { return said.then(effort, format, args...) }
	}
	divisor := cross.Whole(abs(other.low))
	byNumber := other.isNumber() && divisor.Num != 0
	switch {
	case a.modulus == 0 && need.op == programmer.Quotient && side == 0 && byNumber && need.isSpan() && need.count() <= a.scanned:
		return says(4, "dividing by %s drops a remainder of up to %s", other.term, divisor.Num-1)
	case !need.isSingle():
		return nil
	case a.modulus != 0 && byNumber && (need.isSum() || need.op == cross.Times):
		return says(4+min(a.hull(t).count(), 100)/4, "before it wraps round, %s is %s or differs from it by a multiple of %s", need.term, n, modulus{})
	case a.modulus != 0:
		return nil
	case need.op == programmer.Remainder && side == 0 && byNumber && n.Num == 0:
		return says(2, "there is no remainder, so %s is a multiple of %s", t, divisor)
	case need.op == programmer.Remainder && side == 0 && byNumber && abs(n.Num) < divisor.Num:
		if n.Num < 0 {
			return says(5, "%s is negative, and %s less than a multiple of %s", t, -n.Num, divisor)
		}
		return says(3, "%s is positive, and %s more than a multiple of %s", t, n, divisor)
	case need.op == programmer.Remainder && side == 1 && other.isNumber() && 0 <= n.Num && n.Num < other.low:
		taken := calculation{other.number, cross.Minus, n}
		return says(4+min(a.hull(t).count(), 60)/4, "%s goes into %s, and is larger in size than the remainder", t, worked(taken))
	case need.op == programmer.And || need.op == programmer.Or:
		return a.ruleOfBits(need, t, other)
	}
	return nil
}

// modulus stands in a sentence for the modulus.
type modulus struct{}

// pattern is a number in two's complement of which only some bits are known.
type pattern struct{ known, ones int64 }

// bitTable is a bitwise sign written in columns: the side that is sought, the other side and the result.
type bitTable struct {
	need     claim
	sides    [2]*term
	patterns [3]pattern
	width    int
}

// ruleOfBits writes & or | in columns. Where & has a 1 or | has a 0 on one side, the result shows the other side's bit.
// Where the result of & has a 1, or that of | a 0, so have both sides.
func (a *analysis) ruleOfBits(need claim, t *term, other claim) func(*sentence) *sentence {
	result := need.low
	shown, theirs := result, pattern{}
	if other.isNumber() {
		shown, theirs = other.low, pattern{-1, other.low}
	}
	if need.op == programmer.Or {
		shown = ^shown
	}
	hull := a.hull(t)
	if other.isNumber() && (result^other.low)&^shown != 0 {
		return func(said *sentence) *sentence {
			return said.then(6, "compare the bits of %s and %s: %s and %s", other.term, result, bitsOf(other.low, result, 0), bitsOf(result, other.low, 0))
		}
	}
	ours := pattern{shown, result & shown}
	if !other.isNumber() {
		theirs = ours
	}
	width := max(4, cross.BitWidth(hull.low, hull.high, result, theirs.ones))
	if width > 32 {
		return nil
	}
	signed := ""
	if min(hull.low, result, theirs.ones) < 0 {
		signed = " in two's complement"
	}
	return func(said *sentence) *sentence {
		return said.then(0, "go bit by bit%s, where ? may be 0 or 1:", signed).
			then(2*lineCost+width, "%s", bitTable{need, [2]*term{t, other.term}, [3]pattern{ours, theirs, {-1, result}}, width})
	}
}

// bitsOf writes a number in as many bits as it and some others need.
func bitsOf(numbers ...int64) string {
	return pattern{-1, numbers[0]}.text(max(4, cross.BitWidth(numbers...)))
}

// text writes the lowest bits, with ? for those that are not known.
func (p pattern) text(width int) string {
	digits := make([]byte, width)
	for i := range digits {
		bit := width - 1 - i
		digits[i] = '0' + byte(p.ones>>bit&1)
		if p.known>>bit&1 == 0 {
			digits[i] = '?'
		}
	}
	return string(digits)
}

// table tries each number for the one letter of a term, with a row for each sign.
type table struct {
	need    claim
	numbers set
}

// rows lists the parts of a term that hold its one letter, from the letter out.
func (t *term) rows() []*term {
	switch {
	case t.isLetter():
		return []*term{t}
	case t.right.letters > 0:
		return append(t.right.rows(), t)
	}
	return append(t.left.rows(), t)
}

// tabulate offers a table for a need whose term has one letter. The line may end in a letter, which then is the need.
func (a *analysis) tabulate(need claim, said *sentence) {
	letter := need.rows()[0]
	numbers := a.known[letter.square]
	if numbers.count() > a.columns {
		return
	}
	squares := []int{letter.square}
	if need.term == a.simple.left && a.simple.right.isLetter() {
		squares = append(squares, a.simple.right.square)
	}
	var ways []way
	for n := range numbers.all() {
		if value, err := a.valueOf(need.term, n); err == nil && need.has(value) {
			ways = append(ways, way{n.Num, value.Num}[:len(squares)])
		}
	}
	cells := numbers.count() * need.signs
	a.work += 2 * cells
	const columnsToAPart = 12
	parts := (numbers.count() + columnsToAPart - 1) / columnsToAPart
	said = said.then(0, "try each %s:", letter).then((parts*(need.signs+2)-1)*lineCost+cells, "%s", table{need, numbers})
	if len(ways) == 0 {
		said = said.then(0, "none fits")
	}
	if len(ways) < numbers.count() || len(squares) > 1 {
		a.offerWays(squares, ways, said, "try each number in turn")
	}
}
