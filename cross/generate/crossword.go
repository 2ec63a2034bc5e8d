package generate

import (
	"cmp"
	"slices"

	"crosslide/cross"
)

const (
	equationLength = 3 // the squares of a + b = c
	// A draft is the best of usableLayouts that are connected and reach every side. If all of those
	// are sparse it tries more, up to maxLayouts in all.
	usableLayouts = 3
	maxLayouts    = 60
)

// slot is a place for an equation.
type slot struct {
	first  int // its first square
	stride int // from one square to the next: 1 across, and the board's width down
}

func (s slot) square(i int) int { return s.first + i*s.stride }

// equation is a slot with its sign. Its numbers are in the crossword's grid.
type equation struct {
	slot
	sign cross.Sign
}

// crossword is a board that grows one true equation at a time. Because the numbers are chosen as
// each equation is placed, a slot that no numbers fit is simply left out, and nothing is ever searched twice.
type crossword struct {
	*generator
	signs    []signChoice
	shuffled []int    // the range in random order
	facts    []triple // of the times tables, if any were asked for

	grid      cross.Grid // Absent wherever no equation passes yet
	equations []equation
	symmetric bool // the layout is to look the same upside down, as a newspaper's does
}

// draftCrossword returns a full crossword and the cost of its faults.
func (g *generator) draftCrossword() (*cross.Puzzle, int64) {
	c := g.newCrossword()
	slots := c.allSlots()
	var best *cross.Puzzle
	leastCost := int64(fatal)
	usable := 0
	for tried := 0; tried < maxLayouts && !g.meter.Out(); tried++ {
		if usable >= usableLayouts && leastCost < serious {
			break
		}
		// Some sizes have no full layout that is symmetric.
		c.symmetric = tried < maxLayouts/2
		c.grow(slots)
		if !c.reachesEverySide() || !c.connected() {
			continue
		}
		usable++
		cost := c.cost()
		if cost < leastCost {
			best = c.puzzle()
			leastCost = cost
		}
	}
	// Dull equations are let in as soon as the numbers prove too few to fill a board without them.
	if leastCost >= serious && !g.lenient {
		g.lenient = true
		return g.draftCrossword()
	}
	return best, leastCost
}

func (c *crossword) allSlots() []slot {
	width, height := c.blank.Width, c.blank.Height
	var slots []slot
	for square := range width * height {
		if square%width+equationLength <= width {
			slots = append(slots, slot{square, 1})
		}
		if square/width+equationLength <= height {
			slots = append(slots, slot{square, width})
		}
	}
	return slots
}

// grow starts afresh and places equations in random slots, each crossing one that is there, until no more fit.
func (c *crossword) grow(slots []slot) {
	c.grid = slices.Repeat(cross.Grid{cross.Absent}, c.blank.Width*c.blank.Height)
	c.equations = c.equations[:0]
	waiting := slices.Clone(slots)
	c.random.Shuffle(len(waiting), func(i, j int) { waiting[i], waiting[j] = waiting[j], waiting[i] })
	for len(c.equations)+2 <= cross.MaxLines {
		next := c.nextSlot(waiting)
		if next < 0 {
			return
		}
		c.try(waiting[next])
		waiting = slices.Delete(waiting, next, next+1)
	}
}

// nextSlot returns the index of the first waiting slot that crosses the board, or -1. On an empty board any will do.
func (c *crossword) nextSlot(waiting []slot) int {
	c.meter.Spent += int64(len(waiting))
	return slices.IndexFunc(waiting, func(s slot) bool {
		return len(c.equations) == 0 || c.numbersIn(s) != triple{cross.Absent, cross.Absent, cross.Absent}
	})
}

// try places an equation in a slot if it can. A symmetric layout needs one in the opposite slot too, or else gets neither.
func (c *crossword) try(s slot) {
	opposite := slot{len(c.grid) - 1 - s.square(equationLength-1), s.stride}
	if !c.hasRoom(s) {
		return
	}
	before := slices.Clone(c.grid)
	count := len(c.equations)
	placed := c.place(s) && (!c.symmetric || opposite == s || c.hasRoom(opposite) && c.place(opposite))
	if !placed {
		c.grid = before
		c.equations = c.equations[:count]
	}
}

// hasRoom reports whether an equation in a slot would leave every equation with a gap at both ends,
// so that none can be misread as running on.
func (c *crossword) hasRoom(s slot) bool {
	c.meter.Spent += int64(len(c.equations))
	return !slices.ContainsFunc(c.equations, func(e equation) bool { return e.slot == s || c.touchesEnd(s, e.slot) || c.touchesEnd(e.slot, s) })
}

// touchesEnd reports whether a slot has a square just before or just after another.
func (c *crossword) touchesEnd(s, other slot) bool {
	width := c.blank.Width
	for i := range equationLength {
		square := s.square(i)
		if square == other.square(-1) || square == other.square(equationLength) {
			// The square before the start of a row is the end of the row above, which is no neighbour.
			if other.stride == width || square/width == other.first/width {
				return true
			}
		}
	}
	return false
}

func (c *crossword) reachesEverySide() bool {
	var top, bottom, left, right bool
	for square, n := range c.grid {
		if n == cross.Absent {
			continue
		}
		row, column := c.blank.Place(square)
		top = top || row == 1
		bottom = bottom || row == c.blank.Height
		left = left || column == 1
		right = right || column == c.blank.Width
	}
	return top && bottom && left && right
}

// connected reports whether crossings join all the equations. The halves of a symmetric layout grow apart, and may not have met.
func (c *crossword) connected() bool {
	reached := make([]bool, len(c.grid))
	reached[c.equations[0].first] = true
	rest := slices.Clone(c.equations)
	for len(rest) > 0 {
		next := slices.IndexFunc(rest, func(e equation) bool { return reached[e.square(0)] || reached[e.square(1)] || reached[e.square(2)] })
		if next < 0 {
			return false
		}
		for i := range equationLength {
			reached[rest[next].square(i)] = true
		}
		rest = slices.Delete(rest, next, next+1)
	}
	return true
}

// cost is lower for a fuller board, and for one that uses every sign. Filling under half the squares is a serious fault.
func (c *crossword) cost() int64 {
	gaps := c.grid.Count(cross.Absent)
	cost := int64(gaps)
	if 2*gaps > len(c.grid) {
		cost += serious
	}
	for _, op := range c.operators {
		if c.uses(op) == 0 {
			cost += rareSignCost
		}
	}
	return cost
}

// uses counts the equations that have an operator.
func (c *crossword) uses(op *cross.Operator) int {
	count := 0
	for _, e := range c.equations {
		if e.sign.Op == op || e.sign.Prefix == op {
			count++
		}
	}
	return count
}

// puzzle returns the crossword as a puzzle in which every number is given.
func (c *crossword) puzzle() *cross.Puzzle {
	p := new(c.blank)
	p.Givens = slices.Clone(c.grid)
	// A puzzle's lines go across by rows and then down by columns.
	order := func(e equation) int {
		if e.stride == 1 {
			return e.first
		}
		return len(c.grid)*(1+e.first%p.Width) + e.first
	}
	slices.SortFunc(c.equations, func(a, b equation) int { return cmp.Compare(order(a), order(b)) })
	for _, e := range c.equations {
		l := cross.StraightLine(e.first, e.stride, equationLength, 2)
		l.Signs[0] = e.sign
		p.Lines = append(p.Lines, l)
	}
	return p
}
