package deduce

import (
	"slices"

	"crosslide/cross"
	"crosslide/cross/internal/sieve"
)

// mostTried is the most wrong numbers that a hint tries in one square.
const mostTried = 4

// trial settles a square by showing each of its other candidates to fail.
type trial struct {
	square   int
	wrong    []int
	failures []*chain
	links    int
}

// shortestTrial returns the steps of the trial with the fewest deductions, or nil. The squares are
// in order of how many candidates the stuck board leaves them.
func (h *hinter) shortestTrial(stuck *sieve.Board) []Step {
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
	h.sieve.Meter.Allow(moment(p))
	narrowing, _ := h.rounds(h.start, int(cross.Hard), func(b *sieve.Board) bool { return b.Set(square).Within(stuck.Set(square)) })
	if narrowing == nil {
		return nil
	}
	var steps []Step
	if len(narrowing.links) > 2 {
		steps = []Step{summary(stuck, narrowing.links, square)}
	} else {
		steps = h.explain(narrowing, h.grid, chainRoom).leaving(square)
	}
	for i, failure := range best.failures {
		room := (hintRoom - 1 - len(steps)) / (len(best.failures) - i)
		steps = append(steps, h.whatIf(failure, h.grid, square, best.wrong[i], room)...)
	}
	number := []int{h.solution[square]}
	return append(steps, Step{ByTrial, nil, square, number, sentence("so %s must be %s", p.SquareName(square), numbersText(p, number...))})
}

// try returns the trial of a square, or nil if some wrong candidate does not fail soon.
func (h *hinter) try(stuck *sieve.Board, square int) *trial {
	t := &trial{square: square, wrong: slices.DeleteFunc(stuck.Numbers(square), func(n int) bool { return n == h.solution[square] })}
	for _, number := range t.wrong {
		b := h.start.Clone()
		b.Settle(square, number-h.puzzle.Range.Low)
		failure, _ := h.rounds(b, int(cross.Hard), broken)
		if failure == nil {
			return nil
		}
		t.failures, t.links = append(t.failures, failure), t.links+len(failure.links)
	}
	return t
}
