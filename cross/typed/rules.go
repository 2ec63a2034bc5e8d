package typed

import (
	"fmt"
	"slices"
	"strings"

	"crosslide/cross"
	"crosslide/cross/exact"
	"crosslide/cross/options"
	"crosslide/cross/programmer"
)

// topicOf returns what an option word is about: the same for any two words of which only one can be in force.
func topicOf(word string) string {
	o, _ := options.Parse([]string{word})
	switch {
	case o.Distinct || word == "repeats":
		return "repeats"
	case o.Java || word == "written":
		return "order"
	case rangeJoint().MatchString(word):
		return "range"
	case listedNumber().MatchString(word):
		return "list"
	}
	name, _, _ := strings.Cut(word, "=")
	return name
}

// about returns those of the words that are about a topic.
func about(topic string, words []string) []string {
	return slices.DeleteFunc(slices.Clone(words), func(word string) bool { return topicOf(word) != topic })
}

// settles reports whether the numbers line or the command's words have a word on a topic.
func (s source) settles(topic string) bool {
	return len(about(topic, slices.Concat(s.numbers.words, s.words))) > 0
}

// reading gives the board its rules and its numbers.
func (s source) reading() (Reading, error) {
	r := Reading{source: s, Puzzle: &cross.Puzzle{Width: s.board.Width, Height: s.board.Height, Givens: s.board.Givens, Lines: s.board.Lines}}
	for _, step := range []func() error{r.gatherRules, r.settleSigns, r.giveNumbers, r.checkDistinct} {
		if err := step(); err != nil {
			return Reading{}, err
		}
	}
	return r, s.rows.checkBrackets(r.Puzzle)
}

// gatherRules reads the sentences' rules, the numbers line over them, and the command's words over both.
func (r *Reading) gatherRules() (err error) {
	s, o := r.source, options.Options{Base: r.source.base()}
	said := map[string][]string{}
	for _, sentence := range s.sentences {
		for _, word := range sentence.Words {
			said[topicOf(word)] = slices.Compact(append(said[topicOf(word)], word))
		}
	}
	for _, sentence := range s.sentences {
		// Sentences that disagree set nothing, and so may raise a doubt.
		if !sentence.isKnown || slices.ContainsFunc(sentence.Words, func(word string) bool { return topicOf(word) != "list" && len(said[topicOf(word)]) > 1 }) {
			r.Unread = append(r.Unread, sentence)
			continue
		}
		sentence.Words = slices.DeleteFunc(slices.Clone(sentence.Words), func(word string) bool { return topicOf(word) == "list" || s.settles(topicOf(word)) })
		if o, err = o.Override(sentence.Words); err != nil {
			return errorAt(sentence.Line, "%v", err)
		}
		if len(sentence.Words) > 0 {
			r.Rules = append(r.Rules, sentence)
		}
	}
	r.mayRepeat = slices.Equal(said["repeats"], []string{"repeats"})
	if words := about("repeats", slices.Concat(s.numbers.words, s.words)); len(words) > 0 {
		r.mayRepeat = words[len(words)-1] == "repeats"
	}
	if len(s.numbers.list) == 1 && !s.numbers.isBank {
		s.numbers.words = slices.Concat(s.numbers.words, s.numbers.list) // a number alone is the size
	}
	if o, err = o.Override(s.numbers.words); err != nil {
		return errorAt(s.numbers.number, "%v", err)
	}
	if o, err = o.Override(s.words); err != nil {
		return err
	}
	if p := r.Puzzle; o.Width != 0 && (o.Width != p.Width || o.Height != p.Height) {
		return errorAt(s.rows[0].number, "the size is given as %dx%d, but this board has %dx%d number squares; leave the size out", o.Width, o.Height, p.Width, p.Height)
	}
	o.Width, o.Height = 0, 0 // Validate would take every square for a blank
	if o.Base == 10 {
		o.Base = 0 // as for a dealt puzzle
	}
	r.Options = o
	if err := o.Validate(); err != nil {
		return errorAt(0, "%v", err)
	}
	return nil
}

// settleSigns decides which division / is, and makes the rules allow every sign on the board.
func (r *Reading) settleSigns() error {
	o, p := &r.Options, r.Puzzle
	declared := o.Rules().Operators()
	isProgrammers := func(op *cross.Operator) bool { return op.Bitwise || op == programmer.Remainder }
	integer := len(o.Rules().Extras()) > 0 || slices.ContainsFunc(exact.Operators(p.Lines), isProgrammers)
	if !integer {
		p.Lines = replaced(p.Lines, programmer.Quotient, cross.Divide)
	}
	used := programmer.InOrder(slices.Concat(declared, exact.Operators(p.Lines)))
	if err := programmer.CheckMix(used, o.Mod); err != nil {
		first := r.source.rows[max(0, slices.IndexFunc(r.source.rows, func(r row) bool { return strings.ContainsAny(r.text, "÷:/") }))]
		if !integer && strings.Contains(first.text, "/") {
			return &Error{first.number, "/ is ordinary division here, which does not mix with a modulus", "; add programmer to make it integer division"}
		}
		return errorAt(first.number, "%v", err)
	}
	if len(used) > len(declared) && o.Ops == nil && integer {
		o.Programmer = true
	} else if len(used) > len(declared) {
		o.Ops = used
	}
	p.Rules, p.Distinct = o.Rules(), o.Distinct
	return nil
}

