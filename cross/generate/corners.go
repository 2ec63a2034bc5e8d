package generate

import (
	"crosslide/cross"
	"crosslide/cross/internal/propagate"
)

// nearby is how far from the solution the first, quick test of four corners looks.
const nearby = 6

// blankHardCorners looks for a rectangle on a full grid whose four corners, left blank, have one
// solution that propagation cannot find and hints can explain. It leaves them blank and reports
// whether there was one. The puzzle is then expert however it is dug. Over many numbers, that is far
// cheaper than digging until it happens by chance.
func (d *digger) blankHardCorners() bool {
	p := d.puzzle
	rowPairs := pairsBelow(p.Height)
	columnPairs := pairsBelow(p.Width)
	for _, rectangle := range d.random.Perm(len(rowPairs) * len(columnPairs)) {
		rows := rowPairs[rectangle/len(columnPairs)]
		columns := columnPairs[rectangle%len(columnPairs)]
		corners := make([]int, 4)
		for i := range corners {
			corners[i] = rows[i/2]*p.Width + columns[i%2]
			p.Givens[corners[i]] = cross.Empty
		}
		// Most rectangles fail among the nearby numbers already, which is quick to see.
		if d.needSearch(corners, nearby) && d.needSearch(corners, 8*nearby) && d.needSearch(corners, cross.MaxNumbers) && d.hintsFinish() {
			d.hardSteps++
			return true
		}
		copy(p.Givens, d.solution)
		if d.meter.Out() {
			break
		}
	}
	return false
}

// pairsBelow lists every pair of different numbers from 0 to n-1.
func pairsBelow(n int) [][2]int {
	var pairs [][2]int
	for first := range n {
		for second := range first {
			pairs = append(pairs, [2]int{first, second})
		}
	}
	return pairs
}

// needSearch reports whether the blank corners have one solution that propagation does not find,
// counting only the candidates within reach of that solution.
func (d *digger) needSearch(corners []int, reach int) bool {
	b := d.board
	numbers := d.puzzle.Range
	b.Reset(d.puzzle.Givens)
	d.meter.Spent += int64(len(d.solution))
	b.Stale = 0 // the full lines are known to be true
	for _, square := range corners {
		near := make(propagate.Set, len(b.Set(square)))
		for n := max(numbers.Low, d.solution[square]-reach); n <= min(numbers.High, d.solution[square]+reach); n++ {
			near.Add(n - numbers.Low)
		}
		b.Keep(square, near)
		b.Stale |= b.LinesThrough(square)
	}
	return d.propagator.Propagate(b, int(cross.Hard), d.lineWork/8, nil) && !b.Finished() && d.hasOneSolution()
}
