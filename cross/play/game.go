// Package play is a game of Cross Numbers: entries and pencil marks on a puzzle, what is wrong with
// them, and the score.
package play

import (
	"fmt"
	"slices"

	"crosslide/cross"
	"crosslide/cross/explain"
)

// Deal is a puzzle with what is known about it.
type Deal struct {
	Puzzle   *cross.Puzzle
	Solution cross.Grid // one of them, if there are several
	Unique   bool
	Grade    cross.Grade
}

// Game is a puzzle being filled in.
type Game struct {
	Deal
	grid    cross.Grid
	notes   []note
	turn    int                     // how many numbers have been entered
	settled []entryVerdict          // the verdicts so far, in the order of the entries
	answers map[string]explain.Hint // the latest; see Answer
}

// note is what a square holds beside its number.
type note struct {
	turn   int // when the number was entered
	hinted bool
	marks  []int // in order; never changed in place, since undo shares it
}

// New starts a game.
func New(deal Deal) *Game {
	return &Game{Deal: deal, grid: slices.Clone(deal.Puzzle.Givens), notes: make([]note, len(deal.Solution)), answers: map[string]explain.Hint{}}
}

// Grid returns the givens and entries. The caller must not change it.
func (g *Game) Grid() cross.Grid { return g.grid }

// Given reports whether the puzzle settles a square: it holds a given number, or is absent.
func (g *Game) Given(square int) bool { return g.Puzzle.Givens[square] != cross.Empty }

// Hinted reports whether a hint filled a square.
func (g *Game) Hinted(square int) bool { return g.notes[square].hinted }

// Marks returns a square's pencil marks, in order.
func (g *Game) Marks(square int) []int { return g.notes[square].marks }

// Changed reports whether a square holds an entry or pencil marks.
func (g *Game) Changed(square int) bool {
	return g.grid[square] != g.Puzzle.Givens[square] || len(g.Marks(square)) > 0
}

// Solved reports whether the grid obeys the rules. Any such filling wins.
func (g *Game) Solved() bool {
	if g.Unique {
		return slices.Equal(g.grid, g.Solution)
	}
	return g.grid.Full() && g.Puzzle.SolvedBy(g.grid)
}

// Square returns the square in a row and column, which count from 1. It refuses a given one.
func (g *Game) Square(row, column int64) (int, error) {
	width, height := int64(g.Puzzle.Width), int64(g.Puzzle.Height)
	if row < 1 || row > height {
		return 0, fmt.Errorf("there is no row %d; rows are 1..%d", row, height)
	}
	if column < 1 || column > width {
		return 0, fmt.Errorf("there is no column %d; columns are 1..%d", column, width)
	}
	square := int((row-1)*width + column - 1)
	if g.grid[square] == cross.Absent {
		return 0, fmt.Errorf("there is no square at %s", g.Puzzle.SquareName(square))
	}
	if g.Given(square) {
		return 0, fmt.Errorf("%s is given as %s and cannot change", g.Puzzle.SquareName(square), g.Format(g.grid[square]))
	}
	return square, nil
}

// Format writes a number as the board does.
func (g *Game) Format(n int) string { return g.Puzzle.Numerals().Square(n) }

// Make makes a move that Game.ParseMove would accept, and returns what takes it back.
func (g *Game) Make(m Move) (undo func()) {
	square := m.Square
	oldNumber := g.grid[square]
	oldNote := g.notes[square]
	switch m.Action {
	case Enter, Hint:
		g.turn++
		g.grid[square] = m.Values[0]
		g.notes[square] = note{turn: g.turn, hinted: m.Action == Hint, marks: oldNote.marks}
	case Clear:
		// Erasing an entry brings back the marks that it covered. A second clear erases those.
		g.grid[square] = cross.Empty
		g.notes[square] = note{}
		if oldNumber != cross.Empty {
			g.notes[square].marks = oldNote.marks
		}
	case Mark:
		g.notes[square].marks = toggled(oldNote.marks, m.Values)
	}
	return func() {
		g.grid[square] = oldNumber
		g.notes[square] = oldNote
	}
}

func toggled(marks, values []int) []int {
	marks = slices.Clone(marks)
	for _, value := range values {
		at, found := slices.BinarySearch(marks, value)
		if found {
			marks = slices.Delete(marks, at, at+1)
		} else {
			marks = slices.Insert(marks, at, value)
		}
	}
	return marks
}

// Reset returns to the starting board, and returns what takes that back.
func (g *Game) Reset() (undo func()) {
	// Only the squares that differ are kept, so that a save of many restarts stays small in memory.
	var undos []func()
	for square := range g.grid {
		if g.Changed(square) {
			undos = append(undos, g.Make(Move{Action: Clear, Square: square}))
			g.notes[square].marks = nil
		}
	}
	return func() {
		for _, undo := range undos {
			undo()
		}
	}
}
