package deduce

import (
	"fmt"
	"slices"
	"strings"

	"crosslide/cross"
	"crosslide/cross/internal/oracle"
)

// checkSteps follows steps by brute force, knowing only the grid and what the steps before have
// stated. It returns an error for the first claim that does not follow, and whether a what-if failed.
func checkSteps(p *cross.Puzzle, g cross.Grid, steps []Step) (failed bool, err error) {
	known := oracle.CandidatesOf(p, g)
	var outside oracle.Candidates // what was known before the open Supposing, less the number supposed
	for _, step := range steps {
		known.StrikeTaken(p)
		follows, fails := known, false
		switch step.Kind {
		case Supposing, LinesFail:
			outside = slices.Clone(known)
			outside[step.Square] = slices.DeleteFunc(slices.Clone(known[step.Square]), func(n int) bool { return n == step.Numbers[0] })
			known[step.Square] = step.Numbers
			if fails = step.Kind == LinesFail; fails {
				follows = known.Deduced(p, step.Lines, p.Width)
			}
		case ByLine, LineFails:
			follows, fails = known.Sifted(p, step.Lines[0]), step.Kind == LineFails
		case ByLines:
			follows = known.Deduced(p, step.Lines, p.Width)
		case NoneLeft:
			fails = true
		case BySearch, Choosing:
			follows = searched(p, g, step)
		}
		if fails {
			if !follows.Failed() || outside == nil {
				return false, fmt.Errorf("%q does not follow", step.Text)
			}
			known, outside, failed = outside, nil, true
			continue
		}
		// Within a what-if, brute force may see the failure sooner than the steps do, and then anything follows.
		unlisted := func(n int) bool { return !slices.Contains(step.Numbers, n) }
		if follows.Failed() && outside == nil || !follows.Failed() && slices.ContainsFunc(follows[step.Square], unlisted) {
			return false, fmt.Errorf("%q does not follow: brute force leaves %v", step.Text, follows[step.Square])
		}
		if !strings.Contains(step.Text, " "+numbersText(p, step.Numbers...)) {
			return false, fmt.Errorf("%q does not state %v", step.Text, step.Numbers)
		}
		known[step.Square] = step.Numbers
	}
	if outside != nil {
		return false, fmt.Errorf("a what-if is left open")
	}
	return failed, nil
}

// searched returns the numbers that solutions have in a step's square: all of them, or for a choice just the one chosen.
func searched(p *cross.Puzzle, g cross.Grid, step Step) oracle.Candidates {
	c, g := oracle.CandidatesOf(p, g), slices.Clone(g)
	c[step.Square] = slices.DeleteFunc(c[step.Square], func(n int) bool {
		g[step.Square] = n
		return step.Kind == Choosing && n != step.Numbers[0] || oracle.Solutions(p, g, 1) == nil
	})
	return c
}
