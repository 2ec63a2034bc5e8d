package exact

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"crosslide/cross"
	"crosslide/cross/options"
	"crosslide/cross/programmer"
)

// MaxBank is the most numbers that a bank holds.
const MaxBank = 250

// maxCells is how many cells a side of the largest table has, with its signs and its targets.
const maxCells = 2*cross.MaxSize + 1

var errBoard = errors.New("its board is not laid out as crosslide writes one")

// Read returns the puzzle for which Write gives these lines. It takes no other spelling or spacing of the
// board, which it makes sure of by writing the puzzle again.
func Read(lines []string) (*cross.Puzzle, error) {
	if len(lines) < 2 || len(lines) > 1+maxCells {
		return nil, errBoard
	}
	head, err := readHeading(lines[0])
	if err != nil {
		return nil, err
	}
	p, err := head.board(cutCells(lines[1:]))
	if err != nil {
		return nil, err
	}
	if err := head.giveRules(p); err != nil {
		return nil, err
	}
	if !slices.Equal(Write(p)[1:], lines[1:]) {
		return nil, errBoard
	}
	return p, nil
}

// heading is what the first line says.
type heading struct {
	options.Options
	bank             []int
	resultsInSquares bool
}

// anyNumber matches a number in any base. Digits are capitals and options are not, so DEC is no option.
var anyNumber = regexp.MustCompile(`^-?[0-9A-F]+$`)

func readHeading(line string) (head heading, err error) {
	rest, found := strings.CutPrefix(line, NumbersWord+" ")
	if !found {
		return head, errors.New("its first line does not give its numbers")
	}
	var listed, words []string
	for word := range strings.SplitSeq(rest, " ") {
		switch {
		case word == CrosswordWord:
			head.resultsInSquares = true
		case anyNumber.MatchString(word):
			listed = append(listed, word)
		case word != TargetsWord && word != BankWord:
			words = append(words, word)
		}
	}
	head.Options, err = options.Parse(words)
	if err != nil {
		return head, err
	}
	if (listed == nil) == (head.Range == nil) || len(listed) > MaxBank {
		return head, fmt.Errorf("it needs either a range or a bank of at most %d numbers", MaxBank)
	}
	for _, word := range listed {
		n, err := head.square(word)
		if err != nil {
			return head, err
		}
		head.bank = append(head.bank, n)
	}
	return head, nil
}

func (head heading) number(cell string) (int64, error) {
	return cross.ParseNumber(cell, cmp.Or(head.Base, 10))
}

func (head heading) square(cell string) (int, error) {
	if cell == "_" {
		return cross.Empty, nil
	}
	n, err := head.number(strings.Trim(cell, "[]"))
	if max(n, -n) > cross.MaxNumber {
		return 0, fmt.Errorf("%q is too large for a square", cell)
	}
	return int(n), err
}

// place is a cell of the table.
type place struct{ row, column int }

// cutCells undoes align: a column is as wide as its widest cell, or 1 if it is empty, and a space follows it.
func cutCells(lines []string) map[place]string {
	byStart := map[place]string{}
	widths := map[int]int{} // of the widest cell that starts so many characters into its line
	for row, line := range lines {
		start := 0
		for cell := range strings.SplitSeq(line, " ") {
			width := len([]rune(cell))
			if width > 0 && cell != emptyPlace {
				byStart[place{row, start}] = cell
				widths[start] = max(widths[start], width)
			}
			start += width + 1
		}
	}
	cells := map[place]string{}
	start := 0
	for column := range maxCells {
		for row := range lines {
			cells[place{row, column}] = byStart[place{row, start}]
		}
		// A column's target may run on under the next column, which then starts before this one ends.
		end := start + max(widths[start], 1)
		start++
		for start <= end && widths[start] == 0 {
			start++
		}
	}
	return cells
}

// equation is a line of the table: the places of its operands and then of its result.
type equation struct {
	places []place
	signs  []cross.Sign
}

