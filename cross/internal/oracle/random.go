package oracle

import (
	"math"
	"math/rand/v2"
	"slices"

	"crosslide/cross"
	"crosslide/cross/programmer"
)

// Random returns a puzzle small enough for brute force, and a solution. The seed chooses its size,
// range, signs, order, modulus, distinct and givens. It may have other solutions.
func Random(seed uint64) (*cross.Puzzle, cross.Grid) {
	random := rand.New(rand.NewPCG(seed, 0))
	size := 2 + random.IntN(3)
	p := &cross.Puzzle{Width: size, Height: size, Distinct: random.IntN(3) == 0}
	squares := size * size
	count := 2 + random.IntN(9)
	if size == 2 && random.IntN(2) == 0 {
		count = 60 + random.IntN(20)
	}
	if p.Distinct {
		count = max(count, squares+random.IntN(2))
	}
	p.Range.Low = []int{1, 1, 0, -3, 5, -count}[random.IntN(6)]
	p.Range.High = p.Range.Low + count - 1
	rules := programmer.Rules{Java: random.IntN(2) == 0, Classic: cross.Classic{Chosen: []*cross.Operator{cross.Plus, cross.Minus, cross.Times, cross.Divide}}}
	if random.IntN(3) != 0 {
		rules.Chosen = append(slices.DeleteFunc(programmer.All()[1:], func(*cross.Operator) bool { return random.IntN(2) == 0 }), cross.Plus)
		rules.Mod = []int{0, 0, 0, 2, 7, 12, 16, 100}[random.IntN(8)]
	}
	p.Rules = rules
	solution := Fill(p, random)
	for _, square := range random.Perm(squares)[:1+random.IntN(min(squares, 11))] {
		p.Givens[square] = cross.Empty
	}
	return p, solution
}

// Fill gives a puzzle that has its size, range and rules a random solution, which it returns, with
// every number given and random signs that lead to whole targets. The rules must have + or -.
func Fill(p *cross.Puzzle, random *rand.Rand) cross.Grid {
	p.Lines = cross.GridLines(p.Width, p.Height)
	p.Givens = cross.EmptyGrid(p.Width, p.Height)
	fillLines(p, random, math.MaxInt)
	return slices.Clone(p.Givens)
}

// fillLines deals numbers to the squares, and tries so many random signs on each line to make it true.
// It reports whether it found them.
func fillLines(p *cross.Puzzle, random *rand.Rand, tries int) bool {
	deck := random.Perm(p.Range.Count())
	for square, n := range p.Givens {
		switch {
		case n == cross.Absent:
		case p.Distinct:
			p.Givens[square] = p.Range.Low + deck[square]
		default:
			p.Givens[square] = p.Range.Low + deck[random.IntN(len(deck))]
		}
	}
	for line := range p.Lines {
		for tried := 1; !trySigns(p, line, random); tried++ {
			if tried == tries {
				return false
			}
		}
	}
	return true
}

// trySigns gives a line random signs, and the target that they lead to. It reports whether the line is then true.
func trySigns(p *cross.Puzzle, line int, random *rand.Rand) bool {
	l := &p.Lines[line]
	for i := range l.Signs {
		l.Signs[i] = randomSign(p.Rules, random)
	}
	numbers := numbersOn(*l, p.Givens)
	value, _ := evaluate(p.Rules, nil, l.Signs, numbers)
	if _, endsInSquare := l.Result(); !endsInSquare {
		l.Target = value.Top
	}
	// Printed puzzles keep their targets small, which makes them harder to search.
	largest := int64(max(1000, p.Width*max(p.Range.High, -p.Range.Low)))
	return reaches(p, line, numbers) && max(l.Target, -l.Target) <= largest
}

func randomSign(r cross.Rules, random *rand.Rand) cross.Sign {
	ops := r.Operators()
	var sign cross.Sign
	for {
		sign.Op = ops[random.IntN(len(ops))]
		if !sign.Op.Unary {
			return sign
		}
		sign.Prefix = sign.Op
	}
}
