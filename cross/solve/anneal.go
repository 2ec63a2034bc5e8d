package solve

import (
	"math/bits"
	"slices"

	"crosslide/cross"
	"crosslide/cross/internal/propagate"
)

// annealer is simulated annealing: it changes a random filling one square at a time, towards one in
// which no line misses. That finds solutions of boards that are mostly sums over many numbers, where
// propagation strikes out nothing until nearly every square has been guessed.
type annealer struct {
	*searcher
	board  *propagate.Board
	trees  []*cross.Expr
	grid   cross.Grid
	holder []int   // under distinct, the square that holds each index, or -1
	misses []int64 // by how much each line misses its target
}

// anneal makes so many moves on a board, and records the solution if it comes upon one.
// The more heat, the more often it accepts a move for the worse.
func (s *searcher) anneal(b *propagate.Board, moves, heat int) {
	p := b.Puzzle
	a := annealer{searcher: s, board: b, grid: b.Grid(), holder: slices.Repeat([]int{-1}, s.indexes)}
	a.fill()
	for line := range p.Lines {
		a.trees = append(a.trees, cross.Tree(p.Rules, p.Lines[line].Signs))
		a.misses = append(a.misses, a.miss(line))
	}
	var missing []int
	for range moves {
		missing = missing[:0]
		for line, miss := range a.misses {
			if miss != 0 {
				missing = append(missing, line)
			}
		}
		if len(missing) == 0 {
			s.finds = append(s.finds, find{a.grid, s.meter.Spent})
		}
		s.meter.Spent += int64(p.Width)
		if len(missing) == 0 || s.meter.Out() {
			return
		}
		s.onGuess()
		line := missing[s.random.IntN(len(missing))]
		squares := b.Squares(line)
		square := squares[s.random.IntN(len(squares))]
		// In a sum, changing a square by just the miss makes the line true. Other steps are of random size.
		step := a.misses[line]
		if step >= int64(s.indexes) || s.random.IntN(2) == 0 {
			step = 1 + s.random.Int64N(1<<s.random.IntN(bits.Len(uint(s.indexes))))
		}
		number := a.grid[square] + int(step)*(2*s.random.IntN(2)-1)
		a.try(square, number, int64(heat*bits.TrailingZeros64(s.random.Uint64())))
	}
}

// fill puts random numbers in the open squares.
func (a *annealer) fill() {
	p := a.board.Puzzle
	deck := slices.DeleteFunc(a.random.Perm(a.indexes), func(index int) bool { return slices.Contains(a.grid, p.Range.Low+index) })
	for square, n := range a.grid {
		switch {
		case n != cross.Empty:
		case p.Distinct:
			a.grid[square] = p.Range.Low + deck[0]
			a.holder[deck[0]] = square
			deck = deck[1:]
		default:
			a.grid[square] = a.board.Numbers(square)[a.random.IntN(a.board.Count(square))]
		}
	}
}

// try puts a number in a square, and under distinct swaps with the square that holds it. It takes the
// move back if the lines then miss by more than before plus the slack, which is counted in eighths.
func (a *annealer) try(square, number int, slack int64) {
	p := a.board.Puzzle
	if !p.Range.Holds(int64(number)) || !a.board.Set(square).Has(number-p.Range.Low) {
		return
	}
	old := a.grid[square]
	other := a.holder[number-p.Range.Low]
	changed := a.board.LinesThrough(square)
	if other >= 0 {
		changed |= a.board.LinesThrough(other)
	}
	a.put(square, number, other, old)
	var misses [cross.MaxLines]int64
	copy(misses[:], a.misses)
	for ; changed != 0; changed &= changed - 1 {
		line := bits.TrailingZeros64(changed)
		misses[line] = a.miss(line)
		slack -= 8 * (misses[line] - a.misses[line])
	}
	if slack < 0 {
		a.put(square, old, other, number)
	} else {
		copy(a.misses, misses[:])
	}
}

// put fills a square, and the other one unless that is -1.
func (a *annealer) put(square, number, other, otherNumber int) {
	a.grid[square] = number
	if other >= 0 {
		a.grid[other] = otherNumber
	}
	p := a.board.Puzzle
	if p.Distinct {
		a.holder[number-p.Range.Low] = square
		a.holder[otherNumber-p.Range.Low] = other
	}
}

// miss returns about how far a line is from its target, and 0 only if it reaches it.
func (a *annealer) miss(line int) int64 {
	const far = 1 << 40
	p := a.board.Puzzle
	var numbers [cross.MaxSize]int64
	for slot, square := range a.board.Squares(line) {
		numbers[slot] = int64(a.grid[square])
	}
	a.meter.Spent += int64(2 * len(p.Squares(line)))
	value, err := a.trees[line].Eval(p.Rules, numbers[:])
	if err == nil {
		goal, _ := p.Goal(line, a.grid)
		value, err = cross.Minus.Apply(value, cross.Whole(goal))
	}
	if err != nil {
		return far
	}
	return min(max(value.Num, -value.Num), far)
}
