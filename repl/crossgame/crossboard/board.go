// Package crossboard is a Cross Numbers board as a player sees it, with its drawings as text and as JSON.
//
// New makes the empty board of a puzzle. The game copies it for each reply and fills in the squares.
// Every drawing, on a terminal, a page or paper, walks the same Layout, and so shows any shape of puzzle.
package crossboard

import (
	"slices"

	"crosslide/cross"
	"crosslide/cross/options"
	"crosslide/repl/view"
)

// Board implements view.Board. It never holds a hidden solution.
type Board struct {
	view.Summary
	cross.Puzzle // a copy, which keeps its size and rules when a pause hides the rest

	// Options would deal another puzzle like this one. They hold no seed, so a paused board keeps them.
	Options options.Options

	Grid         bool // every row and column is full, and ends in a target
	HasBank      bool
	Grade        string
	Level        int // of the ladder, or 0
	Unique       bool
	Flagging     bool
	FlagsCharged bool // flagging has been on, so switching it on again costs no more
	DecimalCosts bool // switching to decimal would lower the score
	Score        int  // once solved

	Squares     []Square // in reading order, Width to a row
	Missed, Lit []bool   // for each line: it does not come out right; the message speaks of it
	ToPlace     []BankNumber
	Layout      Layout
	Widths      Widths
	Cursor      *Cursor // set by a front end that plays with single keys

	numerals cross.Numerals
}

// Square is a place for a number.
type Square struct {
	Fill    Fill
	Value   int
	Text    string // the value in the board's base
	Flagged bool
	Lit     bool   // the command changed it
	Letter  string // what the message's working calls it, such as A
	Marks   []int
}

// Fill says where a square's number came from.
type Fill int

// The fills.
const (
	Blank Fill = iota
	Given
	Entered
	Hinted // by hint, or by solve
	Absent // the puzzle has no square in this place
)

// Filled reports whether the square shows a number.
func (s Square) Filled() bool { return s.Fill != Blank && s.Fill != Absent }

// BankNumber is one of the numbers to place. A number that is to be placed twice has two.
type BankNumber struct {
	Value int
	Text  string
	Used  bool
}

// Cursor is the chosen square.
type Cursor struct {
	Square int
	Typed  string // the digits so far of a number that is not yet entered
	Pencil bool   // numbers go in as pencil marks
}

// New returns a puzzle's board before any move. The caller fills in what the puzzle does not know, such as the Summary.
func New(p *cross.Puzzle) *Board {
	b := &Board{
		Summary: view.Summary{RulesText: describeRules(p)}, Puzzle: *p, Grid: p.IsGrid(), HasBank: p.Bank != nil,
		Squares: make([]Square, len(p.Givens)), Missed: make([]bool, len(p.Lines)), Lit: make([]bool, len(p.Lines)),
		numerals: p.Numerals(),
	}
	for _, n := range p.Bank {
		b.ToPlace = append(b.ToPlace, BankNumber{Value: n, Text: b.Format(n)})
	}
	for square, n := range p.Givens {
		if n == cross.Absent {
			b.Squares[square].Fill = Absent
		} else if n != cross.Empty {
			b.Put(square, Given, n)
		}
	}
	b.Layout = b.layOut()
	b.Widths = b.measure()
	return b
}

// Clone returns a board whose squares, lines and bank can be changed without changing b's.
func (b *Board) Clone() *Board {
	clone := *b
	clone.Squares = slices.Clone(b.Squares)
	clone.Missed = slices.Clone(b.Missed)
	clone.Lit = slices.Clone(b.Lit)
	clone.ToPlace = slices.Clone(b.ToPlace)
	return &clone
}

// Put fills a square. Unless the number is a given, it is struck off the bank.
func (b *Board) Put(square int, fill Fill, n int) {
	b.Squares[square] = Square{Fill: fill, Value: n, Text: b.Format(n)}
	unused := slices.IndexFunc(b.ToPlace, func(number BankNumber) bool { return number.Value == n && !number.Used })
	if unused >= 0 && fill != Given {
		b.ToPlace[unused].Used = true
	}
}

// Hide takes the puzzle off the board, as a pause does.
func (b *Board) Hide() {
	b.Givens, b.Lines, b.Bank = nil, nil, nil
	b.Squares, b.ToPlace, b.Layout, b.Widths = nil, nil, nil, Widths{}
	b.Rebuild = ""
}

// LitLabels reports which rows and columns, counted from 0, hold a lit line.
func (b *Board) LitLabels() (rows, columns []bool) {
	rows = make([]bool, b.Height)
	columns = make([]bool, b.Width)
	for i, line := range b.Lines {
		if b.Lit[i] && b.Across(i) {
			rows[line.Squares[0]/b.Width] = true
		} else if b.Lit[i] {
			columns[line.Squares[0]%b.Width] = true
		}
	}
	return rows, columns
}
