package typed

import (
	"slices"
	"strings"

	"crosslide/cross"
	"crosslide/cross/options"
)

// board is a puzzle's squares and lines, before its rules are known. It remembers the line of text that
// each square and sign is on, for errors.
type board struct {
	firstLine, lastLine int
	isGrid              bool // it was read as one
	width, height       int
	squares             []placedSquare // in reading order, without the absent ones
	lines               []cross.Line
	signs               []placedSign
	fault               error // found while the board was laid out
}

type placedSquare struct {
	square
	index int // as in a cross.Grid
	line  int
}

type placedSign struct {
	*cross.Sign // in the board's lines
	line        int
}

func (b *board) setSign(line, position int, sign cross.Sign, lineNumber int) {
	b.lines[line].Signs[position] = sign
	b.signs = append(b.signs, placedSign{&b.lines[line].Signs[position], lineNumber})
}

// puzzle checks a board against the settings. The options that it returns allow every sign on the board.
func (b *board) puzzle(set settings) (*cross.Puzzle, options.Options, error) {
	o := set.Options
	for _, err := range []error{b.fault, b.checkSize(o), b.checkLetters()} {
		if err != nil {
			return nil, o, err
		}
	}
	o.Width, o.Height = 0, 0 // Validate would take every square for a blank
	if err := o.Validate(); err != nil {
		return nil, o, errorAt(0, "%v", err)
	}
	o.Width, o.Height = b.width, b.height
	if err := b.settleSigns(&o); err != nil {
		return nil, o, err
	}
	p := &cross.Puzzle{Rules: o.Rules(), Width: b.width, Height: b.height, Lines: b.lines, Distinct: o.Distinct}
	if err := b.placeGivens(p); err != nil {
		return nil, o, err
	}
	if err := set.giveNumbers(p, b); err != nil {
		return nil, o, err
	}
	o.Distinct = p.Distinct
	if o.Within == nil {
		o.Within = set.stated.within(p)
		p.Rules = o.Rules()
	}
	if err := b.checkDistinct(p); err != nil {
		return nil, o, err
	}
	for _, s := range b.squares {
		if s.mayBeNegative() && p.Range.Holds(-s.value) {
			return nil, o, errBrackets(s.line, s.square, set.base())
		}
	}
	return p, o, nil
}

func errBrackets(line int, s square, base int) error {
	number := cross.FormatNumber(s.value, base)
	return errorAt(line, "(%s) may mean %[1]s or -%[1]s; write it without the brackets", number)
}

func (b *board) checkSize(o options.Options) error {
	switch {
	case max(b.width, b.height) > cross.MaxSize:
		return errTooLarge(b.firstLine)
	case len(b.lines) > cross.MaxLines:
		return errorAt(b.firstLine, "the board has %d equations, and a puzzle has at most %d", len(b.lines), cross.MaxLines)
	case o.Width != 0 && (o.Width != b.width || o.Height != b.height):
		return errorAt(b.firstLine, "the size is given as %dx%d, but this board has %dx%d number squares; leave the size out", o.Width, o.Height, b.width, b.height)
	}
	return nil
}

// checkLetters refuses a letter that names two squares, since the puzzle then means them to be equal.
// One letter in every blank is only a way to draw a blank.
func (b *board) checkLetters() error {
	blanks := slices.DeleteFunc(slices.Clone(b.squares), func(s placedSquare) bool { return s.given })
	if !slices.ContainsFunc(blanks, func(s placedSquare) bool { return !strings.EqualFold(s.letter, blanks[0].letter) }) {
		return nil
	}
	seen := map[string]bool{}
	for _, s := range blanks {
		if s.letter != "" && seen[s.letter] {
			return errorAt(s.line, "the letter %s stands in two squares, and Cross Numbers has no rule that makes two squares equal; if they may differ, write _ for both", s.letter)
		}
		seen[s.letter] = true
	}
	return nil
}

func (b *board) placeGivens(p *cross.Puzzle) error {
	p.Givens = slices.Repeat(cross.Grid{cross.Absent}, b.width*b.height)
	for _, s := range b.squares {
		p.Givens[s.index] = cross.Empty
		if !s.given {
			continue
		}
		number := cross.FormatNumber(s.value, p.Rules.Base())
		if max(s.value, -s.value) > cross.MaxNumber {
			return errorAt(s.line, "the number in a square lies within -9,999..9,999, and %s does not", number)
		}
		p.Givens[s.index] = int(s.value)
	}
	return nil
}

// checkDistinct refuses distinct if a number is given twice, or if the range is too short for the board.
func (b *board) checkDistinct(p *cross.Puzzle) error {
	for _, s := range b.squares {
		other := p.Duplicate(s.index, p.Givens)
		if other >= 0 && other < s.index {
			return errorAt(s.line, "%s is given twice, in %s and in %s, but the numbers are distinct; add repeats to allow it",
				cross.FormatNumber(s.value, p.Rules.Base()), p.SquareName(other), p.SquareName(s.index))
		}
	}
	if !p.Distinct || p.Bank != nil {
		return nil
	}
	needed := 0
	for _, n := range p.Givens {
		if n == cross.Empty || p.Range.Holds(int64(n)) {
			needed++
		}
	}
	if needed > p.Range.Count() {
		return errorAt(0, "distinct needs %d numbers to fill %dx%d, and %s has only %d", needed, p.Width, p.Height, p.Range.Format(10), p.Range.Count())
	}
	return nil
}
