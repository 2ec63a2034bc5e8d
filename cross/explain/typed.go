package explain

import (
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
	left := b.termOf(typed.Tree, func(slot int) *term {
		if slices.Contains(typed.Blanks, slot) {
			return b.addBlank(slot)
		}
		return numberTerm(cross.Whole(typed.Numbers[slot]))
	})
	b.addLine(line{name: "the line", written: equation{left, numberTerm(cross.Whole(typed.Target))}, typed: true})
	w := b.newWriter()
	r := b.prepare(0)
	if r.broken || typed.AnyNumber && len(typed.Blanks) == 1 && r.simple.left.isLetter() && r.simple.right.whole {
		w.writeLine(0, true, nil)
		w.sayVerdict(r.broken, false)
		return w.working, false, ctx.Err()
	}
	p := b.narrowLine()
	if w = b.newWriter(); p == nil {
		w.writeLine(0, true, nil)
	}
	w.concludesAll = true
	w.write(p)
	w.sayVerdict(p != nil && p.last().broken, slices.ContainsFunc(b.blanks, func(square int) bool { return !b.known[square].isSingle() }))
	return w.working, true, ctx.Err()
}

func (w *writer) sayVerdict(broken, open bool) {
	if broken {
		w.say(ownLine, "so the line cannot be made true")
	} else if open {
		w.say(ownLine, "that does not settle every blank")
	}
}

// depth returns how much room is left below the deepest part of a tree, or -1 if there is none.
func depth(e *cross.Expr, room int) int {
	if e == nil || room < 0 {
		return room
	}
	return min(depth(e.Left, room-1), depth(e.Right, room-1))
}

// narrowLine returns steps that narrow the letters of a board's one line as far as steps can, or nil.
// Each time it takes the step that leaves the fewest fillings, and it ends once one has listed them all.
func (b *board) narrowLine() *proof {
	var best *step
	bestShare := 1.0 // of the fillings, that it leaves
	for _, thorough := range []bool{false, true} {
		if best != nil || b.work > doggedWork || b.ctx.Err() != nil {
			break
		}
		b.thorough = thorough
		for _, s := range b.stepsOn(0, true) {
			share := float64(s.count())
			for _, square := range s.squares {
				share /= float64(b.known[square].count())
			}
			if share < bestShare {
				best, bestShare = s, share
			}
		}
	}
	if best == nil {
		return nil
	}
	p := &proof{step: best}
	for i, square := range best.squares {
		b.learn(square, best.sets[i])
	}
	isLeftOut := func(square int) bool { return !b.isSettled(square) && !slices.Contains(best.squares, square) }
	narrows := slices.ContainsFunc(best.squares, b.isNarrowed)
	if !best.broken && narrows && slices.ContainsFunc(b.blanks, isLeftOut) && !b.repeats(best) {
		p.next = b.narrowLine()
	}
	return p
}

// repeats reports whether a step leaves its letters with all that they had.
func (b *board) repeats(s *step) bool {
	for i, square := range s.squares {
		at := slices.IndexFunc(s.relies, func(c claim) bool { return c.square == square })
		if at < 0 && s.sets[i].count() < b.start.count() || at >= 0 && s.sets[i].count() < s.relies[at].count() {
			return false
		}
	}
	return true
}
