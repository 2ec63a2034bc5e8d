package explain

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// sayFromTable says what a table shows. Several conclusions from one table share a line.
func (w *writer) sayFromTable(table *step, c claim) {
	if w.lastTable == table {
		w.joinNext = true
		w.conclude(c, "And %s.", c)
	} else {
		w.conclude(c, "So %s.", c)
	}
	w.lastTable = table
}

// sayTable writes a table after some sentences, in parts of at most mostInLine columns.
func (w *writer) sayTable(opening string, tab *table) {
	dash := ""
	for _, r := range tab.rows {
		if slices.ContainsFunc(r.cells, func(c cell) bool { return c.kind == impossible }) {
			dash = " (a dash means that " + w.dashMeaning(r.term) + ")"
		}
	}
	verb := "Try"
	if tab.fits == nil {
		verb = "Work out " + w.term(tab.last().term) + " for"
	}
	w.say("%s%s each %s%s:", opening, verb, w.tried(tab.rows[0].term), dash)
	cases := len(tab.rows[0].cells)
	parts := (cases + mostInLine - 1) / mostInLine
	for part := range parts {
		if part > 0 {
			w.say("And the next ones:")
		}
		w.sayColumns(tab, part*cases/parts, (part+1)*cases/parts)
	}
}

// dashMeaning says why a term has no value in some case. It names whole numbers where no other rule can be the cause.
func (w *writer) dashMeaning(t *term) string {
	onlyWholeness := t.whole
	if w.equations[w.line].hasResult {
		onlyWholeness = !w.lossy
	}
	if onlyWholeness && w.rules.Within() == nil {
		return "no whole number works"
	}
	return "the rules allow no number"
}

func (w *writer) tried(t *term) string {
	if t.isLetter() {
		return w.term(t)
	}
	return "value of " + w.term(t)
}

func (w *writer) sayColumns(tab *table, from, to int) {
	var grid [][]string
	var notes []string
	for _, r := range tab.rows {
		words := []string{w.term(r.term)}
		for _, c := range r.cells[from:to] {
			words = append(words, [...]string{hasValue: w.number(c.Value), impossible: "-", anything: "any"}[c.kind])
		}
		grid = append(grid, words)
		note := ""
		if r.note != nil {
			note = "   (" + r.note(w) + ")"
		}
		notes = append(notes, note)
	}
	if slices.Contains(tab.fits, false) {
		words := []string{"fits?"}
		for _, fits := range tab.fits[from:to] {
			words = append(words, map[bool]string{true: "yes", false: "no"}[fits])
		}
		grid = append(grid, words)
		notes = append(notes, "")
	}
	for i, line := range aligned(grid) {
		w.say("%s%s", line, notes[i])
	}
}

// aligned lays words out in indented columns: the first to the left, and the others to the right.
func aligned(grid [][]string) []string {
	lines := make([]string, len(grid))
	for column := range grid[0] {
		width := 0
		for _, words := range grid {
			width = max(width, utf8.RuneCountInString(words[column]))
		}
		for i, words := range grid {
			padding := strings.Repeat(" ", width-utf8.RuneCountInString(words[column]))
			if column == 0 {
				lines[i] = "  " + words[column] + padding
			} else {
				lines[i] += "  " + padding + words[column]
			}
		}
	}
	return lines
}
