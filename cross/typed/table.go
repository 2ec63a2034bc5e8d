package typed

import (
	"slices"
	"strings"

	"crosslide/cross"
	"crosslide/cross/lex"
)

// This file gives each item of a block its column in the board's table.
//
// A grid is a full rectangle in which every row and column ends in a target. The order of its squares and signs
// says where they belong, so nothing in it needs to line up, and it may leave out each =. On any other board, a
// link joins the squares that it stands between.

// targets returns a row as a grid's column targets, or nil if it holds anything else. Each may have its own =.
func (r row) targets() (targets []item) {
	for i, it := range r.items {
		switch {
		case it.isGiven():
			if i > 0 && r.items[i-1].isMinus() {
				it.Value = -it.Value
			}
			targets = append(targets, it)
		case it.isMinus() && i+1 < len(r.items) && r.items[i+1].isGiven() && r.items[i+1].cell == it.cell:
		case !it.isEquals() || !r.items[0].isEquals():
			return nil
		}
	}
	return targets
}

// hasTargets reports whether a block ends in a row of targets. Above them stands nothing, or = or - for each.
func (b block) hasTargets() bool {
	if len(b) < 3 || len(b)%2 == 0 {
		return false
	}
	targets, above := b[len(b)-1].targets(), b[len(b)-2]
	isRuled := len(b) > 3 && above.count(item.isMinus) == len(above.items) && len(above.items) == len(targets)
	return targets != nil && (above.count(item.isEquals) == len(above.items) || isRuled)
}

// awaitsTargets reports whether the block so far is the rows of a grid, with no = under them.
func (b block) awaitsTargets() bool {
	isEnd := func(r row) bool { return len(r.items) == 0 || r.isLinks() && r.has(item.isEquals) }
	return len(b) > 2 && !slices.ContainsFunc(b, isEnd) && !b.hasTargets()
}

// isGrid reports whether a block is meant as a grid, even one with a slip in it: each row is one equation
// that ends in a number, and somewhere there are as many links or targets as a row has squares.
func (b block) isGrid() bool {
	var counts []int
	width := 0
	for i, r := range b {
		equals := slices.IndexFunc(r.items, item.isEquals)
		switch {
		case i%2 == 1:
			counts = append(counts, len(r.items))
		case i == len(b)-1 && b.hasTargets():
			counts = append(counts, len(r.targets()))
		case !r.has(item.isLink), i > 0 && b[i-1].has(item.isEquals):
			return false
		case equals < 0:
			return true
		case len(r.items) > equals+3 || slices.ContainsFunc(r.items[equals:], item.isBlank):
			return false
		default:
			width = max(width, (equals+1)/2)
		}
	}
	return slices.Contains(counts, width) && !b.hasColumnOfResults()
}

// hasColumnOfResults reports whether what counts up as a grid is a crossword: its last links stand right under
// the rows' results, and make a true equation of them.
func (b block) hasColumnOfResults() bool {
	var numbers []int64
	var signs []cross.Sign
	for i, r := range b {
		if len(r.items) == 0 || b.rulers()[0].gap(b[0], b[0].items[len(b[0].items)-1], r, r.items[len(r.items)-1]) > 0 {
			return false
		}
		if last := r.items[len(r.items)-1]; i%2 == 0 {
			numbers = append(numbers, last.Value)
		} else if !last.isEquals() {
			signs = append(signs, last.sign())
		}
	}
	if len(signs) == 0 || len(numbers) != len(signs)+2 {
		return false
	}
	working := cross.Work(cross.Classic{}, cross.Tree(cross.Classic{}, signs), numbers[:len(signs)+1])
	return working.Err == nil && working.Value == cross.Whole(numbers[len(signs)+1])
}

var equalsSign = item{Token: lex.Token{Kind: lex.Equals, Text: "="}}

// placeByCount places a grid's items in their order, and supplies each = that is left out.
func (b block) placeByCount() error {
	width := len(b[0].withEquals()) / 2
	bottom := len(b)
	if b.hasTargets() {
		bottom -= 2
		b[bottom].items, b[bottom+1].items = slices.Repeat([]item{equalsSign}, width), b[bottom+1].targets()
	}
	for i, r := range b {
		stride := 2
		switch {
		case i%2 == 0 && i < bottom:
			r.items, stride = r.withEquals(), 1
			if err := r.checkGridRow(); err != nil {
				return err
			}
			if len(r.items)/2 < width && r.has(func(it item) bool { return strings.HasPrefix(it.Text, "0x") }) {
				return errorAt(r.number, "this row is too short; 0x begins a number in hex here, so write 0 times 3 as 0 x 3")
			}
			if len(r.items)/2 != width {
				return errorAt(r.number, "expected %d squares and a target, as on line %d, found %d", width, b[0].number, len(r.items)/2)
			}
		case len(r.items) == width:
		case i%2 == 0:
			return errorAt(r.number, "expected %d column targets, found %d", width, len(r.items))
		case r.places == width:
			return errorAt(r.number, missingSign)
		default:
			return errorAt(r.number, "expected %d signs, one under each square of line %d, found %d", width, b[i-1].number, len(r.items))
		}
		for j := range r.items {
			r.items[j].column = stride * j
		}
		b[i] = r
	}
	if bottom == len(b) {
		return errorAt(b[len(b)-1].number, "expected more rows or the column targets after this line")
	}
	return nil
}

// withEquals returns the items of a grid's row with an = before its target.
func (r row) withEquals() []item {
	items := slices.Clone(r.items)
	switch last := len(items) - 1; {
	case r.has(item.isEquals) || last < 2:
	case items[last-1].isMinus() && items[last].isGiven() && items[last-1].cell == items[last].cell:
		items[last-1], items[last].Value = equalsSign, -items[last].Value
	case items[last-1].isSquare():
		items = slices.Insert(items, last, equalsSign)
	}
	return items
}