// replaced returns a copy of some lines, with one operator in place of another.
func replaced(lines []cross.Line, from, to *cross.Operator) []cross.Line {
	lines = slices.Clone(lines)
	for i := range lines {
		lines[i].Signs = slices.Clone(lines[i].Signs)
		for j, sign := range lines[i].Signs {
			if sign.Op == from {
				lines[i].Signs[j].Op = to
			}
		}
	}
	return lines
}

// chooseList returns the list of numbers that is the bank, and its line. Beside a range, a sentence's list must be
// long enough for the board. A line of bare numbers may be anything, so it must be the only hope and fit exactly.
func (r *Reading) chooseList() (list []string, line int) {
	s, blanks, hasRange := r.source, r.Puzzle.Givens.Blanks(), r.Options.Range != nil
	if len(about("range", s.words)) > 0 {
		return nil, 0
	}
	if len(s.numbers.list) > 1 || len(s.numbers.list) == 1 && s.numbers.isBank {
		return s.numbers.list, s.numbers.listLine
	}
	for _, sentence := range s.sentences {
		list = about("list", sentence.Words)
		fits := len(list) > 0 && (!hasRange || len(list) >= blanks || r.mayRepeat)
		if !sentence.isKnown && !slices.ContainsFunc(s.sentences, func(other Sentence) bool { return len(about("list", other.Words)) > 0 }) {
			list = sentence.list()
			fits = slices.Contains(s.words, exact.BankWord) && len(list) >= blanks || !hasRange && len(list) == blanks && proseStart(sentence.Text) < 0
		}
		if fits && len(list) > 0 {
			r.Rules = append(r.Rules, Sentence{Line: sentence.Line, Text: sentence.Text, Words: []string{"the bank"}})
			return list, sentence.Line
		}
	}
	return nil, 0
}

// giveNumbers gives the puzzle a bank or a range.
func (r *Reading) giveNumbers() error {
	p := r.Puzzle
	list, line := r.chooseList()
	for _, s := range r.source.sentences {
		if other := about("list", s.Words); list != nil && line != r.source.numbers.listLine && s.Line >= line && len(other) > 0 &&
			!slices.Equal(slices.Sorted(slices.Values(other)), slices.Sorted(slices.Values(list))) {
			return errorAt(s.Line, "this is a second list of numbers; write them all in one, or take one out")
		}
	}
	if list == nil && r.Options.Range != nil && (r.source.settles("range") || !slices.ContainsFunc(r.Unread, Sentence.changesNumbers)) {
		p.Range = *r.Options.Range
		return nil
	}
	if list == nil {
		for _, s := range r.Unread {
			if anyRange().MatchString(s.unlabelled()) || s.list() != nil || s.changesNumbers() {
				return fmt.Errorf("%s is in no form that import knows, or another line disagrees, so %w", s, ErrNoRange)
			}
		}
		return ErrNoRange
	}
	if spare := r.source.spare; spare.Line > 0 && slices.Contains(r.source.words, exact.BankWord) {
		list = append(slices.Clone(list), spare.Text)
	}
	if err := exact.ReadBank(p, list); err != nil {
		return errorAt(line, "a list holds whole numbers, and %v", err)
	}
	// "Use each once" is what a bank means, even one that lists a number twice.
	p.Distinct = p.Distinct && r.source.settles("repeats")
	bank, blanks := p.Bank, p.Givens.Blanks()
	// If a list names a number twice and is long enough, that is all the repeating that its words may mean.
	mayRepeat := r.mayRepeat && (len(p.Numbers()) == len(bank) || len(bank) < blanks)
	unplaced := slices.Clone(bank)
	for _, given := range p.Givens {
		if at := slices.Index(unplaced, given); at >= 0 {
			unplaced = slices.Delete(unplaced, at, at+1)
		}
	}
	switch {
	case mayRepeat && len(p.Numbers()) == p.Range.Count() && p.Range.Count() > 1 && p.Range.Count() <= cross.MaxNumbers:
		p.Bank = nil // the list only spells out a range
	case mayRepeat:
		p.SetBank(slices.Repeat(p.Numbers(), max(1, blanks)))
	case len(unplaced) == blanks && blanks > 0 && len(bank) > blanks && !r.source.numbers.isBank:
		r.withWholeList = new(*p)
		p.SetBank(unplaced) // the list includes the numbers that are in place already
	case len(bank) < blanks:
		return &Error{line, fmt.Sprintf("the list has %d numbers for %d blanks; list a number once for each time that it is used", len(bank), blanks), ", or add repeats"}
	}
	if len(p.Bank) > exact.MaxBank {
		return errorAt(line, "a bank holds at most %d numbers, counting each as often as it may be used", exact.MaxBank)
	}
	return nil
}

// checkDistinct refuses distinct if a number is given twice, or if the range is too short for the board.
func (r *Reading) checkDistinct() error {
	p := r.Puzzle
	needed := 0
	for square, n := range p.Givens {
		if other := p.Duplicate(square, p.Givens); other >= 0 && other < square {
			twice := fmt.Sprintf("%s is given twice, in %s and in %s", cross.FormatNumber(n, p.Rules.Base()), p.SquareName(other), p.SquareName(square))
			return &Error{r.source.rows[square/p.Width*2].number, twice + ", but the numbers are distinct", "; add repeats to allow it"}
		}
		if n == cross.Empty || p.Range.Holds(int64(n)) {
			needed++
		}
	}
	if p.Distinct && p.Bank == nil && needed > p.Range.Count() {
		return errorAt(0, "it needs %d different numbers to fill %dx%d, and %s has only %d", needed, p.Width, p.Height, p.Range.Describe(10), p.Range.Count())
	}
	return nil
}
