package generate

import "crosslide/cross"

// maxRedeals is how often one square is dealt again to keep its lines within bounds.
const maxRedeals = 50

// redealWithinBounds gives the local search a head start under the within rule. A random long line
// leaves narrow bounds at nearly every step, and no one change repairs that. So this goes through the
// squares in reading order, and deals each one again, with the signs before it, until its row and its
// column keep to the bounds so far.
func (d *draft) redealWithinBounds() {
	p := d.puzzle
	for square := range p.Givens {
		row := square / p.Width
		column := square % p.Width
		for range maxRedeals {
			if d.fitsUpTo(row, column) && d.fitsUpTo(p.Height+column, row) {
				break
			}
			d.redealSign(row, column)
			d.redealSign(p.Height+column, row)
			old := p.Givens[square]
			p.Givens[square] = d.nextNumber(old)
			if p.Duplicate(square, p.Givens) >= 0 {
				p.Givens[square] = old
			}
		}
	}
}

// fitsUpTo reports whether a line has a value under the rules if it ends at a slot.
func (d *draft) fitsUpTo(line, slot int) bool {
	p := d.puzzle
	l := p.Lines[line]
	numbers := make([]int64, slot+1)
	for i := range numbers {
		numbers[i] = int64(p.Givens[l.Squares[i]])
	}
	d.meter.Spent += int64(10 * len(numbers))
	_, err := cross.Tree(p.Rules, l.Signs[:slot]).Eval(p.Rules, numbers)
	return err == nil
}

// redealSign gives a line a random operator before a slot, unless it is the first.
func (d *draft) redealSign(line, slot int) {
	if slot == 0 {
		return
	}
	sign := &d.puzzle.Lines[line].Signs[slot-1]
	d.count(*sign, -1)
	sign.Op = d.binary[d.random.IntN(len(d.binary))]
	d.count(*sign, 1)
}
