package generate

import (
	"math/bits"
	"math/rand/v2"
	"slices"

	"crosslide/cross"
	"crosslide/cross/internal/propagate"
)

// The moves that mending may take for each square: to polish a draft, and to rid it of serious faults.
const (
	polishMoves = 40
	rescueMoves = 1500
)

// draft is a full board whose signs and numbers are mended, a move at a time, until it is fit to play.
type draft struct {
	puzzle *cross.Puzzle // its givens are the solution
	taste  taste
	lossy  bool
	random *rand.Rand
	meter  *propagate.Meter

	squares       [][]int
	binary, unary []*cross.Operator
	quotas        []quota
	lines         []draftLine
	steps         []cross.Step
}

// draftLine is what a line comes to.
type draftLine struct {
	tree      *cross.Expr
	value     int64
	cost      int64
	unnoticed [cross.MaxSize]uint32 // for each slot, a bit for each rival that leaves the value as it is
}

// quota is how often an operator is used, and how often it should be at least.
type quota struct {
	op          *cross.Operator
	used, least int
}

// newDraft deals random numbers, and signs in equal shares, onto a copy of a blank puzzle.
// If extreme, most numbers lie at or near the ends of the range.
func newDraft(blank cross.Puzzle, t taste, random *rand.Rand, meter *propagate.Meter, extreme bool) *draft {
	p := &blank
	d := &draft{puzzle: p, taste: t, lossy: !lossless(p.Rules), random: random, meter: meter}
	p.Givens = cross.EmptyGrid(p.Width, p.Height)
	for square := range p.Givens {
		reach := p.Range.Count()
		if extreme && random.IntN(4) != 0 {
			reach = 1
		}
		for ; p.Givens[square] == cross.Empty || p.Duplicate(square, p.Givens) >= 0; reach = min(reach+1, p.Range.Count()) {
			inward := random.IntN(reach)
			p.Givens[square] = []int{p.Range.Low + inward, p.Range.High - inward}[random.IntN(2)]
		}
	}
	p.Lines = cross.GridLines(p.Width, p.Height)
	for line, signs := range slices.Collect(slices.Chunk(d.dealSigns(), p.Width-1)) {
		p.Lines[line].Signs = signs
		d.squares = append(d.squares, p.Squares(line))
		d.lines = append(d.lines, draftLine{tree: cross.Tree(p.Rules, signs)})
		d.work(line)
	}
	return d
}

func (d *draft) dealSigns() []cross.Sign {
	ops := d.puzzle.Rules.Operators()
	for _, i := range d.random.Perm(len(ops)) {
		if d.quotas = append(d.quotas, quota{op: ops[i]}); ops[i].Unary {
			d.unary = append(d.unary, ops[i])
		} else {
			d.binary = append(d.binary, ops[i])
		}
	}
	signs := make([]cross.Sign, 2*d.puzzle.Width*(d.puzzle.Width-1))
	for i, place := range d.random.Perm(len(signs)) {
		signs[place].Op = d.binary[i%len(d.binary)]
	}
	for i, place := range d.random.Perm(len(signs)) {
		if turn := i % max(4, len(ops)); turn < len(d.unary) {
			signs[place].Prefix = d.unary[turn]
		}
		d.count(signs[place], 1)
	}
	for i := range d.quotas {
		d.quotas[i].least = (d.quotas[i].used + 1) / 2
	}
	return signs
}

func (d *draft) count(sign cross.Sign, change int) {
	for i := range d.quotas {
		if q := &d.quotas[i]; q.op == sign.Op || q.op == sign.Prefix {
			q.used += change
		}
	}
}

// work works a line out and judges it.
func (d *draft) work(line int) {
	p, l := d.puzzle, &d.lines[line]
	var numbers [cross.MaxSize]int64
	for slot, square := range d.squares[line] {
		numbers[slot] = int64(p.Givens[square])
	}
	var err error
	d.steps, err = l.tree.AppendSteps(d.steps[:0], p.Rules, numbers[:])
	d.meter.Spent += int64(20 + 8*p.Width)
	clear(l.unnoticed[:])
	if err != nil {
		l.cost = 1000 * fatal * int64(2*p.Width-len(d.steps))
		return
	}
	l.value, l.cost = d.steps[len(d.steps)-1].Result.Num, d.taste.judge(d.steps)
	if !d.lossy || l.cost >= serious {
		return
	}
	var room [32]int
	for slot, n := range numbers[:p.Width] {
		for i, rival := range rivals(room[:0], p, int(n)) {
			if numbers[slot] = int64(rival); numbers[slot] != n && p.Range.Holds(numbers[slot]) {
				d.meter.Spent += int64(2 * p.Width)
				if value, err := l.tree.Eval(p.Rules, numbers[:]); err == nil && value.Num == l.value {
					l.unnoticed[slot] |= 1 << i
				}
			}
		}
		numbers[slot] = n
	}
}

