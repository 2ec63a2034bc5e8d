package generate

import (
	"math/bits"
	"slices"

	"crosslide/cross"
)

// The changes that improve may try for each square: in all, and once no serious fault is left.
const (
	maxChanges    = 1500
	polishChanges = 40
)

// improve is the local search. It keeps each random change that does not make the draft worse, and
// returns the cost at the end.
func (d *draft) improve() int64 {
	cost := d.cost()
	squares := len(d.puzzle.Givens)
	var saved []draftLine
	for tried := 0; cost > 0 && !d.meter.Out(); tried++ {
		if tried >= maxChanges*squares || cost < serious && tried >= polishChanges*squares {
			break
		}
		saved = append(saved[:0], d.lines...)
		d.meter.Spent += int64(squares)
		undo := d.change(d.faultyLine())
		// A draft that is stuck with a fatal fault may get a little worse, to leave its local minimum.
		slack := int64(0)
		if cost >= fatal && tried > polishChanges*squares {
			slack = fatal * int64(bits.TrailingZeros64(d.random.Uint64()))
		}
		after := d.cost()
		if after <= cost+slack {
			cost = after
		} else {
			undo()
			copy(d.lines, saved)
		}
	}
	return cost
}

// faultyLine returns a random line, most often one with a high cost.
func (d *draft) faultyLine() int {
	worst := d.random.IntN(len(d.lines))
	for range d.random.IntN(len(d.lines)) {
		line := d.random.IntN(len(d.lines))
		if d.lines[line].cost > d.lines[worst].cost {
			worst = line
		}
	}
	return worst
}

// change makes a random change to a line, and returns a function that restores its signs and
// numbers. It prefers to change signs, which leaves the numbers evenly spread.
func (d *draft) change(line int) (undo func()) {
	if len(d.quotas) == 1 || d.random.IntN(4) == 0 {
		squares := d.puzzle.Squares(line)
		return d.changeNumber(squares[d.random.IntN(len(squares))])
	}
	old := d.puzzle.Lines[line].Signs
	signs := slices.Clone(old)
	sign := &signs[d.random.IntN(len(signs))]
	other := &signs[d.random.IntN(len(signs))]
	switch {
	case *sign != *other && d.random.IntN(2) == 0:
		*sign, *other = *other, *sign
	case len(d.unary) == 0 || d.random.IntN(4) != 0:
		sign.Op = d.binary[d.random.IntN(len(d.binary))]
	case sign.Prefix == nil && d.random.IntN(2) == 0:
		sign.Prefix = d.unary[d.random.IntN(len(d.unary))]
	default:
		sign.Prefix = nil
	}
	d.setSigns(line, signs)
	d.lines[line].tree = cross.Tree(d.puzzle.Rules, signs)
	d.meter.Spent += int64(10 * len(signs))
	d.work(line)
	return func() { d.setSigns(line, old) }
}

func (d *draft) setSigns(line int, signs []cross.Sign) {
	for place, old := range d.puzzle.Lines[line].Signs {
		if old != signs[place] {
			d.count(old, -1)
			d.count(signs[place], 1)
		}
	}
	d.puzzle.Lines[line].Signs = signs
}

// changeNumber gives a square another number. Under distinct, it swaps with the square that holds that number.
func (d *draft) changeNumber(square int) (undo func()) {
	grid := d.puzzle.Givens
	old := grid[square]
	grid[square] = d.nextNumber(old)
	holder := d.puzzle.Duplicate(square, grid)
	if holder >= 0 {
		grid[holder] = old
		d.workRowAndColumn(holder)
	}
	d.workRowAndColumn(square)
	return func() {
		if holder >= 0 {
			grid[holder] = grid[square]
		}
		grid[square] = old
	}
}

func (d *draft) workRowAndColumn(square int) {
	p := d.puzzle
	d.work(square / p.Width)
	d.work(p.Height + square%p.Width)
}

// nextNumber returns a random number of the range. In a wide range it often returns a small one,
// which multiplies and divides best, or one that differs from the old number in one bit.
func (g *generator) nextNumber(old int) int {
	r := g.blank.Range
	scale := 1 << g.random.IntN(bits.Len(uint(r.Count())))
	if r.Count() > 16 {
		near := old ^ scale
		if g.random.IntN(2) == 0 {
			near = min(max(0, r.Low), r.High) + g.random.IntN(2*scale+1) - scale
		}
		if g.random.IntN(4) != 0 && r.Holds(int64(near)) {
			return near
		}
	}
	return r.Low + g.random.IntN(r.Count())
}
