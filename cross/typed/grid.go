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

// dropComments leaves out the lines that begin with a # which is no blank, so that they may stand inside a grid.
func (p *page) dropComments() {
	p.lines = slices.DeleteFunc(p.lines, func(l line) bool {
		if !strings.HasPrefix(strings.TrimLeftFunc(l.text, isPadding), "#") {
			return false
		}
		tokens := p.tokens(l)
		if len(tokens) < 2 || tokens[1].Kind != lex.Sign {
			return true
		}
		return count(tokens, lex.Word) > 0 && !isRowLike(tokens)
	})
}

// findGrid finds the one puzzle among titles and notes. A title can look like a row (2027-01-02) or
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
		case err != nil:
			if stray == 0 && r.hasBlank() && (r.equals || len(r.squares) > cross.MinSize) {
				stray = p.lines[i].number
			}
			end = i + 1
		case p.continuesGrid(i, len(g.rows)):
			return nil, errorAt(p.lines[end-1].number, "the grid above has more than %d rows, but its rows have %[1]d squares; a puzzle is square", len(g.rows))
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
	above, err := p.cursor(p.lines[start-2]).row()
	return err == nil && len(above.squares) == size && p.signsOn(start-1) == size
}

// signsOn counts the signs on a line, if it exists and holds nothing else.
func (p *page) signsOn(index int) int {
	if index < 0 || index >= len(p.lines) {
		return 0
	}
	signs, _ := p.cursor(p.lines[index]).signs()
	return len(signs)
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
