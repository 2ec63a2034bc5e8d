package checker

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"crosslide/cross/internal/oracle"
)

// mostCases is how many a line may go through.
const mostCases = 9

// table is one that is being read, or has been.
type table struct {
	tried   *term
	isList  bool // it only lists values, and rules no case out
	columns []*column
	first   int // the first column of the part that is being read
	rows    []*term
}

// column is one case.
type column struct {
	values     map[string]number // by the key of each row's term
	impossible bool              // a row has a dash
	free       bool              // a row says "any"
	ruledOut   bool
	above      number // the value in the latest row
}

func (c *checker) startTable(m []string) {
	c.table = &table{tried: c.term(m[1]), isList: m[0] != "Try"}
}

func (t *table) startPart() {
	t.first = len(t.columns)
	t.rows = nil
}

var cellSeparator = regexp.MustCompile(`  +`)

func (c *checker) readRow(line string) {
	t := c.table
	must(t != nil, "no table was begun")
	cells := cellSeparator.Split(strings.TrimSpace(line), -1)
	label := cells[0]
	cells = cells[1:]
	note := ""
	last := cells[len(cells)-1]
	if last[0] == '(' {
		note = last[1 : len(last)-1]
		cells = cells[:len(cells)-1]
	}
	must(len(cells) <= mostCases, "it has too many cases")
	if t.rows == nil {
		must(c.term(label).key == t.tried.key, "it tries something else")
		for _, cell := range cells {
			n := c.number(cell)
			t.columns = append(t.columns, &column{values: map[string]number{t.tried.key: n}, above: n})
		}
		t.rows = []*term{t.tried}
		return
	}
	must(len(cells) == len(t.columns)-t.first, "it has another number of cases")
	if label == "fits?" {
		for i, col := range t.columns[t.first:] {
			col.ruledOut = cells[i] == "no"
			must(!col.ruledOut || c.cannotBe(col, t.rows), "case %d may fit", i+1)
		}
		return
	}
	row := c.term(label)
	for i, col := range t.columns[t.first:] {
		c.checkCell(col, row, cells[i], note)
	}
	t.rows = append(t.rows, row)
}

// in returns a term's value in a case, if the case or the working so far gives it just one.
func (c *checker) in(col *column, t *term) (number, bool) {
	if n, ok := col.values[t.key]; ok {
		return n, true
	}
	known, _ := c.known(t)
	if len(known.list) == 1 {
		return known.list[0], true
	}
	return number{}, false
}

func (c *checker) checkCell(col *column, row *term, cell, note string) {
	switch {
	case col.impossible:
		must(cell == "-", "a dash is followed by %s", cell)
		return
	case col.free:
		must(cell == "any", "any is followed by %s", cell)
		return
	}
	possible := c.possibleIn(col, row, note != "")
	switch cell {
	case "-":
		col.impossible = true
		e := c.equation()
		isAllowed := func(n number) bool { return c.allows(row, n) && (row.key != e.left.key || c.allows(e.end, n)) }
		must(!slices.ContainsFunc(possible, isAllowed), "%s can be %v", row.key, possible)
	case "any":
		col.free = true
	default:
		n := c.number(cell)
		must(slices.Equal(possible, []number{n}), "%s is %v, not %s", row.key, possible, cell)
		if note != "" {
			c.checkNote(col, row, note, n)
		}
		col.values[row.key] = n
		col.above = n
	}
}

