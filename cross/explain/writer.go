package explain

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// writer puts a proof into words.
type writer struct {
	*board
	working      Working
	names        map[int]string // the letter of each square that has one
	mentioned    []Letter       // in the sentence that is being put together
	line         int            // that the working is about just now, or noLine
	named        lineSet        // the lines that have been named in full
	read         lineSet        // the lines that have been written out and prepared
	depth        int            // how many cases are open
	opening      []claim        // what the case supposes that the next sentence opens
	entry        string         // how the first sentence of a flag's working points out the pupil's number
	concludesAll bool           // every step says what it leaves of its letters, even if nothing goes on from that
	placed       map[int]bool   // squares whose letters are first met outside a line, and so come with their places
	lastShown    []int          // the letters of the last step
	lastSaid     map[int]said   // what has last been said of each letter
}

func (b *board) newWriter() *writer {
	b.forget()
	return &writer{board: b, names: map[int]string{}, placed: map[int]bool{}, lastSaid: map[int]said{}, line: noLine}
}

// said is how many numbers a letter was said to have left, and on which line of the working.
type said struct{ count, line int }

// writeFlag writes a proof that the board cannot be finished with a pupil's entry. It starts from one of their own lines.
func (w *writer) writeFlag(p *proof, own []int, number int64) {
	w.entry = "with your " + w.word(number)
	if first := p.find(func(s *step) bool { return slices.Contains(own, s.line) }); first == nil {
		w.entry += " used up"
	} else if first != p.step {
		w.writeLine(first.line, first.prepared && !w.prepare(first.line).isAnswer(), nil)
	}
	w.write(p)
	if p.hasCases() {
		w.line = noLine
		w.say(ownLine, "so no way works with your %s", number)
	}
}

// write writes a proof, and leaves the board knowing what it shows.
func (w *writer) write(p *proof) {
	for ; p != nil; p = p.next {
		w.writeStep(p.step)
		w.lastShown = p.squares
		if p.broken {
			return
		}
		left := p.step
		if p.cases != nil {
			if left = p.withWays(w.writeCases(p)); left.broken {
				return
			}
		}
		w.conclude(p, left.sets)
	}
}

// conclude says which letters a step has settled.
func (w *writer) conclude(p *proof, sets []set) {
	var settled []claim
	for i, square := range p.squares {
		w.learn(square, sets[i])
		if sets[i].isSingle() && (p.next == nil || p.next.reliesOn(square) || w.concludesAll) || w.concludesAll && len(sets) == 1 && w.lastSaid[square].count != sets[i].count() {
			settled = append(settled, claim{letterTerm(square), sets[i]})
		}
	}
	switch {
	case p.cases != nil:
		// What the cases were about comes first.
		slices.SortStableFunc(settled, func(c, d claim) int { return p.casesOn(d.square) - p.casesOn(c.square) })
		if settled == nil {
			settled = []claim{{letterTerm(p.squares[0]), sets[0]}}
		}
		w.say(ownLine, "so %s", settled)
	case settled != nil && !p.stated:
		w.say(clause, "so %s", settled)
	}
}

// writeCases follows each wrong way of a step, and returns the ways that are left.
func (w *writer) writeCases(p *proof) []way {
	left := slices.Clone(p.allWays())
	if w.depth == 0 {
		for _, c := range p.cases {
			w.prepareFor(c.proof)
		}
	}
	var closing impossible // After a case that had cases of its own, the reader is told where things stand.
	for _, c := range p.cases {
		if !slices.ContainsFunc(left, func(other way) bool { return slices.Equal(other, c.way) }) {
			continue
		}
		if closing != nil {
			w.line = noLine
			w.say(ownLine, "so %s", closing)
		}
		before := slices.Clone(w.known)
		var supposed []claim
		for i, square := range p.squares {
			w.learn(square, span(c.way[i], c.way[i]))
			if c.reliesOn(square) {
				supposed = append(supposed, claim{letterTerm(square), w.known[square]})
			}
		}
		if supposed == nil {
			supposed = []claim{{letterTerm(p.squares[0]), w.known[p.squares[0]]}}
		}
		w.opening = supposed
		w.depth++
		w.write(c.proof)
		w.depth--
		if closing = nil; c.hasCases() {
			closing = supposed
		}
		for _, square := range w.blanks {
			w.learn(square, before[square])
		}
		left = slices.DeleteFunc(left, func(other way) bool {
			return !slices.ContainsFunc(supposed, func(c claim) bool { return other[slices.Index(p.squares, c.square)] != c.low })
		})
	}
	w.line = p.line
	return left
}

