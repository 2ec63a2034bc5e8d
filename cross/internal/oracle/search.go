package oracle

import (
	"slices"

	"crosslide/cross"
)

func count(numbers []int, wanted int) (times int) {
	for _, n := range numbers {
		if n == wanted {
			times++
		}
	}
	return times
}

// supply returns how many blanks may hold a number, leaving distinct aside.
func supply(p *cross.Puzzle, n int) int {
	switch {
	case p.Bank != nil:
		return count(p.Bank, n)
	case n < p.Range.Low || n > p.Range.High:
		return 0
	}
	return len(p.Givens)
}

func numbersOn(l cross.Line, g cross.Grid) []int {
	numbers := make([]int, 0, cross.MaxSize)
	for _, square := range l.Squares {
		numbers = append(numbers, g[square])
	}
	return numbers
}

// Solutions returns up to limit solutions that agree with g, by trying every number in every
// empty square and checking each line once it is full.
func Solutions(p *cross.Puzzle, g cross.Grid, limit int) (found []cross.Grid) {
	g = slices.Clone(g)
	holds := func(square int) bool {
		if p.Distinct && (slices.Contains(g[:square], g[square]) || slices.Contains(g[square+1:], g[square])) {
			return false
		}
		if p.Givens[square] == cross.Empty && count(g, g[square])-count(p.Givens, g[square]) > supply(p, g[square]) {
			return false
		}
		for line, l := range p.Lines {
			if !slices.Contains(l.Squares, square) {
				continue
			}
			numbers := numbersOn(l, g)
			if !slices.Contains(numbers, cross.Empty) && !reaches(p, line, numbers) {
				return false
			}
		}
		return true
	}
	for square, n := range g {
		if n != cross.Empty && n != cross.Absent && !holds(square) {
			return nil
		}
	}
	var fill func()
	fill = func() {
		square := nextEmpty(p, g)
		if square < 0 {
			found = append(found, slices.Clone(g))
			return
		}
		for g[square] = p.Range.Low; g[square] <= p.Range.High && len(found) < limit; g[square]++ {
			if holds(square) {
				fill()
			}
		}
		g[square] = cross.Empty
	}
	fill()
	return found
}

// nextEmpty returns an empty square, or -1. It takes one from the line that is nearest to full, so that wrong numbers show soon.
func nextEmpty(p *cross.Puzzle, g cross.Grid) int {
	next := slices.Index(g, cross.Empty)
	fewest := len(g)
	for _, l := range p.Lines {
		numbers := numbersOn(l, g)
		empty := count(numbers, cross.Empty)
		if empty > 0 && empty < fewest {
			next = l.Squares[slices.Index(numbers, cross.Empty)]
			fewest = empty
		}
	}
	return next
}

// Candidates lists the numbers that each square may still hold, in ascending order.
type Candidates [][]int

// CandidatesOf returns a grid's numbers, and the whole range for each empty square.
func CandidatesOf(p *cross.Puzzle, g cross.Grid) Candidates {
	c := make(Candidates, len(g))
	for square, filled := range g {
		if filled != cross.Empty {
			c[square] = []int{filled}
			continue
		}
		for n := p.Range.Low; n <= p.Range.High; n++ {
			if supply(p, n) > 0 {
				c[square] = append(c[square], n)
			}
		}
	}
	return c
}

// StrikeTaken strikes out of other squares each number that distinct or the bank has no more of,
// until that changes nothing.
func (c Candidates) StrikeTaken(p *cross.Puzzle) {
	for again := p.Distinct || p.Bank != nil; again; {
		again = false
		for square := range c {
			for _, n := range c[square] {
				if n != cross.Absent && c.taken(p, square, n) {
					c[square] = slices.DeleteFunc(slices.Clone(c[square]), func(other int) bool { return other == n })
					again = true
				}
			}
		}
	}
}

// taken reports whether the other settled squares leave no n for this one.
func (c Candidates) taken(p *cross.Puzzle, square, n int) bool {
	for other := range c {
		if p.Distinct && other != square && slices.Equal(c[other], []int{n}) {
			return true
		}
	}
	return !c.bankHas(p, []int{square}, []int{n})
}

// bankHas reports whether the bank can supply these numbers to these squares as well as the other settled blanks.
func (c Candidates) bankHas(p *cross.Puzzle, squares, numbers []int) bool {
	if p.Bank == nil {
		return true
	}
	var placed, wanted []int
	for square := range c {
		position := slices.Index(squares, square)
		switch {
		case p.Givens[square] != cross.Empty:
		case position >= 0:
			wanted = append(wanted, numbers[position])
		case len(c[square]) == 1:
			placed = append(placed, c[square][0])
		}
	}
	return !slices.ContainsFunc(wanted, func(n int) bool { return count(placed, n)+count(wanted, n) > count(p.Bank, n) })
}

// Narrowed returns the candidates less those that no way of finishing a line uses.
func (c Candidates) Narrowed(p *cross.Puzzle, line int) Candidates {
	squares := p.Lines[line].Squares
	narrowed := slices.Clone(c)
	numbers := make([]int, len(squares))
	for position := range numbers {
		narrowed[squares[position]] = nil
	}
	var fill func(position int)
	fill = func(position int) {
		if position < len(squares) {
			for _, numbers[position] = range c[squares[position]] {
				fill(position + 1)
			}
		} else if reaches(p, line, numbers) && c.bankHas(p, squares, numbers) {
			for position, n := range numbers {
				used := &narrowed[squares[position]]
				at, known := slices.BinarySearch(*used, n)
				if !known {
					*used = slices.Insert(*used, at, n)
				}
			}
		}
	}
	fill(0)
	return narrowed
}

// Propagated returns what is left once those of the lines with at most maxOpen open squares strike out no more.
func (c Candidates) Propagated(p *cross.Puzzle, lines []int, maxOpen int) Candidates {
	c = slices.Clone(c)
	for before := Candidates(nil); !slices.EqualFunc(before, c, slices.Equal); {
		before = slices.Clone(c)
		for _, line := range lines {
			c.StrikeTaken(p)
			open := 0
			for _, square := range p.Lines[line].Squares {
				if len(c[square]) > 1 {
					open++
				}
			}
			if open <= maxOpen {
				c = c.Narrowed(p, line)
			}
		}
	}
	return c
}

// Grade returns the least number of open squares with which deductions finish the puzzle, or Expert.
func Grade(p *cross.Puzzle) cross.Grade {
	var lines []int
	for line := range p.Lines {
		lines = append(lines, line)
	}
	for k := 1; k <= 3; k++ {
		c := CandidatesOf(p, p.Givens).Propagated(p, lines, k)
		if !slices.ContainsFunc(c, func(numbers []int) bool { return len(numbers) != 1 }) {
			return cross.Grade(k)
		}
	}
	return cross.Expert
}
