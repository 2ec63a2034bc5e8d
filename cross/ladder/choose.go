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

// band is a range of effort, with both its ends.
type band struct{ low, high float64 }

// typicalLines is the longest working that is typical of each grade. No two overlap, so that a grade is harder than the one below.
var typicalLines = map[cross.Grade]band{cross.Easy: {1, 4}, cross.Medium: {5, 10}, cross.Hard: {11, 18}, cross.Expert: {19, 32}}

// What each fault of a puzzle costs. The puzzle whose faults cost least is chosen.
const (
	gradeCost   = 1 << 20 // for each grade that it falls short
	offBandCost = 40      // its effort is outside a band; as much again for being out by half or double
	idleCost    = 12      // for each step such as x 1 or + 0
	repeatCost  = 12      // for each fact that a crossword has already, as 12 ÷ 4 = 3 after 3 x 4 = 12
	layoutCost  = 8       // it looks like the puzzle before
	oneWayCost  = 4       // there is only one way in
	doubleCost  = 1       // for each x 2 or ÷ 2
)

const (
	// SuffixRoom is how many letters Choose may add to a seed.
	SuffixRoom = 2
	// suffixLetters has no vowels, so that a seed spells nothing.
	suffixLetters = "bcdfghjkmnpqrstvwxz"
	mostTries     = 100
	// mostWork is the generator's work after which no further seed is tried: about 40 ms.
	mostWork = 6_000_000
	// A board of more places than the usual crossword is slow to measure, and gets just largeTries.
	usualPlaces = 49
	largeTries  = 2
)

// Choose tries the options' seed, and then that seed with letters added, and returns a good puzzle with its seed.
func Choose(ctx context.Context, o options.Options, wish Wish, progress solve.Progress) (best generate.Result, seed string, err error) {
	large := o.Width*o.Height > usualPlaces
	first := o.Seed
	var least float64
	var work int64
	// The longer it has looked, the more small faults it puts up with.
	for try := 0; try == 0 || try < mostTries && least > float64(try/4) && work < mostWork && !(large && try == largeTries); try++ {
		o.Seed = first + suffix(try)
		made, err := generate.Puzzle(ctx, o, progress)
		if err != nil && (try == 0 || ctx.Err() != nil) {
			return best, "", err
		} else if err != nil {
			break
		}
		progress = nil // only a first seed can be slow enough to need it
		work += made.Work
		cost := float64(gradeCost*int(o.Grade-made.Grade) + dullness(made))
		if wish.After != nil && sameLayout(made.Puzzle, wish.After) {
			cost += layoutCost
		}
		if try > 0 && cost >= least {
			continue
		}
		if !wish.Lasting && !large && made.Work < mostWork {
			effort, err := Measure(ctx, made)
			if err != nil {
				return best, "", err
			}
			cost += wish.misfit(effort, made.Grade)
		}
		if try == 0 || cost < least {
			best, seed, least = made, o.Seed, cost
		}
	}
	return best, seed, nil
}

func suffix(try int) (letters string) {
	for ; try > 0; try = (try - 1) / len(suffixLetters) {
		letters += string(suffixLetters[(try-1)%len(suffixLetters)])
	}
	return letters
}

// misfit returns the cost of an effort that is not the one wished for.
func (w Wish) misfit(e Effort, grade cross.Grade) float64 {
	cost := typicalLines[grade].miss(float64(e.Lines))
	if w.Level != nil {
		cost += w.Level.points.miss(e.Points())
	}
	if e.WaysIn < 2 {
		cost += oneWayCost
	}
	return cost
}

func (b band) miss(effort float64) float64 {
	if ratio := max(b.low/effort, effort/b.high); ratio > 1 {
		return offBandCost * ratio
	}
	return 0
}

// dullness returns the cost of the sums that make a puzzle feel machine-made. Seeded sheets of a level depend on it.
func dullness(r generate.Result) (cost int) {
	seen := map[fact]bool{}
	for _, sum := range sumsOf(r) {
		f := factOf(sum)
		switch {
		case f.numbers[0] == 0 || f.multiplies && f.numbers[0] == 1:
			cost += idleCost
		case seen[f] && !r.Puzzle.IsGrid():
			cost += repeatCost
		case f.multiplies && f.numbers[0] == 2:
			cost += doubleCost
		}
		seen[f] = true
	}
	return cost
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
