package explain

import (
	"fmt"
	"slices"
)

// nudge points to the first thing in a proof that the pupil's pencil marks do not show to be done.
func (w *writer) nudge(p *proof) Nudge {
	for ; ; p = p.next {
		if p.line == noLine && p.cases == nil && p.next != nil {
			continue
		}
		if p.line == noLine && p.cases == nil {
			return Nudge{fmt.Sprintf("Look again at your marks in %s.", w.squareName(p.squares[0])), w.through[p.squares[0]]}
		}
		if p.cases == nil && p.next == nil {
			return w.lookAt(p.step, "")
		}
		var needed []int // the letters of the step that the rest of the proof takes up
		for i, square := range p.squares {
			if p.casesOn(square) == 0 && !p.next.reliesOn(square) {
				continue
			}
			needed = append(needed, square)
			marks, marked := w.marks[square]
			switch {
			case p.line == noLine || marked && marks.and(p.sets[i]).count() == marks.count():
			case marked:
				return w.lookAt(p.step, fmt.Sprintf(" Rub out the marks in %s that it cannot use.", w.squareName(square)))
			case p.sets[i].count() <= mostCases:
				return w.lookAt(p.step, fmt.Sprintf(" Pencil in what %s could be.", w.squareName(square)))
			default:
				return w.lookAt(p.step, fmt.Sprintf(" Keep in mind what that means for %s.", w.squareName(square)))
			}
		}
		if p.cases != nil {
			return w.tryEach(slices.Concat(needed, p.squares)[0], p.cases[0].proof)
		}
	}
}

// lookAt says which line a step is about and what to try there.
func (w *writer) lookAt(s *step, more string) Nudge {
	l, advice := w.lines[s.line], s.advice
	switch {
	case advice != "":
	case l.written.right.isLetter():
		advice = "work it out from the left"
	default:
		advice = "work back from " + w.word(l.written.right)
	}
	return Nudge{fmt.Sprintf("Look at %s, and %s.%s", l.name, advice, more), []int{s.line}}
}

// tryEach says to follow each number of a square into the line where a case starts.
func (w *writer) tryEach(square int, first *proof) Nudge {
	line := first.find(func(s *step) bool { return s.line != noLine })
	if line == nil {
		return Nudge{fmt.Sprintf("Try each number that %s could be.", w.squareName(square)), w.through[square]}
	}
	return Nudge{fmt.Sprintf("Try each number that %s could be, and follow it into %s.", w.squareName(square), w.lines[line.line].name), []int{line.line}}
}
