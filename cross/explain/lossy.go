package explain

import (
	"math"

	"crosslide/cross"
	"crosslide/cross/programmer"
)

// isLossy reports whether a sign is one of / % & | ^, or any sign under a modulus. Large and small
// then say little, and most of them give the same result for many numbers.
func (b *board) isLossy(op *cross.Operator) bool {
	return b.modulus != 0 || !op.Unary && (op.Bitwise || opposites[op] == nil)
}

// tryLossy works back through a sign that cannot be undone, by picking from all that one side can be.
// It reports false if that is too much.
func (a *analysis) tryLossy(need claim, side int, other claim, said *sentence) bool {
	t := need.sides()[side]
	possible := claim{t, a.hull(t)}
	if !t.isLetter() && a.modulus == 0 {
		possible, said = a.reach(t, said)
		said = said.then(2*t.signs+possible.effort(), "%s", possible)
	}
	values := [2]set{other.set, other.set}
	switch rule := a.sayRule(need, side, other.term, said); {
	case rule != nil && !other.isNumber():
		said, values[1-side] = rule, need.set // A number has the bits that & or | needs if it fits beside the result itself.
	case rule != nil:
		said = rule
	case !a.thorough:
		return false
	case other.isNumber():
		said = said.then(6*min(possible.count(), 200), "try each value of %s", t)
	default:
		said = said.then(other.effort(), "%s", other).add(sameLine, min(possible.count(), 200)*(2+min(other.count(), 12)/3), "try each value of %s with those", t)
	}
	values[side] = possible.set
	pairs, ok := a.pairs(need, values, max(a.tries, 2*cross.MaxNumbers), math.MaxInt)
	found := claim{t, sideOf(pairs, side)}
	switch {
	case !ok || found.count() == possible.count() || len(found.pieces()) > a.pieces:
		return false
	case found.isEmpty():
		a.offer(nil, nil, said.add(clause, 0, "but none that %s can be will do", t), "")
	case a.modulus != 0 && need.op == cross.Times && other.isNumber() && len(pairs) == 1:
		a.workBack(found, said.add(clause, 0, "so %s, since %s = %s", found, a.termOf(pairs[0].by(need.op)), pairs[0].by(need.op).result()))
	default:
		a.workBack(found, said.add(clause, found.effort()/2, "so %s", found))
	}
	return true
}

// sayRule says in words which values of one side of a lossy sign meet a need. It returns nil if it has no such words.
func (a *analysis) sayRule(need claim, side int, other *term, said *sentence) *sentence {
	t, n, divisor := need.sides()[side], need.low, abs(other.number.Num)
	scanning := 4 + min(a.hull(t).count(), 100)/4
	switch {
	case a.modulus == 0 && need.op == programmer.Quotient && side == 0 && divisor != 0 && need.isSpan():
		return said.then(4, "dividing by %s drops a remainder of up to %s", other, divisor-1)
	case !need.isSingle():
		return nil
	case a.modulus != 0 && divisor != 0 && (need.isSum() || need.op == cross.Times):
		return said.then(scanning, "before it wraps round, %s is %s or differs from it by a multiple of %s", need.term, n, a.modulusText)
	case a.modulus != 0:
		return nil
	case need.op == programmer.Remainder && side == 0 && divisor != 0 && n == 0:
		return said.then(2, "there is no remainder, so %s is a multiple of %s", t, divisor)
	case need.op == programmer.Remainder && side == 0 && 0 < n && n < divisor:
		return said.then(3, "%s is positive, and %s more than a multiple of %s", t, n, divisor)
	case need.op == programmer.Remainder && side == 1 && 0 <= n && n < other.number.Num:
		return said.then(scanning, "%s goes into %s, and is larger in size than the remainder", t, worked{other.number, cross.Minus, need.first()})
	case need.op == programmer.And || need.op == programmer.Or:
		return a.sayBits(need, t, other, said)
	}
	return nil
}

// sayBits writes & or | in columns. Where & has a 1 or | has a 0 on one side, the result shows the other side's bit.
// Where the result of & has a 1, or that of | a 0, so have both sides.
func (a *analysis) sayBits(need claim, t, other *term, said *sentence) *sentence {
	result, theirs, hull := need.low, need.low, a.hull(t)
	if other.isNumber() {
		theirs = other.number.Num
	}
	shown, width := theirs, max(4, cross.BitWidth(hull.low, hull.high, result, theirs))
	if need.op == programmer.Or {
		shown = ^shown
	}
	if (result^theirs)&^shown != 0 || width > 32 {
		return nil
	}
	bits := func(n, known int64) string {
		digits := make([]byte, width)
		for i := range digits {
			digits[i] = "??01"[known>>(width-1-i)&1*2+n>>(width-1-i)&1]
		}
		return string(digits)
	}
	rows := table{{t, bits(result, shown)}, {[]part{{need.op, other}}, bits(theirs, -1)}, {"= " + a.numerals.Number(result), bits(result, -1)}}
	if !other.isNumber() {
		rows[1][1] = rows[0][1]
	}
	format := "go bit by bit, where ? may be 0 or 1:"
	if min(hull.low, result, theirs) < 0 {
		format = "go bit by bit in two's complement, where ? may be 0 or 1:"
	}
	return said.then(0, format).then(2*lineCost+width, "%s", rows)
}

// table is rows of cells, each starting with its label.
type table [][]any

// tabulate offers a table that tries each number for the one letter of a need, with a row for each sign.
// Result is the letter that the line ends in, or nil.
func (a *analysis) tabulate(need claim, result *term, said *sentence) {
	squares := result.squares(need.squares(nil))
	numbers := a.known[squares[0]]
	if numbers.count() > a.columns {
		return
	}
	var rows table
	a.rebuild(need.term, func(t *term) *term {
		if t.letters > 0 {
			rows = append(rows, []any{t})
		}
		return t
	})
	fits := []any{"fits?"}
	var ways []way
	for n := range numbers.all() {
		var cell any
		for i, row := range rows {
			cell = "-" // The rules allow no number.
			if value, err := a.valueOf(row[0].(*term), n); err == nil {
				cell = value
			}
			rows[i] = append(row, cell)
		}
		if value, ok := cell.(cross.Value); ok && need.has(value) && a.isInSupply(way{n.Num, value.Num}[:len(squares)]) {
			fits, ways = append(fits, "yes"), append(ways, way{n.Num, value.Num}[:len(squares)])
		} else {
			fits = append(fits, "no")
		}
	}
	const columnsToAPart = 12
	cells, parts := numbers.count()*need.signs, (numbers.count()+columnsToAPart-1)/columnsToAPart
	a.work += 4 * cells
	said = said.then(0, "try each %s:", rows[0][0]).then((parts*(len(rows)+1)-1)*lineCost+cells, "%s", append(rows, fits))
	if ways == nil {
		said = said.then(0, "none fits")
	}
	a.offer(squares, ways, said, "try each number in turn")
}