// equationAt follows the equation that starts at a place, if one does, in the direction of a step.
func equationAt(cells map[place]string, start, step place) (e equation, found bool) {
	at := func(distance int) place {
		return place{start.row + distance*step.row, start.column + distance*step.column}
	}
	if cells[at(-1)] != "" {
		return e, false
	}
	for distance := 0; cells[at(distance)] != ""; distance += 2 {
		e.places = append(e.places, at(distance))
		if cells[at(distance-1)] == "=" {
			return e, len(e.signs) > 0
		}
		if sign, isSign := readSign(cells[at(distance+1)]); isSign {
			e.signs = append(e.signs, sign)
		} else if cells[at(distance+1)] != "=" {
			break
		}
	}
	return e, false
}

func readSign(cell string) (sign cross.Sign, found bool) {
	for _, char := range cell {
		if sign.Op == nil {
			sign.Op = programmer.Spelled(char)
		} else {
			sign.Prefix = programmer.Spelled(char)
		}
	}
	return sign, sign.Op != nil && !sign.Op.Unary && (sign.Prefix == nil || sign.Prefix.Unary)
}

// board returns a puzzle that has its size, its givens and its lines.
func (head heading) board(cells map[place]string) (*cross.Puzzle, error) {
	var across, down []equation
	uses := map[place]int{}
	for i := 0; i < maxCells; i += 2 {
		for j := 0; j < maxCells; j += 2 {
			if e, found := equationAt(cells, place{i, j}, place{0, 1}); found {
				across = append(across, e)
			}
			if e, found := equationAt(cells, place{j, i}, place{1, 0}); found {
				down = append(down, e)
			}
		}
	}
	equations := append(across, down...)
	for _, e := range equations {
		for _, at := range e.places {
			uses[at]++
		}
	}
	isTarget := map[place]bool{}
	for _, e := range equations {
		result := e.places[len(e.places)-1]
		isTarget[result] = !head.resultsInSquares && uses[result] == 1 && anyNumber.MatchString(cells[result])
	}

	p := &cross.Puzzle{Width: head.Width, Height: head.Height}
	var squares []place
	for at, cell := range cells {
		if cell != "" && at.row%2 == 0 && at.column%2 == 0 && !isTarget[at] {
			squares = append(squares, at)
			p.Width, p.Height = max(p.Width, at.column/2+1), max(p.Height, at.row/2+1)
		}
	}
	if max(p.Width, p.Height) > cross.MaxSize || len(equations) == 0 || len(equations) > cross.MaxLines {
		return nil, errBoard
	}
	indexOf := func(at place) int { return at.row/2*p.Width + at.column/2 }
	p.Givens = slices.Repeat(cross.Grid{cross.Absent}, p.Width*p.Height)
	var err error
	for _, at := range squares {
		if p.Givens[indexOf(at)], err = head.square(cells[at]); err != nil {
			return nil, errBoard
		}
	}
	for _, e := range equations {
		line := cross.Line{Signs: e.signs}
		for _, at := range e.places {
			if !isTarget[at] {
				line.Squares = append(line.Squares, indexOf(at))
			} else if line.Target, err = head.number(cells[at]); err != nil {
				return nil, errBoard
			}
		}
		p.Lines = append(p.Lines, line)
	}
	return p, nil
}

// giveRules gives a board its rules and its numbers.
func (head heading) giveRules(p *cross.Puzzle) error {
	used := Operators(p.Lines)
	if head.Ops == nil && !head.Programmer && slices.Contains(used, cross.Divide) {
		head.Ops = fourSigns
	}
	p.Rules = head.Rules()
	for _, op := range used {
		if !slices.Contains(p.Rules.Operators(), op) {
			return fmt.Errorf("its rules do not have the sign %s", op.Symbol)
		}
	}
	p.Distinct = head.Distinct
	if head.bank != nil {
		p.SetBank(head.bank)
	} else {
		p.Range = *head.Range
	}
	return programmer.CheckMix(head.Ops, head.Mod)
}
