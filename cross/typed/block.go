package typed

import (
	"errors"
	"slices"

	"crosslide/cross"
)

// block is the lines of text that draw one board: rows of squares, with a row of signs between each two.
type block []itemRow

// maxSide is the most squares and targets that a row or column can hold.
const maxSide = cross.MaxSize + 1

var errNoBlock = errors.New("no line holds squares and signs")

// findBlock finds the one board among titles, notes and examples.
func findBlock(rows []itemRow) (block, error) {
	for _, r := range rows {
		if r.hasSlip {
			return nil, r.fault
		}
	}
	blocks := splitBlocks(rows)
	// A block with no blank is an answer or an example. Beside a taller block, so is one line with no plain blank and =.
	isWanted := block.hasBlank
	if slices.ContainsFunc(blocks, block.isTall) {
		isWanted = block.isTall
	}
	if slices.ContainsFunc(blocks, func(b block) bool { return b.isTall() && b.hasBlank() }) {
		isWanted = block.isPuzzle
	}
	blocks = slices.DeleteFunc(blocks, func(b block) bool { return !isWanted(b) })
	if len(blocks) == 0 {
		return nil, errNoBlock
	}
	return join(blocks)
}

// splitBlocks cuts at each line of other text, and between two rows of squares. It keeps the blocks that have a sign.
func splitBlocks(rows []itemRow) []block {
	var blocks []block
	start := 0
	cut := func(end int) {
		if slices.ContainsFunc(rows[start:end], itemRow.hasSign) {
			blocks = append(blocks, block(rows[start:end:end]))
		}
		start = end
	}
	for i, r := range rows {
		switch {
		case r.fault != nil && i > start && rows[i-1].hasSign() && !rows[i-1].hasSquare():
			cut(i + 1) // signs lead to this line, so its fault is the block's
		case r.fault != nil:
			cut(i)
			start = i + 1
		case i > 0 && r.hasSquare() && rows[i-1].hasSquare():
			cut(i)
		}
	}
	cut(len(rows))
	return blocks
}

func (b block) hasBlank() bool { return slices.ContainsFunc(b, itemRow.hasBlank) }
func (b block) isTall() bool   { return len(b) > 2 }

func (b block) isPuzzle() bool {
	isPlainBlank := func(it item) bool { return it.isBlank() && it.square.letter == "" }
	return b.hasBlank() && (b.isTall() || b[0].hasEquals() && slices.ContainsFunc(b[0].items, isPlainBlank))
}

// join makes one block of a list of equations that no signs run between. Any other two blocks are a fault.
func join(blocks []block) (block, error) {
	joined := blocks[0]
	for i, next := range blocks[1:] {
		previous := blocks[i]
		switch {
		case len(previous) == 1 && len(next) == 1:
			joined = append(joined, itemRow{}, next[0])
		case next[0].number == previous[len(previous)-1].number+1:
			return nil, errorAt(next[0].number, "expected the signs between two rows, found %s", next[0].quoted())
		default:
			return nil, errSecondPuzzle(next[0].number)
		}
	}
	return joined, nil
}

// trimmed drops the rows at the top and bottom that hold only fillers.
func (b block) trimmed(keepTop bool) block {
	for len(b[len(b)-1].items) == 0 && b[len(b)-1].fault == nil {
		b = b[:len(b)-1]
	}
	for !keepTop && len(b[0].items) == 0 && b[0].fault == nil {
		b = b[1:]
	}
	return b
}

// check makes sure that rows of squares and rows of signs take turns, and that the board is not too large.
func (b block) check() error {
	for i, r := range b {
		switch {
		case r.fault != nil:
			return r.fault
		case i/2 >= maxSide || len(r.items) >= 2*maxSide:
			return errTooLarge(r.number)
		case i%2 == 0 && r.hasSign() && !r.hasSquare():
			return errorAt(r.number, "expected a row of squares, found %s", r.quoted())
		case i%2 == 1 && r.hasSquare():
			return errorAt(r.number, "expected the signs between two rows, found %s", r.quoted())
		}
	}
	if len(b)%2 == 0 {
		return errorAt(b[len(b)-1].number, "expected a row of squares after these signs")
	}
	return nil
}

func errTooLarge(line int) error {
	return errorAt(line, "the board is too large; a puzzle has at most %d squares a side", cross.MaxSize)
}

// isUnlikeGrid reports whether the block has something that no full grid has, even one with a slip in it:
// a result that is a blank, or a row with more than one equation in it or with none.
func (b block) isUnlikeGrid() bool {
	for i, r := range b {
		equals := slices.IndexFunc(r.items, item.isEquals)
		if !r.hasSquare() {
			continue
		}
		if !r.hasSign() && (r.hasBlank() && r.text != "" || i+2 < len(b)) {
			return true
		}
		if equals < 0 {
			continue
		}
		after := r.items[equals+1:]
		if len(after) > 2 || slices.ContainsFunc(after, item.isBlank) {
			return true
		}
	}
	return false
}
