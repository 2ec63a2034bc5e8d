// Package crossboard is a Cross Numbers board as a player sees it, with its drawings as text and as JSON.
package crossboard

import (
	"crosslide/cross/options"
	"crosslide/repl/view"
)

// Board implements view.Board. It never holds a hidden solution.
type Board struct {
	view.Summary
	Rules string // range, order, modulus and base, in a sentence

	// Options would deal another puzzle like this one. They hold no seed, so a paused board keeps them.
	Options options.Options
	Typed   bool // the puzzle was imported, not dealt

	Size, Low, High int
	Distinct, Java  bool
	Mod, Base       int
	Grade           string
	Unique          bool
	Flagging        bool
	Score           int // once solved

	Rows, Columns []Line
	Squares       []Square // in reading order
}

// Line is a row or a column.
type Line struct {
	Signs  []string
	Target int64
	Text   string // the target in the board's base
	Missed bool
	Lit    bool // the message speaks of it
}

// Square is a number square.
type Square struct {
	Fill    Fill
	Value   int
	Text    string // the value in the board's base
	Flagged bool
	Lit     bool // the command changed it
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
)
