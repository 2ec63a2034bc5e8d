package typed

import (
	"slices"

	"crosslide/cross"
	"crosslide/cross/lex"
)

// giveNumbers gives a puzzle that has its givens a bank or a range.
func (s settings) giveNumbers(p *cross.Puzzle, b *board) error {
	chosen := s.chooseList(p.Givens.Blanks(), b)
	if chosen.numbers == nil && s.Range == nil {
		return ErrNoRange
	}
	if chosen.numbers == nil {
		p.Range = *s.Range
		return nil
	}
	var bank []int
	for _, word := range chosen.numbers {
		n, err := cross.ParseNumber(word, s.base())
		if err != nil {
			return errorAt(chosen.line, "a list holds whole numbers in %s, and %s is not one", cross.BaseName(s.base()), lex.Quote(word))
		}
		if max(n, -n) > cross.MaxNumber {
			return errorAt(chosen.line, "numbers lie within -9,999..9,999, and %s does not", word)
		}
		bank = append(bank, int(n))
	}
	// "Use each once" is what a bank means, even one that lists a number twice.
	p.Distinct = p.Distinct && s.says("distinct")
	blanks := p.Givens.Blanks()
	p.SetBank(bank)
	unplaced := withoutGivens(bank, p.Givens)
	switch {
	case s.allowsRepeats() && len(p.Numbers()) == len(bank) && len(bank) == p.Range.Count() && len(bank) > 1:
		p.Bank = nil // the list only spells out a range
	case s.allowsRepeats() && len(p.Numbers()) == len(bank) && len(bank)*blanks <= maxBank:
		p.SetBank(slices.Repeat(bank, max(1, blanks)))
	case len(unplaced) == blanks && blanks > 0 && !s.says(bankWord):
		p.SetBank(unplaced) // the list includes the numbers that are in place already
	case len(bank) < blanks:
		return errorAt(chosen.line, "the list has %d numbers for %d blanks; list a number once for each time that it is used", len(bank), blanks)
	case len(bank) > maxBank:
		return errorAt(chosen.line, "the list has %d numbers, and a bank holds at most %d", len(bank), maxBank)
	}
	return nil
}

// maxBank keeps a bank short enough for a numbers line.
const maxBank = 250

// allowsRepeats reports whether the text or the words say in so many words that numbers may repeat.
func (s settings) allowsRepeats() bool {
	return !s.says("distinct") && (s.says("repeats") || s.stated.repeats.word == "repeats")
}

// chooseList returns the list of numbers that is the bank, if any is. A list in a title or a note may be
// anything, so it must suit the board unless there is nothing else to go by.
func (s settings) chooseList(blanks int, b *board) list {
	if s.rangeInWords {
		return list{}
	}
	if s.bank.numbers != nil {
		return s.bank
	}
	var chosen list
	for _, l := range s.stated.lists {
		onBoard := b.firstLine <= l.line && l.line <= b.lastLine
		switch {
		case l.labelled && (len(l.numbers) >= blanks || s.allowsRepeats()):
			return l
		case s.Range != nil:
		case l.labelled, chosen.numbers == nil && !onBoard && len(l.numbers) == blanks:
			chosen = l
		}
	}
	return chosen
}

func withoutGivens(numbers []int, givens cross.Grid) []int {
	numbers = slices.Clone(numbers)
	for _, given := range givens {
		at := slices.Index(numbers, given)
		if at >= 0 {
			numbers = slices.Delete(numbers, at, at+1)
		}
	}
	return numbers
}
