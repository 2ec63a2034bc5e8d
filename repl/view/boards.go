package view

import (
	"crosslide/slide"
	"crosslide/slide/picture"
)

// Cross is a Cross Numbers board.
type Cross struct {
	Status
	Title   string // Cross Numbers 3x3, medium
	Rules   string // range, order, modulus and base, in a sentence
	Rebuild string // the new line that makes this puzzle again, if it has one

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

// Slide is a sliding board.
type Slide struct {
	Status
	slide.Board
	Title   string
	Rebuild string

	Mode       string           // numeric or picture
	Picture    *picture.Picture // in the picture version
	Whole      bool             // draw the whole picture in place of the pieces
	TotalMoves int

	Solution []int // after solve: the tiles to move
	Shortest bool
}