// possibleIn lists the values that one sign leaves for a row in a case: from its sides, or back from its parent.
func (c *checker) possibleIn(col *column, row *term, backward bool) []number {
	e := c.equation()
	if row.key == e.left.key && c.table.tried.key == e.end.key {
		n := col.values[e.end.key]
		if c.isWithin(n) && (c.modulus == 0 || oracle.Modulo(n.Top, c.modulus) == n.Top) {
			return []number{n}
		}
		return nil
	}
	if !backward {
		a, leftOK := c.in(col, row.left)
		b, rightOK := c.in(col, row.right)
		must(leftOK && rightOK, "%s skips a step", row.key)
		if n, ok := oracle.Step(c.puzzle.Rules, row.sign, a, b); ok {
			return []number{n}
		}
		return nil
	}
	parent, other := c.parent(row)
	result, resultOK := c.in(col, parent)
	beside, besideOK := c.in(col, other)
	must(resultOK && besideOK, "%s skips a step", row.key)
	var possible []number
	for _, n := range solutions(result, beside) {
		if c.modulus != 0 {
			n = whole(oracle.Modulo(n.Top, c.modulus))
		}
		got, ok := c.stepWith(parent, row, n, beside)
		fitsRules := (n.IsWhole() || !c.isAlwaysWhole(row)) && (row.isLetter() || c.isWithin(n))
		if ok && got == result && fitsRules && !slices.Contains(possible, n) {
			possible = append(possible, n)
		}
	}
	return possible
}

// checkNote checks the words after a row, which say how it is worked out.
func (c *checker) checkNote(col *column, row *term, note string, n number) {
	parent, other := c.parent(row)
	if move, ok := strings.CutPrefix(note, "undo "); ok {
		sign, operand, _ := strings.Cut(move, " ")
		must(sign == parent.sign && (operand == "" || c.number(operand) == other.number), "it undoes something else")
		return
	}
	sum := c.term(strings.Replace(note, "the row above", c.anyLetter(), 1))
	got, _ := oracle.Operate(sum.sign, sum.left.or(col.above), sum.right.or(col.above))
	if c.modulus != 0 {
		got = whole(oracle.Modulo(got.Top, c.modulus))
	}
	must(got == n, "%s does not give %v", note, n)
}

func (c *checker) anyLetter() string { return slices.Min(slices.Collect(maps.Keys(c.letters))) }

// cannotBe reports whether a case clashes with the rules or with what has been stated.
func (c *checker) cannotBe(col *column, rows []*term) bool {
	values := c.withResult(col.values)
	for _, row := range append(slices.Clone(rows), c.equation().end) {
		if n, ok := values[row.key]; ok && !c.allows(row, n) {
			return true
		}
	}
	return col.impossible || c.overuses(values)
}

// withResult adds the result square to a case that has worked out the whole of its line.
func (c *checker) withResult(values map[string]number) map[string]number {
	e := c.equation()
	if n, ok := values[e.left.key]; ok && e.end.isLetter() {
		values = maps.Clone(values)
		values[e.end.key] = n
	}
	return values
}

// endTable checks that the table that was being read left out no case.
func (c *checker) endTable() {
	t := c.table
	if t == nil {
		return
	}
	c.table = nil
	known, isKnown := c.known(t.tried)
	var tried set
	for _, col := range t.columns {
		tried.list = append(tried.list, col.values[t.tried.key])
	}
	must(isKnown && known.isPartOf(tried), "the table before it leaves out a value of %s", t.tried.key)
	if t.isList {
		c.listed = append(c.listed, t.rows[len(t.rows)-1].key)
	} else {
		c.cases = t
		c.pairs = nil
	}
}

// readBits reads the three rows of a sign done bit by bit. The first is the rule for its term.
func (c *checker) readBits(line string) {
	c.bits = append(c.bits, strings.TrimSpace(line))
	if len(c.bits) < 3 {
		return
	}
	var labels, patterns []string
	for _, row := range c.bits {
		cells := cellSeparator.Split(row, -1)
		labels = append(labels, cells[0])
		patterns = append(patterns, cells[1])
	}
	c.bits = nil
	side := c.term(labels[0])
	parent, other := c.parent(side)
	result := c.number(labels[2][2:])
	must(labels[1][:1] == parent.sign && c.term(labels[1][2:]).key == other.key, "that is not the sign")
	must(c.isStated(claim{parent, set{list: []number{result}}}) && hasBits(result, patterns[2]), "that is not the result")
	must(other.isNumber() && hasBits(other.number, patterns[1]) || patterns[1] == patterns[0], "those are not the other side's bits")
	c.setRule(side, func(n number) bool { return hasBits(n, patterns[0]) })
}