func (r row) checkGridRow() error {
	last := len(r.items) - 1
	if last > 2 && r.items[last].isGiven() {
		// Two numbers follow the =, or share the last cell of a spreadsheet.
		if before := r.items[last-2]; before.isEquals() || before.isGiven() && before.cell == r.items[last].cell && before.cell > r.items[0].cell {
			return errorAt(r.number, splitResult)
		}
	}
	for i, it := range r.items {
		switch {
		case it.isSquare() == (i%2 == 0):
		case i%2 == 0:
			return errorAt(r.number, "expected a number or a blank such as _, found %s", it.quoted())
		default:
			return errorAt(r.number, "expected a sign, or = and the row's target, after %s, found %s", r.items[i-1].quoted(), it.quoted())
		}
	}
	if last < 2 || !r.items[last-1].isEquals() || !r.items[last].isGiven() {
		return errorAt(r.number, "expected the row's target at the end of %s", r.quoted())
	}
	return nil
}

// tie says that one item's column is a distance past another's, or at least so far if the tie is loose.
type tie struct {
	from, to *item
	distance int
	isLoose  bool
}

// placeBySpacing ties each item to its neighbours, and each link to a square above and a square below.
func (b block) placeBySpacing(measure ruler) error {
	var ties []tie
	for i := 0; i < len(b); i += 2 {
		for j, it := range b[i].items {
			if it.isLink() && (j == 0 || j+1 == len(b[i].items) || b[i].items[j-1].isLink()) {
				return errorAt(b[i].number, "expected a square on each side of every sign, found %s", b[i].quoted())
			}
			if j > 0 && it.isSquare() && b[i].items[j-1].isSquare() {
				ties = append(ties, tie{&b[i].items[j-1], &b[i].items[j], 2, true})
			} else if j > 0 {
				ties = append(ties, tie{&b[i].items[j-1], &b[i].items[j], 1, false})
			}
		}
	}
	if len(b)%2 == 0 {
		return errorAt(b[len(b)-1].number, "expected a row of squares after these signs")
	}
	for i := 1; i < len(b); i += 2 {
		for j := range b[i].items {
			link := &b[i].items[j]
			above, below := measure.squareAt(b[i], j, b[i-1]), measure.squareAt(b[i], j, b[i+1])
			ties = append(ties, tie{link, above, 0, false}, tie{link, below, 0, false})
			if j > 0 {
				ties = append(ties, tie{&b[i].items[j-1], link, 2, true})
			}
			if above == nil || below == nil || !pull(ties) {
				return errorAt(b[i].number, "cannot tell which squares %s joins; line it up with one square above and one below", link.quoted())
			}
		}
	}
	pull(ties)
	return nil
}

// pull gives the items the least columns that keep every tie. It reports false if the ties contradict each other.
func pull(ties []tie) bool {
	for _, t := range ties {
		t.from.column, t.to.column = 0, 0
	}
	for range ties { // ties that agree never need more rounds than this
		moved := false
		for _, t := range ties {
			if t.to.column < t.from.column+t.distance {
				t.to.column, moved = t.from.column+t.distance, true
			} else if t.to.column > t.from.column+t.distance && !t.isLoose {
				t.from.column, moved = t.to.column-t.distance, true
			}
		}
		if !moved {
			return true
		}
	}
	return false
}

// ruler measures how far across the page an item begins and ends, in characters.
type ruler func(r row, it item) (left, right int)

// gap returns how many characters lie between two items. It is negative if they overlap.
func (measure ruler) gap(r row, it item, otherRow row, other item) int {
	left, right := measure(r, it)
	otherLeft, otherRight := measure(otherRow, other)
	return max(left-otherRight, otherLeft-right)
}

// widestGap is how many characters may lie between a link and its square.
const widestGap = 3

// squareAt returns the square of a row that a link stands over or under, or nil if that is not clear.
func (measure ruler) squareAt(links row, link int, r row) *item {
	var squares []*item
	for i, it := range r.items {
		if it.isSquare() {
			squares = append(squares, &r.items[i])
		}
	}
	if len(squares) == len(links.items) {
		return squares[link] // each square has a link, so spacing has no say
	}
	gap := func(square *item) int { return measure.gap(links, links.items[link], r, *square) }
	slices.SortFunc(squares, func(a, b *item) int { return gap(a) - gap(b) })
	if len(squares) == 0 || gap(squares[0]) > widestGap || len(squares) > 1 && gap(squares[1]) <= max(gap(squares[0]), 2*gap(squares[0])) {
		return nil
	}
	return squares[0]
}

// rulers lists those by which a block may line up: its cells, its fillers, or its characters at either usual tab stop.
func (b block) rulers() (rulers []ruler) {
	const pitch = 8 // so that no place is near the next
	if !slices.ContainsFunc(b, row.sharesCells) {
		rulers = append(rulers, func(_ row, it item) (int, int) { return pitch * it.cell, pitch*it.cell + 1 })
		if b.has(func(it item) bool { return it.Text == "" }) {
			return rulers // an empty cell has no other place
		}
	}
	if !slices.ContainsFunc(b, func(r row) bool { return r.places != b[0].places }) {
		rulers = append(rulers, func(_ row, it item) (int, int) { return pitch * it.ordinal, pitch*it.ordinal + 1 })
	}
	for _, tabStop := range []int{8, 4} {
		width := func(text string) (width int) {
			for _, char := range text {
				for width++; char == '\t' && width%tabStop != 0; {
					width++
				}
			}
			return width
		}
		rulers = append(rulers, func(r row, it item) (int, int) { return width(r.text[:it.start]), width(r.text[:it.end]) })
	}
	return rulers
}
