package crossboard

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"crosslide/repl/term/text"
)

// textGrid draws a board's Layout in characters, with the numbers of its rows and columns round it.
// All widths are in characters.
type textGrid struct {
	*Board
	pen *text.Pen

	label  int   // of a row's number
	margin int   // between the left rule and the first square
	gap    int   // between two squares
	widths []int // of each column of squares

	rows, columns span // of squares to draw: all, unless fit found too little room
	at            int  // how far the line being drawn has got

	unshownMarks []int // the squares whose pencil marks did not fit
}

// span is the numbers from first up to, but not including, end.
type span struct{ first, end int }

// newTextGrid spaces the signs out if the board then still fits the pen.
func (b *Board) newTextGrid(p *text.Pen) *textGrid {
	g := &textGrid{
		Board: b, pen: p, label: len(strconv.Itoa(b.Height)), widths: make([]int, b.Width),
		rows: span{0, b.Height}, columns: span{0, b.Width},
	}
	square := max(b.Widths.Number+brackets, b.Widths.InnerTarget)
	for column := range g.widths {
		g.widths[column] = square
	}
	for _, spacing := range [...]struct{ margin, padding int }{{1, 2}, {0, 2}, {1, 1}, {1, 0}, {0, 0}} {
		if spacing.padding == 1 && b.Widths.Sign == 1 {
			continue // a lone sign would sit off centre
		}
		g.gap = max(b.Widths.Sign+spacing.padding, b.Widths.ColumnTarget+1-square)
		g.margin = max(spacing.margin, (b.Widths.ColumnTarget-square+1)/2-g.label-2)
		if g.width() <= p.Columns {
			break
		}
	}
	g.widen()
	return g
}

// widen gives the pen's spare columns to the squares that have more to show than a number. The shortest
// texts are served first, so that as many as possible fit.
func (g *textGrid) widen() {
	var wanting []int
	for square := range g.Squares {
		if len(g.fullText(square)) > g.Widths.Number {
			wanting = append(wanting, square)
		}
	}
	slices.SortStableFunc(wanting, func(a, b int) int { return len(g.fullText(a)) - len(g.fullText(b)) })
	const widest = 12 // a square any wider hides the lines that it is on
	spare := g.pen.Columns - 1 - g.width()
	for _, square := range wanting {
		length, column := len(g.fullText(square)), square%g.Width
		if growth := length + brackets - g.widths[column]; length <= widest && growth > 0 && growth <= spare {
			g.widths[column] += growth
			spare -= growth
		}
	}
}

// left returns where a column of squares starts.
func (g *textGrid) left(column int) int {
	left := g.label + len(" |") + g.margin
	for _, width := range g.widths[g.columns.first:column] {
		left += width + g.gap
	}
	return left
}

// right returns where the last of the squares ends.
func (g *textGrid) right() int { return g.left(g.columns.end) - g.gap }

func (g *textGrid) width() int { return g.right() + len(" = ") + g.Widths.RowTarget }

// height is that of a compact drawing.
func (g *textGrid) height() int {
	const columnNumbers = 1
	return columnNumbers + len(g.Layout) - 2*(g.Height-(g.rows.end-g.rows.first))
}

// fit leaves out the rows and columns furthest from the cursor, until the grid takes no more than this room.
func (g *textGrid) fit(rows, columns int) {
	chosen := 0
	if g.Cursor != nil {
		chosen = g.Cursor.Square
	}
	for g.height() > rows && g.rows.shrink(chosen/g.Width) {
	}
	for g.width() > columns && g.columns.shrink(chosen%g.Width) {
	}
}

// shrink drops the end that is further from keep. It reports false if only keep is left.
func (s *span) shrink(keep int) bool {
	switch {
	case s.end-s.first == 1:
		return false
	case keep-s.first > s.end-1-keep:
		s.first++
	default:
		s.end--
	}
	return true
}

func (g *textGrid) draw() {
	litRows, litColumns := g.LitLabels()
	g.drawColumnNumbers(litColumns)
	g.drawRule("┌")
	for row := g.rows.first; row < g.rows.end; row++ {
		number := strconv.Itoa(row + 1)
		g.put(g.label-len(number), labelStyle(litRows[row]), number)
		g.put(g.label, text.Faint, " │")
		g.drawCells(2 * row)
		if row+1 < g.rows.end || row == g.Height-1 && g.HasBottomTargets() {
			g.put(g.label+1, text.Faint, "│")
			g.drawCells(2*row + 1)
		} else if g.HasBottomTargets() {
			g.drawAcross(func(int) (text.Style, string) { return text.Faint, "⋮" })
		}
	}
	if g.HasBottomTargets() {
		g.drawCells(2 * g.Height)
	}
	// The top of a tall board scrolls off the screen, and its columns must still be found.
	if g.pen.Wraps && !g.pen.Compact && len(g.Layout)+rowsAroundGrid > g.pen.Rows {
		g.drawRule("─")
		g.drawColumnNumbers(litColumns)
	}
}

