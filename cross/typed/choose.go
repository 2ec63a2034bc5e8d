package typed

import (
	"errors"
	"slices"

	"crosslide/cross"
	"crosslide/cross/options"
)

// attempt is what came of reading the text in one way.
type attempt struct {
	board   *board // nil if the text does not hold one
	puzzle  *cross.Puzzle
	options options.Options
	err     error
}

// readPuzzle reads the text both as a full grid and as a board of any shape, and chooses between the two.
func (p *page) readPuzzle(set settings) attempt {
	rows := p.fillEmptyCells(p.itemRows())
	found, blockErr := findBlock(rows)
	asShape := func(onlyAligned bool) attempt {
		if blockErr != nil {
			return attempt{err: blockErr}
		}
		return readShape(found, set, onlyAligned)
	}
	if set.results != "" && !errors.Is(blockErr, errNoBlock) {
		return asShape(false)
	}
	g, gridErr := p.findGrid()
	if gridErr == nil {
		grid := tryBoards(set, g.board())
		// Some crosswords also read as a grid, if one counts their signs and ignores where they stand.
		// Only exact spacing overrules that reading, unless the grid would leave out lines of the board.
		shaped := asShape(len(found) <= 2*len(g.rows)+1)
		if shaped.err == nil && shaped.board.covers(grid.board) && !shaped.board.looksLikeGrid() && !hasFalseLine(shaped.puzzle) {
			return shaped
		}
		return grid
	}
	shaped := asShape(false)
	if shaped.board != nil && !shaped.board.looksLikeGrid() {
		return shaped
	}
	if err := findMissingSign(rows); err != nil {
		return attempt{err: err}
	}
	// Neither way reads it, so the fault to name depends on which was meant.
	if shaped.board == nil && slices.ContainsFunc(splitBlocks(rows), block.isUnlikeGrid) {
		return shaped
	}
	return attempt{err: gridErr}
}

func readShape(b block, set settings, onlyAligned bool) attempt {
	s, err := newShape(b, set.results != "" && set.Width != 0)
	if err != nil {
		return attempt{err: err}
	}
	a, err := s.arrange(onlyAligned)
	if err != nil {
		return attempt{err: err}
	}
	return tryBoards(set, s.boards(a, set)...)
}

// tryBoards returns the first board that suits the settings, or else the first board's fault.
func tryBoards(set settings, boards ...*board) attempt {
	var attempts []attempt
	for _, b := range boards {
		p, o, err := b.puzzle(set)
		attempts = append(attempts, attempt{b, p, o, err})
		if err == nil {
			return attempts[len(attempts)-1]
		}
	}
	return attempts[0]
}

func hasFalseLine(p *cross.Puzzle) bool {
	for line := range p.Lines {
		if p.Misses(line, p.Givens) {
			return true
		}
	}
	return false
}

// looksLikeGrid reports whether the board has every square of a rectangle and a target for every line, and is
// not one in which whole rows or columns are no equation. If the grid reader refuses such a board, it is a
// grid with a slip in it: a lost sign leaves a line that stops short, but is still an equation.
func (b *board) looksLikeGrid() bool {
	stopsShort := false
	for _, l := range b.lines {
		if _, inSquare := l.Result(); inSquare {
			return false
		}
		side := b.height
		if l.Squares[0]/b.width == l.Squares[1]/b.width {
			side = b.width
		}
		stopsShort = stopsShort || len(l.Squares) < side
	}
	return len(b.squares) == b.width*b.height && (stopsShort || len(b.lines) == b.width+b.height)
}

// covers reports whether the board takes up all the lines of text that another does.
func (b *board) covers(other *board) bool {
	return b.firstLine <= other.firstLine && other.lastLine <= b.lastLine
}
