package oracle

import (
	"math/rand/v2"
	"slices"

	"crosslide/cross"
	"crosslide/cross/programmer"
)

// RandomShape is Random for every shape of board. The seed also chooses a rectangle, which lines are
// missing or end in a square, which squares are absent, a bank and bounds on the steps.
func RandomShape(seed uint64) (*cross.Puzzle, cross.Grid) {
	random := rand.New(rand.NewPCG(seed, 1))
	for {
		p := randomLayout(random)
		if fillLines(p, random, 40) {
			solution := slices.Clone(p.Givens)
			blankSome(p, random)
			return p, solution
		}
	}
}

// randomLayout returns a puzzle with its rules, range and lines, but no signs or numbers yet.
func randomLayout(random *rand.Rand) *cross.Puzzle {
	p := &cross.Puzzle{Width: 2 + random.IntN(3), Height: 2 + random.IntN(3), Distinct: random.IntN(5) == 0}
	p.Range.Low = []int{1, 1, 0, -2}[random.IntN(4)]
	p.Range.High = p.Range.Low + 2 + random.IntN(6)
	if p.Distinct {
		p.Range.High = p.Range.Low + p.Width*p.Height - 1
	}
	rules := programmer.Rules{Java: random.IntN(2) == 0}
	rules.Chosen = []*cross.Operator{cross.Plus, cross.Minus, cross.Times, cross.Divide}
	if random.IntN(3) == 0 {
		rules.Chosen = programmer.All()
		rules.Mod = []int{0, 5, 8}[random.IntN(3)]
	}
	rules.Bounds = []*cross.Bounds{nil, nil, {Low: 0, High: cross.NoTop}, {Low: 1, High: 20}}[random.IntN(4)]
	p.Rules = rules
	p.Givens = slices.Repeat(cross.Grid{cross.Absent}, p.Width*p.Height)
	p.Givens[0] = cross.Empty // perhaps on no line
	for _, l := range cross.GridLines(p.Width, p.Height) {
		if random.IntN(4) == 0 {
			continue
		}
		if len(l.Squares) > 2 && random.IntN(2) == 0 {
			l.Signs = l.Signs[1:]
		}
		p.Lines = append(p.Lines, l)
		for _, square := range l.Squares {
			p.Givens[square] = cross.Empty
		}
	}
	return p
}

// blankSome empties some squares, and may put their numbers in a bank or leave a given outside the range.
func blankSome(p *cross.Puzzle, random *rand.Rand) {
	var taken []int
	wanted := 1 + random.IntN(6)
	for _, square := range random.Perm(len(p.Givens)) {
		if p.Givens[square] != cross.Absent && len(taken) < wanted {
			taken = append(taken, p.Givens[square])
			p.Givens[square] = cross.Empty
		}
	}
	switch random.IntN(5) {
	case 0, 1:
		p.SetBank(taken)
	case 2:
		spare := p.Range.Low + random.IntN(p.Range.Count())
		p.SetBank(append(taken, spare))
	case 3:
		p.Range.High = slices.Max(taken)
	}
}
