package explain

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"crosslide/cross"
)

// TypedLine is a line with blanks that belongs to no board.
type TypedLine struct {
	Tree    *cross.Expr
	Numbers []int64 // for each slot of the tree
	Blanks  []int   // the slots that are blank
	Target  int64
	Range   cross.Range // what a blank may hold
	// AnyNumber lifts the range from a lone blank that can be found by undoing alone.
	AnyNumber bool
}

// mostTypedNumbers bounds a typed line, since each line of its working repeats most of it.
const mostTypedNumbers = 4 * cross.MaxSize

// SolveLine finds what a line shows of its blanks. It reports whether the working relies on the range.
func SolveLine(ctx context.Context, rules cross.Rules, typed TypedLine) (working Working, usesRange bool, err error) {
	if len(typed.Blanks) > cross.MaxSize || len(typed.Numbers) > mostTypedNumbers || depth(typed.Tree, 2*mostTypedNumbers) < 0 {
		return nil, false, fmt.Errorf("a line with blanks may have at most %d of them, and %d numbers and brackets in all", cross.MaxSize, mostTypedNumbers)
	}
	b := newBoard(ctx, &cross.Puzzle{Rules: rules, Range: typed.Range}, len(typed.Numbers))
	left := b.termOfTree(typed.Tree, func(slot int) *term {
		if slices.Contains(typed.Blanks, slot) {
			return b.addBlank(slot)
		}
		return numberTerm(cross.Whole(typed.Numbers[slot]))
	})
	b.addLine(line{name: "the line", written: equation{left, numberTerm(cross.Whole(typed.Target))}})
	isFree := typed.AnyNumber && len(typed.Blanks) == 1
	b.counts = b.counts && !isFree
	r := b.prepare(0)
	p := &proof{step: &step{shown: r.shown, isFirst: true, said: r.said, broken: r.broken}}
	usesRange = !r.broken && !(isFree && r.simple.left.isLetter() && r.simple.right.whole)
	if usesRange {
		p = cmp.Or(b.narrowLine(atFirst), p)
	}
	w := b.newWriter()
	w.isTyped = true
	if w.write(p); p.last().broken {
		w.say(ownLine, "so the line cannot be made true")
	} else if usesRange && slices.ContainsFunc(b.blanks, func(square int) bool { return !b.known[square].isSingle() }) {
		w.say(ownLine, "that does not settle every blank")
	}
	return w.working, usesRange, ctx.Err()
}

// depth returns how much room is left below the deepest part of a tree, or -1 if there is none.
func depth(e *cross.Expr, room int) int {
	if e == nil || room < 0 {
		return room
	}
	return min(depth(e.Left, room-1), depth(e.Right, room-1))
}

// narrowLine returns steps that narrow the letters of a board's one line as far as steps can, or nil.
// Each time it takes the step that leaves the smallest share of the fillings, and it ends once one has listed them all.
func (b *board) narrowLine(m manner) *proof {
	var best *step
	bestShare := 1.0
	isLast := func(s *step) bool { return s != nil && (s.broken || len(s.squares) == len(b.blanks)) }
	for _, b.thorough = range []bool{false, true} {
		// A longer list that ends the working is better than a short step which the list would then repeat.
		hasStep := best != nil
		if isLast(best) || b.work > doggedWork/10 || b.ctx.Err() != nil {
			break
		}
		for _, s := range b.stepsOn(0, m) {
			share, narrows := float64(s.count()), s.broken || m == atFirst
			for i, square := range s.squares {
				share, narrows = share/float64(b.known[square].count()), narrows || !b.known[square].isPartOf(s.sets[i])
			}
			if share < bestShare && (narrows && !hasStep || isLast(s)) {
				best, bestShare = s, share
			}
		}
	}
	if best == nil {
		return nil
	}
	for i, square := range best.squares {
		b.learn(square, best.sets[i])
	}
	if isLast(best) {
		return &proof{step: best}
	}
	return &proof{step: best, next: b.narrowLine(asPrepared)}
}
