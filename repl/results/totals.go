package results

import (
	"cmp"
	"maps"
	"slices"

	"crosslide/saves"
)

// Total is one player's wins in the rounds of a contest, added up.
type Total struct {
	saves.Result     // the sums of the scores, moves and tallies
	Rounds       int // how many rounds the player won
}

// Totals adds up the rounds in one table's rankings, which q.Seed gave. It returns the players in
// order, or nothing if the seed has no rounds.
//
// One seed gives a different puzzle for each size and grade. Only the puzzle that most players won
// counts as the round, so that nobody gains by choosing a larger one.
func (q Query) Totals(table *Table, rankings []Ranking) []*Total {
	rounds := map[int][]*saves.Result{}
	for _, ranking := range rankings {
		round := q.round(ranking.Wins[0])
		if ranking.Table == table && round > 0 && len(ranking.Wins) > len(rounds[round]) {
			rounds[round] = ranking.Wins
		}
	}
	byPlayer := map[string]*Total{}
	for _, wins := range rounds {
		for _, r := range wins {
			total := byPlayer[saves.Fold(r.Player)]
			if total == nil {
				total = &Total{Result: saves.Result{Player: r.Player, Table: r.Table, Seed: q.Seed}}
				byPlayer[saves.Fold(r.Player)] = total
			}
			total.add(r)
		}
	}
	return slices.SortedFunc(maps.Values(byPlayer), func(a, b *Total) int {
		return cmp.Or(
			table.tier(&a.Result)-table.tier(&b.Result), b.Score-a.Score, b.Rounds-a.Rounds,
			table.Compare(&a.Result, &b.Result), cmp.Compare(saves.Fold(a.Player), saves.Fold(b.Player)),
		)
	})
}

func (t *Total) add(r *saves.Result) {
	t.Rounds++
	t.Score += r.Score
	t.Moves += r.Moves
	t.Tally = t.Plus(r.Tally)
	if Scripted(r) {
		t.Tally = t.With(AidScript)
	}
}
