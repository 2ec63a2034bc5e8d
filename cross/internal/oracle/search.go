package oracle

import (
	"slices"

	"crosslide/cross"
)

// place returns the square at a position in a line.
func place(p *cross.Puzzle, line, position int) int {
	if line < p.Size {
		return line*p.Size + position
	}
	return position*p.Size + line - p.Size
}

// Solutions returns up to limit solutions that agree with g, by trying every number in every
// empty square and checking each line once it is full.
func Solutions(p *cross.Puzzle, g cross.Grid, limit int) (found []cross.Grid) {
	g = slices.Clone(g)
	numbers := make([]int, p.Size)
	holds := func(square int) bool {
		if p.Distinct && (slices.Contains(g[:square], g[square]) || slices.Contains(g[square+1:], g[square])) {
			return false
		}
		for _, line := range []int{square / p.Size, p.Size + square%p.Size} {
			for position := range numbers {
				numbers[position] = g[place(p, line, position)]
			}
			if !slices.Contains(numbers, cross.Empty) && !Reaches(p, line, numbers) {
				return false
			}
		}
		return true
	}
	for square, n := range g {
		if n != cross.Empty && (n < p.Range.Low || n > p.Range.High || !holds(square)) {
			return nil
		}
	}
	var fill func()
	fill = func() {
		square := slices.Index(g, cross.Empty)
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

// Candidates lists the numbers that each square may still hold, in ascending order.
type Candidates [][]int

// CandidatesOf returns a grid's numbers, and the whole range for each empty square.
func CandidatesOf(p *cross.Puzzle, g cross.Grid) Candidates {
	c := make(Candidates, len(g))
	for square, filled := range g {
		for n := p.Range.Low; n <= p.Range.High; n++ {
			if filled == cross.Empty || filled == n {
				c[square] = append(c[square], n)
			}
		}
	}
	return c
}

// Failed reports whether some square has no candidate.
func (c Candidates) Failed() bool {
	return slices.ContainsFunc(c, func(numbers []int) bool { return len(numbers) == 0 })
}

// StrikeTaken strikes each settled number out elsewhere, under distinct, until that changes nothing.
func (c Candidates) StrikeTaken(p *cross.Puzzle) {
	for again := p.Distinct; again; {
		again = false
		for square := range c {
			for other := range c {
				if len(c[square]) == 1 && other != square && slices.Contains(c[other], c[square][0]) {
					at := slices.Index(c[other], c[square][0])
					c[other], again = slices.Concat(c[other][:at], c[other][at+1:]), true
				}
			}
		}
	}
}

// Sifted returns the candidates less those that no way of finishing a line uses.
func (c Candidates) Sifted(p *cross.Puzzle, line int) Candidates {
	sifted, numbers := slices.Clone(c), make([]int, p.Size)
	for position := range numbers {
		sifted[place(p, line, position)] = nil
	}
	var fill func(position int)
	fill = func(position int) {
		if position < p.Size {
			for _, numbers[position] = range c[place(p, line, position)] {
				fill(position + 1)
			}
		} else if Reaches(p, line, numbers) {
			for position, n := range numbers {
				used := &sifted[place(p, line, position)]
				if at, known := slices.BinarySearch(*used, n); !known {
					*used = slices.Insert(*used, at, n)
				}
			}
		}
	}
	fill(0)
	return sifted
}

// Deduced returns what is left once those of the lines with at most maxOpen open squares strike out no more.
func (c Candidates) Deduced(p *cross.Puzzle, lines []int, maxOpen int) Candidates {
	c = slices.Clone(c)
	for before := Candidates(nil); !slices.EqualFunc(before, c, slices.Equal); {
		before = slices.Clone(c)
		for _, line := range lines {
			c.StrikeTaken(p)
			open := 0
			for position := range p.Size {
				if len(c[place(p, line, position)]) > 1 {
					open++
				}
			}
			if open <= maxOpen {
				c = c.Sifted(p, line)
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
		c := CandidatesOf(p, p.Givens).Deduced(p, lines, k)
		if !slices.ContainsFunc(c, func(numbers []int) bool { return len(numbers) != 1 }) {
			return cross.Grade(k)
		}
	}
	return cross.Expert
}
