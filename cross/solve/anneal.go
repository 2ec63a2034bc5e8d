package solve

import (
	"math/bits"
	"slices"

	"crosslide/cross"
	"crosslide/cross/internal/propagate"
)

// annealer mends a random filling a square at a time. That finds solutions of boards that are mostly
// sums over many numbers, where no line strikes anything until it is too late.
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
	a := annealer{searcher: s, board: b, grid: b.Grid(), holder: slices.Repeat([]int{-1}, s.width)}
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
		if s.meter.Spent += int64(p.Width); len(missing) == 0 || s.meter.Out() {
			return
		}
		s.tick()
		line := missing[s.random.IntN(len(missing))]
		square, step := b.Squares(line)[s.random.IntN(len(b.Squares(line)))], a.misses[line]
		if step >= int64(s.width) || s.random.IntN(2) == 0 {
			step = 1 + s.random.Int64N(1<<s.random.IntN(bits.Len(uint(s.width))))
		}
		number := a.grid[square] + int(step)*(2*s.random.IntN(2)-1)
		a.try(square, number, int64(heat*bits.TrailingZeros64(s.random.Uint64())))
	}
}

// fill puts random numbers in the open squares.
func (a *annealer) fill() {
	p := a.board.Puzzle
	deck := slices.DeleteFunc(a.random.Perm(a.width), func(index int) bool { return slices.Contains(a.grid, p.Range.Low+index) })
	for square, n := range a.grid {
		switch {
		case n != cross.Empty:
		case p.Distinct:
			a.grid[square], a.holder[deck[0]], deck = p.Range.Low+deck[0], square, deck[1:]
		default:
			a.grid[square] = a.board.Numbers(square)[a.random.IntN(a.board.Count(square))]
		}
	}
}

// try puts a candidate in a square, trading with its holder, unless that adds more to the misses
// than the slack, which counts eighths.
func (a *annealer) try(square, number int, slack int64) {
	p := a.board.Puzzle
	if !p.Range.Holds(int64(number)) || !a.board.Set(square).Has(number-p.Range.Low) {
		return
	}
	old, other := a.grid[square], a.holder[number-p.Range.Low]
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
	if a.grid[square] = number; other >= 0 {
		a.grid[other] = otherNumber
	}
	if p := a.board.Puzzle; p.Distinct {
		a.holder[number-p.Range.Low], a.holder[otherNumber-p.Range.Low] = square, other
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
