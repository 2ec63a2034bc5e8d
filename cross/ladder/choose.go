// Package ladder fits puzzles to people. It measures the effort that a puzzle takes (effort.go), chooses a
// good seed where the player gave none (choose.go), and holds the levels and the rule for climbing them (levels.go).
//
// It never changes what a seed deals, so the plain new line of a chosen puzzle rebuilds it.
package ladder

import (
	"context"
	"slices"

	"crosslide/cross"
	"crosslide/cross/generate"
	"crosslide/cross/options"
	"crosslide/cross/solve"
)

// Wish says what to look for among the puzzles of some options.
type Wish struct {
	Level *Level        // if set, the effort is to lie in its band
	After *cross.Puzzle // if set, the puzzle just played, whose layout is not wanted again
	// Lasting asks for a choice that is the same in every version. It goes by dullness alone, since
	// the measure of effort changes whenever hints get better.
	Lasting bool
}

// What each fault of a puzzle costs. The puzzle whose faults cost least is chosen.
const (
	gradeCost   = 1 << 20 // for each grade that it falls short
	offBandCost = 40      // its effort is outside a band, and as much again for each tenth that it is out by
	idleCost    = 24      // for each step such as x 1 or + 0, and for a rule that plays no part
	repeatCost  = 12      // for each fact that a crossword has already, as 12 ÷ 4 = 3 after 3 x 4 = 12, and for + 4 - 4
	layoutCost  = 8       // it looks like the puzzle before
	oneWayCost  = 4       // there is only one way in
	doubleCost  = 1       // for each x 2 or ÷ 2
)

// A heat is a run of seeds, whose least dull puzzle goes on to be measured.
const (
	heatSeeds   = 30
	middleSeeds = 6 // on a grid past smallGrid, which has so many sums that some are always dull
	largeSeeds  = 2 // on a board that is larger than usual
	mostHeats   = 12
	smallGrid   = 4 * 4
)

// aims says what is typical of each grade, and how long to look for it. Work is in the generator's units,
// of which a million take 5 to 8 ms.
var aims = map[cross.Grade]struct {
	// lines is the longest working, where a line has up to three numbers before its equals sign. No two
	// bands overlap, so that each grade is harder than the one below.
	lines              band
	heatWork, mostWork int64
}{
	cross.Easy:   {band{1, 3}, 4_000_000, 10_000_000},
	cross.Medium: {band{4, 6}, 1_500_000, 10_000_000},
	cross.Hard:   {band{7, 13}, 600_000, 11_000_000},
	cross.Expert: {band{17, 36}, 1_000_000, 37_000_000},
}

// Hints are too slow to measure a puzzle that has more squares or numbers than these.
const (
	usualGrid      = 6 * 6
	usualCrossword = 7 * 7
	usualNumbers   = 30
)

// SuffixRoom is how many letters Choose may add to a seed.
const SuffixRoom = 2

// chooser goes through the seeds that start with one word.
type chooser struct {
	Wish
	ctx      context.Context
	options  options.Options
	progress solve.Progress
	tried    int
	work     int64
}

// entrant is a puzzle with its seed.
type entrant struct {
	generate.Result
	seed   string
	cost   int // of the faults that show without measuring
	misfit int // the cost of the others
}

// Choose tries the options' seed, and then that seed with letters added, and returns a good puzzle with its seed.
func Choose(ctx context.Context, o options.Options, wish Wish, progress solve.Progress) (generate.Result, string, error) {
	c := &chooser{Wish: wish, ctx: ctx, options: o, progress: progress}
	places, seeds := o.Width*o.Height, heatSeeds
	if places > usualCrossword || places > usualGrid && !o.Crossword {
		e, err := c.heat(largeSeeds)
		return e.Result, e.seed, err
	} else if places > smallGrid && !o.Crossword {
		seeds = middleSeeds
	}
	var best entrant
	for heat := int64(0); heat == 0 || c.wantsAnother(heat, best); heat++ {
		e, err := c.heat(seeds)
		if err != nil && heat > 0 && ctx.Err() == nil {
			break // Only some seeds satisfy these options, and one has.
		}
		if err != nil || wish.Lasting || heat == 0 && len(e.Puzzle.Numbers()) > usualNumbers {
			return e.Result, e.seed, err
		}
		effort, err := Measure(ctx, e.Result, true)
		if err != nil {
			return e.Result, "", err
		}
		c.work += effort.work
		e.misfit = wish.misfit(effort, e.Result)
		if heat == 0 || e.cost+e.misfit < best.cost+best.misfit {
			best = e
		}
	}
	// Below expert most puzzles fit, so one that is taken on trust is a better bet than one that is known not to.
	if best.misfit > 2*offBandCost && o.Grade < cross.Expert {
		if e, err := c.heat(seeds); err == nil && e.Grade >= best.Grade {
			best = e
		}
	}
	return best.Result, best.seed, ctx.Err()
}

