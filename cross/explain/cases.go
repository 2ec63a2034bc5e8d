package explain

import (
	"slices"

	"crosslide/cross"
)

// byCases goes through the cases of a sign with letters on both sides: as pairs if there are two
// letters, and in a table for each side that has only one.
func (a *analysis) byCases(need claim) {
	t := need.term
	_, hasInverse := a.inverse(t, t.left, cross.Whole(1), cross.Whole(1))
	inPairs := t.letters == 2 && (t.left.isLetter() && t.right.isLetter() || !hasInverse || !need.isSingle())
	// Where school algebra holds, the table of the whole line misses nothing, and further in only a product is worth listing.
	isWholeLine := t == a.reading.need.term && need.isSingle()
	if inPairs && (isWholeLine || a.lossy || t.op == cross.Times && need.count() <= fewCases) {
		a.byPairs(t, nil, []pairCase{{need: need.values}}, need.step)
	}
	if !need.isSingle() || !isWholeLine && !a.lossy {
		return
	}
	for _, side := range [...]*term{t.right, t.left} {
		if side.letters == 1 {
			a.trySide(need, side)
		}
	}
}

// trySide makes a table that works forward through one side of a sign, and then back through the other.
func (a *analysis) trySide(need claim, side *term) {
	t := need.term
	letter := a.known(letterOf(side))
	if letter.count() > a.mostCases {
		return
	}
	tab := a.forward(side, letter)
	rest := t.otherSide(side)
	cells := slices.Clone(tab.last().cells)
	for i, other := range cells {
		var ok bool
		cells[i], ok = a.backCell(t, rest, cell{Value: need.single()}, other)
		if !ok {
			return
		}
	}
	tab.rows = append(tab.rows, row{rest, cells, func(w *writer) string { return w.backNote(need, side) }})
	a.finishTable(tab, letter, need)
}

// backNote says how the other side of a sign is found from one side: "24 ÷ B".
func (w *writer) backNote(need claim, side *term) string {
	t := need.term
	name := "the row above"
	if side.isLetter() {
		name = w.term(side)
	}
	back, _ := w.inverse(t, t.otherSide(side), need.single(), need.single())
	if back.op == t.op && side == t.left {
		return name + " " + back.op.Symbol + " " + w.operand(need.single())
	}
	return w.number(need.single()) + " " + back.op.Symbol + " " + name
}

// byCasesOfResult tries each number of an empty result square as the line's target.
func (a *analysis) byCasesOfResult(left, result claim) {
	if result.count() > max(a.mostCases, 2*fewCases) {
		return
	}
	targets := firstRow(result)
	cells := slices.Clone(targets.cells)
	for i, c := range cells {
		if reduced, err := a.rules.Reduce(c.Value); err != nil || reduced != c.Value {
			cells[i].kind = impossible
		}
	}
	tab := &table{rows: []row{targets, {term: left.term, cells: cells}}}
	if left.term.letters == 2 && left.term.isOpenOnBothSides() {
		tab.fits = slices.Repeat([]bool{true}, len(cells))
		a.byPairs(left.term, result.term, pairCasesOf(tab), newStep(-sentenceCost, func(*writer) {}, left.step, result.step))
		return
	}
	a.finishTable(tab, result, left)
}

// finishTable undoes what it can below the last row of a table, and keeps the cases that are possible.
func (a *analysis) finishTable(tab *table, letter, need claim) {
	a.undoRows(tab)
	last := tab.last()
	possible, isBounded := a.bounds(last.term)
	repeats := false
	outside := false
	for i, c := range last.cells {
		fits := c.kind != impossible
		if c.kind == hasValue && isBounded && !possible.has(c.Value) {
			fits = false
			outside = true
		} else if c.kind == hasValue && last.term.isLetter() && !a.canUseAll(letter.list[i], c.Value) {
			fits = false
			repeats = true
		}
		tab.fits = append(tab.fits, fits)
	}
	var conditions []claim
	tried := newStep(tab.cost(), nil, need.step, letter.step).advising("try each number in turn")
	if outside {
		conditions = append(conditions, possible)
		tried.after = append(tried.after, possible.step)
	}
	tried.write = func(w *writer) { w.sayTable(w.recall(need)+w.conditions(repeats, conditions...), tab) }
	found := []claim{{letter.term, tab.fitting(tab.rows[0]), tried}}
	free := slices.ContainsFunc(last.cells, func(c cell) bool { return c.kind == anything })
	if last.term.isLetter() && !free {
		found = append(found, claim{last.term, tab.fitting(last), tried})
	}
	a.offerTogether("No column fits.", found...)
	if last.term.letters == 2 && last.term.isOpenOnBothSides() && !found[0].isEmpty() {
		a.byPairs(last.term, letter.term, pairCasesOf(tab), tried)
	}
}

func pairCasesOf(tab *table) []pairCase {
	var cases []pairCase
	for i, c := range tab.last().cells {
		if tab.fits[i] {
			cases = append(cases, pairCase{key: tab.rows[0].cells[i].Value, need: only(c.Value), isFree: c.kind == anything})
		}
	}
	return cases
}
