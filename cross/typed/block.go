package typed

import (
	"cmp"
	"slices"
	"strings"

	"crosslide/cross"
)

// block is the rows that draw one board: rows of squares, with a row of links between each two. A link is a
// sign or an = of an equation down.
type block []row

// The causes of faults that several steps can find.
const (
	missingSign = "a ? or a blank stands where a sign belongs; Cross Numbers hides only numbers, so write the sign in"
	splitResult = "a result seems to take two squares; Cross Numbers has one whole number in each square, so write the result as one number"
)

func (b block) isTall() bool { return len(b) > 1 }

// precedes reports whether another block starts on the next line.
func (b block) precedes(other block) bool { return other[0].number == b[len(b)-1].number+1 }

func (b block) has(is func(item) bool) bool {
	return slices.ContainsFunc(b, func(r row) bool { return r.has(is) })
}

// findBlock finds the one board among titles, notes and examples.
func findBlock(rows []row) (block, error) {
	blocks := splitBlocks(rows)
	// A block with no blank is an answer or an example, unless it may have broken off the board by a slip.
	// Beside a board, one row in letters is an example too.
	isPiece := func(b block) bool {
		touches := func(other block) bool { return (other.precedes(b) || b.precedes(other)) && other.has(item.isBlank) }
		isWhole := len(b) > 3 && b.isGrid() && b.hasTargets()
		return !isWhole && (b.isTall() || b[0].isEquation() && b.has(item.isGiven)) && slices.ContainsFunc(blocks, touches)
	}
	isPlainBlank := func(it item) bool { return it.isBlank() && !it.isLetter }
	isBoard := func(b block) bool { return b.isTall() && b.has(item.isBlank) }
	isWanted := func(b block) bool {
		return isBoard(b) || b[0].fault != nil || b[0].isEquation() && b.has(isPlainBlank) || isPiece(b)
	}
	if !slices.ContainsFunc(blocks, isWanted) {
		isWanted = func(b block) bool { return len(b) > 2 || b.has(item.isLink) && b.has(item.isBlank) }
	}
	blocks = slices.DeleteFunc(slices.Clone(blocks), func(b block) bool { return !isWanted(b) })
	if len(blocks) == 0 {
		return nil, errorAt(0, "found no puzzle; expected rows such as _ + _ x _ = 15 with rows of signs between them, and the column targets below")
	}
	return join(blocks)
}

// isEquation reports whether a row has a sign, and ends as an equation does.
func (r row) isEquation() bool {
	last := len(r.items) - 1
	return r.has(item.isEquals) || r.has(item.isLink) && last > 2 && r.items[last].isGiven() && (r.has(item.isBlank) || r.items[last-1].isSquare())
}

// decoration matches a line that may only set a title apart, or be ruled above a grid's targets.
var decoration = lazily(`^([-=*~_─]{2,}|\* \* \*|([-=*~] ){4,}.)$`)

// isDecoration reports whether rows[i] is such a line, and is neither links between two rows nor a long blank.
func isDecoration(rows []row, i int, b block) bool {
	r := rows[i]
	if !decoration().MatchString(strings.TrimFunc(r.text, isPadding)) {
		return false
	}
	if len(b)%2 == 0 {
		return !r.has(item.isBlank)
	}
	above := b[len(b)-1]
	isBetween := (above.has(item.isBlank) || above.isEquation()) && i+1 < len(rows) && !rows[i+1].isNote
	return !isBetween || !r.isLinks() || len(r.items) > above.count(item.isSquare)
}

// splitBlocks cuts the rows wherever squares and links stop taking turns.
func splitBlocks(rows []row) (blocks []block) {
	var b block
	for i, r := range rows {
		linksAreDue := len(b)%2 == 1
		noLinks := row{line: line{number: r.number}}
		notSquares := errorAt(r.number, "expected a row of squares, found %s", r.quoted())
		hidesLinks := r.has(isQuestion) && r.count(isQuestion) == r.count(item.isSquare) && !r.isEquation()
		switch {
		case r.isFillers() || isDecoration(rows, i, b):
		case b != nil && !linksAreDue:
			if r.isLinks() || r.isNote && r.words != "" {
				r.fault = notSquares
			}
			b = append(b, r)
		case linksAreDue && !r.isLinks() && r.words == "" && !r.has(item.isBlank) && b.awaitsTargets():
			b = append(b, noLinks, r) // a grid's targets, with no = above them
		case r.isNote && r.words == "" && linksAreDue && !r.afterEmpty && i+1 < len(rows) && rows[i+1].isEquation() && b[len(b)-1].isEquation():
			b = append(b, r) // links with a slip in them
		case r.isNote:
			blocks, b = append(blocks, b), nil
		case linksAreDue && (r.isLinks() || hidesLinks):
			if r.has(isQuestion) {
				r.fault = errorAt(r.number, missingSign)
			}
			r.items = slices.DeleteFunc(slices.Clone(r.items), item.isBlank) // they only fill the places between
			b = append(b, r)
		case r.isLinks():
			b = block{{fault: cmp.Or(r.fault, notSquares)}, r}
		case linksAreDue && rows[i-1].isFillers():
			b = append(b, noLinks, r)
		case len(b) > 2 && b[len(b)-2].has(item.isEquals) && !b.isGrid() && b.precedes(block{r}) &&
			r.has(item.isBlank) && (r.isEquation() || !r.has(item.isLink)):
			noLinks.fault = errorAt(r.number, splitResult) // more squares stand right under the results
			b = append(b, noLinks, r)
		default:
			blocks, b = append(blocks, b), block{r}
		}
	}
	return slices.DeleteFunc(append(blocks, b), func(b block) bool { return b == nil })
}

func (r row) isFillers() bool { return len(r.items) == 0 && r.fault == nil }

func isQuestion(it item) bool { return it.Text == "?" }

// join makes one block of a list of equations that no signs run between. Any other two blocks are a fault.
func join(blocks []block) (block, error) {
	joined := blocks[0]
	for i, next := range blocks[1:] {
		previous := blocks[i]
		switch {
		case joined.fault() != nil || next[0].fault != nil:
			return nil, cmp.Or(joined.fault(), next[0].fault)
		case !previous.isTall() && !next.isTall():
			joined = append(joined, row{line: line{number: next[0].number}}, next[0])
		case previous.hasTargets() || !previous.precedes(next):
			return nil, errorAt(next[0].number, "a second puzzle begins here; keep one puzzle to a file")
		default:
			return nil, errorAt(next[0].number, "expected the signs between two rows, found %s", next[0].quoted())
		}
	}
	return joined, joined.fault()
}

// fault returns the first of the rows' own faults, or refuses a block that is far too large to place.
func (b block) fault() error {
	for i, r := range b {
		if r.fault != nil {
			return r.fault
		}
		if max(i+1, len(r.items)) > 2*cross.MaxSize+2 {
			return errorAt(r.number, "the board is too large; a puzzle has at most %d squares a side", cross.MaxSize)
		}
	}
	return nil
}
