package cross

import (
	"fmt"
	"math/bits"
)

// Numerals writes numbers that are read together, as on one board. In binary it pads them to one
// width, so that their bits line up.
type Numerals struct {
	base   int
	digits int // the least for a binary number
}

// Numerals returns the way to write the puzzle's numbers: wide enough for any square.
func (p *Puzzle) Numerals() Numerals {
	n := Numerals{base: p.Rules.Base()}
	if n.base != 2 {
		return n
	}
	n.widenFor(int64(p.Range.Low), int64(p.Range.High))
	for square, given := range p.Givens {
		if p.Givens.Filled(square) {
			n.widenFor(int64(given))
		}
	}
	return n
}

func (n *Numerals) widenFor(numbers ...int64) {
	for _, number := range numbers {
		n.digits = max(n.digits, bits.Len64(uint64(abs(number))))
	}
}

// Number writes a whole number.
func (n Numerals) Number(number int64) string {
	if n.base != 2 {
		return FormatNumber(number, n.base)
	}
	if number < 0 {
		return "-" + n.Number(-number)
	}
	return fmt.Sprintf("%0*b", n.digits, number)
}

// Square writes what a Grid holds for a square, as FormatSquare does.
func (n Numerals) Square(number int) string {
	if number == Empty || number == Absent {
		return FormatSquare(number, n.base)
	}
	return n.Number(int64(number))
}

// Value writes a value. A fraction is not padded.
func (n Numerals) Value(v Value) string {
	if v.IsWhole() {
		return n.Number(v.Num)
	}
	return v.Format(n.base)
}
