package explain

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

// writer puts a proof into words.
type writer struct {
	*board
	working   Working
	names     map[int]string // the letter of each square that has one
	mentioned []Letter       // in the sentence that is being put together
	named     []int          // the lines that have been named in full
	line      int            // that the working is about just now, or noLine
	depth     int            // how many cases are open
	supposed  []claim        // by the case that the next sentence opens
	entry     string         // how a flag's working points out the pupil's number
	isTyped   bool           // the working is about a line of no board, and states every number that it finds
}

func (b *board) newWriter() *writer {
	for _, square := range b.blanks {
		b.learn(square, b.start)
	}
	return &writer{board: b, names: map[int]string{}, line: noLine}
}

// write writes a proof, and leaves the board knowing what it shows.
func (w *writer) write(p *proof) {
	if !w.isTyped {
		p = w.pruned(p, w.entry != "" && w.working == nil)
	}
	for last := (*step)(nil); p != nil; last, p = p.step, p.next {
		w.writeStep(p.step, last)
		left := p.step
		if p.cases != nil {
			left = p.withWays(w.writeCases(p))
		}
		if left.broken {
			return
		}
		var found []claim
		for i, square := range p.squares {
			w.learn(square, left.sets[i])
			if left.sets[i].isSingle() && (p.next == nil || p.next.reliesOn(square) || w.isTyped) {
				found = append(found, claim{letterTerm(square), left.sets[i]})
			}
		}
		if p.cases != nil && found != nil {
			// What the cases were about comes first.
			slices.SortStableFunc(found, func(c, d claim) int { return p.casesOn(d.square) - p.casesOn(c.square) })
			w.say(ownLine, "so %s", found)
		} else if found != nil && !w.hasJustSaid(found, 1) {
			w.say(clause, "so %s", found)
		}
	}
}

// pruned returns a proof without the steps whose findings nothing uses. Of a first reading it keeps the
// simpler form of the line if that is used, or if the working must start there.
func (w *writer) pruned(p *proof, startsHere bool) *proof {
	if p.next == nil {
		return p
	}
	kept := *p
	kept.next = w.pruned(p.next, false)
	if p.cases != nil || slices.ContainsFunc(p.squares, kept.next.reliesOn) {
		return &kept
	} else if !p.isFirst || !startsHere && (p.next.takes&aboutLine(p.line) == 0 || w.prepare(p.line).said.chain() == nil) {
		return kept.next
	}
	kept.step = &step{line: p.line, shown: p.shown, isFirst: true, said: w.prepare(p.line).said}
	return &kept
}

// hasJustSaid reports whether the last few lines have made some claims in so many words.
func (w *writer) hasJustSaid(claims []claim, lines int) bool {
	said := regexp.MustCompile(`([Ss]o|:) ` + regexp.QuoteMeta(w.word(claims)) + `(\.|, since| \()`)
	w.mentioned = nil
	return slices.ContainsFunc(w.working[max(0, len(w.working)-lines):], func(l Line) bool { return said.MatchString(l.Text) })
}

