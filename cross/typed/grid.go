package typed

import (
	"slices"
	"strings"

	"crosslide/cross"
	"crosslide/cross/lex"
)

// grid is a full rectangle in which every row and column ends in a target. The order of its squares and
// signs says where they belong, so nothing in it needs to line up.
type grid struct {
	rows     []row
	between  []signRow // under each row but the last
	targets  []int64
	lastLine int
}

type signRow struct {
	line  int
	signs []cross.Sign
}

func (g *grid) hasBlank() bool { return slices.ContainsFunc(g.rows, row.hasBlank) }

// board returns the grid as squares and lines.
func (g *grid) board() *board {
	width, height := len(g.targets), len(g.rows)
	b := &board{firstLine: g.rows[0].line, lastLine: g.lastLine, isGrid: true, width: width, height: height, lines: cross.GridLines(width, height)}
	for i, r := range g.rows {
		for column, s := range r.squares {
			b.squares = append(b.squares, placedSquare{s, i*width + column, r.line})
		}
		b.lines[i].Target = r.target
		for position, sign := range r.signs {
			b.setSign(i, position, sign, r.line)
		}
	}
	for column, target := range g.targets {
		b.lines[height+column].Target = target
		for position, between := range g.between {
			b.setSign(height+column, position, between.signs[column], between.line)
		}
	}
	return b
}

// isComment reports whether a line begins with a # that is no blank.
func (p *page) isComment(l line) bool {
	if !strings.HasPrefix(strings.TrimLeftFunc(l.text, isPadding), "#") {
		return false
	}
	tokens := p.tokens(l)
	if len(tokens) < 2 || tokens[1].Kind != lex.Sign {
		return true
	}
	return count(tokens, lex.Word) > 0 && !isRowLike(tokens)
}

// findGrid finds the one grid among titles and notes. A title can look like a row (2027-01-02) or
// like signs (* * *), so a grid is known only by reading to its end.
func (p *page) findGrid() (*grid, error) {
	var found *grid
	stray := 0 // the first line outside any grid that can only be part of one
	for i := 0; i < len(p.lines); {
		r, err := p.cursor(p.lines[i]).row()
		if err != nil || len(r.signs) == 0 {
			i++
			continue
		}
		g, end, err := p.readGrid(i)
		switch {
		case err != nil || p.isLowerPart(i, g):
			if stray == 0 && slices.Contains(r.squares, square{}) && (r.equals || len(r.squares) > cross.MinSize) {
				stray = p.lines[i].number
			}
			end = i + 1
		case found == nil || !found.hasBlank() && g.hasBlank():
			found = g
		case g.hasBlank(): // a full grid beside a puzzle is its answer, or an example
			return nil, errSecondPuzzle(p.lines[i].number)
		}
		i = end
	}
	switch {
	case found == nil:
		return nil, p.diagnose()
	case stray != 0:
		return nil, errorAt(stray, "this row stands outside the grid that begins on line %d; remove it, or put words before it", found.rows[0].line)
	}
	return found, nil
}

func errSecondPuzzle(line int) error {
	return errorAt(line, "a second puzzle begins here; keep one puzzle to a file")
}

// isLowerPart reports whether the grid that was read from lines[start] is only the lower rows of one whose
// top has a slip in it. Those rows would otherwise pass for a rectangle.
func (p *page) isLowerPart(start int, g *grid) bool {
	width := len(g.targets)
	if len(g.rows) == width {
		if start < 2 {
			return false
		}
		above, err := p.cursor(p.lines[start-2]).row()
		return err == nil && len(above.squares) == width && p.signsOn(start-1) == width
	}
	if p.signsOn(start-1) > 0 && !isDecoration(p.lines[start-1]) {
		return true
	}
	return slices.ContainsFunc(p.lines[max(0, start-2):start], func(l line) bool { return isMeantAsRow(p.tokens(l)) })
}

// isDecoration reports whether a line only sets a title apart: ------, ====== or * * *.
func isDecoration(l line) bool {
	text := strings.TrimFunc(l.text, isPadding)
	return text == "* * *" || len(text) >= 3 && strings.ContainsAny(text[:1], "-=*~") && strings.Trim(text, text[:1]) == ""
}

// signsOn counts the signs on a line, if it exists and holds nothing else.
func (p *page) signsOn(index int) int {
	if index < 0 || index >= len(p.lines) {
		return 0
	}
	signs, _ := p.cursor(p.lines[index]).signs()
	return len(signs)
}

// targetsOn counts the numbers on a line, if it exists and holds nothing else.
func (p *page) targetsOn(index int) int {
	if index >= len(p.lines) {
		return 0
	}
	targets, _ := p.cursor(p.lines[index]).targets()
	return len(targets)
}

// readGrid reads the grid whose first row is lines[start], and returns the index of the line after it.
func (p *page) readGrid(start int) (*grid, int, error) {
	r := gridReader{page: p, next: start}
	err := r.readRow()
	for err == nil && !r.atBottom() {
		err = r.readSigns()
		if err == nil {
			err = r.readRow()
		}
	}
	if err == nil {
		err = r.readTargets()
	}
	return &r.grid, r.next, err
}
