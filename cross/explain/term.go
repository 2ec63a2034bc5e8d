package explain

import (
	"cmp"

	"crosslide/cross"
)

// term is a number, a letter, or a sign with its sides. A sign such as ! has only a right side.
// No letter stands twice in a term, since no square stands twice in a line.
type term struct {
	op          *cross.Operator
	left, right *term
	number      cross.Value
	square      int  // of a letter
	letters     int  // how many it holds
	signs       int  // how many it holds
	whole       bool // it cannot come to a fraction
}

// equation is a line of the board as it stands at some point of a working. Its right side is a number or a letter.
type equation struct{ left, right *term }

func numberTerm(n cross.Value) *term { return &term{number: n, whole: n.IsWhole()} }

func letterTerm(square int) *term { return &term{square: square, letters: 1, whole: true} }

// join puts a sign between two terms.
func (b *board) join(left *term, op *cross.Operator, right *term) *term {
	t := &term{op: op, left: left, right: right, letters: right.letters, signs: right.signs + 1, whole: op.KeepsWhole && right.whole}
	if left != nil {
		t.letters += left.letters
		t.signs += left.signs
		t.whole = t.whole && left.whole
	}
	t.whole = t.whole || b.within != nil
	return t
}

func (t *term) isNumber() bool { return t.op == nil && t.letters == 0 }

func (t *term) isLetter() bool { return t.op == nil && t.letters == 1 }

func (t *term) is(n int64) bool { return t.isNumber() && t.number == cross.Whole(n) }

func (t *term) isSum() bool { return t.op == cross.Plus || t.op == cross.Minus }

// sides returns the two sides of a sign. The side that ! lacks counts as 0, which the sign ignores.
func (t *term) sides() [2]*term {
	return [2]*term{cmp.Or(t.left, zero), t.right}
}

var zero = numberTerm(cross.Whole(0))

// squares adds the squares of a term's letters to a list, from left to right.
func (t *term) squares(list []int) []int {
	switch {
	case t == nil || t.letters == 0:
		return list
	case t.isLetter():
		return append(list, t.square)
	}
	return t.right.squares(t.left.squares(list))
}

func (t *term) holds(square int) bool {
	return t != nil && t.letters > 0 && (t.op == nil && t.square == square || t.left.holds(square) || t.right.holds(square))
}

func (t *term) leftmost() *term {
	for t.left != nil {
		t = t.left
	}
	return t
}

func (e equation) squares() []int { return e.right.squares(e.left.squares(nil)) }

// rebuild returns a term with each part, from the innermost out, replaced by what change makes of it.
func (b *board) rebuild(t *term, change func(*term) *term) *term {
	if t == nil {
		return nil
	}
	if t.op != nil {
		left, right := b.rebuild(t.left, change), b.rebuild(t.right, change)
		if left != t.left || right != t.right {
			t = b.join(left, t.op, right)
		}
	}
	return change(t)
}

// replace returns a term with one part of it replaced.
func (b *board) replace(t, old, part *term) *term {
	return b.rebuild(t, func(each *term) *term {
		if each == old {
			return part
		}
		return each
	})
}

// fill returns an equation with a number in place of each letter for which number has one.
func (b *board) fill(e equation, number func(square int) (int64, bool)) equation {
	change := func(t *term) *term {
		if t.isLetter() {
			if n, ok := number(t.square); ok {
				return numberTerm(cross.Whole(n))
			}
		}
		return t
	}
	return equation{b.rebuild(e.left, change), change(e.right)}
}

// calculation is one sign between two numbers.
type calculation struct {
	left  cross.Value
	op    *cross.Operator
	right cross.Value
}

// result is what a calculation that is known to have one comes to, before any modulus.
func (c calculation) result() cross.Value {
	result, _ := c.op.Apply(c.left, c.right)
	return result
}

func (b *board) termOf(c calculation) *term {
	if c.op.Unary {
		return b.join(nil, c.op, numberTerm(c.right))
	}
	return b.join(numberTerm(c.left), c.op, numberTerm(c.right))
}

// apply does a calculation by the rules, which may reduce its result or allow none.
func (b *board) apply(c calculation) (cross.Value, error) {
	v, err := c.op.Apply(c.left, c.right)
	if err != nil || b.plain {
		return v, err
	}
	return b.rules.Reduce(v)
}

// valueOf works out a term whose only letter has the number n.
func (b *board) valueOf(t *term, n cross.Value) (cross.Value, error) {
	switch {
	case t.isLetter():
		return n, nil
	case t.isNumber():
		return t.number, nil
	}
	left, leftErr := b.valueOf(t.sides()[0], n)
	right, rightErr := b.valueOf(t.right, n)
	if err := cmp.Or(leftErr, rightErr); err != nil {
		return left, err
	}
	return b.apply(calculation{left, t.op, right})
}
