package exact

import (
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

var errForm = errors.New("it is not laid out as crosslide writes a puzzle")

// anyNumber matches a number in any base. Digits are capitals and options are not, so DEC is no option.
var anyNumber = regexp.MustCompile(`^-?[0-9A-F]+$`)

// Read returns the puzzle for which Write gives these lines. It takes no other spelling or spacing of the
// board, which it makes sure of by writing the puzzle again.
func Read(lines []string) (*cross.Puzzle, error) {
	if len(lines) < 2 || len(lines) > 1+maxCells || !strings.HasPrefix(lines[0], NumbersWord+" ") {
		return nil, errForm
	}
	heading := strings.Fields(lines[0])[1:]
	var listed, words []string
	for _, word := range heading {
		if anyNumber.MatchString(word) {
			listed = append(listed, word)
		} else if word != TargetsWord {
			words = append(words, word)
		}
	}
	o, err := options.Parse(words)
	if err != nil || (listed == nil) == (o.Range == nil) || len(listed) > MaxBank {
		return nil, errForm
	}
	resultsInSquares := o.Crossword
	o.Crossword = false // to new, the word also chooses signs
	p, err := Board(cutCells(lines[1:]), o, resultsInSquares)
	if err != nil {
		return nil, errForm
	}
	if o.Ops == nil && !o.Programmer && slices.Contains(Operators(p.Lines), cross.Divide) {
		o.Ops = cross.FourSigns
	}
	p.Rules, p.Distinct = o.Rules(), o.Distinct
	if o.Range != nil {
		p.Range = *o.Range
	} else {
		err = ReadBank(p, listed)
	}
	isStray := func(op *cross.Operator) bool { return !slices.Contains(p.Rules.Operators(), op) }
	if err != nil || slices.ContainsFunc(Operators(p.Lines), isStray) || programmer.CheckMix(o.Ops, o.Mod) != nil || !slices.Equal(Write(p)[1:], lines[1:]) {
		return nil, errForm
	}
	return p, nil
}

// ReadBank gives a puzzle a bank, which is written in its base.
func ReadBank(p *cross.Puzzle, words []string) (err error) {
	bank := make([]int, len(words))
	for i, word := range words {
		if bank[i], err = readNumber(word, p.Rules.Base()); err != nil {
			return err
		}
	}
	p.SetBank(bank)
	return nil
}

// cutCells undoes align: a column is as wide as its widest cell, or 1 if it is empty, and a space follows it.
func cutCells(lines []string) [][]string {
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
	cells := make([][]string, len(lines))
	start := 0
	for range maxCells {
		for row := range cells {
			cells[row] = append(cells[row], byStart[place{row, start}])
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

// RowError is a fault in a table. Row counts from 0, and is 0 for a fault of the whole table.
type RowError struct {
	Row   int
	Cause string
}

func (e *RowError) Error() string { return e.Cause }

// Board undoes Table. The puzzle has its size, its givens and its lines, but no rules or numbers yet. The options
// give the base, and may give a size that is more than the squares take up.
//
// Unless resultsInSquares, a plain number that ends one equation and is on no other is a target.
func Board(cells [][]string, o options.Options, resultsInSquares bool) (*cross.Puzzle, error) {
	t := table(cells)
	equations, err := t.equations()
	if err != nil {
		return nil, err
	}
	uses := map[place]int{}
	for _, e := range equations {
		for _, at := range e.places {
			uses[at]++
		}
	}
	isTarget := map[place]bool{}
	for _, e := range equations {
		result := e.places[len(e.places)-1]
		isTarget[result] = !resultsInSquares && !e.resultFirst && uses[result] == 1 && anyNumber.MatchString(t.at(result))
	}

	p := &cross.Puzzle{Width: o.Width, Height: o.Height}
	var squares []place
	for row := 0; row < len(t); row += 2 {
		for column := 0; column < len(t[row]); column += 2 {
			if at := (place{row, column}); t.at(at) != "" && !isTarget[at] {
				squares = append(squares, at)
				p.Width, p.Height = max(p.Width, column/2+1), max(p.Height, row/2+1)
			}
		}
	}
	if max(p.Width, p.Height) > cross.MaxSize || len(equations) == 0 || len(equations) > cross.MaxLines {
		return nil, &RowError{0, fmt.Sprintf("a puzzle has at most %d squares a side and 1 to %d equations, and this board is %dx%d with %d",
			cross.MaxSize, cross.MaxLines, p.Width, p.Height, len(equations))}
	}
	base := o.Rules().Base()
	indexOf := func(at place) int { return at.row/2*p.Width + at.column/2 }
	p.Givens = slices.Repeat(cross.Grid{cross.Absent}, p.Width*p.Height)
	for _, at := range squares {
		if t.at(at) == "_" {
			p.Givens[indexOf(at)] = cross.Empty
		} else if p.Givens[indexOf(at)], err = readNumber(strings.Trim(t.at(at), "[]"), base); err != nil {
			return nil, &RowError{at.row, err.Error()}
		}
	}
	for _, e := range equations {
		line := cross.Line{Signs: e.signs}
		for _, at := range e.places {
			if !isTarget[at] {
				line.Squares = append(line.Squares, indexOf(at))
			} else if line.Target, err = cross.ParseNumber(t.at(at), base); err != nil {
				return nil, &RowError{at.row, err.Error()}
			}
		}
		p.Lines = append(p.Lines, line)
	}
	return p, nil
}

// readNumber reads a number that a square can hold.
func readNumber(word string, base int) (int, error) {
	n, err := cross.ParseNumber(word, base)
	if max(n, -n) > cross.MaxNumber {
		return 0, fmt.Errorf("%s is not within -9,999..9,999, as a square's number must be", word)
	}
	return int(n), err
}

type table [][]string

type place struct{ row, column int }

func (p place) plus(count int, step place) place {
	return place{p.row + count*step.row, p.column + count*step.column}
}

func (t table) at(p place) string {
	if p.row < 0 || p.row >= len(t) || p.column < 0 || p.column >= len(t[p.row]) {
		return ""
	}
	return t[p.row][p.column]
}

// equation is a line of the table: the places of its operands and then of its result.
type equation struct {
	places      []place
	signs       []cross.Sign
	resultFirst bool
}

// equations lists those across, row by row, and then those down, column by column.
func (t table) equations() (equations []equation, err error) {
	for _, step := range []place{{0, 1}, {1, 0}} {
		for i := 0; i < maxCells; i += 2 {
			for j := 0; j < maxCells; j += 2 {
				start := place{i*step.column + j*step.row, j*step.column + i*step.row}
				if t.at(start.plus(-1, step)) != "" || t.at(start.plus(1, step)) == "" {
					continue
				}
				e, err := t.equationAt(start, step)
				if err != nil {
					return nil, err
				}
				equations = append(equations, e)
			}
		}
	}
	return equations, nil
}

// equationAt follows the equation that starts at a place, in the direction of a step.
func (t table) equationAt(start, step place) (equation, error) {
	e := equation{places: []place{start}, resultFirst: t.at(start.plus(1, step)) == "="}
	end := start
	for ; t.at(end.plus(1, step)) != ""; end = end.plus(2, step) {
		e.places = append(e.places, end.plus(2, step))
		if sign, isSign := readSign(t.at(end.plus(1, step))); isSign {
			e.signs = append(e.signs, sign)
		}
	}
	fault := ""
	switch equals := len(e.places) - 1 - len(e.signs); {
	case slices.ContainsFunc(e.places, func(p place) bool { return t.at(p) == "" }):
		fault = "needs a square on each side of every sign"
	case equals == 0:
		fault = "has no = and result"
	case len(e.signs) == 0:
		fault = "has no sign beside its ="
	case equals > 1 || !e.resultFirst && t.at(end.plus(-1, step)) != "=":
		fault = "goes on after its result; Cross Numbers plays only equations with one number on one side of the ="
	case e.resultFirst:
		e.places = append(e.places[1:], start)
	}
	switch {
	case fault == "":
		return e, nil
	case step.row == 0:
		return e, &RowError{start.row, "an equation in this row " + fault}
	}
	return e, &RowError{min(end.row, len(t)-1), "an equation that runs down to this row " + fault}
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
