package explain

import (
	"slices"

	"crosslide/cross"
)

// mostInLine is the most cases that one line of working goes through. A table with more is cut into several.
const mostInLine = 9

// cell is what a term comes to in one case.
type cell struct {
	cross.Value
	kind cellKind
}

type cellKind uint8

const (
	hasValue   cellKind = iota
	impossible          // the rules allow the term no such value; written as a dash
	anything            // the term is multiplied by 0, so any value will do
)

// row is one term of a table. Each cell takes one calculation from the cells above it.
type row struct {
	term  *term
	cells []cell
	note  func(*writer) string // how the row is worked out, where its term does not show that
}

// table goes through the values of its first row, a column for each.
type table struct {
	rows []row
	fits []bool // whether each case is possible; nil in a table that only lists values
}

func (t *table) last() row { return t.rows[len(t.rows)-1] }

func (t *table) cost() int {
	cases := len(t.rows[0].cells)
	cost := len(t.rows) * 2 * (1 + cases/mostInLine)
	for _, r := range t.rows[1:] {
		for _, c := range r.cells {
			cost++
			if c.kind == impossible {
				cost++
			}
			if c.kind == hasValue && !c.IsWhole() {
				cost += 3
			}
		}
	}
	return cost
}

// fitting returns the values of a row in the cases that fit.
func (t *table) fitting(r row) values {
	var list []cross.Value
	for i, c := range r.cells {
		if t.fits[i] {
			list = append(list, c.Value)
		}
	}
	return listOf(list)
}

func firstRow(c claim) row {
	r := row{term: c.term, cells: make([]cell, c.count())}
	for i, v := range c.all() {
		r.cells[i].Value = v
	}
	return r
}

// letterOf returns the letter of a term that has only one.
func letterOf(t *term) *term {
	for !t.isLetter() {
		t, _ = t.openSide()
	}
	return t
}

// forward returns a table that works a term out for each value of a part of it that holds all its letters.
func (a *analysis) forward(t *term, from claim) *table {
	if t == from.term {
		return &table{rows: append(make([]row, 0, 6), firstRow(from))}
	}
	side, other := t.openSide()
	tab := a.forward(side, from)
	cells := slices.Clone(tab.last().cells)
	for i, c := range cells {
		v, ok := a.apply(t.with(side, c.Value, other))
		cells[i].Value = v
		if !ok || c.kind == impossible {
			cells[i] = cell{cross.Whole(0), impossible}
		}
	}
	a.work += len(cells)
	tab.rows = append(tab.rows, row{term: t, cells: cells})
	return tab
}

// backCell finds what one side of a sign must be in one case. It reports false if the sign cannot be undone.
func (a *analysis) backCell(t, side *term, result, other cell) (cell, bool) {
	_, ok := a.inverse(t, side, result.Value, other.Value)
	if !ok {
		return cell{}, false
	}
	none := cell{cross.Whole(0), impossible}
	switch {
	case other.kind == impossible:
		return none, true
	case result.kind != hasValue:
		return result, true
	}
	v, ok := a.undone(t, side, result.Value, other.Value)
	if !ok {
		// A 0 is in the way. The side is free if the sign gives the result even so, and else impossible.
		if outcome, ok := a.apply(t.with(side, cross.Whole(1), other.Value)); ok && outcome == result.Value {
			return cell{cross.Whole(0), anything}, true
		}
		return none, true
	}
	if _, err := a.rules.Reduce(v); err != nil && !side.isLetter() || side.whole && !v.IsWhole() {
		return none, true
	}
	if side.isLetter() && v.Num < 0 && a.avoidsNegatives() {
		return none, true
	}
	return cell{Value: v}, true
}

// avoidsNegatives reports whether the puzzle is one for pupils who may not know the numbers below zero.
func (a *analysis) avoidsNegatives() bool {
	within := a.rules.Within()
	hasResults := a.equations[a.reading.line].hasResult
	return !a.free.isEmpty() && a.free.list[0].Num >= 0 && (hasResults || within != nil && within.Low >= 0)
}

