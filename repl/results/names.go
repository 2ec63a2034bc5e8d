package results

import (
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

// Transfer gives all the rows for the player and puzzle of a result to another name. It reports whether
// that name had finished the puzzle already, and so gains no win.
func (b *Book) Transfer(work *saves.Result, name string) (hadFinished bool) {
	rows := b.rowsFor(work)
	b.withdraw(rows)
	hadFinished = isFinished(b.byAccount[accountKey{saves.Fold(name), work.Puzzle}], work.Table)
	for _, r := range rows {
		r.Player = name
		b.add(*r)
	}
	return hadFinished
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

// Enter records wins, each once. One that stands under another name stays there, unless rename is set.
func (b *Book) Enter(wins []*saves.Result, rename bool) ([]Entered, error) {
	if err := b.refresh(true); err != nil {
		return nil, err
	}
	copies := map[winKey][]*saves.Result{}
	for _, r := range b.rows {
		copies[winKeyOf(r)] = append(copies[winKeyOf(r)], r)
	}
	fates := make([]Entered, len(wins))
	var outdated []*saves.Result
	for i, win := range wins {
		for _, r := range copies[winKeyOf(win)] {
			sameName := keyOf(r) == keyOf(win)
			switch {
			case r.Outcome == saves.GaveUp && sameName: // The answer that was seen is this very win, opened with load.
				outdated = append(outdated, r)
			case r.Outcome == saves.Won && rename && !sameName:
				outdated = append(outdated, r)
				fates[i] = Renamed
			case r.Outcome == saves.Won:
				fates[i] = Known
			}
		}
	}
	b.withdraw(outdated)
	for i, win := range wins {
		if fates[i] != Known && b.add(*win) == nil {
			fates[i] = refusal(win, b.byAccount[keyOf(win)])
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
