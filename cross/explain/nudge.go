package explain

import (
	"fmt"
	"slices"
)

// nudge points to the first thing in a proof that the pupil's pencil marks do not show to be done.
func (w *writer) nudge(p *proof) Nudge {
	for ; p.cases != nil || p.next != nil; p = p.next {
		needed := slices.DeleteFunc(slices.Clone(p.squares), func(square int) bool { return p.casesOn(square) == 0 && !p.next.reliesOn(square) })
		for _, square := range needed {
			left := p.sets[slices.Index(p.squares, square)]
			switch marks, isMarked := w.marks[square]; {
			case p.line == noLine || isMarked && marks.isPartOf(left):
			case isMarked:
				return w.lookAt(p.step, " Rub out the marks in "+w.squareName(square)+" that it cannot use.")
			case left.count() <= mostCases:
				return w.lookAt(p.step, " Pencil in what "+w.squareName(square)+" could be.")
			default:
				return w.lookAt(p.step, " Keep in mind what that means for "+w.squareName(square)+".")
			}
		}
		if p.cases == nil {
			continue
		}
		if first := p.cases[0].find(func(s *step) bool { return s.line != noLine }); first != nil {
			name := w.squareName(append(needed, p.squares...)[0])
			return Nudge{fmt.Sprintf("Try each number that %s could be, and follow it into %s.", name, w.lines[first.line].name), []int{first.line}}
		}
		break
	}
	return w.lookAt(p.step, "")
}

// lookAt says which line a step is about and what to try there.
func (w *writer) lookAt(s *step, more string) Nudge {
	if s.line == noLine {
		return Nudge{Text: fmt.Sprintf("Look again at what %s could be.", w.squareName(s.squares[0]))}
	}
	l, advice := w.lines[s.line], s.advice
	if advice == "" && l.written.right.isLetter() {
		advice = "work it out"
	} else if advice == "" {
		advice = "work back from " + w.word(l.written.right)
	}
	return Nudge{fmt.Sprintf("Look at %s, and %s.%s", l.name, advice, more), []int{s.line}}
}
