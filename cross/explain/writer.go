package explain

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"crosslide/cross"
)

// writer puts a proof into words.
type writer struct {
	*solver
	working   Working
	names     map[int]string // the letter of each square that has one
	written   map[*step]bool
	mentioned []Letter // in the line of working that is being put together
	line      int      // the equation that the working is about just now, or byRepeats
	shown     string   // that equation as it was introduced
	shownAt   int      // how long the working was just after that
	joinNext  bool     // the next sentence goes on the same line as the last
	lastTable *step    // the table or pairs that the last line drew a conclusion from
	lastSaid  claim    // what the last line of working ended on
}

func (s *solver) newWriter() *writer {
	return &writer{solver: s, names: map[int]string{}, written: map[*step]bool{}, line: byRepeats}
}

// writeProof writes each fact with the steps behind it that have not been written yet.
func (w *writer) writeProof(p proof) {
	w.walk(p.last().step, func(each *step) {
		if each == w.unused {
			w.writeStep(each)
		}
	})
	for _, f := range p {
		if f.whatIf != nil {
			// What was said inside a what-if may not be relied on after it.
			outside := maps.Clone(w.written)
			w.writeStep(f.whatIf.supposed.step)
			w.writeProof(f.whatIf.proof)
			w.line = byRepeats
			f.step.write(w)
			w.written = outside
			w.written[f.step] = true
			continue
		}
		if w.written[f.step] {
			continue
		}
		if f.reading == nil {
			w.line = byRepeats
		} else if w.line != f.source && w.written[f.reading.need.step] {
			w.returnTo(f.reading)
		}
		w.writeStep(f.step)
	}
}

func (w *writer) writeStep(s *step) {
	if s == nil || w.written[s] {
		return
	}
	w.written[s] = true
	for _, earlier := range s.after {
		w.writeStep(earlier)
	}
	s.write(w)
}

// say adds a line of working. It words terms, claims, numbers and calculations, all of which take %s.
func (w *writer) say(format string, args ...any) {
	text := w.sprintf(format, args...)
	if w.joinNext {
		last := &w.working[len(w.working)-1]
		last.Text += " " + text
		last.Letters = append(last.Letters, w.mentioned...)
	} else {
		w.working = append(w.working, Line{Text: text, Letters: w.mentioned, Equation: w.line})
	}
	w.joinNext = false
	w.lastTable = nil
	w.mentioned = nil
	w.lastSaid = claim{}
}

// conclude is say for a line that ends on a claim, which the next line then need not repeat.
func (w *writer) conclude(c claim, format string, args ...any) {
	w.say(format, args...)
	w.lastSaid = c
}

func (w *writer) justSaid(c claim) bool {
	return w.lastSaid.term == c.term && w.lastSaid.count() == c.count()
}

// recall returns a claim as a sentence to start a line with, or nothing if the last line ended on it.
func (w *writer) recall(c claim) string {
	if w.justSaid(c) || c.isEmpty() {
		return ""
	}
	return w.claim(c) + ". "
}

func (w *writer) sprintf(format string, args ...any) string {
	words := make([]any, len(args))
	for i, arg := range args {
		switch arg := arg.(type) {
		case *term:
			words[i] = w.term(arg)
		case claim:
			words[i] = w.claim(arg)
		case cross.Value:
			words[i] = w.number(arg)
		case calculation:
			words[i] = w.calculation(arg)
		case reach:
			words[i] = w.reach(arg)
		default:
			words[i] = arg
		}
	}
	return fmt.Sprintf(format, words...)
}

// name gives a square the next free letter. I, O and X would pass for 1, 0 and the sign, and above
// base ten so would the first letters for digits.
func (w *writer) name(square int) {
	letters := "ABCDEFGHJKLMNPQRSTUVWYZ"
	if w.rules.Base() > 10 {
		letters = "PQRSTUVWYZGHJKLMN"
	}
	n := len(w.names)
	name := string(letters[n%len(letters)])
	if n >= len(letters) {
		name = string(letters[n/len(letters)-1]) + name
	}
	w.names[square] = name
}