// cost adds up the draft's faults.
func (d *draft) cost() (total int64) {
	for _, q := range d.quotas {
		if total += tooScant * int64(max(0, q.least-q.used)); q.used == 0 && q.least > 0 {
			total += d.taste.missingSign
		}
	}
	size := d.puzzle.Width
	for line := range d.lines {
		total += d.lines[line].cost
		for column := 0; d.lossy && line < size && column < size; column++ {
			total += bluntness(d.lines[line].unnoticed[column] & d.lines[size+column].unnoticed[line])
		}
	}
	return total
}

// mend keeps the random moves that do not make the draft worse, and returns its cost.
// Now and then it keeps a slightly worse one, to get out of a corner.
func (d *draft) mend() int64 {
	cost, squares := d.cost(), len(d.puzzle.Givens)
	var saved []draftLine
	for move := 0; cost > 0 && !d.meter.Out(); move++ {
		if move >= rescueMoves*squares || cost < serious && move >= polishMoves*squares {
			break
		}
		saved = append(saved[:0], d.lines...)
		d.meter.Spent += int64(squares)
		undo := d.move(d.faultyLine())
		slack := int64(0)
		if cost >= fatal && move > polishMoves*squares {
			slack = fatal * int64(bits.TrailingZeros64(d.random.Uint64()))
		}
		if after := d.cost(); after <= cost+slack {
			cost = after
		} else {
			undo()
			copy(d.lines, saved)
		}
	}
	for line, l := range d.lines {
		d.puzzle.Lines[line].Target = l.value
	}
	return cost
}

// faultyLine returns a random line, most often one with a high cost.
func (d *draft) faultyLine() int {
	worst := d.random.IntN(len(d.lines))
	for range d.random.IntN(len(d.lines)) {
		if line := d.random.IntN(len(d.lines)); d.lines[line].cost > d.lines[worst].cost {
			worst = line
		}
	}
	return worst
}

// move makes a random change to a line, and returns what takes back its signs and numbers. It
// prefers to change signs, which leaves the numbers evenly spread.
func (d *draft) move(line int) (undo func()) {
	if len(d.quotas) == 1 || d.random.IntN(4) == 0 {
		return d.changeNumber(d.squares[line][d.random.IntN(d.puzzle.Width)])
	}
	old := d.puzzle.Lines[line].Signs
	signs := slices.Clone(old)
	sign, other := &signs[d.random.IntN(len(signs))], &signs[d.random.IntN(len(signs))]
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

// changeNumber gives a square another number, which under distinct it may trade for.
func (d *draft) changeNumber(square int) (undo func()) {
	p, g := d.puzzle, d.puzzle.Givens
	old := g[square]
	g[square] = d.nextNumber(old)
	twin := p.Duplicate(square, g)
	if twin >= 0 {
		g[twin] = old
		d.workThrough(twin)
	}
	d.workThrough(square)
	return func() {
		if twin >= 0 {
			g[twin] = g[square]
		}
		g[square] = old
	}
}

func (d *draft) workThrough(square int) {
	for _, line := range d.puzzle.LinesThrough(square) {
		d.work(line)
	}
}

// nextNumber returns any number of the range or, in a wide one, often a small one, which divides
// and multiplies best, or one that differs from the old in one bit.
func (d *draft) nextNumber(old int) int {
	r := d.puzzle.Range
	if scale := 1 << d.random.IntN(bits.Len(uint(r.Count()))); r.Count() > 16 {
		near := old ^ scale
		if d.random.IntN(2) == 0 {
			near = min(max(0, r.Low), r.High) + d.random.IntN(2*scale+1) - scale
		}
		if d.random.IntN(4) != 0 && r.Holds(int64(near)) {
			return near
		}
	}
	return r.Low + d.random.IntN(r.Count())
}
