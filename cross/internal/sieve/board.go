// Package sieve strikes out the candidates that a line cannot use. It is the one deduction beneath
// solving, grading, hints and generating.
package sieve

import (
	"math/bits"
	"slices"

	"crosslide/cross"
)

// Board holds the candidates of every square. Under distinct it strikes a settled number out elsewhere.
type Board struct {
	Puzzle *cross.Puzzle
	Stale  uint32 // a bit for each line whose candidates changed since it was last sifted
	Broken bool   // some square has no candidate, or some line no way of finishing

	*layout
	bits   []uint64
	counts []int16
}

// layout is what the copies of a board share.
type layout struct {
	words   int
	squares [][]int  // of each line
	lines   []uint32 // through each square
}

func wordsFor(p *cross.Puzzle) int { return (p.Range.Count() + 63) / 64 }

// NewBoard returns the candidates of a grid, with every line stale.
func NewBoard(p *cross.Puzzle, g cross.Grid) *Board {
	l := &layout{words: wordsFor(p), lines: make([]uint32, len(g))}
	l.squares = make([][]int, len(p.Lines))
	for line := range p.Lines {
		l.squares[line] = p.Squares(line)
		for _, square := range l.squares[line] {
			l.lines[square] |= 1 << line
		}
	}
	b := &Board{Puzzle: p, layout: l, bits: make([]uint64, len(g)*l.words), counts: make([]int16, len(g))}
	b.Reset(g)
	return b
}

// Reset starts again from a grid.
func (b *Board) Reset(g cross.Grid) {
	p := b.Puzzle
	b.Stale, b.Broken = 1<<len(p.Lines)-1, p.Distinct && p.Range.Count() < len(g)
	var room [(cross.MaxNumbers + 63) / 64]uint64
	free, count := Set(room[:b.words]), p.Range.Count()
	for w := range free {
		free[w] = ^uint64(0) >> max(0, 64*(w+1)-count)
	}
	clear(b.bits)
	for square, n := range g {
		if n == cross.Empty {
			continue
		}
		if !p.Range.Holds(int64(n)) || !free.Has(n-p.Range.Low) {
			b.Broken = true
			return
		}
		b.Set(square).Add(n - p.Range.Low)
		b.counts[square] = 1
		if p.Distinct {
			free.Remove(n - p.Range.Low)
			count--
		}
	}
	last := -1
	for square, n := range g {
		if n == cross.Empty {
			copy(b.Set(square), free)
			b.counts[square], last = int16(count), square
		}
	}
	if last >= 0 {
		b.narrowed(last, count)
	}
}

// Clone returns a board that can change on its own.
func (b *Board) Clone() *Board {
	clone := *b
	clone.bits, clone.counts = slices.Clone(b.bits), slices.Clone(b.counts)
	return &clone
}

// CopyFrom makes b equal to another board of the same puzzle.
func (b *Board) CopyFrom(other *Board) {
	b.Stale, b.Broken = other.Stale, other.Broken
	copy(b.bits, other.bits)
	copy(b.counts, other.counts)
}

// Squares lists the squares of a line. The caller must not change the list.
func (b *Board) Squares(line int) []int { return b.squares[line] }

// Set returns a square's candidates. The caller must not change them.
func (b *Board) Set(square int) Set { return b.bits[square*b.words : (square+1)*b.words] }

// Count returns how many candidates a square has.
func (b *Board) Count(square int) int { return int(b.counts[square]) }

// Numbers lists a square's candidates.
func (b *Board) Numbers(square int) []int { return b.Set(square).Numbers(b.Puzzle.Range) }

// Grid returns the settled squares' numbers.
func (b *Board) Grid() cross.Grid {
	g := cross.EmptyGrid(b.Puzzle.Size)
	for square, count := range b.counts {
		if count == 1 {
			g[square] = b.Puzzle.Range.Low + b.Set(square).First()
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
	for _, square := range b.squares[line] {
		if count := b.counts[square]; count > 1 {
			open++
			fillings *= float64(count)
		}
	}
	return open, fillings
}

// Keep strikes out a square's candidates that are not in a set.
func (b *Board) Keep(square int, keep Set) {
	set, count := b.Set(square), 0
	for w := range set {
		set[w] &= keep[w]
		count += bits.OnesCount64(set[w])
	}
	if count != b.Count(square) {
		b.narrowed(square, count)
	}
}

// Settle strikes out all of a square's candidates but one.
func (b *Board) Settle(square, index int) {
	var keep [(cross.MaxNumbers + 63) / 64]uint64
	Set(keep[:]).Add(index)
	b.Keep(square, keep[:])
}

// Strike strikes out one candidate.
func (b *Board) Strike(square, index int) {
	if set := b.Set(square); set.Has(index) {
		set.Remove(index)
		b.narrowed(square, b.Count(square)-1)
	}
}

func (b *Board) narrowed(square, count int) {
	b.counts[square] = int16(count)
	b.Stale |= b.lines[square]
	b.Broken = b.Broken || count == 0
	if count != 1 || !b.Puzzle.Distinct || b.Broken {
		return
	}
	index := b.Set(square).First()
	word, bit := index>>6, uint64(1)<<(index&63)
	for other := range b.counts {
		if b.bits[other*b.words+word]&bit != 0 && other != square {
			b.Strike(other, index)
		}
	}
}
