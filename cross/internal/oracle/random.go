package oracle

import (
	"math/big"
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
	p.Givens = nil
	p.Lines = cross.GridLines(p.Width, p.Height)
	deck := random.Perm(p.Range.Count())
	for square := range p.Width * p.Height {
		if !p.Distinct {
			square = random.IntN(len(deck))
		}
		p.Givens = append(p.Givens, p.Range.Low+deck[square])
	}
	// Printed puzzles keep their targets small, which makes them harder to search.
	largest := big.NewInt(int64(max(1000, p.Width*max(p.Range.High, -p.Range.Low))))
	for line := range p.Lines {
		numbers := numbersOn(p.Lines[line], p.Givens)
		p.Lines[line].Signs = nil
		for l := &p.Lines[line]; l.Signs == nil; {
			for range len(numbers) - 1 {
				l.Signs = append(l.Signs, randomSign(p.Rules, random))
			}
			value := Value(p, line, numbers)
			if value != nil && value.IsInt() && value.Num().CmpAbs(largest) <= 0 {
				l.Target = value.Num().Int64()
			} else {
				l.Signs = nil
			}
		}
	}
	return slices.Clone(p.Givens)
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
