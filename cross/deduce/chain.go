package deduce

import (
	"math/bits"
	"slices"

	"crosslide/cross/internal/propagate"
)

// longestPruned is the longest chain whose links are each tested for being needed.
const longestPruned = 40

// link is one deduction: what a line leaves of one square's candidates.
type link struct{ line, square int }

// deadEnd stands for the square in a link whose line cannot be finished.
const deadEnd = -1

// goal says whether a chain of deductions has done its job.
type goal func(*propagate.Board) bool

func broken(b *propagate.Board) bool { return b.Broken }

// chain is deductions that lead from a board to a goal, in lines of at most maxOpen open squares.
type chain struct {
	start   *propagate.Board
	maxOpen int
	goal    goal
	links   []link
}

// reasoner looks for short chains.
type reasoner struct {
	sieve     *propagate.Propagator
	allowance int64
}

// survey sifts a line if it is within reach.
func (r *reasoner) survey(b *propagate.Board, line, maxOpen int) (finishes, traced bool) {
	if open, _ := b.Open(line); open > maxOpen || r.sieve.Meter.Out() {
		return false, false
	}
	return r.sieve.Analyze(b, line, r.allowance)
}

// deduce strikes out all that a line rules out, and appends the links that say so.
func (r *reasoner) deduce(links []link, b *propagate.Board, line, maxOpen int) []link {
	open, _ := b.Open(line)
	finishes, traced := r.survey(b, line, maxOpen)
	b.Stale &^= 1 << line
	if !traced {
		return links
	}
	for slot, square := range b.Squares(line) {
		if finishes && b.Count(square) > 1 && !slices.Equal(b.Set(square), r.sieve.Used(slot)) {
			links = append(links, link{line, square})
		}
	}
	if !finishes {
		links = append(links, link{line, deadEnd})
	}
	r.sieve.Narrow(finishes)
	b.MarkFresh(line, open)
	return links
}

// oneLine finds a line that reaches the goal alone, or returns nil.
func (r *reasoner) oneLine(start *propagate.Board, maxOpen int, reached goal) *chain {
	b := start.Clone()
	for line := range start.Puzzle.Lines {
		b.CopyFrom(start)
		if links := r.deduce(nil, b, line, maxOpen); reached(b) {
			return r.pruned(&chain{start, maxOpen, reached, links})
		}
	}
	return nil
}

// rounds takes the lines in turn, again and again, which reaches the goal by a shallow chain if any does.
// Otherwise it returns nil and the board as far as it got.
func (r *reasoner) rounds(start *propagate.Board, maxOpen int, reached goal) (*chain, *propagate.Board) {
	b := start.Clone()
	var links []link
	for line := -1; !reached(b); links = r.deduce(links, b, line, maxOpen) {
		if b.Stale == 0 || b.Broken {
			return nil, b
		}
		line = (line + 1 + bits.TrailingZeros64(bits.RotateLeft64(b.Stale, -line-1))) % 64
	}
	return r.pruned(&chain{start, maxOpen, reached, links}), b
}

// follow applies one link to a board, and returns what the survey of its line did.
func (r *reasoner) follow(b *propagate.Board, l link, maxOpen int) (finishes, traced bool) {
	finishes, traced = r.survey(b, l.line, maxOpen)
	switch {
	case traced && !finishes:
		b.Broken = true
	case traced && l.square != deadEnd && b.Count(l.square) > 1:
		b.Keep(l.square, r.sieve.Used(slices.Index(b.Squares(l.line), l.square)))
	}
	return finishes, traced
}

// suffices reports whether some links reach a chain's goal, and if so makes them its links.
func (r *reasoner) suffices(c *chain, links []link) bool {
	b := c.start.Clone()
	for i, l := range links {
		if r.follow(b, l, c.maxOpen); c.goal(b) {
			c.links = links[:i+1]
			return true
		}
	}
	return false
}

// pruned drops the links that the goal does not depend on.
func (r *reasoner) pruned(c *chain) *chain {
	if len(c.links) < 2 {
		return c
	}
	r.suffices(c, c.links)
	r.suffices(c, ancestors(c.start, c.links))
	for i := len(c.links) - 1; i >= 0 && len(c.links) <= longestPruned; i = min(i, len(c.links)) - 1 {
		r.suffices(c, slices.Concat(c.links[:i], c.links[i+1:]))
	}
	return c
}

// ancestors returns the last link and those that narrow a square in its line, and so on back.
func ancestors(b *propagate.Board, links []link) []link {
	matters := make([]bool, len(b.Puzzle.Givens))
	var kept []link
	for _, l := range slices.Backward(links) {
		if kept == nil || l.square != deadEnd && matters[l.square] {
			kept = append(kept, l)
			for _, square := range b.Squares(l.line) {
				matters[square] = true
			}
		}
	}
	slices.Reverse(kept)
	return kept
}
