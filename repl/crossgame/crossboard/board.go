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
	Rules      string // range, order, modulus and base, in a sentence
	BriefRules string // the same for the page, which leaves the modulus and the base unsaid unless they are unusual

	// Options would deal another puzzle like this one. They hold no seed, so a paused board keeps them.
	Options options.Options
	Typed   bool // the puzzle was imported, not dealt

	Width, Height  int  // in number squares
	Grid           bool // every row and column is full, and ends in a target
	HasBank        bool
	Low, High      int
	Distinct, Java bool
	Mod, Base      int
	Within         *cross.Bounds // nil if a step may have any value
	Grade          string
	Unique         bool
	Flagging       bool
	FlagsCharged   bool // flagging has been on, so switching it on again costs no more
	Score          int  // once solved

	Contents
	Cursor *Cursor // set by a front end that plays with single keys

	numerals cross.Numerals
}

// Contents is the part of a board that a pause hides.
type Contents struct {
	Squares []Square // in reading order, Width to a row
	Lines   []Line   // numbered as in the puzzle
	Numbers []int    // what an empty square may hold
	Bank    []BankNumber
	Layout  Layout
	Widths  Widths
}

// Line is an equation that runs across or down.
type Line struct {
	Squares []int // those that its signs stand between
	Signs   []string
	Across  bool
	Result  int    // the square that it ends in, or NoSquare if it ends in a target
	Target  int64  // if it has no Result
	Text    string // the target in the board's base
	Missed  bool
	Lit     bool // the message speaks of it
}

// AllSquares lists the line's Squares, and then its Result if it has one.
func (l Line) AllSquares() []int {
	if l.Result == NoSquare {
		return l.Squares
	}
	return append(slices.Clip(l.Squares), l.Result)
}

// NoSquare is the Result of a line that ends in a target.
const NoSquare = -1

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
		Rules: describeRules(p), BriefRules: describeRulesBriefly(p),
		Width: p.Width, Height: p.Height, Grid: p.IsGrid(), HasBank: p.Bank != nil,
		Low: p.Range.Low, High: p.Range.High, Distinct: p.Distinct,
		Java: cross.HasPrecedence(p.Rules), Mod: p.Rules.Modulus(), Base: p.Rules.Base(), Within: p.Rules.Within(),
	}
	b.numerals = p.Numerals()
	b.Numbers = p.Numbers()
	for _, n := range p.Bank {
		b.Bank = append(b.Bank, BankNumber{Value: n, Text: b.Format(n)})
	}
	b.Squares = make([]Square, len(p.Givens))
	for square, n := range p.Givens {
		if n == cross.Absent {
			b.Squares[square].Fill = Absent
		} else if n != cross.Empty {
			b.Put(square, Given, n)
		}
	}
	for i, line := range p.Lines {
		drawn := Line{Squares: line.Operands(), Across: p.Across(i), Result: NoSquare}
		if result, ok := line.Result(); ok {
			drawn.Result = result
		} else {
			drawn.Target = line.Target
			drawn.Text = b.numerals.Number(line.Target)
		}
		for _, sign := range line.Signs {
			drawn.Signs = append(drawn.Signs, sign.String())
		}
		b.Lines = append(b.Lines, drawn)
	}
	b.Layout = b.layOut()
	b.Widths = b.measure()
	return b
}

// Clone returns a board whose squares, lines and bank can be changed without changing b's.
func (b *Board) Clone() *Board {
	clone := *b
	clone.Squares = slices.Clone(b.Squares)
	clone.Lines = slices.Clone(b.Lines)
	clone.Bank = slices.Clone(b.Bank)
	return &clone
}

// Put fills a square. Unless the number is a given, it is struck off the bank.
func (b *Board) Put(square int, fill Fill, n int) {
	b.Squares[square] = Square{Fill: fill, Value: n, Text: b.Format(n)}
	unused := slices.IndexFunc(b.Bank, func(number BankNumber) bool { return number.Value == n && !number.Used })
	if unused >= 0 && fill != Given {
		b.Bank[unused].Used = true
	}
}

// Hide takes the puzzle off the board, as a pause does.
func (b *Board) Hide() {
	b.Contents = Contents{}
	b.Rebuild = ""
}

// LightLine points out a line that the message speaks of.
func (b *Board) LightLine(line int) { b.Lines[line].Lit = true }

// Letter points out a square that the message calls by a letter.
func (b *Board) Letter(square int, letter string) { b.Squares[square].Letter = letter }

// Place returns a square's row and column, which count from 1.
func (b *Board) Place(square int) (row, column int) { return square/b.Width + 1, square%b.Width + 1 }

// LitLabels reports which rows and columns, counted from 0, hold a lit line.
func (b *Board) LitLabels() (rows, columns []bool) {
	rows = make([]bool, b.Height)
	columns = make([]bool, b.Width)
	for _, line := range b.Lines {
		if line.Lit && line.Across {
			rows[line.Squares[0]/b.Width] = true
		} else if line.Lit {
			columns[line.Squares[0]%b.Width] = true
		}
	}
	return rows, columns
}