// wantsAnother reports whether to go on after some heats. A second way in is worth only a third of the work.
func (c *chooser) wantsAnother(heats int64, best entrant) bool {
	allowed := aims[c.options.Grade].mostWork
	if best.misfit == oneWayCost {
		allowed /= 3
	}
	return best.misfit > 0 && heats < mostHeats && c.work+c.work/heats <= allowed
}

// heat returns the least dull puzzle of the next few seeds. The more it has tried, the more it puts up with.
// Seeded sheets of a level depend on it.
func (c *chooser) heat(seeds int) (best entrant, err error) {
	limit := c.work + aims[c.options.Grade].heatWork
	for try := 0; try == 0 || try < seeds && best.cost > try/2 && c.work < limit; try++ {
		o := c.options
		o.Seed += suffix(c.tried)
		made, err := generate.Puzzle(c.ctx, o, c.progress)
		if err != nil && (try == 0 || c.ctx.Err() != nil) {
			return best, err
		} else if err != nil {
			break
		}
		c.progress = nil // Only a first seed can be slow enough to need it.
		c.tried++
		c.work += made.Work
		cost := gradeCost*int(o.Grade-made.Grade) + dullness(made)
		if c.After != nil && sameLayout(made.Puzzle, c.After) {
			cost += layoutCost
		}
		if try == 0 || cost < best.cost {
			best = entrant{Result: made, seed: o.Seed, cost: cost}
		}
	}
	return best, nil
}

// suffix returns other letters for each number. It has no vowels, so that a seed spells nothing.
func suffix(number int) (letters string) {
	const alphabet = "bcdfghjkmnpqrstvwxz"
	for ; number > 0; number = (number - 1) / len(alphabet) {
		letters += string(alphabet[(number-1)%len(alphabet)])
	}
	return letters
}

// band is a range of effort, with both its ends.
type band struct{ low, high float64 }

// misfit returns the cost of an effort that is not the one wished for.
func (w Wish) misfit(e Effort, r generate.Result) (cost int) {
	// Each further number in a line makes any working a line longer.
	longer := 0
	for _, line := range r.Puzzle.Lines {
		longer = max(longer, len(line.Operands())-3)
	}
	if w.Level != nil {
		cost = w.Level.points.miss(e.Points())
	} else {
		cost = aims[r.Grade].lines.miss(float64(max(1, e.Lines-longer)))
	}
	if e.WaysIn < 2 {
		cost += oneWayCost
	}
	return cost
}

func (b band) miss(effort float64) int {
	if ratio := max(b.low/effort, effort/b.high); ratio > 1 {
		return int(offBandCost * (1 + 10*(ratio-1)))
	}
	return 0
}

// dullness returns the cost of the sums that make a puzzle feel machine-made. Seeded sheets of a level depend on it.
func dullness(r generate.Result) (cost int) {
	seen, before := map[fact]bool{}, cross.Step{}
	for _, sum := range sumsOf(r) {
		f, undoes := factOf(sum), sum.Left == before.Result && sum.Result == before.Left && r.Puzzle.IsGrid()
		before = sum
		switch {
		case f.numbers[0] == 0 || f.multiplies && f.numbers[0] == 1:
			cost += idleCost
		case undoes, seen[f] && !r.Puzzle.IsGrid():
			cost += repeatCost
		case f.multiplies && f.numbers[0] == 2:
			cost += doubleCost
		}
		seen[f] = true
	}
	if !usesItsRules(r) {
		cost += idleCost
	}
	return cost
}

// usesItsRules reports whether precedence, if it is on, changes some line, and whether a range below zero has a negative number to find.
func usesItsRules(r generate.Result) bool {
	p := r.Puzzle
	needsOrder, needsNegative := false, false
	for _, l := range p.Lines {
		for i := 1; i < len(l.Signs); i++ {
			needsOrder = needsOrder || p.Rules.Binding(l.Signs[i].Op) > p.Rules.Binding(l.Signs[i-1].Op)
		}
	}
	for square, n := range r.Solution {
		needsNegative = needsNegative || n < 0 && p.Givens[square] == cross.Empty
	}
	return (needsOrder || !cross.HasPrecedence(p.Rules)) && (needsNegative || p.Range.Low >= 0)
}

// fact is what 3 x 4 = 12, 4 x 3 = 12 and 12 ÷ 4 = 3 have in common.
type fact struct {
	multiplies bool
	numbers    [3]int64 // without their signs, from the least up
}

func factOf(sum cross.Step) fact {
	f := fact{multiplies: sum.Op == cross.Times || sum.Op == cross.Divide}
	for i, value := range []cross.Value{sum.Left, sum.Right, sum.Result} {
		f.numbers[i] = max(value.Num, -value.Num)
	}
	slices.Sort(f.numbers[:])
	return f
}

// sameLayout reports whether two crosswords have their squares, or two grids their blanks, in the same places.
func sameLayout(p, other *cross.Puzzle) bool {
	gap := cross.Absent
	if p.IsGrid() {
		gap = cross.Empty
	}
	return slices.EqualFunc(p.Givens, other.Givens, func(a, b int) bool { return (a == gap) == (b == gap) })
}
