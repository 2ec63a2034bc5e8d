package repl

import (
	"cmp"
	"fmt"
	"slices"
	"sort"

	"crosslide/saves"
)

// ranking keeps each score table in order, so that a script's wins cost no more as they add up.
type ranking struct {
	wins   []*saves.Result // those that are ranked
	tables map[string][]*saves.Result
}

// rank returns the wins in each table, by size if the table says so, and then best first.
func (s *Shell) rank() (map[string][]*saves.Result, error) {
	wins, err := s.store.Scores.Wins()
	if err != nil {
		return nil, err
	}
	known := &s.ranking
	if len(known.wins) == 0 || len(wins) == 0 || known.wins[0] != wins[0] {
		*known = ranking{tables: map[string][]*saves.Result{}}
	}
	tables, _ := s.scoreTables()
	for _, table := range tables {
		ranked := known.tables[table.Name]
		fresh := slices.DeleteFunc(slices.Clone(wins[len(known.wins):]), func(r *saves.Result) bool { return r.Table != table.Name })
		// In order, the results of a whole file each go in at the end.
		slices.SortStableFunc(fresh, table.order)
		for _, r := range fresh {
			ranked = slices.Insert(ranked, table.after(ranked, r), r)
		}
		known.tables[table.Name] = ranked
	}
	known.wins = wins
	return known.tables, nil
}

// after counts the ranked results that come before r or tie with it.
func (t ScoreTable) after(ranked []*saves.Result, r *saves.Result) int {
	return sort.Search(len(ranked), func(i int) bool { return t.order(ranked[i], r) > 0 })
}

func (t ScoreTable) order(a, b *saves.Result) int {
	return cmp.Or(t.compareGroups(a, b), t.compare(a, b))
}

// place returns where the newest result stands among those of its size, and how many those are.
func (t ScoreTable) place(ranked []*saves.Result, newest *saves.Result) (place, rivals int) {
	first := sort.Search(len(ranked), func(i int) bool { return t.compareGroups(ranked[i], newest) >= 0 })
	end := sort.Search(len(ranked), func(i int) bool { return t.compareGroups(ranked[i], newest) > 0 })
	return t.after(ranked, newest) - first, end - first
}

func (t ScoreTable) compareGroups(a, b *saves.Result) int {
	if !t.BySize {
		return 0
	}
	return cmp.Or(a.Width*a.Height-b.Width*b.Height, a.Width-b.Width)
}

func (t ScoreTable) title(r *saves.Result) string {
	if !t.BySize {
		return t.Title
	}
	return fmt.Sprintf("%s %dx%d", t.Title, r.Width, r.Height)
}

// compare ranks marked results below the others, and otherwise as the table's game does.
func (t ScoreTable) compare(a, b *saves.Result) int {
	switch markedA, markedB := t.mark(a) != "", t.mark(b) != ""; {
	case markedA == markedB:
		return t.Compare(a, b)
	case markedA:
		return 1
	}
	return -1
}

func (t ScoreTable) mark(r *saves.Result) string {
	switch {
	case r.Used(AidScript):
		return AidScript
	case t.MarksHints && r.Hints > 0:
		return "hinted"
	}
	return ""
}
