package typed

import (
	"slices"
	"strings"

	"crosslide/cross"
	"crosslide/cross/lex"
)

// grid is a puzzle as typed, before its rules are known.
type grid struct {
	rows    []row
	between []signRow // under each row but the last
	targets []int64
}

type signRow struct {
	line  int
	signs []cross.Sign
}

func (g *grid) hasBlank() bool { return slices.ContainsFunc(g.rows, row.hasBlank) }

// dropComments leaves out the lines that hold nothing else, so that they may stand inside a grid.
func (p *page) dropComments() {
	p.lines = slices.DeleteFunc(p.lines, func(l line) bool {
		if !strings.HasPrefix(strings.TrimLeftFunc(l.text, isPadding), "#") {
			return false
		}
		tokens := p.tokens(l)
		return len(tokens) == 0 || count(tokens, lex.Word) > 0 && !isRowLike(tokens)
	})
}

// findGrid finds the one puzzle among titles and notes. A title can look like a row (2027-01-02) or
// like signs (* * *), so a grid is known only by reading to its end.
func (p *page) findGrid() (*grid, error) {
	p.dropComments()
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
		case err != nil:
			if stray == 0 && r.hasBlank() {
				stray = p.lines[i].number
			}
			end = i + 1
		case p.continuesGrid(i, len(g.rows)):
			return nil, p.diagnose()
		case found == nil || !found.hasBlank() && g.hasBlank():
			found = g
		case g.hasBlank(): // a full grid beside a puzzle is its answer, or an example
			return nil, errorAt(p.lines[i].number, "a second puzzle begins here; keep one puzzle to a file")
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

// continuesGrid reports whether the row at start hangs from another row by signs, and so is no first row.
func (p *page) continuesGrid(start, size int) bool {
	if start < 2 {
		return false
	}
	signs, _ := p.cursor(p.lines[start-1]).signs()
	above := p.tokens(p.lines[start-2])
	return len(signs) == size && isRowLike(above) && count(above, lex.Number)+count(above, lex.Blank) > size
}

// diagnose names the fault in a text that holds no sound grid.
func (p *page) diagnose() error {
	if start := p.likelyStart(); start >= 0 {
		if _, _, err := p.readGrid(start); err != nil {
			return err
		}
		return errorAt(p.lines[start].number, "the rows after this grid make no puzzle; keep one puzzle to a file")
	}
	return errorAt(0, "found no puzzle; expected rows such as _ + _ x _ = 15 with rows of signs between them, and the column targets below")
}

// likelyStart returns the index of the line that was most likely meant as the first row, or -1.
func (p *page) likelyStart() int {
	fallback := -1
	for i, l := range p.lines {
		tokens := p.tokens(l)
		if !isRowLike(tokens) {
			continue
		}
		if count(tokens, lex.Blank)+count(tokens, lex.Equals) > 0 || slices.ContainsFunc(tokens[1:], func(t token) bool { return t.afterGap }) {
			return i
		}
		if fallback < 0 && i+1 < len(p.lines) {
			if signs, _ := p.cursor(p.lines[i+1]).signs(); len(signs) > 0 {
				fallback = i
			}
		}
	}
	return fallback
}

// isRowLike reports whether tokens are a row of squares, perhaps with a slip in it, and not prose.
func isRowLike(tokens []token) bool {
	squares := count(tokens, lex.Number) + count(tokens, lex.Blank)
	for _, t := range tokens {
		if t.afterGap {
			squares++
		}
	}
	signs := count(tokens, lex.Sign) + count(tokens, lex.Equals)
	hasTarget := count(tokens, lex.Number)+count(tokens, lex.Equals) > 0
	return signs > 0 && squares >= 2 && (hasTarget || squares > signs) && 3*count(tokens, lex.Word) < signs+squares
}

// reachesTargets reports whether a line of numbers alone follows two rows or more.
func (p *page) reachesTargets() bool {
	p.dropComments()
	rows, signRows := 0, 0
	for _, l := range p.lines {
		c := p.cursor(l)
		if targets, _ := c.targets(); len(targets) >= 2 && rows >= 2 && signRows >= 1 && !c.isDifference(len(targets), rows) {
			return true
		}
		c.at = 0
		if signs, _ := c.signs(); len(signs) > 0 && rows > 0 {
			signRows++
		} else if isRowLike(c.tokens) {
			rows++
		}
	}
	return false
}

// isDifference reports whether a line of numbers, such as 9 - 2 - 3 4, is a full row of a grid that
// has fewer rows yet than it needs.
func (c *cursor) isDifference(numbers, rowsAbove int) bool {
	c.at = 0
	_, err := c.row()
	return err == nil && numbers > rowsAbove
}

// readGrid reads the grid whose first row is lines[start], and returns the index of the line after it.
func (p *page) readGrid(start int) (*grid, int, error) {
	r := gridReader{page: p, next: start}
	err := r.readRow()
	for err == nil && len(r.rows) < r.size {
		if err = r.readSigns(); err == nil {
			err = r.readRow()
		}
	}
	if err == nil {
		err = r.readTargets()
	}
	return &r.grid, r.next, err
}