// writeCases follows each wrong way of a step, and returns the ways that are left.
func (w *writer) writeCases(p *proof) []way {
	left := slices.Clone(p.allWays())
	var closing []claim // After a case that had cases of its own, the reader is told where things stand.
	for _, c := range p.cases {
		if !slices.ContainsFunc(left, func(other way) bool { return slices.Equal(other, c.way) }) {
			continue
		}
		if w.line = noLine; len(closing) == 1 {
			w.say(ownLine, "so %s", eachOf{"%s cannot be %s", closing})
		} else if closing != nil {
			w.say(ownLine, "so %s cannot go together", eachOf{"%s = %s", closing})
		}
		before := slices.Clone(w.known)
		var supposed []claim
		for i, square := range p.squares {
			if w.learn(square, span(c.way[i], c.way[i])); c.reliesOn(square) || i == len(p.squares)-1 && supposed == nil {
				supposed = append(supposed, claim{letterTerm(square), w.known[square]})
			}
		}
		w.supposed = supposed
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

// writeStep writes the sentence that takes up a step's line or letter, and then the step's own.
func (w *writer) writeStep(s, last *step) {
	w.line = s.line
	chain := s.said.chain()
	var recalled []claim
	for _, c := range s.relies {
		if s.line != noLine && !c.isSingle() && !s.states(c) && !w.hasJustSaid([]claim{c}, 2) && (last == nil || last.advice != fromMarks || last.squares[0] != c.square) {
			recalled = append(recalled, w.shortened(c))
		}
	}
	switch {
	case s.line != noLine:
		w.writeLine(s)
	case s.advice == fromMarks:
		w.open(true, "you have pencilled %s for %s", allOf(w.marks[s.squares[0]]), w.introduce(s.squares[0]))
	case chain != nil || last == nil || !slices.Contains(last.squares, s.squares[0]):
		w.open(false, "%s is %s", w.introduce(s.squares[0]), w.shortened(s.relies[0]).set)
	}
	for i, each := range chain {
		if recalled != nil && (i > 0 || each.format != "so %s" || each.place != clause) {
			w.say(clause, "where %s", recalled)
			recalled = nil
		}
		w.say(each.place, each.format, each.args...)
	}
}

func (w *writer) writeLine(s *step) {
	verb := w.verb()
	if s.isFirst {
		verb = "reads"
	}
	w.open(s.isFirst, "%s %s %s = %s", w.lineName(s.line), verb, s.shown.left, s.shown.right)
}

// open says the first sentence of a step, after what it supposes or some word that leads on from the last step.
func (w *writer) open(standsAlone bool, format string, args ...any) {
	isFirst := len(w.working) == 0
	switch {
	case w.supposed != nil && w.depth == 1:
		format = "if " + w.word(eachOf{"%s were %s", w.supposed}) + ", " + format
	case w.supposed != nil:
		format = "with " + w.word(eachOf{"%s = %s", w.supposed}) + ", " + format
	case isFirst && w.entry != "":
		format = w.entry + ", " + format
	case isFirst || standsAlone:
	case w.verb() == "is":
		format = "now " + format
	default:
		format = "then " + format
	}
	w.supposed = nil
	if w.say(ownLine, format, args...); isFirst && w.modulus != 0 {
		w.say(sameLine, "each step wraps round at %s", w.modulusText)
	}
}

// introduce returns a square's letter, with its place if no line has shown it.
func (w *writer) introduce(square int) string {
	if w.names[square] == "" {
		return w.letter(square) + " (" + w.squareName(square) + ")"
	}
	return w.letter(square)
}

// shortened words a long stretch of the bank by its ends, which say as much.
func (w *writer) shortened(c claim) claim {
	if ends := span(c.low, c.high); len(c.list) > 5 && len(c.list) < w.start.count() && slices.Equal(ends.and(w.start).list, c.list) {
		c.set = ends.cutting(w.start)
	}
	return c
}

// say adds a sentence to the working. A table becomes a line for each of its rows.
func (w *writer) say(at place, format string, args ...any) {
	words := make([]any, len(args))
	for i, arg := range args {
		words[i] = w.word(arg)
	}
	text, letters := fmt.Sprintf(format, words...), w.mentioned
	if w.mentioned = nil; text[0] != ' ' && !strings.HasSuffix(text, ":") {
		text += "."
	}
	sentence := strings.Replace(strings.ToUpper(text[:1])+text[1:], "Where ", "Here ", 1)
	if at != ownLine && len(w.working) > 0 {
		last := &w.working[len(w.working)-1]
		joined := last.Text + " " + sentence
		// One "so" or "but" is enough for a sentence.
		word, _, _ := strings.Cut(text, " ")
		if at == clause && !strings.Contains(" "+strings.ToLower(last.Text[strings.LastIndex(last.Text, ". ")+1:]), " "+word+" ") {
			joined = strings.TrimSuffix(last.Text, ".") + ", " + text
		}
		if last.Text[0] != ' ' && strings.Count(joined, "So ") < 2 && utf8.RuneCountInString(joined) <= columns {
			last.Text, last.Letters = joined, append(last.Letters, letters...)
			return
		}
	}
	for row := range strings.SplitSeq(sentence, "\n") {
		w.working = append(w.working, Line{row, letters, w.line})
	}
}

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
	isRival := func(j int) bool { return j != i && strings.HasPrefix(w.lines[j].name, short+" (") }
	if slices.Contains(w.named, i) && !slices.ContainsFunc(w.named, isRival) {
		return short
	}
	w.named = append(w.named, i)
	return w.lines[i].name
}

// letter returns a square's letter, and gives it the next if it has none. I, O and X would pass for 1, 0 and
// the sign, and above base ten so would the first letters for digits.
func (w *writer) letter(square int) string {
	if n := len(w.names); w.names[square] == "" {
		letters := "ABCDEFGHJKLMNPQRSTUVWYZ"
		if w.rules.Base() > 10 {
			letters = "PQRSTUVWYZGHJKLMN"
		}
		if w.names[square] = string(letters[n%len(letters)]); n >= len(letters) {
			w.names[square] = string(letters[n/len(letters)-1]) + w.names[square]
		}
	}
	if l := (Letter{square, w.names[square]}); !slices.Contains(w.mentioned, l) {
		w.mentioned = append(w.mentioned, l)
	}
	return w.names[square]
}
