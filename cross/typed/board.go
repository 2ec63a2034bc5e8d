package typed

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"crosslide/cross"
	"crosslide/cross/exact"
	"crosslide/cross/lex"
	"crosslide/cross/options"
)

// readExport takes the board and the numbers from a text that is just what export writes, but for lines of words.
func (s *source) readExport(p *page) bool {
	form := []string{s.numbers.text}
	var rows block
	for _, l := range p.lines {
		if l.words == "" && l.text != "" {
			form, rows = append(form, strings.TrimRight(l.text, " ")), append(rows, row{line: l})
		}
	}
	puzzle, err := exact.Read(form)
	if err != nil || exact.Write(puzzle)[0] != form[0] || puzzle.Rules.Base() != s.base() {
		return false
	}
	s.board, s.rows = puzzle, rows
	o := options.Of(puzzle)
	o.Width, o.Height = 0, 0
	s.numbers.list, s.numbers.isBank = nil, true
	for _, n := range puzzle.Bank {
		o.Range = nil
		s.numbers.list = append(s.numbers.list, cross.FormatNumber(n, s.base()))
	}
	s.numbers.words = o.Words()
	return true
}

// readBoard reads a typed board. The marks # and . are blanks, and a raised dot is a times sign, unless the board
// can be read only if they are fillers.
func (s *source) readBoard(p *page) error {
	err := s.readRows(p.rows(s.base(), ""))
	has := func(text string) bool {
		return slices.ContainsFunc(p.lines, func(l line) bool { return l.words == "" && strings.Contains(l.text, text) })
	}
	for _, mark := range []string{"#", ".", lex.RaisedDot} {
		if err != nil && has(mark) {
			// If neither reading works, a mark that comes twice running was meant as a filler.
			if other := s.readRows(p.rows(s.base(), mark)); other == nil || has(mark+" "+mark) || has(mark+","+mark) {
				err = other
			}
		}
	}
	return err
}

func (s *source) readRows(rows []row) (err error) {
	if s.rows, err = findBlock(rows); err != nil {
		return err
	}
	b := slices.Clone(s.rows)
	// A numbers line that says what results are speaks of another shape, unless no = stands above the targets.
	isGrid := b.isGrid() && (s.numbers.results == "" || b.hasTargets() && len(b[len(b)-2].items) == 0)
	var first error
	for _, measure := range b.rulers() {
		if isGrid {
			err = b.placeByCount()
		} else {
			err = b.placeBySpacing(measure)
		}
		if err == nil {
			s.board, err = b.board(s.base(), s.numbers.results)
		}
		if err == nil {
			s.rows = b
			return cmp.Or(b.checkLetters(), b.checkLoneSquares(s.board))
		}
		first = cmp.Or(first, err)
	}
	return b.blameHiddenSign(first)
}

// blameHiddenSign gives a better cause for a fault in an equation that has a blank between two squares unlike it.
func (b block) blameHiddenSign(err error) error {
	for _, r := range b {
		for i := 1; i+1 < len(r.items) && r.number == err.(*Error).Line && r.has(item.isEquals); i++ {
			left, it, right := r.items[i-1], r.items[i], r.items[i+1]
			if it.isBlank() && left.isSquare() && right.isSquare() && it.Text != left.Text && it.Text != right.Text {
				return errorAt(r.number, missingSign)
			}
		}
	}
	return err
}

// board reads a block whose items have their columns. Unless the numbers line says what results are, they are
// targets only if every one of them can be.
func (b block) board(base int, results string) (*cross.Puzzle, error) {
	table := make([][]string, len(b))
	for i, r := range b {
		for _, it := range r.items {
			cell := "_"
			switch {
			case it.isGiven() && it.bracket == '[' && results == exact.TargetsWord:
				cell = "[" + cross.FormatNumber(it.Value, base) + "]"
			case it.isGiven():
				cell = cross.FormatNumber(it.Value, base)
			case it.isEquals():
				cell = "="
			case it.isLink():
				cell = it.sign().String()
			}
			table[i] = append(append(table[i], make([]string, it.column-len(table[i]))...), cell)
		}
	}
	p, err := exact.Board(table, options.Options{Base: base}, results == exact.CrosswordWord)
	if fault, is := errors.AsType[*exact.RowError](err); is {
		return nil, errorAt(b[fault.Row].number, "%v", fault)
	}
	if results == "" && slices.ContainsFunc(p.Lines, func(l cross.Line) bool { return len(l.Squares) > len(l.Operands()) }) {
		return b.board(base, exact.CrosswordWord)
	}
	return p, nil
}

// squareOf returns the square of a puzzle that an item of the block's row i is. It reports false for a target.
func squareOf(p *cross.Puzzle, i int, it item) (square int, is bool) {
	square = i/2*p.Width + it.column/2
	return square, it.isSquare() && i/2 < p.Height && it.column/2 < p.Width && p.Givens[square] != cross.Absent
}

func (b block) checkLoneSquares(p *cross.Puzzle) error {
	for i, r := range b {
		for j, it := range r.items {
			if square, is := squareOf(p, i, it); !is || len(p.LinesThrough(square)) > 0 {
				continue
			}
			if j > 1 && r.items[j-2].isEquals() {
				return errorAt(r.number, "%s in this row is on no equation, so %s", it.quoted(), splitResult)
			}
			return errorAt(r.number, "%s in this row is on no equation; a sign is missing beside it, above it or below it", it.quoted())
		}
	}
	return nil
}

// checkLetters refuses a letter that names two squares, since the puzzle then means them to be equal.
// One letter in every blank is only a way to draw a blank.
func (b block) checkLetters() error {
	seen := map[string]bool{}
	for _, r := range b {
		for _, it := range r.items {
			name := strings.Trim(it.Text, "[]() ")
			isOtherBlank := func(other item) bool { return other.isBlank() && !strings.EqualFold(other.Text, it.Text) }
			if it.isLetter && seen[name] && b.has(isOtherBlank) {
				return errorAt(r.number, "the letter %s stands in two squares, and Cross Numbers has no rule that makes two squares equal; if they may differ, write _ for both", name)
			}
			seen[name] = it.isLetter
		}
	}
	return nil
}

// checkBrackets refuses (5), which accountants write for -5, as a target or where -5 is one of the numbers.
func (b block) checkBrackets(p *cross.Puzzle) error {
	for i, r := range b {
		for _, it := range r.items {
			if _, isSquare := squareOf(p, i, it); it.bracket == '(' && it.Value > 0 && (!isSquare || p.Range.Holds(-it.Value)) {
				return errorAt(r.number, "(%s) may mean %[1]s or -%[1]s; write it without the brackets", cross.FormatNumber(it.Value, p.Rules.Base()))
			}
		}
	}
	return nil
}