// undoRows adds a row for each sign that has a number on one side, from the table's last term inward.
func (a *analysis) undoRows(tab *table) {
	for t := tab.last().term; t.op != nil && !t.isOpenOnBothSides(); t = tab.last().term {
		side, other := t.openSide()
		cells := slices.Clone(tab.last().cells)
		for i, result := range cells {
			var ok bool
			cells[i], ok = a.backCell(t, side, result, cell{Value: other})
			if !ok {
				return
			}
		}
		a.work += len(cells)
		tab.rows = append(tab.rows, row{side, cells, func(w *writer) string { return w.undoNote(t) }})
	}
}

func (w *writer) undoNote(t *term) string {
	move := w.undoing(t)
	if move != "" {
		return move
	}
	return w.operand(t.left.number) + " " + t.op.Symbol + " the row above"
}

// tryForward tries each number of a term's one letter. If the term must equal a result square, that is narrowed too.
func (a *analysis) tryForward(need claim, result *claim) {
	letter := a.known(letterOf(need.term))
	if letter.count() > a.mostCases {
		return
	}
	tab := a.forward(need.term, letter)
	repeats := false
	for i, c := range tab.last().cells {
		if result != nil && a.avoidsNegatives() && (c.Num < 0 || !c.IsWhole()) {
			tab.last().cells[i] = cell{cross.Whole(0), impossible}
		}
		fits := c.kind == hasValue && need.has(c.Value)
		if fits && result != nil && !a.canUseAll(letter.list[i], c.Value) {
			fits = false
			repeats = true
		}
		tab.fits = append(tab.fits, fits)
	}
	tried := newStep(tab.cost(), nil, need.step, letter.step).advising("try each number in turn")
	found := []claim{{letter.term, tab.fitting(tab.rows[0]), tried}}
	tried.write = func(w *writer) { w.sayTable(w.recall(need), tab) }
	if result != nil {
		tried.after = append(tried.after, result.step)
		tried.write = func(w *writer) { w.sayTable(w.conditions(repeats, *result), tab) }
		found = append(found, claim{result.term, tab.fitting(tab.last()), tried})
	}
	a.offerTogether("No column fits.", found...)
}

// tryValuesOfSide undoes a sign that has no inverse, by trying each value that its open side can have.
func (a *analysis) tryValuesOfSide(need claim) (claim, bool) {
	side, _ := need.term.openSide()
	possible, ok := a.bounds(side)
	if !ok || need.term.letters == 1 || possible.isEmpty() || possible.count() > 2*a.mostCases {
		return claim{}, false
	}
	tab := a.forward(need.term, possible)
	for _, c := range tab.last().cells {
		tab.fits = append(tab.fits, c.kind == hasValue && need.has(c.Value))
	}
	return derive(side, tab.fitting(tab.rows[0]), tab.cost(), need.step, func(w *writer, c claim) {
		w.sayTable(w.recall(need), tab)
		if c.isEmpty() {
			w.say("No column fits.")
		} else {
			w.conclude(c, "So %s.", c)
		}
	}, possible.step), true
}

// offerTogether offers what one table or list of pairs shows of its letters. Each claim comes with the
// step of that table, and gets one of its own. If nothing fits, the contradiction is worded as ifNone.
func (a *analysis) offerTogether(ifNone string, found ...claim) {
	var siblings []*fact
	for _, c := range found {
		if c.isEmpty() {
			a.offer(derive(c.term, values{}, 0, c.step, func(w *writer, _ claim) { w.say("%s", ifNone) }))
			return
		}
		if c.count() < a.known(c.term).count() {
			from := c.step
			siblings = append(siblings, a.offer(derive(c.term, c.values, -1, from, func(w *writer, c claim) { w.sayFromTable(from, c) })))
		}
	}
	for _, f := range siblings {
		f.siblings = siblings
	}
}
