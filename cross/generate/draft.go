package generate

import (
	"crosslide/cross"
)

// draft is a full grid whose signs and numbers are improved by local search until it is good to play.
// Its targets are whatever its lines come to, so it is always true.
type draft struct {
	*generator
	puzzle    *cross.Puzzle // its givens are the solution
	standards standards
	// unbounded is the puzzle's rules without within. A draft may break that rule on its way, at a cost.
	unbounded cross.Rules
	hides     bool // see canHideNumbers

	binary, unary []*cross.Operator
	quotas        []quota
	lines         []draftLine
	steps         []cross.Step // a buffer
}

// draftLine is what a line comes to.
type draftLine struct {
	tree   *cross.Expr
	value  int64
	cost   int64
	rivals [cross.MaxSize]uint32 // for each square, a bit for each rival number that leaves the value as it is
}

// quota is how often an operator is used, and how often it should be at least.
type quota struct {
	op          *cross.Operator
	used, least int
}

// draftGrid returns a full grid and the cost of its faults. If extreme, most numbers lie at or near
// the ends of the range.
func (g *generator) draftGrid(extreme bool) (*cross.Puzzle, int64) {
	p := new(g.blank)
	p.Lines = cross.GridLines(p.Width, p.Height)
	p.Givens = cross.EmptyGrid(p.Width, p.Height)
	withoutBounds := g.options
	withoutBounds.Within = nil
	d := &draft{generator: g, puzzle: p, standards: g.standards(), unbounded: withoutBounds.Rules(), hides: canHideNumbers(p.Rules)}
	d.dealNumbers(extreme)
	d.dealSigns()
	if p.Rules.Within() != nil {
		d.redealWithinBounds()
	}
	for line, l := range p.Lines {
		d.lines = append(d.lines, draftLine{tree: cross.Tree(p.Rules, l.Signs)})
		d.work(line)
	}
	cost := d.improve()
	for line, l := range d.lines {
		p.Lines[line].Target = l.value
	}
	return p, cost
}

func (d *draft) dealNumbers(extreme bool) {
	p := d.puzzle
	for square := range p.Givens {
		reach := p.Range.Count() // how far from either end the number may lie
		if extreme && d.random.IntN(4) != 0 {
			reach = 1
		}
		for p.Givens[square] == cross.Empty || p.Duplicate(square, p.Givens) >= 0 {
			inward := d.random.IntN(reach)
			p.Givens[square] = []int{p.Range.Low + inward, p.Range.High - inward}[d.random.IntN(2)]
			reach = min(reach+1, p.Range.Count())
		}
	}
}

// dealSigns spreads the operators over the lines in equal shares.
func (d *draft) dealSigns() {
	ops := d.operators
	for _, i := range d.random.Perm(len(ops)) {
		d.quotas = append(d.quotas, quota{op: ops[i]})
		if ops[i].Unary {
			d.unary = append(d.unary, ops[i])
		} else {
			d.binary = append(d.binary, ops[i])
		}
	}
	var signs []*cross.Sign
	for _, l := range d.puzzle.Lines {
		for i := range l.Signs {
			signs = append(signs, &l.Signs[i])
		}
	}
	for i, place := range d.random.Perm(len(signs)) {
		signs[place].Op = d.binary[i%len(d.binary)]
	}
	for i, place := range d.random.Perm(len(signs)) {
		turn := i % max(4, len(ops))
		if turn < len(d.unary) {
			signs[place].Prefix = d.unary[turn]
		}
		d.count(*signs[place], 1)
	}
	for i := range d.quotas {
		d.quotas[i].least = (d.quotas[i].used + 1) / 2
	}
}

// count adds change to the uses of a sign's operators.
func (d *draft) count(sign cross.Sign, change int) {
	for i := range d.quotas {
		q := &d.quotas[i]
		if q.op == sign.Op || q.op == sign.Prefix {
			q.used += change
		}
	}
}

// work works a line out and records its value and its faults.
func (d *draft) work(line int) {
	l := &d.lines[line]
	squares := d.puzzle.Squares(line)
	var room [cross.MaxSize]int64
	numbers := room[:len(squares)]
	for slot, square := range squares {
		numbers[slot] = int64(d.puzzle.Givens[square])
	}
	d.steps = d.steps[:0]
	value, err := l.tree.EvalSteps(d.unbounded, numbers, &d.steps)
	d.meter.Spent += int64(20 + 8*len(squares))
	clear(l.rivals[:])
	if err != nil {
		// The earlier the line fails, the more it costs.
		l.cost = 1000 * fatal * int64(2*len(squares)-len(d.steps))
		return
	}
	l.value = value.Num
	l.cost = d.standards.cost(d.steps)
	if d.hides && l.cost < serious {
		d.findRivals(l, numbers)
	}
}

// findRivals notes which other numbers each square could hold without changing the line's value.
func (d *draft) findRivals(l *draftLine, numbers []int64) {
	var room [32]int
	for slot, n := range numbers {
		for i, rival := range appendRivals(room[:0], d.puzzle, int(n)) {
			if int64(rival) == n || !d.puzzle.Range.Holds(int64(rival)) {
				continue
			}
			d.meter.Spent += int64(2 * len(numbers))
			numbers[slot] = int64(rival)
			value, err := l.tree.Eval(d.puzzle.Rules, numbers)
			if err == nil && value.Num == l.value {
				l.rivals[slot] |= 1 << i
			}
		}
		numbers[slot] = n
	}
}

// cost adds up the draft's faults.
func (d *draft) cost() int64 {
	var total int64
	for _, q := range d.quotas {
		total += rareSignCost * int64(max(0, q.least-q.used))
		if q.used == 0 && q.least > 0 {
			total += d.standards.missingSign
		}
	}
	for line := range d.lines {
		total += d.lines[line].cost
	}
	if !d.hides {
		return total
	}
	rows, columns := d.lines[:d.puzzle.Height], d.lines[d.puzzle.Height:]
	for row := range rows {
		for column := range columns {
			total += ambiguity(rows[row].rivals[column] & columns[column].rivals[row])
		}
	}
	return total
}
