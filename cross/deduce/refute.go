package deduce

import (
	"context"
	"slices"

	"crosslide/cross"
	"crosslide/cross/internal/propagate"
)

// refuteBudget keeps a flag within a few milliseconds.
const refuteBudget = 400_000

// refuteRoom is the most sentences that come with a flag.
const refuteRoom = 5

// Refute says why no solution holds value at square together with g, in which that square is empty.
// The caller must know that none does. The reasons never name the square's right number.
func Refute(ctx context.Context, p *cross.Puzzle, g cross.Grid, square, value int) (reasons []string, lines []int, err error) {
	tried := slices.Clone(g)
	tried[square] = value
	number, name := numbersText(p, value), p.SquareName(square)
	if !p.Allows(int64(value)) {
		return []string{sentence("%s is not in %s", number, p.Range.Format(p.Rules.Base()))}, nil, ctx.Err()
	}
	if twin := p.Duplicate(square, tried); twin >= 0 {
		return []string{sentence("%s is already in %s, and no number may repeat", number, p.SquareName(twin))}, nil, ctx.Err()
	}
	steps := refutation(ctx, p, g, square, value)
	if steps == nil {
		return []string{sentence("with %s in %s, the rest of the board cannot be finished", number, name)}, nil, ctx.Err()
	}
	reasons, lines = tell(steps)
	if steps[0].Kind == Supposing && len(steps) == 2 && steps[1].Kind == LineFails && slices.Contains(p.Squares(lines[0]), square) {
		reasons = reasons[1:] // the line shows the number already
	}
	return reasons, lines, ctx.Err()
}

// refutation returns the steps of a what-if that fails, or nil if none is found soon.
func refutation(ctx context.Context, p *cross.Puzzle, g cross.Grid, square, value int) []Step {
	r := reasoner{propagate.New(p, propagate.NewMeter(ctx, refuteBudget)), refuteBudget / 8}
	start := propagate.NewBoard(p, g)
	if start.Settle(square, start.Index(value)); start.Broken {
		return nil
	}
	var best *chain
	for _, maxOpen := range []int{0, 1, 2, 3, max(p.Width, p.Height)} {
		c := r.oneLine(start, maxOpen, broken)
		if c == nil {
			c, _ = r.rounds(start, maxOpen, broken)
		}
		if c != nil && (best == nil || len(c.links) < len(best.links)) {
			best = c
		}
		// A line that fails alone is worth a look among wider ones: it gives no other square away.
		if best != nil && (len(best.links) == 1 || len(best.links) < refuteRoom && maxOpen >= 3) {
			break
		}
	}
	if best == nil {
		return nil
	}
	return r.whatIf(best, g, square, value, refuteRoom)
}