// impossible is what a case supposed, once it has been ruled out.
type impossible []claim

// prepareFor writes out the lines that a proof takes as prepared, so that its cases can share them.
func (w *writer) prepareFor(p *proof) {
	p.find(func(s *step) bool {
		if s.prepared && w.prepare(s.line).isRewritten() && !w.read.has(s.line) {
			w.writeLine(s.line, true, nil)
		}
		return false
	})
}

// writeLine writes a line as the board has it, with what is known of its letters, and perhaps prepares it.
func (w *writer) writeLine(i int, prepare bool, recalled []claim) {
	w.line = i
	l := w.lines[i]
	var shown any = l.written
	if len(l.blanks) <= 1 && !l.typed {
		shown = flat(l.written)
	}
	w.sayFirst("%s reads %s", w.lineName(i), shown)
	var chain []*sentence
	if prepare {
		w.read |= 1 << i
		chain = w.prepare(i).said.chain()
	}
	w.sayAfterOpening(chain, recalled)
}

// sayFirst says a sentence that may be the first of the working.
func (w *writer) sayFirst(format string, args ...any) {
	isFirst := len(w.working) == 0
	if isFirst && w.entry != "" {
		format = w.entry + ", " + format
	}
	w.say(ownLine, format, args...)
	if w.modulus != 0 && isFirst {
		w.say(sameLine, "each step wraps round at %s", modulus{})
	}
}

// writeStep writes the sentence that takes up a step's line, and then the step's own.
func (w *writer) writeStep(s *step) {
	chain := s.said.chain()
	if s.line == noLine {
		w.writeStepOnLetter(s, chain)
		return
	}
	recalled := slices.DeleteFunc(slices.Clone(s.relies), func(c claim) bool { return c.isSingle() || s.states(c) })
	if w.depth == 0 && s.prepared && !w.read.has(s.line) {
		if !s.filled {
			w.writeLine(s.line, true, recalled)
			w.sayAll(chain)
			return
		}
		w.prepareFor(&proof{step: s})
	}
	w.line = s.line
	w.sayOpening("%s "+w.verb()+" %s", w.lineName(s.line), s.shown)
	w.sayAfterOpening(chain, recalled)
}

// writeStepOnLetter says what a letter can be, unless the step before has just shown that.
func (w *writer) writeStepOnLetter(s *step, chain []*sentence) {
	square := s.squares[0]
	w.line = noLine
	if w.names[square] == "" {
		w.placed[square] = true
	}
	if len(chain) > 0 && chain[0].format == "%s" {
		w.sayFirst("%s", chain[0].args[0])
		chain = chain[1:]
	} else if len(chain) > 0 || w.opening != nil || !slices.Contains(w.lastShown, square) {
		w.sayOpening("%s", w.shortened(s.relies[0]))
	}
	w.sayAll(chain)
}

// sayAfterOpening says what follows the sentence that has just written a line out.
func (w *writer) sayAfterOpening(chain []*sentence, recalled []claim) {
	if len(chain) > 0 && chain[0].place == clause && chain[0].format == "so %s" {
		w.sayAll(chain[:1])
		chain = chain[1:]
	}
	w.recall(recalled)
	w.sayAll(chain)
}

// recall reminds the reader of what is known of some letters, unless that has only just been said.
func (w *writer) recall(known []claim) {
	known = slices.DeleteFunc(known, func(c claim) bool {
		last := w.lastSaid[c.square]
		return last.count == c.count() && last.line >= len(w.working)-2
	})
	for i, c := range known {
		known[i] = w.shortened(c)
	}
	if len(known) > 0 {
		w.say(clause, "where %s", known)
	}
}

// shortened words a long stretch of the bank by its ends, which say as much.
func (w *writer) shortened(c claim) claim {
	if ends := span(c.low, c.high); len(c.list) > 5 && len(c.list) < w.start.count() && slices.Equal(ends.and(w.start).list, c.list) {
		c.set = ends.cutting(w.start)
	}
	return c
}

// sayOpening says the first sentence of a step, after what the case supposes if the step opens one.
func (w *writer) sayOpening(format string, args ...any) {
	supposed := w.opening
	w.opening = nil
	switch {
	case len(w.working) == 0:
		w.sayFirst(format, args...)
	case supposed == nil && w.depth == 0 && w.entry == "":
		w.say(ownLine, "now "+format, args...)
	case supposed == nil:
		w.say(ownLine, "then "+format, args...)
	case w.depth == 1:
		w.say(ownLine, "if %s, "+format, append([]any{supposing(supposed)}, args...)...)
	default:
		w.say(ownLine, "with %s, "+format, append([]any{withAlso(supposed)}, args...)...)
	}
}

