package calc

import (
	"slices"

	"crosslide/cross"
)

// LineOf returns the line of a puzzle that a typed line with blanks stands for: one with the same signs
// and target, whose givens the typed line has too or leaves blank.
func (r Result) LineOf(p *cross.Puzzle) (line int, found bool) {
	for line, l := range p.Lines {
		if len(l.Operands()) == len(r.Numbers) && slices.Equal(signsOf(cross.Tree(p.Rules, l.Signs)), signsOf(r.Tree)) && r.agreesWith(p, line) {
			return line, true
		}
	}
	return 0, false
}

func (r Result) agreesWith(p *cross.Puzzle, line int) bool {
	goal, shared := p.Goal(line, p.Givens)
	if shared && goal != *r.Target {
		return false
	}
	for slot, square := range p.Lines[line].Operands() {
		if !p.Givens.Filled(square) || slices.Contains(r.Blanks, slot) {
			continue
		}
		if int64(p.Givens[square]) != r.Numbers[slot] {
			return false
		}
		shared = true
	}
	// A crossword's line may have no number at all, and would then match any sum with its sign.
	return shared
}

// signsOf lists a tree's signs from left to right.
func signsOf(e *cross.Expr) []*cross.Operator {
	if e == nil || e.Op == nil {
		return nil
	}
	return slices.Concat(signsOf(e.Left), []*cross.Operator{e.Op}, signsOf(e.Right))
}
