package results

import (
	"cmp"
	"maps"
	"slices"
	"sort"
	"strconv"
	"strings"

	"crosslide/saves"
)

// standings is the wins of one group. They are sorted when first asked for and then kept in order,
// so that a script's wins cost no more as they add up.
type standings struct {
	table  *Table
	wins   []*saves.Result
	sorted bool
}

// Table returns the table of that name, or nil for a result of a game that this program lacks.
func (b *Book) Table(name string) *Table {
	for _, table := range b.tables {
		if table.Name == name {
			return table
		}
	}
	return nil
}

// Tables returns the tables of all games.
func (b *Book) Tables() []*Table { return b.tables }

// rank enters a row in its group, if it is a win.
func (b *Book) rank(r *saves.Result) {
	table := b.Table(r.Table)
	if r.Outcome != saves.Won || table == nil {
		return
	}
	key := seriesOf(r)
	b.series[key] = append(b.series[key], r)
	s := b.wins[groupOf(r)]
	if s == nil {
		s = &standings{table: table}
		b.wins[groupOf(r)] = s
	}
	at := len(s.wins)
	if s.sorted {
		at = s.countUpTo(r)
	}
	s.wins = slices.Insert(s.wins, at, r)
}

func (s *standings) inOrder() []*saves.Result {
	if !s.sorted {
		slices.SortStableFunc(s.wins, s.table.order)
		s.sorted = true
	}
	return s.wins
}

// countUpTo counts the wins that come before r or tie with it.
func (s *standings) countUpTo(r *saves.Result) int {
	wins := s.inOrder()
	return sort.Search(len(wins), func(i int) bool { return s.table.order(wins[i], r) > 0 })
}

// Place returns where the newest win stands in its group, and how many wins the group has.
func (b *Book) Place(newest *saves.Result) (place, of int, err error) {
	err = b.refresh(false)
	if s := b.wins[groupOf(newest)]; s != nil && err == nil {
		return s.countUpTo(newest), len(s.wins), nil
	}
	return 0, 0, err
}

// Query says which wins are ranked. A zero field takes all.
type Query struct {
	Tables        []string
	Width, Height int
	Words         []string // each is a grade or a variant
	// Seed takes the puzzles with that seed and those of its rounds, SEED-1, SEED-2 and so on.
	// Each puzzle is then ranked apart.
	Seed string
}

func (q Query) takes(r *saves.Result) bool {
	differs := func(word string) bool { return word != r.Grade && !slices.Contains(strings.Fields(r.Variant), word) }
	return (q.Tables == nil || slices.Contains(q.Tables, r.Table)) &&
		(q.Width == 0 || q.Width == r.Width && q.Height == r.Height) &&
		!slices.ContainsFunc(q.Words, differs) &&
		(q.Seed == "" || q.round(r) >= 0)
}

// round returns the number of the round that a result's seed names: 0 for the query's seed itself,
// and -1 for any other seed.
func (q Query) round(r *saves.Result) int {
	seed, asked := saves.Fold(r.Seed), saves.Fold(q.Seed)
	if seed == asked {
		return 0
	}
	digits, found := strings.CutPrefix(seed, asked+"-")
	number, err := strconv.ParseUint(digits, 10, 30)
	if !found || err != nil {
		return -1
	}
	return int(number)
}

// Ranking is wins that compete with each other, the best first.
type Ranking struct {
	Table *Table
	Wins  []*saves.Result
}

// Rankings returns the rankings that a query asks for: table by table, small boards first, and
// with a seed round by round.
func (b *Book) Rankings(q Query) ([]Ranking, error) {
	if err := b.refresh(false); err != nil {
		return nil, err
	}
	var rankings []Ranking
	for _, group := range slices.SortedFunc(maps.Keys(b.wins), Group.compare) {
		s := b.wins[group]
		places := map[[2]string]int{} // in rankings, by seed and puzzle if those are ranked apart
		for _, r := range s.inOrder() {
			if !q.takes(r) {
				continue
			}
			var puzzle [2]string
			if q.Seed != "" {
				puzzle = [2]string{saves.Fold(r.Seed), r.Puzzle}
			}
			at, known := places[puzzle]
			if !known {
				at = len(rankings)
				places[puzzle] = at
				rankings = append(rankings, Ranking{Table: s.table})
			}
			rankings[at].Wins = append(rankings[at].Wins, r)
		}
	}
	slices.SortStableFunc(rankings, func(x, y Ranking) int {
		byTable := slices.Index(b.tables, x.Table) - slices.Index(b.tables, y.Table)
		if q.Seed == "" {
			return byTable
		}
		return cmp.Or(byTable, q.round(x.Wins[0])-q.round(y.Wins[0]))
	})
	return rankings, nil
}
