package crossboard

import "slices"

// Layout is a board as a table of cells, by row and then by column.
//
// Counting from 0, the square of row r and column c is the cell [2r][2c], and the cells between squares
// hold signs. A target stands where the line's next square would. For a line that reaches the edge, that
// is in two more rows or columns, which a board without such a line does not have.
type Layout [][]Cell

// Cell is a square, a sign, a target or nothing.
type Cell struct {
	Kind  CellKind
	Index int    // into Squares for a square; into Lines for a sign or a target
	Text  string // of a sign or a target
}

// CellKind says what a cell holds.
type CellKind int

// The kinds of cell.
const (
	EmptyCell CellKind = iota
	SquareCell
	SignCell
	EqualsCell
	TargetCell
)

func (b *Board) layOut() Layout {
	rows, columns := 2*b.Height+1, 2*b.Width+1
	layout := slices.Collect(slices.Chunk(make([]Cell, rows*columns), columns))
	usedRows, usedColumns := rows-2, columns-2
	place := func(row, column int, cell Cell) {
		layout[row][column] = cell
		usedRows = max(usedRows, row+1)
		usedColumns = max(usedColumns, column+1)
	}
	for i, square := range b.Squares {
		if square.Fill != Absent {
			place(i/b.Width*2, i%b.Width*2, Cell{Kind: SquareCell, Index: i})
		}
	}
	for i, line := range b.Lines {
		// placeAlong counts cells from the line's first square.
		placeAlong := func(distance int, kind CellKind, text string) {
			row, column := line.Squares[0]/b.Width*2, line.Squares[0]%b.Width*2
			if b.Across(i) {
				column += distance
			} else {
				row += distance
			}
			place(row, column, Cell{kind, i, text})
		}
		for j, sign := range line.Signs {
			placeAlong(2*j+1, SignCell, sign.String())
		}
		if line.ResultFirst() {
			placeAlong(-1, EqualsCell, "=")
		} else {
			placeAlong(2*len(line.Signs)+1, EqualsCell, "=")
		}
		if _, endsInSquare := line.Result(); !endsInSquare {
			placeAlong(2*len(line.Squares), TargetCell, b.TargetText(i))
		}
	}
	for row := range layout {
		layout[row] = layout[row][:usedColumns]
	}
	return layout[:usedRows]
}

// HasRightTargets reports whether a line ends in a target beyond the last column.
func (b *Board) HasRightTargets() bool { return len(b.Layout[0]) > 2*b.Width }

// HasBottomTargets reports whether a line ends in a target beneath the last row.
func (b *Board) HasBottomTargets() bool { return len(b.Layout) > 2*b.Height }
