package results

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"crosslide/saves"
)

// This file is for work that comes under a name only after it was played: a player gives their name at
// last, or a teacher collects wins from elsewhere.

type rowKey struct {
	accountKey
	visit   string
	outcome saves.Outcome
}

func rowKeyOf(r *saves.Result) rowKey { return rowKey{keyOf(r), r.Visit, r.Outcome} }

// withdraw takes rows out of the book, and with the next Flush out of the file.
func (b *Book) withdraw(rows []*saves.Result) {
	if len(rows) == 0 {
		return
	}
	gone := map[rowKey]bool{}
	for _, r := range rows {
		gone[rowKeyOf(r)] = true
	}
	maps.Copy(b.withdrawn, gone)
	b.pending = slices.DeleteFunc(b.pending, func(r saves.Result) bool { return gone[rowKeyOf(&r)] })
	b.load(b.rows)
}

// Transfer gives the rows of the account's visits to another name. If that name has finished the puzzle
// already it gains no win, and the account is practice.
func (a *Account) Transfer(name string) {
	row := a.describe(a.Total())
	visits := a.Visits()
	rows := slices.DeleteFunc(slices.Clone(a.book.rowsFor(&row)), func(r *saves.Result) bool {
		_, ours := visits[r.Visit]
		return !ours
	})
	a.book.withdraw(rows)
	row.Player = name
	a.Practice = a.Practice || isFinished(a.book.rowsFor(&row), row.Table)
	for _, r := range rows {
		r.Player = name
		a.book.add(*r)
	}
}

// Entered is what became of a win that was played elsewhere.
type Entered int

// What can become of a win.
const (
	New     Entered = iota
	Known           // the scores had it already
	Renamed         // they had it under another name
	Seen            // its player has seen the answer in this data folder, so it is practice
	Second          // another win of that puzzle stands under its name
)

// winKey is the same for all copies of one win, whatever its player is called.
type winKey struct {
	puzzle, table, visit string
	time                 time.Duration
}

func winKeyOf(r *saves.Result) winKey { return winKey{r.Puzzle, r.Table, r.Visit, r.Time} }

// Enter records wins, each once. One that stands under another name moves to the name that it has now.
func (b *Book) Enter(wins []*saves.Result) ([]Entered, error) {
	if err := b.refresh(true); err != nil {
		return nil, err
	}
	copies := map[winKey][]*saves.Result{}
	for _, r := range b.rows {
		copies[winKeyOf(r)] = append(copies[winKeyOf(r)], r)
	}
	var outdated []*saves.Result
	misnamed := map[*saves.Result]*saves.Result{}
	for _, win := range wins {
		for _, r := range copies[winKeyOf(win)] {
			switch sameName := keyOf(r) == keyOf(win); {
			case r.Outcome == saves.GaveUp && sameName: // The answer that was seen is this very win, opened with load.
				outdated = append(outdated, r)
			case r.Outcome == saves.Won && !sameName:
				outdated = append(outdated, r)
				misnamed[win] = r
			}
		}
	}
	b.withdraw(outdated)
	fates := make([]Entered, len(wins))
	for i, win := range wins {
		if b.add(*win) == nil {
			fates[i] = refusal(win, b.byAccount[keyOf(win)])
		}
		switch old := misnamed[win]; {
		case old != nil && fates[i] == New:
			fates[i] = Renamed
		case old != nil && fates[i] != Known:
			b.add(*old) // The new name cannot have it, so it stays where it was.
		}
	}
	return fates, nil
}

// refusal says which of an account's rows keeps a win out.
func refusal(win *saves.Result, rows []*saves.Result) Entered {
	first := rows[slices.IndexFunc(rows, func(r *saves.Result) bool { return finishes(r, win.Table) })]
	switch {
	case first.Outcome == saves.GaveUp:
		return Seen
	case winKeyOf(first) == winKeyOf(win):
		return Known
	}
	return Second
}

// RowsOf returns all that the book has of a player.
func (b *Book) RowsOf(player string) ([]*saves.Result, error) {
	err := b.refresh(true)
	return slices.DeleteFunc(slices.Clone(b.rows), func(r *saves.Result) bool { return saves.Fold(r.Player) != saves.Fold(player) }), err
}

// Forget takes a player's rows out of the file. Call it inside saves.Store.Locked.
func (b *Book) Forget(player string) error {
	rows, err := b.RowsOf(player)
	b.withdraw(rows)
	return cmp.Or(err, b.Flush())
}
