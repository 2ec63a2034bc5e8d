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
	rows := fillEmptyCells(p.itemRows())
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
		shaped := asShape(true)
		if shaped.err == nil && !shaped.puzzle.IsGrid() && !hasFalseLine(shaped.puzzle) && !shaped.board.lacksSign() {
			return shaped
		}
		return grid
	}
	shaped := asShape(false)
	if shaped.board != nil && !shaped.board.lacksSign() {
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

// lacksSign reports whether the board is most likely a full grid from which a sign between two rows was
// left out: it has every square and a target for every line, but a line down stops short.
func (b *board) lacksSign() bool {
	short := false
	for i, l := range b.lines {
		if _, ok := l.Result(); ok {
			return false
		}
		short = short || i >= b.height && len(l.Squares) < b.height
	}
	return short && len(b.squares) == b.width*b.height
}
