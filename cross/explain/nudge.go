package explain

import "fmt"

// nudge says where a proof starts and what to try there, and where it ends if that is another line.
func (w *writer) nudge(p proof) Nudge {
	first := p[0]
	if first.reading == nil {
		square := first.term.square
		return Nudge{fmt.Sprintf("Look at %s, and %s.", w.squareName(square), whatIfAdvice), w.through[square]}
	}
	n := Nudge{Equations: []int{first.source}}
	n.Text = fmt.Sprintf("Look at %s, and %s.", w.equations[first.source].name, w.advice(first))
	last := p.last()
	switch {
	case last.whatIf != nil:
		n.Text += fmt.Sprintf(" In the end you will need to look at %s, and %s.", w.squareName(last.term.square), whatIfAdvice)
	case last.reading != nil && last.source != first.source:
		n.Text += fmt.Sprintf(" Pencil in what you find: it leads on to %s.", w.equations[last.source].name)
		n.Equations = append(n.Equations, last.source)
	}
	return n
}

const whatIfAdvice = "try one of its numbers to see what goes wrong"

// advice names the first technique behind a fact, after working back from the target if that helps.
func (w *writer) advice(f *fact) string {
	technique := ""
	w.walk(f.step, func(each *step) {
		if technique == "" {
			technique = each.advice
		}
	})
	r := f.reading
	switch {
	case r.result != nil && technique == "":
		return "work it out from the left"
	case r.undone == nil && technique != "":
		return technique
	case r.undone == nil:
		return "see what is missing"
	case technique == "":
		return w.sprintf("work back from %s", *r.undone)
	}
	return w.sprintf("work back from %s; then %s", *r.undone, technique)
}
