package deduce

import (
	"cmp"
	"slices"

	"crosslide/cross/internal/propagate"
)

// mostTried is the most wrong numbers that a hint tries in one square.
const mostTried = 5

// impasse is where deductions in lines of at most maxOpen open squares get no further.
type impasse struct {
	*propagate.Board
	maxOpen int
}

// trial settles a square by showing each of its other candidates to fail.
type trial struct {
	square   int
	wrong    []int
	failures []*chain
	links    int
}

// shortestTrial returns the steps of a trial with few candidates and few deductions, or nil. It
// leaves the squares in order of how many candidates they have.
func (h *hinter) shortestTrial(stuck impasse) []Step {
	slices.SortStableFunc(h.squares, func(a, b int) int { return cmp.Compare(stuck.Count(a), stuck.Count(b)) })
	var best *trial
	for _, square := range h.squares {
		if stuck.Count(square) > mostTried+1 || best != nil && stuck.Count(square) > stuck.Count(best.square) {
			break
		}
		if t := h.try(stuck, square); t != nil && (best == nil || t.links < best.links) {
			best = t
		}
	}
	if best == nil {
		return nil
	}
	p, square := h.puzzle, best.square
	steps, told := h.narrowing(stuck, square)
	if !told {
		return nil
	}
	for i, failure := range best.failures {
		room := (hintRoom - 1 - len(steps)) / (len(best.failures) - i)
		steps = append(steps, h.whatIf(failure, h.grid, square, best.wrong[i], room)...)
	}
	number := []int{h.solution[square]}
	return append(steps, Step{ByTrial, nil, square, number, sentence("so %s must be %s", p.SquareName(square), numbersText(p, number...))})
}

// narrowing tells in at most two steps why a square has no more candidates than the impasse leaves it.
func (h *hinter) narrowing(stuck impasse, square int) (steps []Step, told bool) {
	h.sieve.Meter.Allow(moment(h.puzzle))
	c, _ := h.rounds(h.start, stuck.maxOpen, func(b *propagate.Board) bool { return b.Set(square).Within(stuck.Set(square)) })
	if c == nil {
		return nil, false
	}
	if len(c.links) <= 2 {
		if steps = h.explain(c, h.grid, chainRoom).leaving(square); len(steps) <= 2 {
			return steps, true
		}
	}
	return []Step{summary(stuck.Board, c.links, square)}, true
}

// try returns the trial of a square, or nil if some wrong candidate does not fail soon.
func (h *hinter) try(stuck impasse, square int) *trial {
	t := &trial{square: square, wrong: slices.DeleteFunc(stuck.Numbers(square), func(n int) bool { return n == h.solution[square] })}
	supposing := func(b *propagate.Board, number int) *propagate.Board {
		b = b.Clone()
		b.Settle(square, b.Index(number))
		return b
	}
	// Most squares will not do, which shows soonest from the impasse.
	for _, number := range t.wrong {
		b := supposing(stuck.Board, number)
		if h.sieve.Propagate(b, stuck.maxOpen, h.allowance, nil); !b.Broken {
			return nil
		}
	}
	for _, number := range t.wrong {
		failure, _ := h.rounds(supposing(h.start, number), stuck.maxOpen, broken)
		if failure == nil {
			return nil
		}
		t.failures, t.links = append(t.failures, failure), t.links+len(failure.links)
	}
	return t
}
