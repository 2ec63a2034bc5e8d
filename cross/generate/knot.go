package generate

import (
	"crosslide/cross"
	"crosslide/cross/internal/propagate"
)

// nearby is how far from the solution the quick test of a knot looks.
const nearby = 6

// tieKnot looks for a rectangle whose four corners, left blank, have one solution that no deduction
// finds, and reports whether it left one blank. The puzzle is then expert however it is dug. Over many
// numbers that is far cheaper than digging until it happens.
func (d digger) tieKnot() bool {
	p, size := d.puzzle, d.puzzle.Width
	var pairs [][2]int
	for first := range size {
		for second := range first {
			pairs = append(pairs, [2]int{first, second})
		}
	}
	for _, rectangle := range d.random.Perm(len(pairs) * len(pairs)) {
		rows, columns := pairs[rectangle/len(pairs)], pairs[rectangle%len(pairs)]
		var corners [4]int
		for i := range corners {
			corners[i] = rows[i/2]*size + columns[i%2]
			p.Givens[corners[i]] = cross.Empty
		}
		if d.knotted(corners[:], nearby) && d.knotted(corners[:], 8*nearby) && d.knotted(corners[:], cross.MaxNumbers) {
			return true
		}
		if copy(p.Givens, d.solution); d.meter.Out() {
			break
		}
	}
	return false
}

// knotted reports whether the corners are a knot among the numbers within reach of their solution.
func (d digger) knotted(corners []int, reach int) bool {
	b, numbers := d.board, d.puzzle.Range
	b.Reset(d.puzzle.Givens)
	d.meter.Spent += int64(len(d.solution))
	b.Stale = 0 // the full lines hold
	for _, square := range corners {
		within := make(propagate.Set, len(b.Set(square)))
		for n := max(numbers.Low, d.solution[square]-reach); n <= min(numbers.High, d.solution[square]+reach); n++ {
			within.Add(n - numbers.Low)
		}
		b.Keep(square, within)
		for _, line := range d.puzzle.LinesThrough(square) {
			b.Stale |= 1 << line
		}
	}
	return d.propagator.Propagate(b, int(cross.Hard), d.allowance/8, nil) && !b.Finished() && d.proves()
}
