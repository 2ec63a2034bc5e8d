// Package propagate is constraint propagation for Cross Numbers: it strikes out the candidates that
// a line cannot use. Solving, grading and generating all rest on it.
//
// A Board holds the candidates of every square. A Propagator takes one line of a board, finds every
// way of finishing it (Trace), notes which candidates those ways use (MarkUsed) and strikes out the
// rest (Narrow). That makes the crossing lines stale, and Propagate repeats it until no line is. A
// Meter counts the work, so that a budget ends at the same point on every machine.
package propagate

import (
	"math"
	"slices"

	"crosslide/cross"
)

// maxWords is the length of the longest Set.
const maxWords = (cross.MaxNumbers + 63) / 64

// Board holds the candidates of every square, each as an index into the puzzle's Numbers. A square
// is settled when it has one candidate, and open while it has more. Under distinct or with a bank,
// the board itself strikes a number out everywhere once it is used up.
//
// Absent squares, and givens that are not drawn from the puzzle's Numbers, are fixed: they count as
// settled, but their Set is empty.
type Board struct {
	Puzzle *cross.Puzzle
	Stale  uint64 // a bit for each line whose candidates changed since it was last analyzed
	Broken bool   // some square has no candidate, or some line no way of finishing

	*layout
	bits   []uint64
	counts []int16
}

// layout is what the copies of a board share.
type layout struct {
	numbers []int    // the number that each index stands for
	stock   []int16  // how often each index may be used; nil if there is no limit
	words   int      // the length of a Set
	lines   []uint64 // a bit for each line through each square
}

func newLayout(p *cross.Puzzle) *layout {
	l := &layout{numbers: p.Numbers(), lines: make([]uint64, len(p.Givens))}
	l.words = (len(l.numbers) + 63) / 64
	for line := range p.Lines {
		for _, square := range p.Squares(line) {
			l.lines[square] |= 1 << line
		}
	}
	switch {
	case p.Bank != nil:
		l.stock = make([]int16, len(l.numbers))
		for _, n := range p.Bank {
			index := l.Index(n)
			taken := p.Distinct && (l.stock[index] > 0 || slices.Contains(p.Givens, n))
			if !taken {
				l.stock[index]++
			}
		}
	case p.Distinct:
		l.stock = slices.Repeat([]int16{1}, len(l.numbers))
	}
	return l
}

// Index returns the index that stands for a number, or -1 if no blank may hold it.
func (l *layout) Index(number int) int {
	// In a range the index is the distance from the low end, which spares the search.
	guess := number - l.numbers[0]
	if guess >= 0 && guess < len(l.numbers) && l.numbers[guess] == number {
		return guess
	}
	index, found := slices.BinarySearch(l.numbers, number)
	if !found {
		return -1
	}
	return index
}

// LinesThrough returns a bit for each line that a square is part of.
func (l *layout) LinesThrough(square int) uint64 { return l.lines[square] }

// NewBoard returns the candidates of a grid, with every line stale.
func NewBoard(p *cross.Puzzle, g cross.Grid) *Board {
	l := newLayout(p)
	b := &Board{Puzzle: p, layout: l, bits: make([]uint64, len(g)*l.words), counts: make([]int16, len(g))}
	b.Reset(g)
	return b
}

// isFixed reports whether a square takes no part in sharing out the puzzle's Numbers.
func (b *Board) isFixed(square int) bool {
	given := b.Puzzle.Givens[square]
	return given != cross.Empty && (b.Puzzle.Bank != nil || !b.Puzzle.Range.Holds(int64(given)))
}

// spareNumbers returns how many numbers a solution leaves unused. It is negative if there are too few.
func (b *Board) spareNumbers() int {
	if b.stock == nil {
		return math.MaxInt
	}
	spare := 0
	for _, count := range b.stock {
		spare += int(count)
	}
	for square := range b.counts {
		if !b.isFixed(square) {
			spare--
		}
	}
	return spare
}

// Reset starts again from a grid.
func (b *Board) Reset(g cross.Grid) {
	p := b.Puzzle
	b.Stale = 1<<len(p.Lines) - 1
	b.Broken = b.spareNumbers() < 0
	clear(b.bits)
	var room [maxWords]uint64
	free := Set(room[:b.words])
	for w := range free {
		free[w] = ^uint64(0) >> max(0, 64*(w+1)-len(b.numbers))
	}
	stock := slices.Clone(b.stock)
	for square, n := range g {
		if n != cross.Empty && !b.place(square, g, stock) {
			b.Broken = true
			return
		}
	}
	count := len(b.numbers)
	for index, left := range stock {
		if left == 0 {
			free.Remove(index)
			count--
		}
	}
	last := -1
	for square, n := range g {
		if n == cross.Empty {
			copy(b.Set(square), free)
			b.counts[square] = int16(count)
			last = square
		}
	}
	if last >= 0 {
		b.narrowed(last, count) // in case one number is left, or none
	}
}

// place settles a square on its number in g and takes that from the stock. It reports false if it cannot.
func (b *Board) place(square int, g cross.Grid, stock []int16) bool {
	b.counts[square] = 1
	if b.isFixed(square) {
		return b.Puzzle.Duplicate(square, g) < 0
	}
	index := b.Index(g[square])
	if index < 0 || stock != nil && stock[index] == 0 {
		return false
	}
	b.Set(square).Add(index)
	if stock != nil {
		stock[index]--
	}
	return true
}

// Clone returns a board that can change on its own.
func (b *Board) Clone() *Board {
	clone := *b
	clone.bits = slices.Clone(b.bits)
	clone.counts = slices.Clone(b.counts)
	return &clone
}

// CopyFrom makes b equal to another board of the same puzzle.
func (b *Board) CopyFrom(other *Board) {
	b.Stale = other.Stale
	b.Broken = other.Broken
	copy(b.bits, other.bits)
	copy(b.counts, other.counts)
}

// Set returns a square's candidates. The caller must not change them.
func (b *Board) Set(square int) Set { return b.bits[square*b.words : (square+1)*b.words] }

// Count returns how many candidates a square has.
func (b *Board) Count(square int) int { return int(b.counts[square]) }

// Value returns the number in a settled square.
func (b *Board) Value(square int) int {
	index := b.Set(square).First()
	if index < 0 {
		return b.Puzzle.Givens[square]
	}
	return b.numbers[index]
}

// Grid returns the settled squares' numbers.
func (b *Board) Grid() cross.Grid {
	g := cross.EmptyGrid(b.Puzzle.Width, b.Puzzle.Height)
	for square, count := range b.counts {
		if count == 1 {
			g[square] = b.Value(square)
		}
	}
	return g
}

// Finished reports whether every square is settled.
func (b *Board) Finished() bool {
	return !b.Broken && !slices.ContainsFunc(b.counts, func(count int16) bool { return count != 1 })
}

// Open returns how many squares of a line are open, and how many fillings their candidates allow.
func (b *Board) Open(line int) (open int, fillings float64) {
	fillings = 1
	for _, square := range b.Puzzle.Squares(line) {
		count := b.counts[square]
		if count > 1 {
			open++
			fillings *= float64(count)
		}
	}
	return open, fillings
}

// countOpen is Open without the fillings, which makes it much quicker.
func (b *Board) countOpen(line int) int {
	open := 0
	for _, square := range b.Puzzle.Squares(line) {
		if b.counts[square] > 1 {
			open++
		}
	}
	return open
}
