package results

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"crosslide/repl/view"
	"crosslide/saves"
)

// Table is how a game ranks and shows its wins. Each size and variant of board is ranked apart.
type Table struct {
	Name  string // the word that scores takes, and Result.Table
	Title string
	Limit int      // the rows shown without the word all
	Words []string // the grades and variants by which scores can narrow the table

	// Timed says that wins are races against the clock, in which a hint has no price. A result
	// with hints then ranks below the others, and times are shown to a hundredth of a second.
	Timed bool
	// Compare puts the better of two results first.
	Compare func(a, b *saves.Result) int

	Columns []view.Column // those after the place and the player
	Row     func(*saves.Result) []string
	// Fields, if set, adds the table's own fields to a result's JSON object.
	Fields func(r *saves.Result, object map[string]any)
}

// Group is a set of results that are ranked against each other.
type Group struct {
	Table         string
	Width, Height int
	Variant       string
}

func groupOf(r *saves.Result) Group { return Group{r.Table, r.Width, r.Height, r.Variant} }

func (g Group) compare(other Group) int {
	return cmp.Or(cmp.Compare(g.Variant, other.Variant), g.Width*g.Height-other.Width*other.Height, g.Width-other.Width)
}

func groupName(r *saves.Result) string {
	return strings.TrimSpace(fmt.Sprintf("%dx%d %s", r.Width, r.Height, view.Clean(r.Variant)))
}

// GroupTitle names the group of a result, as in "Cross Numbers 7x7 crossword".
func (t *Table) GroupTitle(r *saves.Result) string { return t.Title + " " + groupName(r) }

// Scripted reports whether a script made moves in a game, or moves came faster than a hand can
// make them, as they do when a list is pasted.
func Scripted(r *saves.Result) bool {
	const fewMoves, fastestMove = 10, time.Second / 20
	return r.Used(AidScript) || r.Moves > fewMoves && r.Time < time.Duration(r.Moves)*fastestMove
}

// Typed reports whether a puzzle was typed in. Its player chose how easy it is.
func Typed(r *saves.Result) bool { return r.Seed == "" }

func (t *Table) hinted(r *saves.Result) bool { return t.Timed && r.Helped() }

// Marks returns the reasons for which a result ranks below the others.
func (t *Table) Marks(r *saves.Result) (marks []string) {
	if Typed(r) {
		marks = append(marks, "typed")
	}
	if Scripted(r) {
		marks = append(marks, AidScript)
	} else if t.hinted(r) {
		marks = append(marks, "hinted")
	}
	return marks
}

// tier is 0 for an unmarked result, and higher for those that rank below it whatever their score.
func (t *Table) tier(r *saves.Result) (tier int) {
	if Typed(r) {
		tier += 2
	}
	if Scripted(r) || t.hinted(r) {
		tier++
	}
	return tier
}

func (t *Table) order(a, b *saves.Result) int { return cmp.Or(t.tier(a)-t.tier(b), t.Compare(a, b)) }