// letter returns a square's letter. If it has none yet, a line of its own introduces it.
func (w *writer) letter(square int) string {
	if w.names[square] == "" {
		w.name(square)
		w.working = append(w.working, Line{
			Text:    fmt.Sprintf("Call %s %s.", w.squareName(square), w.names[square]),
			Letters: []Letter{{square, w.names[square]}}, Equation: byRepeats,
		})
	}
	l := (Letter{square, w.names[square]})
	if !slices.Contains(w.mentioned, l) {
		w.mentioned = append(w.mentioned, l)
	}
	return w.names[square]
}

// introduce writes a line as the board has it, with letters for its empty squares.
func (w *writer) introduce(line int, leaves []*term, end *term, settled []*fact) {
	e := &w.equations[line]
	for _, leaf := range leaves {
		if leaf.isLetter() && w.names[leaf.square] == "" {
			w.name(leaf.square)
		}
	}
	w.line = line
	w.shown = w.asWritten(e.tree, leaves, e.bracketed) + " = " + w.term(end)
	text := e.name + " reads " + w.shown
	var known []string
	for _, f := range settled {
		if w.names[f.term.square] != "" {
			known = append(known, w.sprintf("%s = %s", f.term, f.single()))
		}
	}
	if known != nil {
		text = "with " + joined(known, "and") + ", " + text
	}
	if w.rules.Modulus() != 0 {
		text += ", and each step wraps round at " + w.modulus()
	}
	w.say("%s.", capital(text))
	w.shownAt = len(w.working)
}

// asWritten writes a tree with no brackets, as a board does, or else with all that it needs.
func (w *writer) asWritten(e *cross.Expr, leaves []*term, bracketed bool) string {
	var build func(*cross.Expr) *term
	build = func(e *cross.Expr) *term {
		if e == nil {
			return nil
		}
		if e.Op == nil {
			return leaves[e.Slot]
		}
		return &term{op: e.Op, left: build(e.Left), right: build(e.Right)}
	}
	if bracketed {
		return w.term(build(e))
	}
	return w.flat(build(e))
}

// restate writes the line again, if brackets or the calculations so far make it look different.
func (w *writer) restate(left, end *term) {
	text := w.sprintf("%s = %s", left, end)
	if text != w.shown && left.letters > 0 {
		w.say("%s %s.", w.restatingWords(), text)
	}
	w.mentioned = nil
	w.lastSaid = claim{term: left, values: only(end.number)}
}

// restatingWords says why the line looks different: by its calculations, or else by the order of its signs.
func (w *writer) restatingWords() string {
	switch {
	case len(w.working) > w.shownAt:
		return "That is"
	case cross.HasPrecedence(w.rules):
		return "By the order of operations, that is"
	}
	return "In the order written, that is"
}

func (w *writer) returnTo(r *reading) {
	w.line = r.line
	name := w.equations[r.line].name
	if r.result != nil {
		w.say("Go back to %s, where %s = %s.", name, r.need.term, r.result)
	} else {
		w.conclude(r.need, "Go back to %s, where %s.", name, r.need)
	}
}

func (w *writer) sayRuleBroken(err error) {
	switch {
	case errors.Is(err, cross.ErrNotWithin):
		w.say("But every step must be %s.", w.within())
	case errors.Is(err, cross.ErrDivideByZero):
		w.say("But nothing can be divided by 0.")
	default:
		w.say("But %s.", err)
	}
}

func (w *writer) within() string {
	return "a whole number " + w.rules.Within().Describe(w.rules.Base())
}

// modulus writes the modulus in decimal, as it was chosen, and says so where that could be misread.
func (w *writer) modulus() string {
	text := cross.FormatNumber(w.rules.Modulus(), 10)
	if text != cross.FormatNumber(w.rules.Modulus(), w.rules.Base()) {
		return "decimal " + text
	}
	return text
}

func capital(text string) string { return strings.ToUpper(text[:1]) + text[1:] }

// joined writes "a, b and c", with that or another last word.
func joined(words []string, last string) string {
	if len(words) == 1 {
		return words[0]
	}
	return strings.Join(words[:len(words)-1], ", ") + " " + last + " " + words[len(words)-1]
}