type (
	supposing []claim
	withAlso  []claim
)

func (s *sentence) chain() []*sentence {
	if s == nil || s.before == nil && s.format == "" {
		return nil
	}
	return append(s.before.chain(), s)
}

// states reports whether a step has a sentence that says all that it uses of what is known of a letter.
func (s *step) states(known claim) bool {
	states := false
	for each := s.said; each != nil; each = each.before {
		if !strings.HasPrefix(each.format, "%s") && !strings.HasPrefix(each.format, "but %s") {
			continue
		}
		if c, ok := each.args[0].(claim); ok && c.holds(known.square) {
			states = c.isLetter() && (c.count() == known.count() || !slices.Contains(s.squares, c.square))
		}
	}
	return states
}

func (w *writer) sayAll(sentences []*sentence) {
	for _, each := range sentences {
		w.say(each.place, each.format, each.args...)
	}
}

// say adds a sentence to the working. A table becomes a line for each of its rows.
func (w *writer) say(at place, format string, args ...any) {
	if format == "" {
		return
	}
	words := make([]any, len(args))
	for i, arg := range args {
		words[i] = w.word(arg)
	}
	text := fmt.Sprintf(format, words...)
	letters := w.mentioned
	w.mentioned = nil
	if strings.HasPrefix(text, " ") {
		for row := range strings.SplitSeq(text, "\n") {
			w.working = append(w.working, Line{row, letters, w.line})
		}
		return
	}
	if !strings.HasSuffix(text, ":") {
		text += "."
	}
	if at != ownLine && len(w.working) > 0 {
		last := &w.working[len(w.working)-1]
		joined := last.Text + " " + capital(text)
		if at == clause && !saysItTwice(last.Text, text) {
			joined = strings.TrimSuffix(last.Text, ".") + ", " + text
		}
		if last.Text[0] != ' ' && utf8.RuneCountInString(joined) <= columns {
			last.Text = joined
			last.Letters = append(last.Letters, letters...)
			return
		}
	}
	if rest, ok := strings.CutPrefix(text, "where "); ok {
		text = "here " + rest
	}
	w.working = append(w.working, Line{capital(text), letters, w.line})
}

// saysItTwice reports whether a sentence already has the "so" or "but" that a clause starts with.
func saysItTwice(line, clause string) bool {
	word, _, _ := strings.Cut(clause, " ")
	sentence := line[strings.LastIndex(line, ". ")+1:]
	return strings.Contains(" "+strings.ToLower(sentence), " "+word+" ")
}

func capital(text string) string { return strings.ToUpper(text[:1]) + text[1:] }

// verb says "is" of what is so, and "would be" of what follows from a case or a wrong entry.
func (w *writer) verb() string {
	if w.depth > 0 || w.entry != "" {
		return "would be"
	}
	return "is"
}

// lineName names a line. Which part of a row it is goes without saying once it has been said, unless another has been too.
func (w *writer) lineName(i int) string {
	short, _, _ := strings.Cut(w.lines[i].name, " (")
	isClear := w.named.has(i)
	for j, other := range w.lines {
		isClear = isClear && (j == i || !w.named.has(j) || !strings.HasPrefix(other.name, short+" ("))
	}
	w.named |= 1 << i
	if isClear {
		return short
	}
	return w.lines[i].name
}

// letter returns a square's letter, and gives it the next if it has none. I, O and X would pass for 1, 0 and
// the sign, and above base ten so would the first letters for digits.
func (w *writer) letter(square int) string {
	if w.names[square] == "" {
		letters := "ABCDEFGHJKLMNPQRSTUVWYZ"
		if w.rules.Base() > 10 {
			letters = "PQRSTUVWYZGHJKLMN"
		}
		n := len(w.names)
		w.names[square] = string(letters[n%len(letters)])
		if n >= len(letters) {
			w.names[square] = string(letters[n/len(letters)-1]) + w.names[square]
		}
	}
	if l := (Letter{square, w.names[square]}); !slices.Contains(w.mentioned, l) {
		w.mentioned = append(w.mentioned, l)
	}
	if w.placed[square] {
		delete(w.placed, square)
		return w.names[square] + " (" + w.squareName(square) + ")"
	}
	return w.names[square]
}
