package typed

import (
	"cmp"
	"slices"
	"strings"
)

// fillEmptyCells adds the blanks to a spreadsheet that shows them only as empty cells: there is a square
// on each side of every sign. It leaves alone a text that spells its blanks out.
func (p *page) fillEmptyCells(rows []itemRow) []itemRow {
	inCells := slices.ContainsFunc(rows, func(r itemRow) bool { return r.hasEquals() && !r.sharesCells() && r.items[len(r.items)-1].cell > 0 })
	if spellsBlanks(rows) || !inCells {
		return rows
	}
	top := slices.IndexFunc(rows, func(r itemRow) bool { return r.hasSign() && !r.sharesCells() })
	// The top line with a sign is a row of squares if it has an =. That tells which columns hold squares.
	parity := rows[top].items[slices.IndexFunc(rows[top].items, func(it item) bool { return !it.isSquare() })].cell % 2
	if rows[top].hasEquals() {
		parity = 1 - parity
	}
	isSignRow := func(r itemRow) bool { return r.hasSign() && !r.hasSquare() && r.items[0].cell%2 == parity }
	isSquareRow := func(r itemRow) bool { return r.fault == nil && !isSignRow(r) }

	// A row whose squares are all blank is an empty line, which the page has dropped.
	var filled []itemRow
	for i, r := range rows {
		if isSignRow(r) && (i == 0 || !isSquareRow(rows[i-1])) && p.hasEmptyLine(r.number, -1) {
			filled = append(filled, itemRow{line: line{number: r.number - 1}})
		}
		filled = append(filled, r)
		if isSignRow(r) && (i+1 == len(rows) || rows[i+1].fault != nil && p.hasEmptyLine(r.number, +1)) {
			filled = append(filled, itemRow{line: line{number: r.number + 1}})
		}
	}
	for i, r := range filled {
		for _, it := range slices.Clone(r.items) {
			switch {
			case it.isSquare() || r.sharesCells():
			case !isSignRow(r):
				filled[i].addBlank(it.cell - 1)
				filled[i].addBlank(it.cell + 1)
			case i > 0 && i+1 < len(filled) && isSquareRow(filled[i-1]) && isSquareRow(filled[i+1]):
				filled[i-1].addBlank(it.cell)
				filled[i+1].addBlank(it.cell)
			}
		}
	}
	return filled
}

// spellsBlanks reports whether a row of the board has a blank written out. A note may have one too, as in
// "? + ? = ?", but is not in cells and has no line of signs next to it.
func spellsBlanks(rows []itemRow) bool {
	isSignsOnly := func(i int) bool {
		return i >= 0 && i < len(rows) && rows[i].hasSign() && !rows[i].hasSquare() && !strings.ContainsAny(rows[i].text, ",;")
	}
	for i, r := range rows {
		if r.hasBlank() && r.hasSign() && (!r.sharesCells() || isSignsOnly(i-1) || isSignsOnly(i+1)) {
			return true
		}
	}
	return false
}

// hasEmptyLine reports whether the line above (-1) or below (+1) is empty. A drawn table may have a border between the two.
func (p *page) hasEmptyLine(lineNumber, direction int) bool {
	_, next := slices.BinarySearch(p.emptyLines, lineNumber+direction)
	_, afterNext := slices.BinarySearch(p.emptyLines, lineNumber+2*direction)
	return next || afterNext && p.separator == '|'
}

// sharesCells reports whether two items stand in one cell, as they do in plain typing.
func (r itemRow) sharesCells() bool {
	for i := 1; i < len(r.items); i++ {
		if r.items[i].cell == r.items[i-1].cell {
			return true
		}
	}
	return false
}

// addBlank puts a blank in a cell, if the cell is empty.
func (r *itemRow) addBlank(cell int) {
	at, taken := slices.BinarySearchFunc(r.items, cell, func(it item, cell int) int { return cmp.Compare(it.cell, cell) })
	if !taken && cell >= 0 {
		r.items = slices.Insert(slices.Clip(r.items), at, item{cell: cell})
	}
}