func (g *textGrid) drawRule(corner string) {
	if !g.pen.Compact {
		g.put(g.label+1, text.Faint, corner+strings.Repeat("─", g.right()-g.label-2))
		g.endLine()
	}
}

func (g *textGrid) drawColumnNumbers(lit []bool) {
	g.drawAcross(func(column int) (text.Style, string) { return labelStyle(lit[column]), strconv.Itoa(column + 1) })
}

// drawAcross draws a line with a word under the middle of each square.
func (g *textGrid) drawAcross(wordAt func(column int) (text.Style, string)) {
	for column := g.columns.first; column < g.columns.end; column++ {
		style, word := wordAt(column)
		g.putInColumn(column, style, word)
	}
	g.endLine()
}

// drawCells draws a row of the layout, and ends the line.
func (g *textGrid) drawCells(row int) {
	cells := g.Layout[row]
	for column := g.columns.first; column < g.columns.end; column++ {
		if column > g.columns.first {
			sign := cells[2*column-1]
			g.put(g.left(column)-(g.gap+utf8.RuneCountInString(sign.Text))/2, g.styleOf(sign), sign.Text)
		}
		cell := cells[2*column]
		if cell.Kind == SquareCell {
			g.drawSquare(cell.Index, column)
		} else {
			g.putInColumn(column, g.styleOf(cell), cell.Text)
		}
	}
	if g.columns.end < g.Width && row%2 == 0 && row < 2*g.Height {
		g.put(g.right()+1, text.Faint, "…")
	} else if g.HasRightTargets() {
		equals := cells[2*g.Width-1]
		g.put(g.right()+1, g.styleOf(equals), equals.Text)
	}
	if g.HasRightTargets() {
		target := cells[2*g.Width]
		g.put(g.width()-len(target.Text), g.styleOf(target), target.Text)
	}
	g.endLine()
}

func (g *textGrid) drawSquare(i, column int) {
	square := &g.Squares[i]
	width := g.widths[column]
	shown := g.fullText(i)
	room := width - brackets
	switch {
	case shown != "" && len(shown) <= room:
	case g.isChosen(i) && g.Cursor.Typed != "":
		shown = shown[len(shown)-room:]
	case len(square.Marks) > 0:
		shown = "…"
		g.unshownMarks = append(g.unshownMarks, i)
	default:
		shown = square.Text
	}
	shown = strings.Repeat(" ", max(0, g.Widths.Number-utf8.RuneCountInString(shown))) + shown
	look := g.lookOf(i)
	g.put(g.left(column)+(room-utf8.RuneCountInString(shown)+1)/2, look.style, look.open+shown+look.close)
}

// putInColumn puts a word under the middle of a column's squares.
func (g *textGrid) putInColumn(column int, style text.Style, word string) {
	length := utf8.RuneCountInString(word)
	start := g.left(column) + (g.widths[column]-length+1)>>1 // a shift rounds down, even below zero
	if length == 2 && g.widths[column] == 1+brackets {
		start-- // so that units stand under the number
	}
	g.put(start, style, word)
}

// put draws a word that starts so far along the line, or straight after the last if that reaches further.
func (g *textGrid) put(start int, style text.Style, word string) {
	if word == "" {
		return
	}
	g.pen.Space(start - g.at)
	g.pen.Put(style, word)
	g.at = max(g.at, start) + utf8.RuneCountInString(word)
}

func (g *textGrid) endLine() {
	g.pen.EndLine()
	g.at = 0
}

// styleOf returns the style of a sign or a target.
func (g *textGrid) styleOf(cell Cell) text.Style {
	if cell.Kind == EmptyCell {
		return text.Normal
	}
	_, endsInSquare := g.Lines[cell.Index].Result()
	switch {
	case g.Missed[cell.Index] && (cell.Kind == TargetCell || cell.Kind == EqualsCell && endsInSquare):
		return text.Flagged
	case cell.Kind == TargetCell:
		return text.Target
	case g.Lit[cell.Index] && !g.Grid:
		return text.Lit // a row may hold several lines, so its number does not say which is meant
	}
	return text.Normal
}

func labelStyle(lit bool) text.Style {
	if lit {
		return text.Lit
	}
	return text.Normal
}
